language-name = Deutsch
mode-campaign = Kampagne
mode-campaign-about = Von früh bis spät, der Sturmmaschine entgegen
mode-endless = Endlos
mode-endless-about = Leichter wird’s nicht
mode-daily = Daily
mode-daily-about = Ein Himmel für alle
mode-classic = Klassik
mode-classic-about = Zieh und weich aus
mode-canyon = Canyon
mode-canyon-about = Ein Knopf, kein Ende
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-storm = Sturm

continue = Fortsetzen
continue-about = { $mode } · { $time } · Score { $score }
give-up = Laufenden Flug aufgeben?
give-up-about = Score und Replay bleiben, aber fortsetzen kannst du ihn nicht mehr.
give-up-first-try = Es ist der erste Versuch des Tages, also zählt dieser Score.
keep-run = Behalten
new-run = Neuer Flug
practice = Training
scores = Scores
replays = Replays
mods = Mods
settings = Optionen
quit = Beenden
unsaved = Nicht alles ist gespeichert
unsaved-about = Beendest du jetzt, geht hiervon der letzte Stand verloren. Schaffe Platz oder prüfe den Datenordner und versuch es erneut.
unsaved-progress = Fortschritt
unsaved-logbook = Medaillen und Logbuch
unsaved-run = Laufender Flug
try-again = Erneut versuchen
quit-anyway = Trotzdem beenden
all-saved = Gespeichert
back = Zurück
fly = Start
ship = Flieger
speed = Tempo
all-stages = Die ganze Kampagne
second-ship = 2. Flieger
players = Spieler
one-player = Mit einem Gamepad fliegt ihr zu zweit.
stage = Stage
difficulty = Schwierigkeit
start-at = Beginn
from-the-start = Von Anfang an
phase-bonus = Bonus { $score }
phase-survive = Überlebe
phase-bonus-lost = Kein Bonus
phase-bonus-won = Sauber! +{ $score }
boss-phase = Boss, Phase { $phase }
mid-boss-phase = Midboss, Phase { $phase }
cleared = Geschafft
page = { $page } von { $pages }
no-scores = Noch keine Scores. Leg einen vor!
no-replays = Noch keine Replays. Jeder deiner Flüge landet hier.
no-name = Pilot
earlier-scoring = alte Wertung
unranked = ungewertet
mark-continues = Continues: { $value }
mark-speed = Tempo { $value } %
mark-auto-break = Auto-Break
mark-later-try = Folgeversuch
mark-altered = Flieger/Stufe geändert
with-help = Mit Hilfen
given-up = aufgegeben
then-continued = danach { $score }, Continues: { $value }
then-cleared = geschafft mit { $score }, Continues: { $value }
all-replays = Alle Replays
starred = Favoriten
none-of-these = Davon gibt es keine.
star = Favorit
unstar = Kein Favorit
name-it = Benennen
delete = Löschen
delete-again = Samt Drills löschen
race = Duell
race-it = Ghost-Duell
race-best = Rekordduell
ghost = Ghost
ghost-lead = { $score } zum Ghost
mark = Marke
unmark = Marke weg
save-clip = GIF, { $seconds } s
drawing-clip = Clip wird erstellt
mod-empty = Keine Mod
mod-replaces = { $later } ersetzt Dateien von { $earlier }.
mods-help =
    Mit Mods gibt es keine Rekorde.
    Neue Mod? Zieh ihr ZIP hierher oder leg es in:
mods-help-on-phone =
    Mit Mods gibt es keine Rekorde.
    Neue Mod? Leg ihr ZIP oder ihren Ordner in:
mods-help-in-browser =
    Mit Mods gibt es keine Rekorde.
    Neue Mod? Wähle „Hinzufügen“ oder zieh ihr ZIP hierher.
mod-add = Hinzufügen
mod-errors = Fehler: { $count }
mod-warnings = Warnungen: { $count }
mod-visiting = Nur dieses Mal
mod-needs = Braucht: { $mods }
mod-order = An, { $place } von { $count }
mod-earlier = Früher
mod-later = Später
mod-keep = Behalten
mod-remove = Entfernen
mod-remove-again = Wirklich entfernen?

general = Allgemein
controls = Steuerung
accessibility = Barrierefreiheit
on = An
off = Aus
percent = { $value } %
language-auto = System
setting-language = Sprache
setting-music_volume = Musik
setting-sound_volume = Sound
setting-fullscreen = Vollbild
setting-vsync = V-Sync
setting-frame_cap = FPS-Limit
setting-lower_effects = Effekte bei Lag senken
setting-sensitivity = Zeigerempfindlichkeit
setting-dead_zone = Stick-Totzone
setting-left_handed = Linkshänder-Layout
setting-vibration = Vibration
setting-text_size = Textgröße
setting-speed = Spieltempo
setting-auto_break = Auto-Break
setting-dim_background = Hintergrund dimmen
setting-high_contrast = Kontrastreiche Kugeln
setting-shake = Bildwackeln
setting-flashes = Blitzeffekte
keys = Tastenbelegung
keyboard = Tastatur
gamepad = Gamepad
press-key = Taste drücken. Esc bricht ab.
press-button = Gamepad-Taste drücken.
reset-keys = Zurücksetzen
control-break = Break
control-focus = Fokus
control-pause = Pause
control-up = Hoch
control-down = Runter
control-left = Links
control-right = Rechts
key-space = Leertaste
key-shiftleft = Shift
key-shiftright = Shift rechts
key-controlleft = Strg
key-south = A / Kreuz
key-east = B / Kreis
key-west = X / Quadrat
key-north = Y / Dreieck
key-lefttrigger = LB
key-righttrigger = RB
key-lefttrigger2 = LT
key-righttrigger2 = RT

