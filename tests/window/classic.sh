#!/usr/bin/env bash
# Classic: the plane follows a drag, the game can be lost, and a click starts another.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

# Classic's own rules, with enemies that barely move: the top of the field is deadly, and the rest is safe.
put art/test-ship.svg "$(square magenta)"
put art/test-wall.svg "$(square green)"
put planes/skylark-classic.ron '(art: "test-ship", size: (40, 40))'
for enemy in wasp moth dart bruiser; do
    put "planes/$enemy.ron" '(art: "test-wall", size: (1000, 40), speed: 1)'
done

grab() { point "$@" && xdotool mousedown 1; }
# drag X Y [PLANE_X PLANE_Y]
drag() {
    point "$1" "$2"
    await "the plane to follow to $1, $2 in a window of ${width}x$height" centred magenta "${3:-$1}" "${4:-$2}"
}

for size in 1100x540 480x720; do
    stop
    play "$size" --mod "$mod" --mode classic --seed 1
    await "the plane" centred magenta 0 -240
    grab 0 -240
    drag -150 -100
    # Beside the field, or at its very edge, the plane stays inside.
    drag $((width * 360 / height - 2)) 0 220 0
    drag 120 100
    xdotool mouseup 1
done

grab 120 100
point 0 350
await "the end screen" is_over
# Back where the press was, the release looks most like a click.
point 120 100
xdotool mouseup 1
touch_end_screen

click 120 100
await "a new game" centred magenta 0 -240
grab 0 -240
drag 100 -100
