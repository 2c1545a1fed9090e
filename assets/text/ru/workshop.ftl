play = Пуск
pause = Пауза
slower = Темп –
faster = Темп +
take-over = За штурвал
tick = тик { $tick }
viewer-keys = K пауза  ·  , . шаг  ·  J L перемотка  ·  - = темп  ·  T за штурвал

faults-title = В контенте ошибки. Оставлена рабочая версия.
faults-stopped = Что-то вышло за предел. Игра идёт без этого.
faults-more = и ещё { $count }; весь список даст `cloudbreak check`
reloaded = Перезагружено
