stage-sea = Mediodía en las islas
boss-leviathan = Emerge el Leviatán

sea-slipstream = Rebufo
sea-skipping = Piedras saltarinas
sea-breach = Salto
sea-kelp = Bosque de algas
sea-tide = Marea viva
sea-net = Red de burbujas
sea-maw = Hora de comer
sea-great-wave = La gran ola
