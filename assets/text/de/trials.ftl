mission-ceasefire = Festnacht
mission-ceasefire-about = Heute Nacht keine Waffen über der Stadt und kein Break. Flieg durchs Feuerwerk: Jeder Kreis zeigt, wo eine Rakete platzen wird.
m-ceasefire-start = Waffen verplombt. Ich meide die Kreise.
m-ceasefire-finale = Jetzt kommt das Finale!

mission-gold-rush = Goldrausch
mission-gold-rush-about = Dieses Gold ist zu schwer, um dir zuzufliegen: Fang es im Fall. Tresore werfen ihr Gold in einem Kugelring ab, außer du knackst sie aus der Nähe.
m-gold-rush-start = Es kommt nicht zu mir. Dann muss ich drunter.
m-gold-rush-barge = Die Schatzbarke! Vier Tresore und ein voller Laderaum.

mission-convoy = Die Morgenfähre
mission-convoy-about = Bring die Fähre hinüber. Raketen und Minen gelten ihr: Schieß sie ab. Schützen zielen auf dich: Lenk ihr Feuer von der Fähre weg.
m-convoy-start = Sechzig Leute und eine Ziege. Bleibt hinter mir.
m-convoy-gunners = Die zielen auf mich. Weg von der Fähre!
m-convoy-end = Hafen in Sicht. Sogar die Ziege winkt.

mission-thunderclap = Donnerschlag
mission-thunderclap-about = Deine Waffen streiken, doch der Break lädt in fünf Sekunden und erledigt, was er berührt. Lass den Schwarm heran und hol ihn mit einem Schlag.
m-thunderclap-start = Keine Waffen. Kommen lassen, kommen lassen … und Break!
m-thunderclap-big = Die Großen brauchen zwei volle Schläge.

mission-lamplight = Lampenschein
mission-lamplight-about = Du siehst nur, was deine Lampe erhellt. Aus dem Dunkel treiben Wände mit je einer Lücke. Jede Wand steigt zu ihrer Lücke hin an: Folge ihr.
m-lamplight-start = Die Wand steigt zur Lücke hin an. Immer ihr nach.
m-lamplight-moths = Die Lampe lockt Motten an.

mission-tail-gunner = Heckschütze
mission-tail-gunner-about = Du wirst gejagt, und deine einzige Kanone zeigt nach hinten. Bleib über dem Stolperdraht: Das ganze Spiel steht kopf.
m-tail-gunner-start = Alle hinter mir. Gut: die Kanone auch.
m-tail-gunner-wire = Der Draht holt auf!

mission-hornets = Hornissennest
mission-hornets-about = Hier feuert nichts, bis es stirbt, und dann sticht es. Jede Kugel am Himmel hast du dir selbst eingebrockt. Schieß aus der Nähe, und der Stich bleibt aus.
m-hornets-start = Sie stechen im Fallen. In Bewegung bleiben.
m-hornets-nest = Ein Nest. Will ich da wirklich reinschießen?

mission-slalom = Schluchtslalom
mission-slalom-about = Rase durch die Schlucht, nur mit einer kurzen Klinge am Bug. Zerstich den Ballon in jedem Tor und meide die Zäune. Zweimal steigt das Tempo.
m-slalom-start = Durch jedes Tor. Das nächste im Blick.
m-slalom-faster = Schneller!
m-slalom-flat-out = Vollgas!

mission-last-line = Kein Durchkommen
mission-last-line-about = Hinter dir liegt der Hafen, und was durchkommt, trifft ihn. Raketen sind schnell, Fässer zäh: Nimm dir vor, was zuerst einschlagen würde.
m-last-line-start = An mir kommt nichts vorbei. Nichts.
m-last-line-split = In den großen Fässern sind Raketen!

mission-ricochet = Spiegelsaal
mission-ricochet-about = Kugeln prallen an allen vier Seiten ab und bleiben, bis du das Prisma zerstörst, aus dem sie kamen. Je länger es lebt, desto voller der Saal.
m-ricochet-start = Sie prallen auch vom Boden ab. Weg mit dem Prisma!
m-ricochet-heart = Das da ist das Herz des Saals.

mission-dreadnought = Die Rache der Fähre
mission-dreadnought-about = Die Fähre hat jetzt Kanonen, und du stehst am Ruder. Ihr ganzer Rumpf ist verwundbar, doch jedes Geschoss lässt sich abschießen. Fokus schwenkt die Seitenkanonen nach vorn.
m-dreadnought-start = Zu dick zum Ausweichen. Also Feuer auf alles.
m-dreadnought-sides = Raketen querab! Ein Fall für die Seitenkanonen.

mission-eye = Auge des Sturms
mission-eye-about = Ruhe gibt es nur im Auge. Es wandert, es schrumpft, und die Kanonen draußen wissen genau, wo du bist. Einen Break gibt es nicht.
m-eye-start = Ruhig hier drin. Wo es hinzieht, zieh ich mit.
m-eye-small = Es wird eng. Nur noch kleine Schritte.

mission-clockwork = Halt die Uhr an
mission-clockwork-about = Kugeln fliegen nur so schnell wie du. Hältst du still, kriechen sie bloß. Doch die Uhren feuern weiter, und sie warten nicht, bis du sie dir holst.
m-clockwork-start = Steh ich, stehen sie. Erst schauen, dann fliegen.
m-clockwork-last = Die Hauptuhr. Steht die still, ist es vorbei.

mission-boss-rush = Vier am Stück
mission-boss-rush-about = Vier alte Gegner mit neuen Tricks, einer nach dem anderen, ohne Reparatur. Du beginnst mit nichts, und jeder Sieg macht dich stärker.
m-boss-rush-start = Alle vier? Bitte hinten anstellen.
m-boss-rush-moult = Mauser
m-boss-rush-talons = Fänge
m-boss-rush-swell = Schwere See
m-boss-rush-spout = Fontäne
m-boss-rush-wheels = Feuerräder
m-boss-rush-salute = Ehrensalut
m-boss-rush-spokes = Lichtspeichen
m-boss-rush-snow = Letzter Schnee

mission-glass = Glasflügel
mission-glass-about = Die Abschlussprüfung: Feuerwerk, Wände, Hornissen, Spiegel und dann Vesper selbst. Ein Treffer, und es ist aus. Dein Break ist voll, falls du ihn opfern magst.
m-glass-start = Ein Kratzer, und du fällst durch. Bereit?
m-glass-duel = Keine Schramme. Letzte Frage: ich.
m-glass-end = Eins mit Stern. Heb mir bloß nicht ab.
m-glass-first = Kreuzverhör
m-glass-last = Die letzte Frage
