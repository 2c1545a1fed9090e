mission-streaming = Streaming
mission-streaming-about = Gezielte Kugeln fliegen dahin, wo du warst. Rück ein Stück zur Seite, warte, rück weiter: Der ganze Strom geht vorbei. Wende in den Pausen und flieg so wenig wie möglich.
m-streaming-tap = Sie zielen auf mich. Ein kleiner Ruck, und alles geht vorbei.
m-streaming-more = Mehr Kanonen, gleicher Trick. Immer in eine Richtung.
m-streaming-exam = Vier Ströme

mission-focus = Kleine Schritte
mission-focus-about = Nur der helle Punkt ist deine Hitbox: Lücken sind also breiter, als sie wirken. Bremse mit dem Fokus, achte auf den Punkt und schlüpf mit einem kleinen Schritt durch jeden Ring.
m-focus-low = Ringe weiten sich im Fallen. Unten sind die Lücken am größten.
m-focus-exam = Wellenringe

mission-point-blank = Hautnah
mission-point-blank-about = Die Blaue Flamme ist aus der Nähe am stärksten, und nahe Kanonen schweigen. Boote rammen dich nicht: Flieg dicht an jedes heran. Nahe Abschüsse bauen die Chain auf.
m-point-blank-close = Ganz nah ran! So dicht können sie nicht feuern.
m-point-blank-anchor = Die kommen nicht zu mir. Um den Fächer und rein!

mission-grazing = Grazing
mission-grazing-about = Verfehlt dich eine Kugel knapp, ist das ein Graze: Er lädt den Break und baut die Chain auf. Stell dich dicht neben jede Perlenschnur und bleib dort, bis sie vorbei ist.
m-grazing-beside = Die Schnur bleibt gerade. Ein halber Flügel Abstand reicht.
m-grazing-between = Zwischen zwei Schnüre, und beide streifen!
m-grazing-exam = Perlenvorhang

mission-lanes = Gassen lesen
mission-lanes-about = Schau auf die Lücken, nicht auf die Kugeln. Der Regen lässt Gassen frei, doch manche schließen sich. Blick nach oben, wähl eine, die offen bleibt, und sei rechtzeitig dort.
m-lanes-follow = Eine Gasse wählen und ihren Kurven folgen.
m-lanes-ahead = Manche gehen zu! Hochschauen und zwischen den Schauern wechseln.
m-lanes-winding = Krumme Gassen
m-lanes-closing = Sackgassen
m-lanes-exam = Irrgarten

mission-odd-even = Gerade, ungerade
mission-odd-even-about = Bei einem gezielten Fächer mit ungerader Zahl gilt eine Kugel dir: Weich aus. Bei gerader Zahl ist dort eine Lücke: Halt still. Hier sind rote Pfeile ungerade, violette Ringe gerade.
m-odd-even-even = Violette Ringe gehen beidseits vorbei. Stillhalten!
m-odd-even-odd = Rote Pfeile kommen direkt auf mich zu. Ein Schritt, stopp.
m-odd-even-exam = Stop-and-go

mission-break-timing = Break aufsparen
mission-break-timing-about = Hier lädt der Break von selbst, aber langsam. Jedes große Feuerwerk platzt mehrmals: Warte auf den letzten Knall, wenn der Himmel am vollsten ist, und zünde dann den Break. Weich den kleinen aus.
m-break-timing-wait = Noch nicht … Die goldenen Sterne platzen noch mal. Warten!
m-break-timing-small = Da ist kein Gold drin. Ausweichen und den Break sparen.

mission-cutback = Cutback
mission-cutback-about = Am Rand ist Schluss mit Streaming. Mach kurz davor einen Satz: Das reißt eine Lücke in den Strom. Dann wende, schlüpf hindurch und streame in die Gegenrichtung.
m-cutback-pause = Er holt Luft. Das ist meine Lücke: durch und zurück!
m-cutback-dash = Keine Pausen mehr. Ein Satz reißt die Lücke, dann wenden!
m-cutback-pauses = Atempause
m-cutback-endless = Pausenlos
m-cutback-exam = Der Engpass

