stage-dawn = Aube sur la mer de nuages
boss-albatross = L’Albatros approche
dawn-shelter = Sous le parapluie
dawn-rainbow = Arc-en-ciel délavé
