stage-dawn = Заря над морем облаков
boss-albatross = Приближается Альбатрос
dawn-shelter = Под зонтиком
dawn-rainbow = Бегущая радуга