mission-laser-lines = Dünne Linien
mission-laser-lines-about = Bevor ein Laser brennt, ist er eine dünne, harmlose Linie, und er zielt nie nach. Kreuze die Linien, solange sie dünn sind, such den Platz dazwischen und bleib dort.
m-laser-lines-line = Eine dünne Linie tut nichts. Runter da, bevor sie brennt.
m-laser-lines-next = Zwischen den Linien bleiben und keine zu spät kreuzen.
m-laser-lines-exam = Fadenspiel

mission-priority = Erst der Chef
mission-priority-about = Die Eskorte ist gepanzert und feuert umso mehr, je länger sie bleibt. Ihr goldener Anführer ist schwach, und mit ihm fällt die ganze Staffel. Finde ihn, flieg darunter und triff ihn zuerst.
m-priority-gold = Die Eskorte ist egal. Der Goldene hält alle zusammen.
m-priority-two = Zwei Staffeln! Die erste ist die wütendere.

mission-herding = Feuer lenken
mission-herding-about = Das Flugboot zielt einmal, wenn sein Glühen endet, und flutet dann diese Linie. Sei dabei weit seitlich. Dann husch zurück und schieß die goldenen Ballons von der freien Seite ab.
m-herding-lure = Es glüht. Erst vom Ballon weglocken, dann schnell zurück.
m-herding-twice = Jetzt zwei Kanonen. Beide in dieselbe Ecke locken.
m-herding-one = Lockvogel
m-herding-wide = Hochwasser
m-herding-exam = Doppelte Flut

mission-macro-dodging = Außen herum
mission-macro-dodging-about = Manche Pulks sind zu dicht zum Durchfädeln. Behalte das ganze Feld im Blick, lass den Fokus los und umflieg jeden früh, mit vollem Tempo, auf der Seite mit mehr Platz.
m-macro-dodging-round = Kein Durchkommen. Außen herum, und zwar früh!
m-macro-dodging-room = Ins Freie fliegen, nicht in die Ecke.
m-macro-dodging-exam = Sternhaufen

mission-spiral = Mit der Spirale
mission-spiral-about = Kreuze die Arme einer Spirale nicht, flieg mit ihnen. Bleib zwischen zweien und halte mit der Drehung Schritt, notfalls ganz herum. Nahe der Mitte ist der Weg kürzer.
m-spiral-with = Zwischen zwei Armen bleiben und mitschwingen.
m-spiral-round = Sie dreht nicht zurück. Näher ran und ganz mit herum!
m-spiral-swing = Pendel
m-spiral-turn = Einmal rundum
m-spiral-exam = Hin und zurück

mission-speed-kill = Speedkill
mission-speed-kill-about = Jeder Regler zieht sich zwei Sekunden auf und füllt dann den Himmel. Schieß ihn vorher ab, und du musst nie ausweichen. Die nächste Welle kommt sofort: Sei dann schon darunter.
m-speed-kill-first = Er zieht sich auf. Abschießen, bevor er feuert!
m-speed-kill-row = Sie kommen der Reihe nach. Einfach entlangfegen.
m-speed-kill-exam = Die Uhr des Wächters

mission-chaining = Lückenlos
mission-chaining-about = Hier reißt die Chain, wenn du getroffen wirst oder eine Sekunde nichts triffst oder streifst. Halte sie zwischen Schwärmen an Luftschiffen oder Kugeln am Leben. Nahe Abschüsse bringen am meisten.
m-chaining-bridge = Das Luftschiff noch schonen. Es überbrückt bis zum nächsten Schwarm.
m-chaining-graze = Nichts im Visier? Auch ein Graze hält die Chain am Leben.
