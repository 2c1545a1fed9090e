alba-feathers = Lluvia de plumas
alba-wingbeat = Aleteo
alba-seeding = Siembra de nubes
alba-plunge = Zambullida
alba-sunrise = Falso amanecer
alba-firebird = Ave de fuego
