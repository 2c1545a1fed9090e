cause-in-file = { $file }: { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = línea { $line }: { $cause }

cause-disk-full = el disco está lleno
cause-not-allowed = permiso denegado
cause-read-only = es de solo lectura
cause-no-such-file = no existe ese archivo o carpeta
cause-not-a-file = no es un archivo normal
cause-not-a-folder = hay un archivo en lugar de una carpeta
cause-cannot-save = no se puede guardar aquí: { $cause }
cause-cannot-read = no se puede leer el archivo: { $cause }
cause-set-aside = { $cause }; se apartó como { $file }
cause-not-set-aside = { $cause }; no se pudo apartar: { $error }
cause-has-twin = para quitarlo del todo, borra también su copia .bak
cause-replays-restored = replays restaurados: { $count }; para quitar uno del todo, borra también su copia .bak
cause-replay-first = antes hay que guardar el replay de la última partida
cause-crash-log = el registro del fallo está en { $folder }
cause-no-clipboard = no hay acceso al portapapeles

cause-newer = es de un Cloudbreak más nuevo ({ $version }); actualiza el juego para abrirlo
cause-bad-record = su texto tiene un error en la línea { $line }, columna { $column }
cause-no-version = falta su `version`, o no es un número entero como 1
cause-no-settings = no contiene ajustes
cause-not-a-setting = se esperaba un nombre, `=` y un valor
cause-unknown = no se reconoce `{ $name }`
cause-unknown-but-near = no se reconoce `{ $name }`; ¿quisiste decir `{ $near }`?
cause-bad-setting = `{ $name }` debe ser { $allowed }; se usa { $value } en su lugar
allowed-number = un número entero de { $least } a { $most }
allowed-flag = true o false
allowed-list = una lista de nombres entre comillas
allowed-language = "auto" o un idioma como "en" o "zh-cn"
allowed-name = un texto de hasta 10 caracteres entre comillas
allowed-livery = "" o el id de una pintura desbloqueada con medallas
allowed-key = una tecla como "KeyX", "Space" o "ShiftLeft"
allowed-button = un botón como "South" o "RightTrigger"

cause-not-a-replay = no es un replay de Cloudbreak
cause-replay-cut-short = el replay está incompleto
cause-replay-damaged = el replay está dañado o se modificó
cause-replay-header = la cabecera del replay tiene errores: { $cause }
cause-replay-recording = la grabación del replay tiene errores
cause-replay-too-large = el replay supera el límite de { $megabytes } MB
cause-replay-unpacks-too-large = descomprimido, el replay supera el límite de { $megabytes } MB
cause-replay-too-long = el replay supera el límite de { $hours } { $hours ->
    [one] hora
   *[other] horas
}
cause-run-too-long = la partida dura u ocupa demasiado para un replay (máximo: { $hours } h)
cause-replay-content = el contenido del replay tiene errores: { $cause }
cause-replay-not-started = no se puede iniciar el replay: { $cause }
cause-replay-ends-early = el replay termina antes del tick { $tick }
cause-replay-differs = en el tick { $tick } ya no coincide
cause-no-such-run = no se puede iniciar la partida: { $cause }

cause-link-too-long = el enlace supera el límite de { $kilobytes } KB
cause-link-twice = `{ $key }` aparece dos veces
cause-link-number = `{ $key }` debe ser un número entero, como 7
cause-link-flag = `{ $key }` debe ser `true` o `false`
cause-link-tick = `tick` solo sirve con un replay
cause-link-needs-mode = `{ $key }` necesita un `mode`
cause-link-not-with-mission = `{ $key }` no sirve con una misión
cause-link-not-with-replay = `{ $key }` no sirve con un replay
cause-link-cut-short = la partida del enlace está incompleta o se modificó
cause-link-other-content = la partida usa contenido que este Cloudbreak no tiene; actualiza el juego para abrirla
cause-only-page-fetches = solo la página web obtiene archivos; descarga { $url }
cause-not-fetched = no se puede obtener: el sitio no responde o no deja que otras páginas lean sus archivos
cause-server-answered = el servidor respondió { $value }
cause-file-too-large = el archivo supera el límite de { $value } MB

cause-zip-damaged = el zip está dañado: { $cause }
cause-zip-too-large = supera el límite de { $megabytes } MB o { $files } archivos
cause-zip-no-data = el zip no contiene ajustes, récords, progreso ni replays
cause-zip-nothing = el zip no contiene ajustes, récords, progreso, replays ni mods: { $cause }
cause-not-a-mod = no se puede usar como mod: { $cause }

cause-no-first-picture = El último inicio, con { $driver }, terminó antes de dar imagen. Para volver a probarlo, borra { $file }
cause-device-lost = { $driver }: se perdió el dispositivo
cause-device-memory = { $driver }: se quedó sin memoria
cause-device-error = { $driver }: notificó un error
