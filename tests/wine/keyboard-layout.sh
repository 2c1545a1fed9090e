#!/usr/bin/env bash
# With a French keyboard, the screen names keys by their marks, and those keys do what it says.
# shellcheck source=tests/wine/common.bash
source "$(dirname "$0")/common.bash"
# shellcheck source=tests/window/keys.bash
source "$(dirname "$0")/../window/keys.bash"

start_openbox
keep_american_names play
stop_wine
# A new Wine takes the pointer to be at 0, 0, and would report its place over a new window as a motion.
xdotool mousemove 1279 799
check_french_names play
