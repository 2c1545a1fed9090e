stage-dawn = Alvorada no Mar de Nuvens
boss-albatross = Aí vem o Albatroz
dawn-shelter = Sob o Guarda-Chuva
dawn-rainbow = Arco-Íris Escorrido
