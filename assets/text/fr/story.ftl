pilot-wren = Wren
pilot-sable = Sable
pilot-odo = Odo
pilot-vesper = Vesper

ending-wren-1 = La grande roue s’arrête. Les nuages se déchirent comme une enveloppe, et Wren s’y engouffre en criant de joie : un an de soleil l’attendait en poste restante.
ending-wren-2 = Une seule livraison au retour : le dernier nuage de pluie, pour une petite ville du désert. Tout le monde accourt signer le reçu.
ending-wren-3 = Au printemps, la vallée est verte et le courrier à l’heure. Une lettre est pour Wren. Dedans, une fleur du désert et quatre mots : « Il a encore plu. »
ending-sable-1 = La Machine vole en éclats, et Sable les bat tous à la course. C’est le kilomètre le plus rapide de sa vie, et personne ne tient le chrono.
ending-sable-2 = Elles escortent la pluie jusqu’à la ville de Vesper. « Rien ne presse », dit Sable. « Rien », dit Vesper. Elles traversent toute la mer pleins gaz.
ending-sable-3 = L’été venu, les courses reprennent. Sable gagne d’une demi-hélice et n’a jamais été si heureuse. Enfin quelqu’un qui pourrait la battre.
ending-odo-1 = La roue qu’Odo aida à bâtir se couche sur la glace, et se tait. Il en fait le tour, une fois. « Repose-toi », dit-il, puis il note le temps : éclaircies.
ending-odo-2 = La tempête a oublié quelques petits nuages. Odo connaît chaque vent par son nom : il les mène vers le sud comme des moutons, jusqu’au désert.
ending-odo-3 = Grâce aux notes de sa mère, Vesper bâtit avec Odo une autre machine. Elle arrive à la taille, arrose un seul jardin et a un très gros bouton d’arrêt.

story-dawn = Il pleut depuis un an. Quelque part au-dessus des nuages, une machine fabrique la tempête. Au point du jour, trois pilotes mettent les gaz et montent à sa recherche.
story-sea = Les nuages s’ouvrent là où l’Albatros est tombé. En bas, toute une flotte pompe la mer vers le ciel, et un avion noir tourne en rond. Il t’attend.
story-ridge = Les nuages filent vers les terres, poussés par les grands moulins des plateaux. La ville de Vesper est par là. Après un an de pluie, ce doit être un jardin.
story-dusk = La Machine a gardé chaque goutte pour grandir. Au couchant, une armada remorque ses nuages vers le nord, et Vesper fonce lui ordonner de faire demi-tour.
story-aurora = Deux avions s’enfoncent dans la nuit. Sur la glace, des balises guident les nuages vers la Machine. Vesper connaît la route : c’est elle qui les a allumées.
story-storm = La dernière balise est éteinte. Devant, un an de pluie tourne comme une roue immense. On l’a bâtie par amour, et elle ne sait pas s’arrêter.
story-zenith = Le lendemain, le ciel est bleu jusqu’en haut. Sur ton pare-brise, un mot à l’encre violette : « Au sommet du ciel. Pas d’excuse. V. »
story-ending = La grande roue ralentit, puis s’arrête. Les nuages s’ouvrent et, loin au sud, une pluie douce tombe sur une ville du désert. C’est le matin, et tu rentres chez toi.

radio-dawn-start-1 =
    { $ship ->
        [kestrel] Un an sans course. J’ai deux mots à dire à la météo.
        [petrel] Encore la pluie. J’y suis pour quelque chose : à moi de l’arrêter.
       *[other] Ma vallée est sous l’eau. Cette pluie, c’est retour à l’envoyeur !
    }
radio-dawn-middle-1 = Ici Vesper, sur l’Engoulevent. Le ciel est fermé. Demi-tour.
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] Volontiers, mais ce modèle ne va que tout droit.
        [petrel] La petite Vesper ? Je t’ai quittée haute comme ça.
       *[other] Désolée ! Le courrier passe toujours.
    }
radio-dawn-boss-1 = Je t’avais dit de partir. Albatros, raccompagne-les.
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] Des ailes de géant, et ça se traîne.
        [petrel] J’ai riveté ces ailes. Il faut les casser d’abord.
       *[other] Il est plus gros que notre bureau de poste !
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] Première. Ça m’avait manqué.
        [petrel] Du soleil. À noter dans le carnet de vol.
       *[other] Le soleil ! J’avais oublié comme il est chaud !
    }
