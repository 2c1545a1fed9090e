stage-sea = Mittag über den Inseln
boss-leviathan = Der Leviathan taucht auf

sea-slipstream = Windschatten
sea-skipping = Hüpfende Steine
sea-breach = Walsprung
sea-kelp = Tangwald
sea-tide = Springflut
sea-net = Blasennetz
sea-maw = Fütterungszeit
sea-great-wave = Die große Welle
