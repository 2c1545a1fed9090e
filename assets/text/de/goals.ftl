reward-ember = Glut
reward-jade = Jade
reward-rose = Rosé
reward-violet = Violett
reward-frost = Frost
reward-midnight = Nachtblau
reward-scarlet = Scharlach
reward-gold = Gold
music-title = Cloudbreak
music-boss = Der erste Boss
music-rival = Die Rivalin
music-ending = Das Ende
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }: Boss
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }: Boss
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }: Boss
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }: Boss
music-storm = { stage-storm }
music-storm-boss = { stage-storm }: Boss
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }: Boss

medals = Medaillen
medal-count = Medaillen gesamt: { $count }
medals-needed = Nötige Medaillen: { $count }
medal-cleared = Geschafft
medal-secret = Secret
medal-attacks = Alle Angriffe
medal-untouched = No Miss
medal-all-down = Alle erwischt
medals-won = Neue Medaillen: { $count }
medals-won-and-opened = Neue Medaillen: { $count }. Jetzt frei: { $what }
not-reached = Noch nicht erreicht
liveries = Anstriche
own-colours = Originalfarben
in-use = Aktiv
music-room = Jukebox
playing = Läuft
opens-missions = Missionen
opens-livery = ein Anstrich
opens-music = Musik
list-gap = { ", " }

goal-opens = { $count ->
    [one] Noch eine Medaille, dann gibt’s: { $what }
   *[other] Noch { $count } Medaillen, dann gibt’s: { $what }
}
goal-medal-cleared = Nächste Medaille: Schaffe „{ $stage }“.
goal-medal-secret = Nächste Medaille: der funkelnde Papierflieger in „{ $stage }“.
goal-medal-attacks = Nächste Medaille: Gewinne jeden Angriff in „{ $stage }“ sauber. Im besten Flug { $count ->
    [one] fehlte einer.
   *[other] fehlten { $count }.
}
goal-medal-untouched = Nächste Medaille: „{ $stage }“ ohne Treffer. Im besten Flug { $count ->
    [one] war es einer.
   *[other] waren es { $count }.
}
goal-medal-all-down = Nächste Medaille: Erwische jeden Gegner in „{ $stage }“. Im besten Flug { $count ->
    [one] entkam einer.
   *[other] entkamen { $count }.
}
goal-grade = Nächster Stern: { $needs }
goal-mission = Alle drei Sterne. Weiter: { $mission }
goal-attack = Nächstes Ziel: Sieg ohne Treffer und ohne Break.
goal-attack-best = Nächstes Ziel: Schlag deinen Rekord hier, { $score }.
goal-tomorrow = Flieg morgen das Daily, und deine Serie steigt auf { $count }.
goal-today = Flieg heute das Daily, und deine Serie steigt auf { $count }.
goal-best = Nächstes Ziel: { $count } mehr, und dein Rekord fällt.
goal-course-medal = Noch { $count } bis zur nächsten Medaille bei { $score }.
goal-score = Nächstes Ziel: ein Score von { $score }.

missions = Missionen
mission = Mission
mission-won = Mission erfüllt
mission-lost = Diesmal kein Stern
next-mission = Weiter
need-win = Komm durch
need-score = Hol { $value } Punkte
need-kills = Schieß { $value } Gegner ab
need-grazes = { $value ->
    [one] Streife eine Kugel
   *[other] Streife { $value } Kugeln
}
need-broken = { $value ->
    [one] Lösche eine Kugel per Break
   *[other] Lösche { $value } Kugeln per Break
}
need-chain = Bring die Chain auf { $value }
need-pickups = { $value ->
    [one] Sammle ein Item
   *[other] Sammle { $value } Items
}
need-escort = Halte den Freund bei mind. { $value } %
need-hits = { $value ->
    [0] Kein Treffer
    [one] Höchstens ein Treffer
   *[other] Höchstens { $value } Treffer
}
need-breaks = { $value ->
    [0] Kein Break
    [one] Höchstens ein Break
   *[other] Höchstens { $value } Breaks
}
need-time = Gewinne in { $value } s
need-travel = Flieg nicht weiter als { $value }
need-missed = { $value ->
    [0] Lass keinen durch
    [one] Lass höchstens einen durch
   *[other] Lass höchstens { $value } durch
}
figure-score = Score
figure-kills = Abschüsse
figure-grazes = Grazes
figure-broken = Gelöscht
figure-chain = Chain
figure-pickups = Items
figure-escort = Freund
figure-hits = Treffer
figure-breaks = Breaks
figure-time = Sekunden
figure-travel = Strecke
figure-missed = Entwischt
at-least = { $figure } { $value } (mind. { $limit })
at-most = { $figure } { $value } (max. { $limit })
out-of = { $figure } { $value } / { $limit }

first-try-counts = Der erste Versuch zählt. Weitere werden markiert.
first-try = Erstversuch
first-try-later = Erstversuch, nachgeholt
day-title = Cloudbreak { $mode } { $day }
day-won = geschafft in { $time }
day-lost = abgeschossen bei { $time }
day-unfinished = beendet bei { $time }
streak = Serie: { $count }
weekdays = Mo Di Mi Do Fr Sa So
copy-result = Ergebnis kopieren
share-day = Tagesergebnis kopieren
share-day-about = Dein Erstversuch, mit Link zum selben Himmel
twist-night = Nachtflug
twist-night-about = Im Dunkeln siehst du nur, was nah ist. Der Beschuss ist mild.
twist-glass = Glasflügel
twist-glass-about = Volle Power von Anfang an, aber nur zwei Herzen.
twist-sunburst = Sonnenflut
twist-sunburst-about = Stufe Schwer, doch der Break lädt in zehn Sekunden.
twist-revenge = Letztes Wort
twist-revenge-about = Jeder Gegner feuert im Sturz noch einmal auf dich.
twist-overcast = Bedeckt
twist-overcast-about = Heute gibt es keinen Break, dafür sieben Herzen.
twist-tempest = Sturmwarnung
twist-tempest-about = Die höchste Stufe, mit voller Power und zwölf Herzen.
twist-close = Nahkampf
twist-close-about = Blaue Flamme mit voller Power: am stärksten, wo es brenzlig wird.
twist-squadron = Formationsflug
twist-squadron-about = Deine Staffel folgt dir, und der Break lädt in 30 Sekunden.
twist-last-heart = Ein Leben
twist-last-heart-about = Stufe Leicht, ein Break, der sich auflädt, und nur ein Herz.
