pilot-wren = Wren
pilot-sable = Sable
pilot-odo = Odo
pilot-vesper = Vesper

ending-wren-1 = Das große Rad steht still. Die Wolken reißen auf wie ein Briefumschlag, und Wren saust jauchzend hindurch, mitten in den Sonnenschein eines ganzen Jahres.
ending-wren-2 = Auf dem Heimweg stellt sie noch etwas zu: die letzte Regenwolke, an ein Wüstenstädtchen. Alle laufen hinaus, um zu quittieren.
ending-wren-3 = Im Frühling ist das Tal grün und die Post pünktlich. Ein Brief ist für Wren. Darin liegen eine Wüstenblume und drei Worte: „Es regnet wieder.“
ending-sable-1 = Die Maschine birst, und Sable hängt jedes Trümmerstück ab. Es ist die schnellste Meile ihres Lebens, und kein Mensch hat eine Stoppuhr dabei.
ending-sable-2 = Sie geleiten den Regen zu Vespers Stadt. „Jetzt eilt es ja nicht“, sagt Sable. „Gar nicht“, sagt Vesper. Sie queren das ganze Meer mit Vollgas.
ending-sable-3 = Im Sommer gibt es wieder Rennen. Sable siegt um einen halben Propeller und ist glücklich wie nie. Endlich ist da eine, die sie schlagen könnte.
ending-odo-1 = Das Rad, an dem Odo einst mitbaute, sinkt aufs Eis und verstummt. Er umkreist es einmal. „Ruh dich aus“, sagt er und notiert das Wetter: aufklarend.
ending-odo-2 = Der Sturm hat ein paar Wolken zurückgelassen. Odo kennt jeden Wind beim Namen und treibt die Wölkchen wie Schäfchen nach Süden, bis in die Wüste.
ending-odo-3 = Nach den Notizen ihrer Mutter baut Vesper mit ihm eine neue Maschine. Sie ist hüfthoch, gießt einen Garten und hat einen sehr großen Ausschalter.

story-dawn = Seit einem Jahr regnet es. Irgendwo über den Wolken braut eine Maschine den Sturm. Im Morgengrauen werfen drei Piloten die Motoren an und steigen auf, sie zu suchen.
story-sea = Wo der Albatros fiel, reißen die Wolken auf. Unten pumpt eine ganze Flotte das Meer in den Himmel, und ein schwarzer Flieger kreist. Er wartet auf dich.
story-ridge = Die Wolken ziehen ins Land, getrieben von Mühlen auf den Tafelbergen. Irgendwo dort liegt Vespers Stadt. Nach einem Jahr Regen müsste sie ein Garten sein.
story-dusk = Die Maschine hat jeden Tropfen behalten, um zu wachsen. Nun schleppt eine Armada ihre Wolken im Abendrot nordwärts. Vesper eilt voraus, um sie zurückzurufen.
story-aurora = Zwei Flieger ziehen in die Nacht. Über das Eis lotsen Leuchtfeuer die Wolken zur Maschine. Vesper kennt den Weg: Sie hat sie selbst entzündet.
story-storm = Das letzte Leuchtfeuer ist aus. Voraus dreht sich ein Jahr Regen wie ein großes Rad. Es wurde aus Liebe gebaut und weiß nicht, wie man aufhört.
story-zenith = Am Morgen danach ist der Himmel blau bis ganz oben. An deiner Scheibe klemmt ein Zettel, in violetter Tinte: „Am Zenit. Keine Ausreden. V.“
story-ending = Das große Rad läuft aus und steht. Die Wolken brechen auf, und fern im Süden fällt sanfter Regen auf eine Wüstenstadt. Es ist Morgen, und du fliegst heim.

radio-dawn-start-1 =
    { $ship ->
        [kestrel] Ein Jahr ohne Rennen. Ich hätte gern das Wetter gesprochen.
        [petrel] Wieder Regen. Ich hab’s mit angefangen, also beende ich es auch.
       *[other] Mein Tal steht unter Wasser. Der Regen geht zurück an den Absender!
    }
radio-dawn-middle-1 = Hier Vesper in der Nightjar. Der Himmel ist gesperrt. Kehr um.
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] Gern, aber das Ding hat keinen Rückwärtsgang.
        [petrel] Die kleine Vesper? Als ich ging, warst du ein Knirps.
       *[other] Tut mir leid! Die Post kommt immer durch.
    }
radio-dawn-boss-1 = Du warst gewarnt. Albatros, schick sie heim.
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] So viel Flügel, und doch so lahm.
        [petrel] Die Flügel hab ich genietet. Erst die abbrechen!
       *[other] Der ist ja größer als unser ganzes Postamt!
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] Platz eins. Das hat mir gefehlt.
        [petrel] Sonnenschein. Das kommt ins Logbuch.
       *[other] Die Sonne! Ganz vergessen, wie warm die ist!
    }
