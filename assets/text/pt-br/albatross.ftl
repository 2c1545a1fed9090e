alba-feathers = Chuva de Penas
alba-wingbeat = Bater de Asas
alba-seeding = Semear Nuvens
alba-plunge = Mergulho
alba-sunrise = Falsa Alvorada
alba-firebird = Ave de Fogo
