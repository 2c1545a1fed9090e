language-name = Español
mode-campaign = Campaña
mode-campaign-about = Del alba a la noche, hasta la Máquina de Tormentas
mode-endless = Sin fin
mode-endless-about = Cada vez más difícil
mode-daily = Diario
mode-daily-about = Un cielo para todos
mode-classic = Clásico
mode-classic-about = Arrastra y esquiva
mode-canyon = Cañón
mode-canyon-about = Un botón, sin final
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-storm = Tormenta

continue = Continuar
continue-about = { $mode } · { $time } · { $score } pts.
give-up = ¿Abandonar tu partida?
give-up-about = Su puntuación y su replay se conservan, pero ya no podrás continuarla.
give-up-first-try = Es el primer intento del día: esta puntuación será la que cuente.
keep-run = Conservar
new-run = Nueva partida
practice = Práctica
scores = Récords
replays = Replays
mods = Mods
settings = Ajustes
quit = Salir
unsaved = Hay datos sin guardar
unsaved-about = Si sales ahora, perderás los últimos cambios. Libera espacio o revisa la carpeta de datos y vuelve a intentarlo.
unsaved-progress = Progreso
unsaved-logbook = Medallas y bitácora
unsaved-run = Partida en curso
try-again = Reintentar
quit-anyway = Salir sin guardar
all-saved = Guardado
back = Atrás
fly = Volar
ship = Avión
speed = Velocidad
all-stages = Toda la campaña
second-ship = Segundo avión
players = Jugadores
one-player = Conecta un gamepad para volar a dúo.
stage = Nivel
difficulty = Dificultad
start-at = Inicio
from-the-start = Desde el principio
phase-bonus = Bonus { $score }
phase-survive = Resiste
phase-bonus-lost = Bonus perdido
phase-bonus-won = Impecable +{ $score }
boss-phase = Jefe, fase { $phase }
mid-boss-phase = Subjefe, fase { $phase }
cleared = Superado
page = { $page } de { $pages }
no-scores = Aún no hay récords. ¡Marca uno!
no-replays = Aún no hay replays. Tus partidas se guardan aquí.
no-name = Piloto
earlier-scoring = sistema antiguo
unranked = sin récord
mark-continues = continues: { $value }
mark-speed = velocidad { $value } %
mark-auto-break = Break automático
mark-later-try = reintento
mark-altered = otro avión o dificultad
with-help = Con ayuda
given-up = abandono
then-continued = luego { $score }, continues: { $value }
then-cleared = superado con { $score }, continues: { $value }
all-replays = Todos
starred = Favoritos
none-of-these = No hay ninguno así.
star = Favorito
unstar = Quitar favorito
name-it = Renombrar
delete = Borrar
delete-again = Borrar con sus repasos
race = Retar
race-it = Retar al fantasma
race-best = Vs. récord
ghost = Fantasma
ghost-lead = { $score } vs. fantasma
mark = Marcar
unmark = Quitar
save-clip = GIF, { $seconds } s
drawing-clip = Creando el clip
mod-empty = No es un mod
mod-replaces = { $later } reemplaza archivos de { $earlier }.
mods-help =
    Con mods no se marcan récords.
    Para añadir uno, suelta aquí su zip o ponlo en:
mods-help-on-phone =
    Con mods no se marcan récords.
    Para añadir uno, pon su zip o carpeta en:
mods-help-in-browser =
    Con mods no se marcan récords.
    Para añadir uno, pulsa Añadir o suelta aquí su zip.
mod-add = Añadir
mod-errors = Errores: { $count }
mod-warnings = Avisos: { $count }
mod-visiting = Solo por esta vez
mod-needs = Requiere: { $mods }
mod-order = Activo, { $place } de { $count }
mod-earlier = Antes
mod-later = Después
mod-keep = Guardar
mod-remove = Quitar
mod-remove-again = ¿Quitarlo?

general = General
controls = Controles
accessibility = Accesibilidad
on = Sí
off = No
percent = { $value } %
language-auto = Sistema
setting-language = Idioma
setting-music_volume = Música
setting-sound_volume = Sonido
setting-fullscreen = Pantalla completa
setting-vsync = Vsync
setting-frame_cap = Límite de FPS
setting-lower_effects = Menos efectos si va lento
setting-sensitivity = Sensibilidad del puntero
setting-dead_zone = Zona muerta del stick
setting-left_handed = Modo para zurdos
setting-vibration = Vibración
setting-text_size = Tamaño de letra
setting-speed = Velocidad del juego
setting-auto_break = Break automático
setting-dim_background = Atenuar el fondo
setting-high_contrast = Balas de alto contraste
setting-shake = Temblor de pantalla
setting-flashes = Destellos
keys = Teclas y botones
keyboard = Teclado
gamepad = Gamepad
press-key = Pulsa una tecla. Esc cancela.
press-button = Pulsa un botón del gamepad.
reset-keys = Restablecer
control-break = Break
control-focus = Enfoque
control-pause = Pausa
control-up = Arriba
control-down = Abajo
control-left = Izquierda
control-right = Derecha
key-space = Espacio
key-shiftleft = Shift
key-shiftright = Shift derecho
key-controlleft = Ctrl
key-south = A / Cruz
key-east = B / Círculo
key-west = X / Cuadrado
key-north = Y / Triángulo
key-lefttrigger = LB
key-righttrigger = RB
key-lefttrigger2 = LT
key-righttrigger2 = RT

