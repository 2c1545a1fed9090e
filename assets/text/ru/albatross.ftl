alba-feathers = Перья по ветру
alba-wingbeat = Взмах крыла
alba-seeding = Засев облаков
alba-plunge = Камнем вниз
alba-sunrise = Ложный рассвет
alba-firebird = Жар-птица
