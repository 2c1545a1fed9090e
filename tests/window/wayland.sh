#!/usr/bin/env bash
# Under Wayland, with no X11 in the game's reach, the plane is drawn and follows a drag.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

put art/test-ship.svg "$(square magenta)"
put planes/skylark-classic.ron '(art: "test-ship", size: (40, 40), hp: 999)'

# Weston shows its one client in an X11 window, so the other tests' tools serve.
weston --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --socket=wayland-test \
    --width=480 --height=720 &>"$work/weston.log" &
compositor=$!
trap 'status=$?; stop; kill "$compositor"; (exit "$status"); finish' EXIT
game=$compositor await "Weston" test -S "$XDG_RUNTIME_DIR/wayland-test"
start 480x720 env -u DISPLAY WAYLAND_DISPLAY=wayland-test "$CLOUDBREAK" --data-dir "$data" --mod "$mod" --mode classic --seed 1
has_window() { window=$(xdotool search --onlyvisible --limit 1 --class weston 2>/dev/null); }
focus

await "the plane" centred magenta 0 -240
point 0 -240
xdotool mousedown 1
point -150 -100
await "the plane to follow" centred magenta -150 -100
