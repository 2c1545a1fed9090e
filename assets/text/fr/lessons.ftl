mission-streaming = Streaming
mission-streaming-about = Les tirs visés vont là où tu étais. Décale-toi d’un rien, attends, recommence : tout le flot te rate. Fais demi-tour quand il s’interrompt, et bouge le moins possible.
m-streaming-tap = Ils visent là où je suis. Un petit écart, et tous me ratent.
m-streaming-more = Plus de canons, même astuce. Toujours du même côté.
m-streaming-exam = Quatre flots

mission-focus = À petits pas
mission-focus-about = Seul le point lumineux de ton avion est vulnérable : ça passe mieux qu’on ne croit. Ralentis avec le focus, surveille le point et franchis chaque anneau d’un petit pas.
m-focus-low = Les anneaux s’étalent en tombant. En bas, ça passe mieux.
m-focus-exam = Ondes

mission-point-blank = À bout portant
mission-point-blank-about = La Flamme bleue est redoutable au contact, et un canon serré de près se tait. Les bateaux ne peuvent pas te percuter : colle-les. Abattre de près fait monter la chaîne.
m-point-blank-close = Tout contre eux ! De si près, ils ne peuvent pas tirer.
m-point-blank-anchor = Ils restent là. Je contourne l’éventail, et hop !

mission-grazing = Le graze
mission-grazing-about = Un tir qui te frôle, c’est un graze : il charge le Break et fait monter la chaîne. Place-toi juste à côté de chaque fil de perles, et restes-y le temps qu’il passe.
m-grazing-beside = Un fil ne dévie jamais. Une demi-aile d’écart suffit.
m-grazing-between = Entre deux fils, on frôle les deux !
m-grazing-exam = Rideau de perles

mission-lanes = Les couloirs
mission-lanes-about = Regarde les vides, pas les tirs. La pluie trace des couloirs, et certains se ferment. Lève les yeux, choisis-en un qui reste ouvert, et sois en place avant qu’il arrive.
m-lanes-follow = Choisis un couloir, et suis ses méandres.
m-lanes-ahead = Certains se ferment ! Lève les yeux, et change entre deux averses.
m-lanes-winding = Méandres
m-lanes-closing = Impasses
m-lanes-exam = Le dédale

mission-odd-even = Pair et impair
mission-odd-even-about = Un éventail visé impair a un tir rien que pour toi : écarte-toi. S’il est pair, il a un trou à la place : ne bouge pas. Ici, les dards rouges sont impairs et les anneaux violets, pairs.
m-odd-even-even = Les anneaux violets passent à côté. Ne bouge pas !
m-odd-even-odd = Les dards rouges foncent sur moi. Un pas, et stop.
m-odd-even-exam = 1, 2, 3, soleil

mission-break-timing = Garder le Break
mission-break-timing-about = Ici, le Break se recharge seul, mais lentement. Chaque grande fusée éclate plusieurs fois : attends le bouquet, quand le ciel est le plus chargé, et lance le Break. Esquive les petites.
m-break-timing-wait = Pas encore… Les étoiles d’or vont rééclater. Patience !
m-break-timing-small = Pas d’or dans celle-ci. Esquive, et garde le Break.

mission-cutback = Le demi-tour
mission-cutback-about = Le streaming finit dans le mur. Avant d’y être, accélère un coup : cela ouvre une brèche dans le flot. Fais demi-tour, passe par la brèche et repars dans l’autre sens.
m-cutback-pause = Il reprend son souffle. Voilà ma brèche : demi-tour !
m-cutback-dash = Fini les pauses. Un sprint ouvre la brèche, et demi-tour !
m-cutback-pauses = Le temps de souffler
m-cutback-endless = Sans répit
m-cutback-exam = Le goulet

mission-laser-lines = Traits fins
mission-laser-lines-about = Avant de brûler, un laser n’est qu’un trait fin et inoffensif, et il ne vise qu’une fois. Traverse les traits tant qu’ils sont fins, trouve un espace entre eux et restes-y.
m-laser-lines-line = Un trait fin ne fait pas mal. Sors-en avant qu’il brûle.
m-laser-lines-next = Cale-toi entre les traits, et ne traverse pas trop tard.
m-laser-lines-exam = Jeu de ficelle

mission-priority = Le chef d’abord
mission-priority-about = L’escorte est blindée, et plus elle reste, plus elle tire. Son chef doré est fragile, et toute la formation tombe avec lui. Repère-le, place-toi dessous et abats-le en premier.
m-priority-gold = Oublie l’escorte. C’est le doré qui tient le groupe.
m-priority-two = Deux formations ! La première arrivée est la plus fâchée.

mission-herding = Attirer les tirs
mission-herding-about = L’hydravion vise une fois, quand sa lueur s’éteint, puis arrose cet axe. Tiens-toi sur un côté quand il vise. Reviens ensuite abattre les ballons dorés par le côté dégagé.
m-herding-lure = Il brille. Attire-le loin du ballon, puis reviens.
m-herding-twice = Deux canons. Envoie-les dans le même coin.
m-herding-one = L’appât
m-herding-wide = La crue
m-herding-exam = Double torrent

mission-macro-dodging = Le grand détour
mission-macro-dodging-about = Certains amas sont trop denses pour s’y glisser. Regarde tout l’écran, lâche le focus et contourne-les tôt, à pleine vitesse, du côté le plus dégagé.
m-macro-dodging-round = Là, ça ne passe pas. Contourne, et sans tarder !
m-macro-dodging-room = Cap sur le ciel libre, pas sur le coin.
m-macro-dodging-exam = Amas d’étoiles

mission-spiral = Suivre la spirale
mission-spiral-about = Ne traverse pas les bras d’une spirale : accompagne-les. Place-toi entre deux et suis le mouvement, un tour complet s’il le faut. Près du centre, le chemin est plus court.
m-spiral-with = Reste entre deux bras, et balance avec eux.
m-spiral-round = Elle ne revient pas. Approche, et fais tout le tour !
m-spiral-swing = Balancier
m-spiral-turn = Tour complet
m-spiral-exam = Aller et retour

mission-speed-kill = Speed kill
mission-speed-kill-about = Chaque régulateur se remonte deux secondes, puis sature le ciel. Abats-le avant : plus rien à esquiver. La vague suivante vient aussitôt, alors sois dessous dès son arrivée.
m-speed-kill-first = Il se remonte. Abats-le avant qu’il tire !
m-speed-kill-row = Ils arrivent dans l’ordre. Balaie la rangée.
m-speed-kill-exam = L’horloge du Gardien

mission-chaining = D’une traite
mission-chaining-about = Ici, la chaîne casse au premier coup reçu, ou après une seconde sans rien toucher ni frôler. Entre deux nuées, entretiens-la sur un dirigeable ou un tir. Abattre de près rapporte le plus.
m-chaining-bridge = Ménage le dirigeable. Il fait le pont entre deux nuées.
m-chaining-graze = Rien dans le viseur ? Un graze entretient aussi la chaîne.