month-name = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
month-short = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
month-and-year = { month-name } { $year }
date = { $day }. { month-short } { $year }
date-and-time = { date }, { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

score = Score
best = Rekord
time = Zeit
distance = Strecke
metres = { $value } m
chain = Chain { $count }
autopilot = Autopilot
pilot-novice = Pilot: Neuling
pilot-skilled = Pilot: Könner
pilot-expert = Pilot: Ass
ready = Mach dich bereit
paused = Pause
resume = Weiter
resuming = Gleich geht’s weiter
seeking = Stelle wird gesucht
restart = Neustart
to-title = Hauptmenü
run-is-saved = Der Flug ist gespeichert. Setze ihn im Hauptmenü fort.
stage-number = Stage { $number }
stage-clear = Stage Clear
tally-kills = Abschüsse
tally-chain = Beste Chain
tally-grazes = Grazes
tally-broken = Kugeln gelöscht
tally-hits = Treffer
tally-bonus = Bonus

game-over = Game Over
all-clear = Der Himmel ist klar
new-best = Neuer Rekord!
no-record = Dieser Flug bleibt ungewertet.
again = Noch mal
use-continue = Continue
new-course = Neue Strecke
watch = Replay ansehen
enter-name = Namen eintragen
signed = Geflogen von { $name }
your-name = Dein Name
erase = Löschen
done = Fertig
medal-bronze = Bronzemedaille
medal-silver = Silbermedaille
medal-gold = Goldmedaille
medal-storm = Sturmmedaille
next-medal = Erste Medaille ab { $score }
next = Weiter
extra-open = Unter „Kampagne“ wartet eine Extra-Stage.
to-results = Zum Ergebnis
credits = Credits
credits-text =
    Code, Grafik, Musik und Text sind KI-generiert.
    Entwickelt mit Rust und Bevy.
    Schrift: Noto Sans, unter der Open Font License.
    BulletML ist ein Format von Kenta Cho.
    Danke fürs Mitfliegen.

share = Teilen
share-replay = Link zum Replay kopieren
share-replay-about = Der ganze Flug steckt im Link. Er startet bei { $time }.
share-too-long = Der Flug ist zu lang für einen Link oder nutzt eine Mod. Sende die Datei.
share-run = Challenge kopieren
share-run-about = Derselbe Himmel für Freunde: Seed { $seed }
download-replay = Replay herunterladen
download-replay-about = Eine Datei, die jedes Cloudbreak abspielt
save-replay = Replay als Datei speichern
save-replay-about = Jedes Cloudbreak spielt sie ab
open-file = Datei öffnen
data = Deine Daten
export = Alles exportieren
import = Von anderem Gerät importieren
data-about = Eine Datei enthält Optionen, Scores, Fortschritt, Replays und gespeicherte Flüge. Ein Import ergänzt deine Daten und überschreibt nichts.
data-in-browser = Browser können Websitedaten löschen. Exportiere also ab und zu.
data-folder = Exporte landen in diesem Ordner. Leg sie zum Importieren dort ab.

notice-newer = { $file } ist aus einem neueren Cloudbreak und bleibt unberührt.
notice-unreadable = { $file } ist nicht lesbar und bleibt unberührt.
notice-restored = { $file } war defekt. Die letzte intakte Kopie gilt.
notice-damaged = { $file } war defekt und wurde beiseitegelegt.
notice-missing = { $file } fehlte. Die letzte intakte Kopie gilt.
notice-unsaved = Speichern klappt nicht. Das Spiel versucht es weiter.
notice-saved = Jetzt ist alles gespeichert.
notice-setting = Eine Option in { $file } wurde ignoriert.
notice-crashed = Das Spiel ist zuletzt abgestürzt, siehe { $file }.
notice-altered = Dieses Replay weicht von der Aufnahme ab.
notice-failed = Öffnen fehlgeschlagen.
notice-copied = Link kopiert.
notice-result-copied = Ergebnis kopiert.
notice-deleted = Das Replay wurde gelöscht.
notice-not-removed = { $file } lässt sich nicht löschen.
notice-copied-command = Befehl zum Öffnen kopiert.
notice-not-copied = Kopieren nicht möglich.
notice-exported = { $file } gespeichert.
notice-not-exported = { $file } lässt sich nicht speichern.
notice-mod-added = { $file } als Mod hinzugefügt.
notice-mod-visiting = { $file } gilt nur diesmal. Behalte sie unter „Mods“.
notice-mod-not-kept = { $file } ist nicht speicherbar und gilt nur dieses Mal.
notice-imported = { $file } in deine Daten übernommen.
notice-imported-in-part = { $file } in deine Daten übernommen, bis auf:
notice-nothing-to-import = In dem Ordner liegt kein Export.
notice-graphics-reset = Grafiktreiber neu gestartet. Dein Flug ist gesichert.
notice-graphics-changed = Der Grafiktreiber fiel zuletzt aus. Jetzt läuft ein anderer.

graphics-failed = Cloudbreak: Grafikfehler
graphics-failed-on-phone =
    Der Grafiktreiber ist ausgefallen. Starte das Handy neu, installiere Systemupdates und versuch es erneut. Deine Spielstände sind sicher.

    Hilft das nicht, melde den Fehler bitte mit der Datei crash.log. Ein Dateimanager findet sie in Android/media/game.cloudbreak.

    { $cause }
close = Schließen
