language-name = Русский
mode-campaign = Кампания
mode-campaign-about = От зари до ночи, к машине, что рождает бурю
mode-endless = Марафон
mode-endless-about = Дальше — сложнее
mode-daily = Небо дня
mode-daily-about = Одно на всех
mode-classic = Классика
mode-classic-about = Тяни и уклоняйся
mode-canyon = Каньон
mode-canyon-about = Всего одна кнопка
difficulty-easy = Легко
difficulty-normal = Средне
difficulty-hard = Сложно
difficulty-storm = Буря

continue = Продолжить
continue-about = { $mode } · { $time } · счёт { $score }
give-up = Бросить начатый полёт?
give-up-about = Счёт и реплей останутся, но продолжить полёт будет нельзя.
give-up-first-try = Это первая попытка за день, так что в зачёт пойдёт этот счёт.
keep-run = Не бросать
new-run = Новый полёт
practice = Практика
scores = Рекорды
replays = Реплеи
mods = Моды
settings = Настройки
quit = Выход
unsaved = Сохранено не всё
unsaved-about = Если выйти сейчас, последние изменения пропадут. Освободи место или проверь папку данных и попробуй снова.
unsaved-progress = Прогресс
unsaved-logbook = Медали и журнал
unsaved-run = Текущий полёт
try-again = Повторить
quit-anyway = Всё же выйти
all-saved = Сохранено
back = Назад
fly = Взлёт
ship = Самолёт
speed = Скорость
all-stages = Вся кампания
second-ship = Второй самолёт
players = Игроки
one-player = Подключи геймпад, чтобы лететь вдвоём.
stage = Этап
difficulty = Сложность
start-at = Старт
from-the-start = С самого начала
phase-bonus = Бонус { $score }
phase-survive = Продержись
phase-bonus-lost = Бонус сгорел
phase-bonus-won = Чисто! +{ $score }
boss-phase = Босс, фаза { $phase }
mid-boss-phase = Мидбосс, фаза { $phase }
cleared = Пройдено
page = { $page } из { $pages }
no-scores = Рекордов пока нет. Поставь первый!
no-replays = Реплеев пока нет. Здесь будут все твои полёты.
no-name = Пилот
earlier-scoring = старый подсчёт
unranked = вне зачёта
mark-continues = продолжений: { $value }
mark-speed = скорость { $value }%
mark-auto-break = автопрорыв
mark-later-try = не 1-я попытка
mark-altered = другой самолёт/сложность
with-help = С поблажками
given-up = брошено
then-continued = затем { $score }, продолжений: { $value }
then-cleared = пройдено: { $score }, продолжений: { $value }
all-replays = Все реплеи
starred = Избранное
none-of-these = Таких пока нет.
star = В избранное
unstar = Из избранного
name-it = Назвать
delete = Удалить
delete-again = Удалить с упражнениями
race = Гонка
race-it = Гонка с призраком
race-best = Гонка с рекордом
ghost = Призрак
ghost-lead = { $score } к призраку
mark = Метка
unmark = Снять метку
save-clip = GIF, { $seconds } с
drawing-clip = Создаём клип
mod-empty = Это не мод
mod-replaces = { $later } заменяет файлы мода { $earlier }.
mods-help =
    С модами рекорды не ставятся.
    Перетащи zip мода сюда или положи его в:
mods-help-on-phone =
    С модами рекорды не ставятся.
    Положи zip или папку мода в:
mods-help-in-browser =
    С модами рекорды не ставятся.
    Нажми «Добавить» или перетащи сюда zip мода.
mod-add = Добавить
mod-errors = Ошибок: { $count }
mod-warnings = Замечаний: { $count }
mod-visiting = На этот раз
mod-needs = Требует: { $mods }
mod-order = Вкл., { $place } из { $count }
mod-earlier = Раньше
mod-later = Позже
mod-keep = Оставить
mod-remove = Удалить
mod-remove-again = Точно удалить?

general = Общие
controls = Управление
accessibility = Доступность
on = Вкл
off = Выкл
percent = { $value }%
language-auto = Авто
setting-language = Язык
setting-music_volume = Музыка
setting-sound_volume = Звук
setting-fullscreen = Во весь экран
setting-vsync = Vsync
setting-frame_cap = Лимит FPS
setting-lower_effects = Автоснижение эффектов
setting-sensitivity = Чувствительность
setting-dead_zone = Мёртвая зона стика
setting-left_handed = Режим для левши
setting-vibration = Вибрация
setting-text_size = Размер текста
setting-speed = Скорость игры
setting-auto_break = Автопрорыв
setting-dim_background = Затемнять фон
setting-high_contrast = Контрастные пули
setting-shake = Тряска экрана
setting-flashes = Вспышки
keys = Клавиши и кнопки
keyboard = Клавиатура
gamepad = Геймпад
press-key = Нажми клавишу. Esc — отмена.
press-button = Нажми кнопку геймпада.
reset-keys = По умолчанию
control-break = Прорыв
control-focus = Фокус
control-pause = Пауза
control-up = Вверх
control-down = Вниз
control-left = Влево
control-right = Вправо
key-space = Пробел
key-shiftleft = Shift
key-shiftright = Правый Shift
key-controlleft = Ctrl
key-south = A / Крест
key-east = B / Круг
key-west = X / Квадрат
key-north = Y / Треугольник
key-lefttrigger = LB
key-righttrigger = RB
key-lefttrigger2 = LT
key-righttrigger2 = RT