radio-dawn-end-2 = Die Sturmmaschine erreichst du nie.

radio-sea-start-1 =
    { $ship ->
        [kestrel] Regen, der nach oben fällt. Öfter mal was Neues.
        [petrel] Wir haben eine Pumpe gebaut. Eine! Woher ist der Rest?
       *[other] Die pumpen das Meer in den Himmel! Und ich krieg’s aufs Dach!
    }
radio-sea-start-2 = Das Wasser ist vergeben. Lass die Flotte in Ruhe.
radio-sea-middle-1 = Meine Mutter hat die Maschine gebaut. Mehr blieb mir nicht von ihr.
radio-sea-middle-2 =
    { $ship ->
        [kestrel] Rührend. Nebenbei säuft die halbe Welt ab.
        [petrel] Ich kannte sie, Kind. Das hat sie nie gewollt.
       *[other] Tut mir leid. Aber bei uns gehen alle unter!
    }
radio-sea-middle-3 = Dann zeig, wie du fliegst.
radio-sea-boss-1 = Du fliegst gut. Es nützt nichts. Leviathan, herauf!
radio-sea-boss-2 =
    { $ship ->
        [kestrel] So viel Schiff, und nichts daran ist schnell.
        [petrel] Das Barometer fällt, die See steigt. Ach herrje.
       *[other] Äh. Grinst mich die Insel da an?
    }
radio-sea-end-1 = Halt! Meine Stadt braucht den Regen!
radio-sea-end-2 =
    { $ship ->
        [kestrel] Dann bewundern wir doch mal die Pfützen.
        [petrel] Dann sehen wir nach, wie viel ankommt.
       *[other] Deine Stadt? Gib mir die Adresse.
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] Sand zwischen den Zähnen. Komischen Regen habt ihr.
        [petrel] Mein Regenmesser ist leer. Hier fiel kein Tropfen.
       *[other] All unser Regen zieht hierher, und keine einzige Pfütze. Seltsam.
    }
radio-ridge-start-2 = Die Mühlen wehen ihn in meine Stadt. Die Anzeigen sagen es.
radio-ridge-middle-1 = Nicht weiter. Hinterm Grat liegt mein Zuhause. Das rührst du nicht an.
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] Reizend. Und wann warst du zuletzt da?
        [petrel] Anzeigen können irren. Hast du nachgesehen?
       *[other] Vesper, wann warst du zuletzt daheim?
    }
radio-ridge-middle-3 = Seit einem Jahr halte ich Wache. Schwingen auf!
radio-ridge-boss-1 = Meine Straße. Unser Brunnen. Es ist alles … immer noch Staub.
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] Die Maschine behält den Regen. Tut mir leid. Ehrlich.
        [petrel] Die Maschine wächst davon. „Genug“ haben wir sie nie gelehrt.
       *[other] Die Wolken ziehen vorbei. Kein Tropfen wurde zugestellt!
    }
radio-ridge-boss-3 = Schirokko, stopp die Mühlen. Stopp! Warum hört er nicht?
radio-ridge-end-1 = Ein Jahr lang. Ich habe eine Diebin bewacht.
radio-ridge-end-2 =
    { $ship ->
        [kestrel] Dann rauben wir sie aus.
        [petrel] Du warst treu, Kind. Sie nicht.
       *[other] Dann holen wir deinen Regen zurück!
    }

radio-dusk-start-1 = Armada, hier Vesper. Bringt die Wolken zurück. Das ist ein Befehl.
radio-dusk-start-2 = Sie zielen auf mich. Meine eigenen Schiffe!
radio-dusk-start-3 =
    { $ship ->
        [kestrel] Frechheit. Auf dich schieße nur ich.
        [petrel] Sie gehorchen nur noch der Maschine. Bleib dicht bei mir!
       *[other] Halt durch, Vesper! Platz da, Eilzustellung!
    }
radio-dusk-middle-1 = Ich habe auf dich geschossen. Zweimal. Warum hilfst du mir?
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] Gute Rivalinnen sind rar. Nicht trödeln.
        [petrel] Deine Mutter half mir aus Schlimmerem. Flieg mit mir.
       *[other] Mich jagen täglich Hunde. Am Ende sind wir immer Freunde!
    }
radio-dusk-middle-3 = … Also gut. Ich bin an deiner Seite.
radio-dusk-boss-1 = Die Glutkönigin. Auf ihrem Deck lernte ich fliegen. Schone sie nicht.
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] Ein Ballon voller Feuer. Wer genehmigt so was?
        [petrel] Die Aussichten: warm, vereinzelt Raketen.
       *[other] Feuerwerk! Dabei hab ich gar nicht Geburtstag.
    }
