#!/usr/bin/env bash
# Under Wayland, with no X11 in the game's reach, the plane is drawn, and follows a drag and the captured mouse.
# shellcheck source=tests/window/input.bash
source "$(dirname "$0")/input.bash"

play_on_wayland 480x720 --mod "$mod" --mode classic --ship test --seed 1
await "the plane" centred magenta 0 -240
point 0 -240
xdotool mousedown 1
point -150 -100
await "the plane to follow" centred magenta -150 -100
xdotool mouseup 1
stop

# Weston can't hold X11's pointer in its window, so the mouse starts in the middle and stays near.
# Only the log of Wayland's messages shows the lock.
is_locked() { [[ $(grep -Eo 'zwp_locked_pointer_v1.[0-9]+\.(locked|destroy)' "$work/log" | tail -n 1) == *.locked ]]; }
xdotool mousemove 120 180
WAYLAND_DEBUG=client play_on_wayland 240x360 "${empty_campaign[@]}"
await "the plane" centred magenta 0 -240
# Weston grants a lock only to a window that has been clicked.
xdotool click 1
await "the pointer to be locked" is_locked
steer -100 150 -100 -90
steer 200 -50 100 -140
xdotool click 2
await "a middle click to pause" is_paused
await "the pointer to be free in the pause" eval '! is_locked'
xdotool key Escape
await "the pointer to be locked again" is_locked
stays 100 -140 "after the pause"
steer -60 -60 40 -200
