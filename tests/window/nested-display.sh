#!/usr/bin/env bash
# In a nested X server the mouse reports the pixel that it is at, and not its motion. It steers all the same.
# shellcheck source=tests/window/input.bash
source "$(dirname "$0")/input.bash"

outer=$DISPLAY
# slide X Y: in pixels of the outer display, which are also those of the inner.
slide() { DISPLAY=$outer xdotool mousemove "$1" "$2"; }

slide 120 180
serve xephyr Xephyr -displayfd 3 -screen 640x480 -nolisten tcp -noreset -no-host-grab 3>"$work/number"
game=$! await "Xephyr" test -s "$work/number"
DISPLAY=:$(<"$work/number")

play 240x360 "${empty_campaign[@]}"
await "the pointer to be captured" pointer_is_parked
slide 130 190
stays 0 -240 "after the first report"
slide 50 90
await "the plane to follow up and left" centred magenta -80 -140
slide 200 140
await "the plane to follow down and right" centred magenta 70 -190
