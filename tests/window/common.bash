# shellcheck shell=bash
# What the window tests share. Sourcing it moves the test to a display of its own.
# Places are in the field's units: 480 by 720, the origin at the centre, y up.
set -euo pipefail
export LANG=C LC_ALL=C LANGUAGE=C
: "${CLOUDBREAK:?set it to the path of the built game}"
[[ -n ${ON_TEST_DISPLAY:-} ]] || ON_TEST_DISPLAY=1 exec "$(dirname "${BASH_SOURCE[0]}")/../../scripts/with-display" "$BASH" "$0" "$@"

work=$(mktemp -d)
data=$work/data mod=$work/mod game='' window=''
# If its window has gone, import waits for a click on another.
import() { timeout 30 import "$@"; }
if command -v magick >/dev/null; then
    convert() { magick "$@"; }
    import() { timeout 30 magick import "$@"; }
fi

finish() {
    local status=$?
    stop
    stop_servers
    if ((status == 0)); then
        rm -rf "$work"
        echo "ok: ${0##*/}, $SECONDS s"
    else
        tail -n 20 "$work/log" >&2 || true
        echo "FAILED: ${0##*/}. Its log, last screenshot and data are in $work" >&2
    fi
}
trap finish EXIT

fail() { echo "error: $*" >&2; exit 1; }
is_running() { kill -0 "$game" 2>/dev/null; }

# await WHAT COMMAND...: tries the command until it succeeds.
await() {
    local deadline=$((SECONDS + ${PATIENCE:-90}))
    until "${@:2}"; do
        is_running || "${@:2}" || fail "the game ended while the test waited for $1"
        ((SECONDS < deadline)) || fail "waited in vain for $1"
        sleep "${POLL:-0.1}"
    done
}

# ends_with STATUS
ends_with() {
    local status=0
    await "the game to end" eval '! is_running'
    wait "$game" 2>/dev/null || status=$?
    game=''
    ((status == $1)) || fail "the game ended with status $status, and not $1"
}

# Window managers and other servers

servers=()
# serve NAME COMMAND...: runs it until the test ends.
serve() {
    "${@:2}" &>"$work/$1.log" &
    servers+=($!)
}
stop_servers() {
    ((${#servers[@]} == 0)) || { kill "${servers[@]}" || true; wait "${servers[@]}"; } 2>/dev/null || true
    servers=()
}

start_openbox() {
    serve openbox env XDG_CONFIG_HOME="$work" XDG_CACHE_HOME="$work" openbox --sm-disable --startup "touch '$work/managed'"
    game=$! await "Openbox" test -e "$work/managed"
}

# The game

# settings LINE...
settings() { mkdir -p "$data" && printf '%s\n' 'version = 1' "$@" >"$data/settings.toml"; }

# start WxH COMMAND...: the window must be at least as wide as the field.
start() {
    width=${1%x*} height=${1#*x} window=''
    "${@:2}" &>"$work/log" &
    game=$!
}
launch() { start "$1" "$CLOUDBREAK" --data-dir "$data" --window "$@"; }
stop() {
    [[ -z $game ]] || { kill -9 "$game" && wait "$game"; } 2>/dev/null || true
    game=''
}

has_window() { window=$(xdotool search --onlyvisible --limit 1 --pid "$game" 2>/dev/null); }
is_drawn() { look && (($(convert "$work/shot.ppm" -format %k info:) > 1)); }
focus() {
    await "a window" has_window
    xdotool windowfocus "$window"
}

# play WxH ARGUMENT...: opens the game, and waits for its first picture.
play() {
    launch "$@"
    focus
    await "a picture" is_drawn
}

replays() { compgen -G "$data/replays/*.replay" || true; }
has_replays() { (($(replays | wc -l) == $1)); }
# Prints a replay's ticks and checksum, if `replay verify` accepts it.
verify() { "$CLOUDBREAK" --data-dir "$data" replay verify "$1" --json | jq -er '"\(.ticks) \(.checksum)"'; }

# The test's mod

# put FILE TEXT
put() { mkdir -p "$(dirname "$mod/$1")" && echo "$2" >"$mod/$1"; }
square() { echo "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'><path d='M0 0h40v40H0z' fill='$1'/></svg>"; }

# The pointer

point() { xdotool mousemove --window "$window" $((width / 2 + $1 * height / 720)) $((height / 2 - $2 * height / 720)); }
click() { point "$@" && xdotool mousedown 1 mouseup 1; }

# Screenshots

# Takes one of the field, at a pixel a unit.
look() {
    import -silent -window "$window" -depth 8 ppm:- 2>/dev/null |
        convert - -gravity center -crop "$((height * 2 / 3))x$height+0+0" +repage -sample '480x720!' "$work/shot.ppm" 2>/dev/null
}

# mask COLOUR ARGUMENT...: the last screenshot, white where it has that colour and black elsewhere.
mask() { convert "$work/shot.ppm" -fuzz "${FUZZ:-15}%" -fill black +opaque "$1" -fuzz 0 -fill white +opaque black "${@:2}"; }

# fills COLOUR X Y: whether most of the 16 units around that place have that colour, in the last screenshot.
fills() { [[ $(mask "$1" -crop "16x16+$((232 + $2))+$((352 - $3))" +repage -format '%[fx:mean>0.6?1:0]' info:) == 1 ]]; }
shows() { look && fills "$@"; }
has() { look && [[ $(mask "$1" -format '%[fx:mean*w*h>200?1:0]' info:) == 1 ]]; }
lacks() { look && [[ $(mask "$1" -format '%[fx:mean*w*h>200?1:0]' info:) == 0 ]]; }

# centred COLOUR X Y: whether all of that colour is one patch around that place, give or take 3 units.
centred() {
    local w h x y
    has "$1" && IFS=x+ read -r w h x y <<<"$(mask "$1" -bordercolor black -border 1 -format %@ info:)" &&
        ((w < 80 && h < 80 && (x + w / 2 - 241 - $2) ** 2 + (361 - y - h / 2 - $3) ** 2 <= 9))
}

# Screens are told apart by their buttons: the one that has the focus is gold, and the others navy.
GOLD='#ffcf72' NAVY='#172b55'
is_paused() { shows "$GOLD" -170 95 && fills "$NAVY" -170 27 && ! fills "$GOLD" -170 140; }
is_over() { shows "$GOLD" -170 -85 && fills "$NAVY" -170 85; }

# Lights the end screen's two ends in turn. When they answer, the game has seen all earlier input, and is still there.
touch_end_screen() {
    point -170 -312
    await "the end screen's Title button to light" shows "$GOLD" -175 -312
    point -170 -85
    await "the end screen's first button to light" is_over
}
