## Modes and difficulties. Each id is the kind, a dash, and the file's name.

language-name = English
mode-campaign = Campaign
mode-campaign-about = From dawn to night, to the machine that makes the storm
mode-endless = Endless
mode-endless-about = It only gets harder
mode-daily = Daily
mode-daily-about = Today's sky, for all
mode-classic = Classic
mode-classic-about = Drag and dodge
mode-canyon = Canyon
mode-canyon-about = One button, no end
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-storm = Storm

## Menus

continue = Continue
continue-about = { $mode } · { $time } · score { $score }
give-up = Give up your saved run?
give-up-about = It keeps its score and its replay, but can no longer be continued.
give-up-first-try = It is the day's first try, so this score will be the one that counts.
keep-run = Keep it
new-run = Start a new run
practice = Practice
scores = Scores
replays = Replays
mods = Mods
settings = Settings
quit = Quit
unsaved = Not everything is saved
unsaved-about = If you quit now, the latest of these will be lost. Free some space or check the data folder, and try again.
unsaved-progress = Progress
unsaved-logbook = Medals and logbook
unsaved-run = Run in progress
try-again = Try again
quit-anyway = Quit anyway
all-saved = Saved
back = Back
fly = Fly
ship = Ship
speed = Speed
all-stages = The whole campaign
second-ship = Second ship
players = Players
one-player = Connect a gamepad to fly with a friend.
stage = Stage
difficulty = Difficulty
start-at = Start
from-the-start = From the beginning
phase-bonus = Bonus { $score }
phase-survive = Hold out
phase-bonus-lost = Bonus lost
phase-bonus-won = Clean win +{ $score }
boss-phase = Boss, phase { $phase }
mid-boss-phase = Mid-boss, phase { $phase }
cleared = Cleared
page = { $page } of { $pages }
no-scores = No scores yet. Go and set one.
no-replays = No replays yet. Every run you fly is kept here.
no-name = Pilot
earlier-scoring = old scoring
unranked = no record
mark-continues = continues: { $value }
mark-speed = speed { $value }%
mark-auto-break = automatic Break
mark-later-try = later try
mark-altered = other ship or difficulty
with-help = With help
given-up = given up
then-continued = then { $score }, continues: { $value }
then-cleared = cleared at { $score }, continues: { $value }
all-replays = All replays
starred = Starred
none-of-these = There are none of these.
star = Star
unstar = Remove the star
name-it = Name it
delete = Delete
delete-again = Delete it, and its drills
race = Race
race-it = Race its ghost
race-best = Race best
ghost = Ghost
# $score has its sign, as in +1,200.
ghost-lead = { $score } on the ghost
mark = Mark
unmark = Unmark
save-clip = GIF, { $seconds } s
drawing-clip = Drawing the clip
mod-empty = Not a mod
mod-replaces = { $later } replaces files of { $earlier }.
mods-help =
    Modded runs set no records.
    To add a mod, drop its zip here, or put it in:
mods-help-on-phone =
    Modded runs set no records.
    To add a mod, put its zip or folder in:
mods-help-in-browser =
    Modded runs set no records.
    To add a mod, press Add, or drop its zip here.
mod-add = Add
mod-errors = Errors: { $count }
mod-warnings = Warnings: { $count }
mod-visiting = For this visit
mod-needs = Needs: { $mods }
mod-order = On, { $place } of { $count }
mod-earlier = Earlier
mod-later = Later
mod-keep = Keep
mod-remove = Remove
mod-remove-again = Really remove?

## Settings

general = General
controls = Controls
accessibility = Accessibility
on = On
off = Off
percent = { $value }%
language-auto = System
setting-language = Language
setting-music_volume = Music
setting-sound_volume = Sound
setting-fullscreen = Full screen
setting-vsync = Vsync
setting-frame_cap = Frame cap
setting-lower_effects = Fewer effects if slow
setting-sensitivity = Pointer sensitivity
setting-dead_zone = Stick dead zone
setting-left_handed = Left-handed layout
setting-vibration = Vibration
setting-text_size = Text size
setting-speed = Game speed
setting-auto_break = Automatic Break
setting-dim_background = Dim background
setting-high_contrast = High-contrast shots
setting-shake = Screen shake
setting-flashes = Flashes
keys = Keys and buttons
keyboard = Keyboard
gamepad = Gamepad
press-key = Press a key. Esc cancels.
press-button = Press a gamepad button.
reset-keys = Restore the defaults
control-break = Break
control-focus = Focus
control-pause = Pause
control-up = Up
control-down = Down
control-left = Left
control-right = Right
key-space = Space
key-shiftleft = Shift
key-shiftright = Right Shift
key-controlleft = Ctrl
key-south = A / Cross
key-east = B / Circle
key-west = X / Square
key-north = Y / Triangle
key-lefttrigger = LB
key-righttrigger = RB
key-lefttrigger2 = LT
key-righttrigger2 = RT

