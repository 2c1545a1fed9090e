stage-sea = Полдень над островами
boss-leviathan = Всплывает Левиафан

sea-slipstream = Спутный след
sea-skipping = Блинчики по воде
sea-breach = Прыжок
sea-kelp = Морская чаща
sea-tide = Большой прилив
sea-net = Сеть пузырей
sea-maw = Час кормёжки
sea-great-wave = Девятый вал