radio-dawn-end-2 = Jamais tu n’atteindras la Machine à tempêtes.

radio-sea-start-1 =
    { $ship ->
        [kestrel] De la pluie qui monte. J’aurai tout vu.
        [petrel] Nous avions bâti une pompe. Une ! Et les autres ?
       *[other] Ils pompent la mer dans le ciel ! Et ça retombe sur ma maison !
    }
radio-sea-start-2 = Cette eau est réservée. Ne touche pas à la flotte.
radio-sea-middle-1 = Ma mère a bâti la Machine. C’est tout ce qui me reste d’elle.
radio-sea-middle-2 =
    { $ship ->
        [kestrel] Touchant. Ça inonde aussi la moitié du monde.
        [petrel] Je l’ai connue, petite. Jamais elle n’a voulu ça.
       *[other] Je suis désolée. Mais ça noie tous mes amis !
    }
radio-sea-middle-3 = Alors montre-moi comment tu voles.
radio-sea-boss-1 = Tu voles bien. Peine perdue. Léviathan, debout !
radio-sea-boss-2 =
    { $ship ->
        [kestrel] Un si gros navire, et pas un brin de vitesse.
        [petrel] Le baromètre descend, et la mer monte. Sapristi.
       *[other] Euh… Elle me sourit, cette île ?
    }
radio-sea-end-1 = Arrête ! Ma ville a besoin de pluie !
radio-sea-end-2 =
    { $ship ->
        [kestrel] Alors allons admirer les flaques.
        [petrel] Allons donc voir ce qu’elle en reçoit.
       *[other] Ta ville ? Donne-moi l’adresse.
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] Du sable plein les dents. Drôle de pluie, chez toi.
        [petrel] Mon pluviomètre est vide. Pas une goutte n’est tombée ici.
       *[other] Toute notre pluie part par ici, et pas une flaque. Bizarre.
    }
radio-ridge-start-2 = Les moulins la poussent vers ma ville. Les cadrans sont formels.
radio-ridge-middle-1 = Halte. Ma maison est derrière cette crête, et tu n’y toucheras pas.
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] Charmant. Et tu l’as vue quand, au juste ?
        [petrel] Un cadran peut se tromper. Es-tu allée voir ?
       *[other] Vesper, depuis quand tu n’es pas rentrée ?
    }
radio-ridge-middle-3 = Un an que je tiens mon poste. Ailes déployées !
radio-ridge-boss-1 = C’est ma rue. C’est notre puits. Et toujours… cette poussière.
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] Elle garde la pluie pour elle. Je suis désolée. Vraiment.
        [petrel] Elle boit la pluie pour grandir. Nul ne lui a appris « assez ».
       *[other] Les nuages ne font que passer. Pas une goutte de livrée !
    }
radio-ridge-boss-3 = Sirocco, arrête les moulins. Stop ! Pourquoi il m’ignore ?
radio-ridge-end-1 = Un an entier. À protéger une voleuse.
radio-ridge-end-2 =
    { $ship ->
        [kestrel] Alors allons la dévaliser.
        [petrel] Tu as été fidèle, petite. Pas elle.
       *[other] Alors allons récupérer ta pluie !
    }

radio-dusk-start-1 = Armada, ici Vesper. Ramenez ces nuages. C’est un ordre.
radio-dusk-start-2 = Ils me visent. Mes propres vaisseaux !
radio-dusk-start-3 =
    { $ship ->
        [kestrel] Malpolis. Te tirer dessus, c’est mon rôle.
        [petrel] Ils n’obéissent plus qu’à la Machine. Reste près de moi !
       *[other] Tiens bon, Vesper ! Place, livraison express !
    }
radio-dusk-middle-1 = Je t’ai tiré dessus. Deux fois. Pourquoi m’aider ?
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] Les bonnes rivales sont rares. Tâche de suivre.
        [petrel] Ta mère m’a tiré de bien pire. Vole à mes côtés.
       *[other] Les chiens me coursent tous les jours. On finit copains !
    }
radio-dusk-middle-3 = …D’accord. Je vole à tes côtés.
radio-dusk-boss-1 = La Reine des braises. J’ai appris à voler sur son pont. Pas de quartier.
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] Un ballon plein de feu. Qui a validé ça ?
        [petrel] Pour ce soir : temps chaud, fusées éparses.
       *[other] Un feu d’artifice ! Et c’est même pas ma fête.
    }
