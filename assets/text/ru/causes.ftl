cause-in-file = { $file }: { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = строка { $line }: { $cause }

cause-disk-full = на диске нет места
cause-not-allowed = нет прав доступа
cause-read-only = доступ только для чтения
cause-no-such-file = нет такого файла или папки
cause-not-a-file = это не обычный файл
cause-not-a-folder = на месте папки лежит файл
cause-cannot-save = сюда не сохранить: { $cause }
cause-cannot-read = файл не читается: { $cause }
cause-set-aside = { $cause }; файл отложен как { $file }
cause-not-set-aside = { $cause }; отложить файл не удалось: { $error }
cause-has-twin = чтобы убрать файл насовсем, удали и его копию .bak
cause-replays-restored = восстановлено реплеев: { $count }; чтобы убрать реплей насовсем, удали и его копию .bak
cause-replay-first = сначала нужно сохранить реплей прошлого полёта
cause-crash-log = журнал сбоя лежит в { $folder }
cause-no-clipboard = буфер обмена недоступен

cause-newer = это из более новой версии Cloudbreak ({ $version }); обнови игру, чтобы открыть
cause-bad-record = ошибка в тексте: строка { $line }, столбец { $column }
cause-no-version = поля `version` нет или в нём не целое число вроде 1
cause-no-settings = в нём нет настроек
cause-not-a-setting = ожидались имя, `=` и значение
cause-unknown = неизвестное имя `{ $name }`
cause-unknown-but-near = неизвестное имя `{ $name }`; может быть, `{ $near }`?
cause-bad-setting = в `{ $name }` ожидается { $allowed }; взято значение { $value }
allowed-number = целое число от { $least } до { $most }
allowed-flag = true или false
allowed-list = список имён в кавычках
allowed-language = "auto" или язык, например "en" или "zh-cn"
allowed-name = до 10 символов в кавычках
allowed-livery = "" или id окраски, открытой за медали
allowed-key = клавиша вроде "KeyX", "Space" или "ShiftLeft"
allowed-button = кнопка вроде "South" или "RightTrigger"

cause-not-a-replay = это не реплей Cloudbreak
cause-replay-cut-short = реплей обрывается
cause-replay-damaged = реплей повреждён или изменён
cause-replay-header = ошибка в заголовке реплея: { $cause }
cause-replay-recording = ошибка в записи реплея
cause-replay-too-large = реплей превышает предел в { $megabytes } МБ
cause-replay-unpacks-too-large = распакованный реплей превышает предел в { $megabytes } МБ
cause-replay-too-long = реплей превышает предел в { $hours } ч
cause-run-too-long = полёт слишком долог или велик для реплея (не больше { $hours } ч)
cause-replay-content = ошибка в контенте реплея: { $cause }
cause-replay-not-started = реплей не запускается: { $cause }
cause-replay-ends-early = реплей кончается раньше тика { $tick }
cause-replay-differs = к тику { $tick } он расходится с записью
cause-no-such-run = этот полёт не начать: { $cause }

cause-link-too-long = ссылка превышает предел в { $kilobytes } КБ
cause-link-twice = параметр `{ $key }` задан дважды
cause-link-number = в `{ $key }` нужно целое число, например 7
cause-link-flag = в `{ $key }` нужно `true` или `false`
cause-link-tick = `tick` бывает только у реплея
cause-link-needs-mode = для `{ $key }` нужен `mode`
cause-link-not-with-mission = `{ $key }` не сочетается с миссией
cause-link-not-with-replay = `{ $key }` не сочетается с реплеем
cause-link-cut-short = полёт в этой ссылке обрезан или изменён
cause-link-other-content = в полёте есть контент, которого нет в этой версии Cloudbreak; обнови игру, чтобы открыть
cause-only-page-fetches = файлы загружает только веб-версия; скачай { $url }
cause-not-fetched = загрузить не удалось: сайт недоступен или не даёт другим страницам читать свои файлы
cause-server-answered = ответ сервера: { $value }
cause-file-too-large = файл превышает предел в { $value } МБ

cause-zip-damaged = архив повреждён: { $cause }
cause-zip-too-large = архив превышает предел в { $megabytes } МБ или { $files } { $files ->
    [one] файл
    [many] файлов
   *[other] файла
}
cause-zip-no-data = в архиве нет ни настроек, ни рекордов, ни прогресса, ни реплеев
cause-zip-nothing = в архиве нет ни настроек, ни рекордов, ни прогресса, ни реплеев, ни мода: { $cause }
cause-not-a-mod = это не подходит как мод: { $cause }

cause-no-first-picture = Прошлый запуск с { $driver } прервался до первого кадра. Чтобы попробовать снова, удали { $file }
cause-device-lost = { $driver }: устройство потеряно
cause-device-memory = { $driver }: не хватило памяти
cause-device-error = { $driver }: ошибка драйвера
