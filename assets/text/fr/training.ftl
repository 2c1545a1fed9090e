coach = Coach
coach-looking = Recherche du passage…
why-terrain = Tu as percuté le décor.
why-rammed = C’était un avion, pas un tir : vous êtes entrés en collision.
why-sudden = C’est apparu pile sur toi : évite les endroits d’où surgit le danger.
why-laser = Ce laser est resté un trait fin pendant { $value ->
    [one] { $value } seconde
   *[other] { $value } secondes
} avant de brûler.
why-cornered = Tu étais dos au mur, avec une seule direction possible.
why-break-ready = Ton Break était prêt, avec { $value ->
    [one] { $value } tir
   *[other] { $value } tirs
} tout autour de toi.
why-aimed = Ce tir te visait : un pas de côté après son départ, et il te rate.
why-curved = Ce tir a viré en route : sa direction de départ était trompeuse.
why-flew-into = Tu as foncé dans ce tir : il ratait l’endroit où tu étais une demi-seconde plus tôt.
why-kept-still = Tu n’as pas bougé de l’axe d’un tir parti { $value ->
    [one] { $value } seconde
   *[other] { $value } secondes
} plus tôt.
why-in-view = Ce tir était en route depuis { $value ->
    [one] { $value } seconde.
   *[other] { $value } secondes.
}
way-out = { $value ->
    [0] Une issue : le fantôme garde son cap.
    [one] Une issue : le fantôme change de cap une fois.
   *[other] Une issue : le fantôme change de cap { $value } fois.
}
way-by-break = Aucun passage trouvé : seul un Break pouvait te sauver.
way-by-taps = Une issue : le fantôme appuie à chaque creux de son tracé.
no-way-out = Aucune issue trouvée de si près.
your-path = Toi
hit-here = Impact
try-it = À toi d’essayer
go = Go
try-first = Bouge ou appuie sur Go. Suis le tracé, ou trouve ta propre voie.
try-clear = Ça passe ! Encore ?
try-broke = Merci le Break. Essaie sans, maintenant.
try-hit = Touché. Réessaie.

drills = Exercices
drills-about = Deux minutes sur les passages où l’on te touche le plus. Chacun accélère quand tu le réussis.
drills-none-due = Rien pour aujourd’hui. Chaque exercice revient à sa date, mais tu peux prendre de l’avance.
drills-done = Séance finie : { $count ->
    [one] { $count } réussi
   *[other] { $count } réussis
} à pleine vitesse. Chaque exercice reviendra un autre jour.
no-drills = Aucun exercice. Les passages où l’on te touche arrivent ici en fin de partie.
start-drills = Lancer
drill-hits = Coups reçus : { $count }
drill-returns = revient le { $day }
drill-status = { $drill } · vitesse { $speed } % · reste { $time }
drill-first = Passe sans dégât ni Break.
drill-faster = Ça passe ! Plus vite.
drill-won = Réussi à pleine vitesse ! Au suivant.
drill-left = Celui-ci reviendra demain. Au suivant.

book = Attaques
attack-counts = Sans faute : { $wins }/{ $tries }
not-at-this-level = Autre difficulté
clean-win = Sans faute
attack-won = Gagné, mais pas sans faute
attack-lost = Pas cette fois
chart = Stats
where-runs-end = Fins de partie
no-ends = Aucune partie de la campagne n’a encore pris fin à cette difficulté.
earlier-runs = Anciennes : { $count }
recent-runs = Récentes : { $count }
most-runs-end = { $count ->
    [one] { $count } partie récente a fini ici
   *[other] { $count } parties récentes ont fini ici
} : { $place }
usual-power = Puissance type
power-level = Puissance { $value }
speed-percent = Vitesse { $value } %
