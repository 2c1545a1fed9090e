coach = Coach
coach-looking = Stelle wird gesucht …
why-terrain = Du bist ins Gelände geflogen.
why-rammed = Das war keine Kugel, sondern ein Flieger: Ihr seid kollidiert.
why-sudden = Das tauchte genau bei dir auf. Meide die Stellen, an denen etwas erscheint.
why-laser = Der Laser war { $value } Sekunden als dünne Linie zu sehen, bevor er brannte.
why-cornered = Du warst an den Rand gedrängt und hattest nur noch einen Ausweg.
why-break-ready = Dein Break war bereit, mit { $value } Kugeln dicht um dich.
why-aimed = Die Kugel war gezielt: Ein Schritt zur Seite nach dem Schuss, und sie geht vorbei.
why-curved = Die Kugel bog im Flug ab. Ihre erste Richtung hat dich getäuscht.
why-flew-into = Du bist in die Kugel geflogen: Wo du eine halbe Sekunde zuvor warst, ging sie vorbei.
why-kept-still = Du standest still in der Bahn einer Kugel, die schon { $value } Sekunden flog.
why-in-view = Die Kugel war schon { $value } Sekunden unterwegs.
way-out = { $value ->
    [0] Ein Ausweg: Der Ghost hält seinen Kurs.
    [one] Ein Ausweg: Der Ghost ändert einmal den Kurs.
   *[other] Ein Ausweg: Der Ghost ändert { $value }-mal den Kurs.
}
way-by-break = Kein Weg hindurch gefunden: Nur ein Break hätte dich gerettet.
way-by-taps = Ein Ausweg: Der Ghost tippt in jeder Senke seiner Linie.
no-way-out = So kurz davor fand sich kein Ausweg.
your-path = Du
hit-here = Treffer
try-it = Selbst versuchen
go = Los
try-first = Steuere oder drück „Los“. Folge der Linie oder such deinen Weg.
try-clear = Durch! Noch mal?
try-broke = Der Break hat dich gerettet. Jetzt mal ohne.
try-hit = Erwischt. Noch mal.

drills = Drills
drills-about = Zwei Minuten mit den Stellen, wo es dich oft erwischt. Jeder Sieg erhöht das Tempo.
drills-none-due = Heute ist nichts fällig. Jeder Drill kehrt an seinem Tag zurück. Üben geht auch früher.
drills-done = Einheit vorbei, { $count } bei vollem Tempo geschafft. Jeder Drill kehrt später zurück.
no-drills = Noch keine Drills. Nach dem Flug landet hier jede Stelle, wo es dich traf.
start-drills = Start
drill-hits = Treffer hier: { $count }
drill-returns = wieder am { $day }
drill-status = { $drill } · Tempo { $speed } % · noch { $time }
drill-first = Komm ohne Treffer und Break durch.
drill-faster = Durch! Jetzt schneller.
drill-won = Bei vollem Tempo geschafft! Der nächste.
drill-left = Der kommt morgen wieder. Hier ist der nächste.

book = Angriffe
attack-counts = Sauber: { $wins } von { $tries }
not-at-this-level = Auf anderer Stufe
clean-win = Sauberer Sieg
attack-won = Sieg, aber nicht sauber
attack-lost = Diesmal nicht
chart = Statistik
where-runs-end = Wo Flüge enden
no-ends = Auf dieser Stufe endete noch kein Flug der Kampagne.
earlier-runs = Frühere Flüge: { $count }
recent-runs = Letzte Flüge: { $count }
most-runs-end = { $count ->
    [one] Einer deiner letzten Flüge endete hier: { $place }
   *[other] { $count } deiner letzten Flüge endeten hier: { $place }
}
usual-power = Übliche Power
power-level = Power { $value }
speed-percent = Tempo { $value } %
