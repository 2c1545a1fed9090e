#!/usr/bin/env bash
# The mouse under a window manager: only its own motion steers, and in flight it can't leave the window.
# shellcheck source=tests/window/input.bash
source "$(dirname "$0")/input.bash"

start_openbox

# The campaign. A pixel of this window is two units, and a count of the mouse is still one.
xdotool mousemove 5 5
play 240x360 "${empty_campaign[@]}"
await "the pointer to be captured" pointer_is_parked
stays 0 -240 "once the pointer is captured"
steer -150 100 -150 -140
# The pointer stops at the window's edge, and the plane goes on.
steer 300 0 150 -140
for _ in {1..50}; do nudge -1 1; done
await "50 single counts to add up" centred magenta 100 -90

point -200 300
stays 100 -90 "after its pointer was put elsewhere"

# recaptured WHEN: the plane has not moved, and still steers.
recaptured() {
    await "the pointer to be captured again $1" pointer_is_parked
    stays 100 -90 "$1"
    steer -60 30 40 -60
    steer 60 -30 100 -90
}
switch_full_screen 1280x800
recaptured "in full screen"
switch_full_screen 240x360
recaptured "after full screen"
resize 320x300
recaptured "after a resize"
move_window 100 60
recaptured "after the window moved"

# A pen tablet or a virtual machine reports places, 65,536 across the screen, and only their difference steers.
nudge 20000 -20000
steer 16000 -22000 0 -140

# A player who taps the right button to fly slowly is moving the mouse.
xdotool click 3 mousemove_relative -- 0 -40 click 3
stays 0 -100 "after two right clicks with a move between"
await "a double click of the right button to pause" pauses_by_double_click
await "the pointer to be free in the pause" can_leave
click 0 95
await "the pointer to be captured after the pause" pointer_is_parked
check_confined "the campaign"
stop

for percent in 25 400; do
    data=$work/$percent
    settings "sensitivity = $percent"
    xdotool mousemove 5 5
    play 240x360 "${empty_campaign[@]}"
    await "the pointer to be captured" pointer_is_parked
    steer $((-120 * 100 / percent)) $((200 * 100 / percent)) -120 -40
    stop
done

# Classic, in the middle of a drag.
data=$work/classic
play 240x360 --mod "$mod" --mode classic --ship test --seed 1 --invulnerable
await "the plane" centred magenta 0 -240
x=0 y=-240
# interrupt_drag COMMAND...
interrupt_drag() {
    point "$x" "$y"
    xdotool mousedown 1
    x=$((x > 0 ? -100 : 100)) y=-200
    point "$x" "$y"
    await "the plane to follow a drag to $x, $y" centred magenta "$x" "$y"
    "$@"
    await_frames
    nudge 10 10
    xdotool mouseup 1
    stays "$x" "$y" "after $* in a drag"
}
interrupt_drag move_window 460 180
interrupt_drag resize 320x420
interrupt_drag switch_full_screen 1280x800
interrupt_drag switch_full_screen 320x420
check_confined Classic
stop

data=$work/canyon
play 240x360 --mod "$mod" --mode canyon --ship test --seed 1 --invulnerable
await "the start screen" centred magenta -120 30
click 0 200
await "the flight to start" eval '! centred magenta -120 30'
await_frames
check_confined Canyon
