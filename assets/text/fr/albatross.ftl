alba-feathers = Pluie de plumes
alba-wingbeat = Coup d’aile
alba-seeding = Semis de nuages
alba-plunge = Le plongeon
alba-sunrise = Fausse aurore
alba-firebird = Oiseau de feu