month-name = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
}
month-short = { $month ->
    [1] янв.
    [2] февр.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
month-and-year = { month-name } { $year }
date = { $day } { month-short } { $year }
date-and-time = { date }, { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

score = Счёт
best = Рекорд
time = Время
distance = Дистанция
metres = { $value } м
chain = цепь { $count }
autopilot = Автопилот
pilot-novice = Пилот-новичок
pilot-skilled = Опытный пилот
pilot-expert = Пилот-ас
ready = Приготовься
paused = Пауза
resume = Продолжить
resuming = Возвращаемся в полёт
seeking = Ищем этот момент
restart = Заново
to-title = Главное меню
run-is-saved = Полёт сохранён. Продолжи его из главного меню.
stage-number = Этап { $number }
stage-clear = Этап пройден
tally-kills = Сбито
tally-chain = Лучшая цепь
tally-grazes = Грейз
tally-broken = Погашено пуль
tally-hits = Пробоины
tally-bonus = Бонус

game-over = Конец игры
all-clear = Небо чисто
new-best = Новый рекорд!
no-record = Этот полёт вне зачёта.
again = Ещё раз
use-continue = Продолжить
new-course = Новая трасса
watch = Смотреть реплей
enter-name = Вписать имя
signed = Пилот: { $name }
your-name = Твоё имя
erase = Стереть
done = Готово
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-storm = Медаль бури
next-medal = Первая медаль — за { $score }
next = Далее
extra-open = В «Кампании» открыт экстра-этап.
to-results = К итогам
credits = Титры
credits-text =
    Код, графика, музыка и тексты созданы ИИ.
    Сделано на Rust и Bevy.
    Шрифт Noto Sans, лицензия Open Font License.
    Автор формата BulletML — Кэнта Тё.
    Спасибо за полёт!

share = Поделиться
share-replay = Копировать ссылку на реплей
share-replay-about = В ссылке весь полёт. Он откроется на { $time }.
share-too-long = Полёт слишком долог для ссылки или в нём есть мод. Отправь файл.
share-run = Копировать вызов
share-run-about = Другу достанется то же небо: сид { $seed }
download-replay = Скачать реплей
download-replay-about = Файл для любой копии Cloudbreak
save-replay = Сохранить реплей в файл
save-replay-about = Для любой копии Cloudbreak
open-file = Открыть файл
data = Твои данные
export = Экспорт всех данных
import = Импорт с другого устройства
data-about = Настройки, рекорды, прогресс, реплеи и начатые полёты — в одном файле. Импорт только добавляет и ничего не затирает.
data-in-browser = Браузер может стереть данные сайта, так что иногда делай экспорт.
data-folder = Экспорт пишется в эту папку. Для импорта положи файл туда же.

notice-newer = Файл { $file } создан более новой версией Cloudbreak и оставлен как есть.
notice-unreadable = Файл { $file } не читается и оставлен как есть.
notice-restored = Файл { $file } повреждён. Взята последняя целая копия.
notice-damaged = Файл { $file } повреждён и отложен.
notice-missing = Файл { $file } пропал. Взята последняя целая копия.
notice-unsaved = Сохранить не удаётся. Игра попробует ещё.
notice-saved = Теперь всё сохранено.
notice-setting = Одна из настроек в { $file } пропущена.
notice-crashed = В прошлый раз игра дала сбой. Журнал: { $file }.
notice-altered = Реплей идёт не так, как был записан.
notice-failed = Не удалось открыть.
notice-copied = Ссылка скопирована.
notice-result-copied = Результат скопирован.
notice-deleted = Этот реплей удалён.
notice-not-removed = Не удалось удалить { $file }.
notice-copied-command = Команда для запуска скопирована.
notice-not-copied = Не удалось скопировать.
notice-exported = Файл { $file } сохранён.
notice-not-exported = Не удалось записать { $file }.
notice-mod-added = Мод { $file } добавлен.
notice-mod-visiting = Мод { $file } включён на этот раз. Оставить можно в «Модах».
notice-mod-not-kept = Мод { $file } не сохранить, он включён лишь на время.
notice-imported = Данные из { $file } добавлены.
notice-imported-in-part = Данные из { $file } добавлены, кроме этих:
notice-nothing-to-import = В этой папке нет файла экспорта.
notice-graphics-reset = Видеодрайвер перезапущен. Твой полёт цел.
notice-graphics-changed = В прошлый раз видеодрайвер дал сбой, выбран другой.

graphics-failed = Cloudbreak: сбой графики
graphics-failed-on-phone =
    Видеодрайвер телефона дал сбой. Перезагрузи телефон, установи обновления системы и попробуй снова. Сохранения целы.

    Если не поможет, сообщи об ошибке и приложи crash.log: файловый менеджер найдёт его в Android/media/game.cloudbreak.

    { $cause }
close = Закрыть