month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
month-short = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
month-and-year = { month-name } de { $year }
date = { $day } { month-short } { $year }
date-and-time = { date }, { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

score = Puntos
best = Récord
time = Tiempo
distance = Distancia
metres = { $value } m
chain = cadena { $count }
autopilot = Autopiloto
pilot-novice = Piloto novato
pilot-skilled = Piloto hábil
pilot-expert = Piloto experto
ready = Prepárate
paused = Pausa
resume = Reanudar
resuming = Volviendo a donde estabas
seeking = Buscando ese momento
restart = Reiniciar
to-title = Menú principal
run-is-saved = Partida guardada. Continúala desde el menú principal.
stage-number = Nivel { $number }
stage-clear = Nivel superado
tally-kills = Derribos
tally-chain = Mejor cadena
tally-grazes = Roces
tally-broken = Balas rotas
tally-hits = Impactos
tally-bonus = Bonus

game-over = Fin de la partida
all-clear = Cielo despejado
new-best = ¡Nuevo récord!
no-record = Esta partida no marca récord.
again = Otra vez
use-continue = Continuar
new-course = Nueva ruta
watch = Ver replay
enter-name = Firmar la puntuación
signed = Piloto: { $name }
your-name = Tu nombre
erase = Borrar
done = Terminar
medal-bronze = Medalla de bronce
medal-silver = Medalla de plata
medal-gold = Medalla de oro
medal-storm = Medalla Tormenta
next-medal = Primera medalla con { $score }
next = Siguiente
extra-open = Hay un nivel extra en Campaña.
to-results = Ver puntuación
credits = Créditos
credits-text =
    Código, arte, música y textos creados por IA.
    Hecho con Rust y Bevy.
    Fuente: Noto Sans, bajo la Open Font License.
    BulletML es un formato de Kenta Cho.
    Gracias por volar.

share = Compartir
share-replay = Copiar enlace a este replay
share-replay-about = El enlace lleva toda la partida. Se abre en { $time }.
share-too-long = La partida no cabe en un enlace o usa un mod. Envía su archivo.
share-run = Copiar un desafío
share-run-about = Que otros vuelen tu cielo: semilla { $seed }
download-replay = Descargar el replay
download-replay-about = Un archivo para cualquier Cloudbreak
save-replay = Guardar replay como archivo
save-replay-about = Cualquier Cloudbreak lo abre
open-file = Abrir archivo
data = Tus datos
export = Exportar todo
import = Importar de otro dispositivo
data-about = Un archivo reúne tus ajustes, récords, progreso, replays y partidas. Lo importado se suma a lo que ya hay, sin sobrescribir nada.
data-in-browser = El navegador puede borrar los datos del sitio: exporta de vez en cuando.
data-folder = Lo que exportes va a esta carpeta. Pon ahí lo que quieras importar.

notice-newer = { $file } es de un Cloudbreak más nuevo y se dejó intacto.
notice-unreadable = { $file } no se puede leer y se dejó intacto.
notice-restored = { $file } estaba dañado. Se usa su última copia válida.
notice-damaged = { $file } estaba dañado y se apartó.
notice-missing = Faltaba { $file }. Se usa su última copia válida.
notice-unsaved = No se puede guardar. El juego seguirá intentándolo.
notice-saved = Ya está todo guardado.
notice-setting = Se ignoró un ajuste de { $file }.
notice-crashed = El juego falló la última vez y dejó { $file }.
notice-altered = Este replay no se reproduce como se grabó.
notice-failed = No se puede abrir.
notice-copied = Enlace copiado.
notice-result-copied = Resultado copiado.
notice-deleted = Ese replay se borró.
notice-not-removed = No se puede quitar { $file }.
notice-copied-command = Se copió un comando que lo abre.
notice-not-copied = No se puede copiar.
notice-exported = Se guardó { $file }.
notice-not-exported = No se puede escribir { $file }.
notice-mod-added = Se añadió { $file } a tus mods.
notice-mod-visiting = { $file } está activo por esta vez. Guárdalo en Mods.
notice-mod-not-kept = { $file } no se puede guardar: durará solo por ahora.
notice-imported = { $file } se combinó con tus datos.
notice-imported-in-part = { $file } se combinó con tus datos, salvo:
notice-nothing-to-import = No hay nada que importar en esa carpeta.
notice-graphics-reset = Se reinició el controlador gráfico. Tu partida está a salvo.
notice-graphics-changed = El controlador gráfico falló la última vez; se usa otro.

graphics-failed = Cloudbreak no da imagen
graphics-failed-on-phone =
    Falló el controlador gráfico del teléfono. Reinicia el teléfono, actualiza el sistema y vuelve a intentarlo. Tus datos están a salvo.

    Si sigue fallando, avísanos y adjunta crash.log: búscalo con un gestor de archivos en Android/media/game.cloudbreak.

    { $cause }
close = Cerrar
