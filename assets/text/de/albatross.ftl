alba-feathers = Fallende Federn
alba-wingbeat = Flügelschlag
alba-seeding = Wolkensaat
alba-plunge = Stoßtaucher
alba-sunrise = Falsches Morgenrot
alba-firebird = Feuervogel
