# shellcheck shell=bash
# What the tests of the mouse and the keyboard share. It takes the place of common.bash.
# shellcheck source=tests/window/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/common.bash"

# Wayland

# play_on_wayland WxH ARGUMENT...: Weston shows its one client in an X11 window, so the other tests' tools serve.
play_on_wayland() {
    stop_servers
    serve weston weston --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --socket=wayland-test \
        --width="${1%x*}" --height="${1#*x}"
    game=$! await "Weston" test -S "$XDG_RUNTIME_DIR/wayland-test"
    start "$1" env -u DISPLAY WAYLAND_DISPLAY=wayland-test "$CLOUDBREAK" --data-dir "$data" "${@:2}"
    await "Weston's window" has_weston_window
    xdotool windowfocus "$window"
}
has_weston_window() { window=$(xdotool search --onlyvisible --limit 1 --class weston 2>/dev/null); }

# The game

# A magenta square, which starts at 0, -240 under an empty sky.
put art/test-ship.svg "$(square magenta)"
put planes/test.ron '(art: "test-ship", size: (40, 40), hp: 999, speed: 900)'
put stages/test.ron '(timeline: [Wait(3000)])'
# shellcheck disable=SC2034
empty_campaign=(--mod "$mod" --mode campaign --stage test --ship test)

# The window

# Reads where the window is, and how large. xdotool counts a frame's borders twice.
measure() {
    read -r left top width height < <(xwininfo -id "$window" | awk '/Absolute|Width|Height/ { printf "%s ", $NF } END { print "" }')
}

has_size() { measure && [[ ${width}x$height == "$1" ]]; }
has_moved() { measure && [[ $left,$top != "$1" ]]; }

# resize WxH
resize() {
    xdotool windowsize "$window" "${1%x*}" "${1#*x}"
    await "a window of $1" has_size "$1"
}

# move_window X Y: in pixels from the screen's corner.
move_window() {
    measure
    xdotool windowmove "$window" "$1" "$2"
    await "the window to move" has_moved "$left,$top"
}

# switch_full_screen WxH
switch_full_screen() {
    xdotool key F11
    await "a window of $1, after F11" has_size "$1"
}

# The mouse

# nudge X Y: moves the mouse itself by that many counts, y up. `point` only puts its pointer somewhere.
nudge() { xdotool mousemove_relative -- "$1" $((-$2)); }

# steer X Y PLANE_X PLANE_Y
steer() {
    nudge "$1" "$2"
    await "the plane at $3, $4, after $1, $2 counts of the mouse" centred magenta "$3" "$4"
}

# Sets pointer_x and pointer_y, in pixels from the window's top left corner.
find_pointer() {
    measure
    IFS=': ' read -r _ pointer_x _ pointer_y _ < <(xdotool getmouselocation)
    pointer_x=$((pointer_x - left)) pointer_y=$((pointer_y - top))
}
pointer_is_inside() { find_pointer && ((pointer_x >= 0 && pointer_x < width && pointer_y >= 0 && pointer_y < height)); }
# The game puts a captured pointer above the pause screen's buttons.
pointer_is_parked() { find_pointer && (((pointer_x - width / 2) ** 2 + (pointer_y - height / 4) ** 2 <= 4)); }
can_leave() { nudge 3000 -3000 && ! pointer_is_inside; }

# On a busy machine, the game may see the two clicks too far apart, so this is for `await`.
pauses_by_double_click() { xdotool click --repeat 2 --delay 20 3 && is_paused; }

# check_confined MODE: throws the mouse at each corner of the screen. A middle click must then pause, and free it.
check_confined() {
    local corner
    for corner in -3000,3000 3000,3000 -3000,-3000 3000,-3000; do
        nudge "${corner%,*}" "${corner#*,}"
        pointer_is_inside || fail "the pointer left the window in $1"
    done
    xdotool click 2
    await "a middle click to pause $1" is_paused
    await "the pointer to be free when $1 is paused" can_leave
}

# Screenshots

# Whether the picture differs from the last one. The scenery moves in every frame of a flight.
has_changed() {
    local before
    before=$(cksum <"$work/shot.ppm")
    look && [[ $(cksum <"$work/shot.ppm") != "$before" ]]
}

# Waits until the game has seen all earlier input, and drawn what came of it.
await_frames() {
    look || true
    for _ in 1 2 3 4; do await "another frame" has_changed; done
}

# stays X Y WHEN
stays() {
    await_frames
    await "the plane to be still at $1, $2 $3" centred magenta "$1" "$2"
}