## Dates. $month is a number from 1 to 12.

month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
month-short = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
month-and-year = { month-name } { $year }
date = { $day } { month-short } { $year }
date-and-time = { date }, { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

## In a run

score = Score
best = Best
time = Time
distance = Distance
metres = { $value } m
chain = chain { $count }
autopilot = Autopilot
pilot-novice = Novice pilot
pilot-skilled = Skilled pilot
pilot-expert = Expert pilot
ready = Get ready
paused = Paused
resume = Resume
resuming = Back to where you were
seeking = Finding that moment
restart = Restart
to-title = Title screen
run-is-saved = This run is saved. Continue it from the title screen.
stage-number = Stage { $number }
stage-clear = Stage clear
tally-kills = Shot down
tally-chain = Best chain
tally-grazes = Grazes
tally-broken = Shots broken
tally-hits = Hits taken
tally-bonus = Bonus

## After a run

game-over = Game over
all-clear = The sky is clear
new-best = New best!
no-record = This run sets no record.
again = Fly again
use-continue = Continue
new-course = New course
watch = Watch replay
enter-name = Put your name on this score
signed = Flown by { $name }
your-name = Your name
erase = Erase
done = Done
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
medal-storm = Storm medal
next-medal = First medal at { $score }
next = Next
extra-open = An extra stage is open, under Campaign.
to-results = See the score
credits = Credits
credits-text =
    Code, art, music and words are model-written.
    Built with Rust and Bevy.
    Set in Noto Sans, under the Open Font License.
    BulletML is Kenta Cho's format.
    Thank you for flying.

## Sharing, and moving to another device

share = Share
share-replay = Copy a link to this replay
share-replay-about = The whole run is in the link. It opens at { $time }.
share-too-long = This run is too long for a link, or has a mod. Send its file instead.
share-run = Copy a challenge
share-run-about = A friend flies the same sky: seed { $seed }
download-replay = Download the replay
download-replay-about = A file that any Cloudbreak can play
save-replay = Save the replay as a file
save-replay-about = Any Cloudbreak can play it
open-file = Open a file
data = Your data
export = Export everything
import = Import from another device
data-about = One file holds your settings, scores, progress, replays and saved runs. Importing adds to what is here, and overwrites nothing.
data-in-browser = A browser may clear what a site has stored, so export now and then.
data-folder = Exports are written to this folder. To import one, put it there.

## Notices

notice-newer = { $file } is from a newer Cloudbreak, and was left alone.
notice-unreadable = { $file } can't be read, and was left alone.
notice-restored = { $file } was damaged. Its last good copy is used.
notice-damaged = { $file } was damaged, and has been set aside.
notice-missing = { $file } was missing. Its last good copy is used.
notice-unsaved = Saving is not working. The game will keep trying.
notice-saved = Everything has now been saved.
notice-setting = A setting in { $file } was ignored.
notice-crashed = The game crashed last time, and left { $file }.
notice-altered = This replay doesn't play as it was recorded.
notice-failed = That can't be opened.
notice-copied = The link is copied.
notice-result-copied = Your result is copied.
notice-deleted = That replay was deleted.
notice-not-removed = { $file } can't be removed.
notice-copied-command = A command that opens it is copied.
notice-not-copied = It can't be copied.
notice-exported = { $file } is saved.
notice-not-exported = { $file } can't be written.
notice-mod-added = { $file } is added to your mods.
notice-mod-visiting = { $file } is on for this visit. Keep it under Mods.
notice-mod-not-kept = { $file } can't be stored, and lasts only for now.
notice-imported = { $file } is merged with your data.
notice-imported-in-part = { $file } is merged with your data, but for:
notice-nothing-to-import = There is no export in that folder.
notice-graphics-reset = The graphics driver was restarted. Your run is safe.
notice-graphics-changed = The graphics driver failed last time, so another is used.

## In the system's own dialog, where the game can't draw

graphics-failed = Cloudbreak can't draw
graphics-failed-on-phone =
    This phone's graphics driver failed. Restart the phone, install any system update, and try again. Your saves are safe.

    If it still fails, please report it with crash.log, which a file manager finds in Android/media/game.cloudbreak.

    { $cause }
close = Close