radio-dusk-end-1 = On vole bien ensemble. Ne le répète pas.
radio-dusk-end-2 =
    { $ship ->
        [kestrel] Qui me croirait ?
        [petrel] Je ne le dirai qu’à mon carnet.
       *[other] Trop tard ! J’écris des cartes postales.
    }

radio-aurora-start-1 = Maman m’a emmenée voir les aurores ici, avant de tomber malade.
radio-aurora-start-2 =
    { $ship ->
        [kestrel] Je vais peut-être ralentir. Un peu.
        [petrel] Dès qu’elles sortaient, elle arrêtait le chantier.
       *[other] Que c’est beau. J’en posterais bien une à la maison.
    }
radio-aurora-start-3 = Éteins les balises, et plus un nuage ne trouvera la Machine.
radio-aurora-middle-1 = Si on l’arrête, que restera-t-il de maman ?
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] La meilleure pilote après moi. Ce n’est pas rien.
        [petrel] Tu as ses yeux, son caractère et ses raisons.
       *[other] Toi ! Elle n’a jamais rien envoyé de plus beau.
    }
radio-aurora-boss-1 = Le Prisme est l’œil de la Machine. Guette où la lumière dévie.
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] Enfin, mes lunettes de soleil vont servir.
        [petrel] J’ai passé un mois à le polir. Quel dommage.
       *[other] Lunettes ! Pourquoi les plus jolis sont toujours grognons ?
    }
radio-aurora-end-1 = Elle est aveugle. La voie est libre.
radio-aurora-end-2 =
    { $ship ->
        [kestrel] Dernier tour. Mon préféré.
        [petrel] Il est temps de finir l’ouvrage.
       *[other] Dernier arrêt de la tournée. Prête ?
    }

radio-storm-start-1 = Comme elle a grandi. Elle tenait dans notre grange.
radio-storm-start-2 =
    { $ship ->
        [kestrel] Ni vue, ni place, et des éclairs. Quel circuit.
        [petrel] Tempête, force douze. Je suis à court de chiffres.
       *[other] Même pas peur. C’est l’avion qui tremble.
    }
radio-storm-middle-1 = Elle sait qu’on est là. Toutes les portes se ferment.
radio-storm-middle-2 =
    { $ship ->
        [kestrel] Alors on ira plus vite que les portes.
        [petrel] Tout droit après le grand rouage. Je me souviens.
       *[other] J’ai connu des boîtes aux lettres plus étroites !
    }
radio-storm-boss-1 = Voilà le cœur. Maman ne voulait qu’un jour de pluie pour nous.
radio-storm-boss-2 =
    { $ship ->
        [kestrel] À ton signal, Vesper. Pour une fois, j’ai le temps.
        [petrel] Et elle l’aura. Ensemble, à présent.
       *[other] Alors livrons-le de sa part.
    }
radio-storm-boss-3 = Adieu, maman. Maintenant ! Brise les nuages !
radio-storm-end-1 = La pluie part vers le sud. Elle rentre chez nous.
radio-storm-end-2 =
    { $ship ->
        [kestrel] J’ai de la pluie dans l’œil. C’est tout.
        [petrel] Demain : beau temps. Enfin, beau temps.
       *[other] Timbré, posté, livré !
    }

radio-zenith-start-1 = Te voilà ! Ni tempête, ni ordres. La course jusqu’au sommet du ciel ?
radio-zenith-start-2 =
    { $ship ->
        [kestrel] Un an que j’attends d’entendre ça.
        [petrel] À mon âge ? Tiens bien ton chapeau.
       *[other] Un jour de congé ? Avec joie !
    }
radio-zenith-middle-1 = Regarde en bas. Ce point vert, c’est ma ville !
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] Très joli. Mais on ne me la fait pas.
        [petrel] Faibles averses, comme je l’avais prévu.
       *[other] Et là, ma vallée ! Les champs sont revenus !
    }
radio-zenith-boss-1 = Je n’ai jamais volé pour le plaisir. Cette fois, je donne tout.
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] Tant mieux. Je ne savais plus comment jouer les modestes.
        [petrel] Eh bien, viens. Étonne un peu un vieil homme.
       *[other] La perdante trie le courrier une semaine !
    }
radio-zenith-end-1 = Tu as gagné. Demain, même heure ?
radio-zenith-end-2 =
    { $ship ->
        [kestrel] Prends un avion plus rapide.
        [petrel] Si le temps le permet.
       *[other] Même s’il pleut !
    }