radio-dusk-end-1 = Wir fliegen gut zusammen. Sag’s keinem.
radio-dusk-end-2 =
    { $ship ->
        [kestrel] Wer würde mir glauben?
        [petrel] Das erfährt nur das Logbuch.
       *[other] Zu spät! Ich schreib schon Postkarten.
    }

radio-aurora-start-1 = Hier zeigte Mutter mir das Nordlicht, bevor sie krank wurde.
radio-aurora-start-2 =
    { $ship ->
        [kestrel] Da bremse sogar ich. Ein wenig.
        [petrel] Wenn es erschien, ließ sie die Arbeit ruhen.
       *[other] Wie schön! Könnte ich das doch nach Hause schicken.
    }
radio-aurora-start-3 = Lösch die Leuchtfeuer, dann findet keine Wolke mehr zur Maschine.
radio-aurora-middle-1 = Wenn wir das tun, was bleibt dann von Mutter?
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] Die zweitbeste Pilotin, die ich kenne. Nicht wenig.
        [petrel] Du hast ihre Augen, ihren Dickkopf und ihre Gründe.
       *[other] Du! Was Besseres hat sie nie in die Welt geschickt.
    }
radio-aurora-boss-1 = Das Prisma ist das Auge der Maschine. Achte aufs Licht.
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] Endlich lohnt sich die Sonnenbrille.
        [petrel] Einen Monat hab ich das poliert. Ein Jammer.
       *[other] Brille auf. Warum sind die Hübschen immer so biestig?
    }
radio-aurora-end-1 = Nun ist sie blind. Der Weg ist frei.
radio-aurora-end-2 =
    { $ship ->
        [kestrel] Letzte Runde. Meine liebste.
        [petrel] Zeit, dass ich es zu Ende bringe.
       *[other] Letzte Adresse der Tour. Bereit?
    }

radio-storm-start-1 = Wie groß sie ist. Früher passte sie in unsere Scheune.
radio-storm-start-2 =
    { $ship ->
        [kestrel] Keine Sicht, kein Platz, dazu Blitze. Was für eine Strecke.
        [petrel] Windstärke zwölf. Mir gehen die Zahlen aus.
       *[other] Ich hab keine Angst. Da zittert nur der Flieger.
    }
radio-storm-middle-1 = Sie weiß, dass wir hier sind. Alle Tore gehen zu.
radio-storm-middle-2 =
    { $ship ->
        [kestrel] Dann sind wir eben schneller als die Tore.
        [petrel] Geradeaus, am großen Zahnrad vorbei. Ich weiß es noch.
       *[other] Ich kam schon durch engere Briefschlitze!
    }
radio-storm-boss-1 = Da ist das Herz. Mutter wollte nur einen Regentag für uns.
radio-storm-boss-2 =
    { $ship ->
        [kestrel] Sag, wann, Vesper. Ich warte. Ausnahmsweise.
        [petrel] Und den soll sie haben. Jetzt gemeinsam.
       *[other] Dann stellen wir ihn für sie zu.
    }
radio-storm-boss-3 = Leb wohl, Mutter. Jetzt! Brich die Wolken!
radio-storm-end-1 = Der Regen zieht nach Süden. Nach Hause.
radio-storm-end-2 =
    { $ship ->
        [kestrel] Ich hab Regen im Auge. Sonst nichts.
        [petrel] Morgen: heiter. Endlich, endlich heiter.
       *[other] Zugestellt, mit Brief und Siegel!
    }

radio-zenith-start-1 = Da bist du ja! Kein Sturm, keine Befehle. Wer zuerst am Zenit ist!
radio-zenith-start-2 =
    { $ship ->
        [kestrel] Darauf warte ich seit einem Jahr.
        [petrel] In meinem Alter? Halt deinen Hut fest.
       *[other] An meinem freien Tag? Aber gern!
    }
radio-zenith-middle-1 = Schau runter. Der grüne Fleck ist meine Stadt!
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] Hübsch. Darauf falle ich trotzdem nicht rein.
        [petrel] Leichte Schauer, wie vorhergesagt.
       *[other] Und da ist mein Tal! Es hat wieder Felder!
    }
radio-zenith-boss-1 = Ich bin noch nie zum Spaß geflogen. Diesmal gebe ich alles.
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] Gut. Mir ging langsam die Bescheidenheit aus.
        [petrel] Na, dann los. Zeig einem alten Mann was Neues.
       *[other] Wer verliert, sortiert eine Woche Post!
    }
radio-zenith-end-1 = Du gewinnst. Morgen wieder?
radio-zenith-end-2 =
    { $ship ->
        [kestrel] Bring was Schnelleres mit.
        [petrel] So das Wetter will.
       *[other] Bei Wind und Wetter!
    }
