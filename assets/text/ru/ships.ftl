plane-skylark = Жаворонок
plane-skylark-about = Универсал. Его Прорыв бьёт дальше всех.
weapon-skylark = Шквал
weapon-skylark-about = Широкий веер перьев. Фокус закручивает их в вихрь.

plane-skylark-b = Жаворонок Б
plane-skylark-b-about = Универсал. Его Прорыв бьёт дальше всех.
weapon-skylark-b = Синее пламя
weapon-skylark-b-about = Огонь и бомбы, жарче всего в упор. В фокусе — короткий клинок.

plane-kestrel = Пустельга
plane-kestrel-about = Быстрее всех. Прорыв бьёт мощным лучом.
weapon-kestrel = Копья
weapon-kestrel-about = Тонкие копья пронзают всю колонну. В фокусе — луч рельсотрона.

plane-kestrel-b = Пустельга Б
plane-kestrel-b-about = Быстрее всех. Прорыв бьёт мощным лучом.
weapon-kestrel-b = Эскадрилья
weapon-kestrel-b-about = Ведомые летят следом и чистят небо. В фокусе целятся сами.

plane-petrel = Буревестник
plane-petrel-about = Тихоход, но Прорыв защищает дольше всех.
weapon-petrel = Рой
weapon-petrel-about = Ракеты сами находят цель. В фокусе — град прямо по курсу.

plane-petrel-b = Буревестник Б
plane-petrel-b-about = Тихоход, но Прорыв защищает дольше всех.
weapon-petrel-b = Прибой
weapon-petrel-b-about = Широкие волны бьют и по бокам. В фокусе — тяжёлые торпеды.
