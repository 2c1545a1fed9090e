reward-ember = Искра
reward-jade = Нефрит
reward-rose = Роза
reward-violet = Фиалка
reward-frost = Иней
reward-midnight = Полночь
reward-scarlet = Багрянец
reward-gold = Золото
music-title = Cloudbreak
music-boss = Первый босс
music-rival = Соперница
music-ending = Финал
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }: босс
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }: босс
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }: босс
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }: босс
music-storm = { stage-storm }
music-storm-boss = { stage-storm }: босс
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }: босс

medals = Медали
medal-count = Всего медалей: { $count }
medals-needed = Нужно медалей: { $count }
medal-cleared = Пройдено
medal-secret = Секрет
medal-attacks = Все атаки
medal-untouched = Без урона
medal-all-down = Все сбиты
medals-won = Новых медалей: { $count }
medals-won-and-opened = Новых медалей: { $count }. Открыто: { $what }
not-reached = Ещё впереди
liveries = Окраски
own-colours = Родные цвета
in-use = Выбрано
music-room = Фонотека
playing = Играет
opens-missions = миссии
opens-livery = окраска
opens-music = музыка
list-gap = { ", " }

goal-opens = Ещё { $count } { $count ->
    [one] медаль
    [many] медалей
   *[other] медали
} до награды: { $what }
goal-medal-cleared = Медаль ждёт: пройди этап «{ $stage }».
goal-medal-secret = Медаль ждёт: найди бумажный самолётик на этапе «{ $stage }». Он блестит.
goal-medal-attacks = Медаль ждёт: чисто возьми все атаки этапа «{ $stage }». В лучшем полёте не взято: { $count }.
goal-medal-untouched = Медаль ждёт: пройди этап «{ $stage }» без урона. В лучшем полёте пробоин: { $count }.
goal-medal-all-down = Медаль ждёт: сбей всех на этапе «{ $stage }». В лучшем полёте упущено: { $count }.
goal-grade = До следующей звезды: { $needs }
goal-mission = Все три звезды. Дальше: { $mission }
goal-attack = Цель: возьми атаку без урона и Прорыва.
goal-attack-best = Цель: побей свой рекорд в этой атаке — { $score }.
goal-tomorrow = Слетай в «Небо дня» завтра, и серия вырастет до { $count }.
goal-today = Слетай в «Небо дня» сегодня, и серия вырастет до { $count }.
goal-best = Цель: ещё { $count } { $count ->
    [one] очко
    [many] очков
   *[other] очка
} — и рекорд побит.
goal-course-medal = Следующая медаль — за { $score }, осталось { $count }.
goal-score = Цель: набрать { $score }.

missions = Миссии
mission = Миссия
mission-won = Выполнено
mission-lost = Пока без звезды
next-mission = Далее
need-win = Дойди до конца
need-score = Набери { $value }
need-kills = Сбей { $value }
need-grazes = Набери { $value } { $value ->
    [one] грейз
    [many] грейзов
   *[other] грейза
}
need-broken = Погаси { $value } { $value ->
    [one] пулю
    [many] пуль
   *[other] пули
}
need-chain = Доведи цепь до { $value }
need-pickups = Подбери { $value } { $value ->
    [one] приз
    [many] призов
   *[other] приза
}
need-escort = Сохрани другу от { $value }% прочности
need-hits = { $value ->
    [0] Без урона
    [one] Не больше { $value } пробоины
   *[other] Не больше { $value } пробоин
}
need-breaks = { $value ->
    [0] Без Прорыва
    [one] Не больше { $value } Прорыва
   *[other] Не больше { $value } Прорывов
}
need-time = Успей за { $value } { $value ->
    [one] секунду
    [many] секунд
   *[other] секунды
}
need-travel = Пролети не больше { $value }
need-missed = { $value ->
    [0] Не упусти никого
   *[other] Упусти не больше { $value }
}
figure-score = Счёт
figure-kills = Сбито
figure-grazes = Грейз
figure-broken = Погашено
figure-chain = Цепь
figure-pickups = Призы
figure-escort = Друг
figure-hits = Пробоины
figure-breaks = Прорывы
figure-time = Секунды
figure-travel = Путь
figure-missed = Упущено
at-least = { $figure } { $value } (мин. { $limit })
at-most = { $figure } { $value } (макс. { $limit })
out-of = { $figure } { $value } / { $limit }

first-try-counts = В зачёт идёт первая попытка. Прочие — с пометкой.
first-try = 1-я попытка
first-try-later = 1-я попытка, задним числом
day-title = Cloudbreak, { $mode }, { $day }
day-won = пройдено за { $time }
day-lost = самолёт сбит на { $time }
day-unfinished = выход на { $time }
streak = Серия: { $count }
weekdays = Пн Вт Ср Чт Пт Сб Вс
copy-result = Копировать
share-day = Копировать результат дня
share-day-about = Первая попытка и ссылка на то же небо
twist-night = Ночной полёт
twist-night-about = Темно, видно только то, что рядом. Зато стреляют мало.
twist-glass = Хрупкие крылья
twist-glass-about = Полная мощь со старта и всего два сердца.
twist-sunburst = Солнцепёк
twist-sunburst-about = Небо сложное, но Прорыв копится за десять секунд.
twist-revenge = На прощание
twist-revenge-about = Каждый враг, падая, стреляет в тебя напоследок.
twist-overcast = Пасмурно
twist-overcast-about = Сегодня без Прорыва. Зато у тебя семь сердец.
twist-tempest = Будет буря
twist-tempest-about = Самое сложное небо, полная мощь и двенадцать сердец.
twist-close = Ближний бой
twist-close-about = Синее пламя на полной мощи: где опаснее, там и жарче.
twist-squadron = Полёт строем
twist-squadron-about = Ведомые летят следом, а Прорыв копится за полминуты.
twist-last-heart = Одна жизнь
twist-last-heart-about = Лёгкое небо, Прорыв копится сам, но сердце одно.
