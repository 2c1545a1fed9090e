#!/usr/bin/env bash
# The captured mouse steers by its own motion, can't leave the window, and can pause. A drag steers in Classic.
# shellcheck source=tests/wine/common.bash
source "$(dirname "$0")/common.bash"

# As a player does. Wine drops a grab that is made before the window first has the focus.
come_from_menu() {
    await "the plane" centred magenta 0 -240
    xdotool key Escape
    await "the pause screen" is_paused
    click 0 95
    await "the flight to go on" centred magenta 0 -240
}

start_openbox
play 240x360 "${empty_campaign[@]}"
come_from_menu
await "the pointer to be captured" pointer_is_parked
stays 0 -240 "once the pointer is captured"
steer -150 100 -150 -140
steer 300 0 150 -140
for size in 1280x800 240x360; do
    switch_full_screen "$size"
    stays 150 -140 "after F11"
    steer -60 30 90 -110
    steer 60 -30 150 -140
done
await "a double click of the right button to pause" pauses_by_double_click
click 0 95
await "the flight to go on" centred magenta 150 -140
stays 150 -140 "after the pause"
check_confined "the campaign"
stop

data=$work/classic
play 240x360 --mod "$mod" --mode classic --ship test --seed 1 --invulnerable
come_from_menu
point 0 -240
xdotool mousedown 1
point -100 -200
await "the plane to follow a drag" centred magenta -100 -200
xdotool mouseup 1
check_confined Classic
