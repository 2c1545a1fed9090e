reward-ember = Braise
reward-jade = Jade
reward-rose = Rose
reward-violet = Violet
reward-frost = Givre
reward-midnight = Minuit
reward-scarlet = Écarlate
reward-gold = Or
music-title = Cloudbreak
music-boss = Le premier boss
music-rival = La rivale
music-ending = L’épilogue
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea } : le boss
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge } : le boss
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk } : le boss
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora } : le boss
music-storm = { stage-storm }
music-storm-boss = { stage-storm } : le boss
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith } : le boss

medals = Médailles
medal-count = Total des médailles : { $count }
medals-needed = Médailles requises : { $count }
medal-cleared = Terminé
medal-secret = Secret
medal-attacks = Grand chelem
medal-untouched = No-miss
medal-all-down = Tous abattus
medals-won = { $count ->
    [one] { $count } médaille gagnée
   *[other] { $count } médailles gagnées
}
medals-won-and-opened = { $count ->
    [one] { $count } médaille gagnée.
   *[other] { $count } médailles gagnées.
} Tu débloques { $what }
not-reached = Pas encore atteint
liveries = Livrées
own-colours = D’origine
in-use = Choisie
music-room = Juke-box
playing = En cours
opens-missions = des missions
opens-livery = une livrée
opens-music = des musiques
list-gap = { ", " }

goal-opens = Encore { $count ->
    [one] { $count } médaille
   *[other] { $count } médailles
} pour débloquer { $what }
goal-medal-cleared = Objectif : termine « { $stage } ».
goal-medal-secret = Objectif : trouve l’avion en papier dans « { $stage } ». Il brille.
goal-medal-attacks = Objectif : gagne chaque attaque sans faute dans « { $stage } ». Au mieux, il en manquait { $count }.
goal-medal-untouched = Objectif : « { $stage } » en no-miss. Ton meilleur vol : { $count ->
    [one] { $count } coup reçu.
   *[other] { $count } coups reçus.
}
goal-medal-all-down = Objectif : ne laisse fuir aucun ennemi dans « { $stage } ». Ton meilleur vol : { $count ->
    [one] { $count } fuyard.
   *[other] { $count } fuyards.
}
goal-grade = Étoile suivante : { $needs }
goal-mission = Trois étoiles ! Ensuite : { $mission }
goal-attack = Objectif : gagne sans dégât ni Break.
goal-attack-best = Objectif : bats ton record sur cette attaque, { $score }.
goal-tomorrow = Joue le défi de demain, et ta série passera à { $count }.
goal-today = Joue le défi du jour, et ta série passera à { $count }.
goal-best = Objectif : { $count ->
    [one] { $count } point
   *[other] { $count } points
} de plus pour battre ton record.
goal-course-medal = Prochaine médaille à { $score } : plus que { $count }.
goal-score = Objectif : un score de { $score }.

missions = Missions
mission = Mission
mission-won = Mission réussie
mission-lost = Aucune étoile
next-mission = Suivante
need-win = Va au bout
need-score = { $value ->
    [one] Marque { $value } point
   *[other] Marque { $value } points
}
need-kills = { $value ->
    [one] Abats { $value } cible
   *[other] Abats { $value } cibles
}
need-grazes = { $value ->
    [one] Frôle { $value } tir
   *[other] Frôle { $value } tirs
}
need-broken = { $value ->
    [one] Brise { $value } tir
   *[other] Brise { $value } tirs
}
need-chain = Fais une chaîne de { $value }
need-pickups = { $value ->
    [one] Ramasse { $value } item
   *[other] Ramasse { $value } items
}
need-escort = Garde ton allié à { $value } % ou plus
need-hits = { $value ->
    [0] Aucun coup reçu
    [one] Un coup reçu au plus
   *[other] { $value } coups reçus au plus
}
need-breaks = { $value ->
    [0] Aucun Break
    [one] Un Break au plus
   *[other] { $value } Breaks au plus
}
need-time = { $value ->
    [one] Gagne en { $value } seconde max
   *[other] Gagne en { $value } secondes max
}
need-travel = Parcours { $value } au plus
need-missed = { $value ->
    [0] Aucun fuyard
    [one] Un fuyard au plus
   *[other] { $value } fuyards au plus
}
figure-score = Score
figure-kills = Abattus
figure-grazes = Grazes
figure-broken = Brisés
figure-chain = Chaîne
figure-pickups = Items
figure-escort = Allié
figure-hits = Dégâts
figure-breaks = Breaks
figure-time = Secondes
figure-travel = Trajet
figure-missed = Fuyards
at-least = { $figure } { $value } (au moins { $limit })
at-most = { $figure } { $value } (au plus { $limit })
out-of = { $figure } { $value } / { $limit }

first-try-counts = Le premier essai compte. Les autres sont à part.
first-try = 1er essai
first-try-later = 1er essai, après la date
day-title = Cloudbreak · { $mode } · { $day }
day-won = terminé en { $time }
day-lost = avion abattu à { $time }
day-unfinished = abandon à { $time }
streak = Série : { $count }
weekdays = lun. mar. mer. jeu. ven. sam. dim.
copy-result = Copier le résultat
share-day = Copier le résultat du jour
share-day-about = Ton premier essai, et un lien vers le même ciel
twist-night = Vol de nuit
twist-night-about = Il fait noir, tu ne vois que de près. Les tirs sont cléments.
twist-glass = Ailes de verre
twist-glass-about = Puissance max dès le départ, mais seulement deux cœurs.
twist-sunburst = Plein soleil
twist-sunburst-about = Un ciel Difficile, mais le Break se recharge en dix secondes.
twist-revenge = Dernier mot
twist-revenge-about = En tombant, chaque ennemi te lance un dernier tir.
twist-overcast = Grisaille
twist-overcast-about = Pas de Break aujourd’hui. En échange, tu as sept cœurs.
twist-tempest = Avis de tempête
twist-tempest-about = Le ciel le plus dur, avec puissance max et douze cœurs.
twist-close = Corps à corps
twist-close-about = Flamme bleue à fond : plus c’est risqué, plus elle fait mal.
twist-squadron = Vol en formation
twist-squadron-about = Tes ailiers te suivent, et le Break se recharge en trente secondes.
twist-last-heart = Une vie
twist-last-heart-about = Un ciel Facile, un Break qui se recharge et un seul cœur.
