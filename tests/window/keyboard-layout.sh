#!/usr/bin/env bash
# With a French keyboard, on X11 and Wayland, the screen names keys by their marks, and those keys do what it says.
# shellcheck source=tests/window/input.bash
source "$(dirname "$0")/input.bash"
# shellcheck source=tests/window/keys.bash
source "$(dirname "$0")/keys.bash"

keep_american_names play
check_french_names play
# Weston takes its layout from the X server.
check_french_names play_on_wayland
stop_servers

# A layout that changes while the game is open is noticed at the next key.
setxkbmap us
settings
play 480x720 "${plain_campaign[@]}"
await "the plane" centred magenta 0 -240
xdotool key Escape
match WASD hint
setxkbmap fr
xdotool key q
match ZQSD hint
