#!/usr/bin/env bash
# The example game opens, and a click on a raider scores.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

score() { xdotool getwindowname "$window" | sed -n 's/^Swat: score \([0-9]*\).*/\1/p'; }
has_title() { [[ -n $(score) ]]; }

# Every raider crosses this ring on its way to the centre. Once a run is lost, the same clicks start another.
swat() {
    local place
    for place in 110,0 102,42 78,78 42,102; do
        local x=${place%,*} y=${place#*,}
        click "$x" "$y" && click $((-y)) "$x" && click $((-x)) $((-y)) && click "$y" $((-x))
    done
    [[ $(score) -gt 0 && $(xdotool getwindowname "$window") == *', 3 hit points' ]]
}

start 480x720 "$(dirname "$CLOUDBREAK")/examples/swat"
focus
await "a picture" is_drawn
await "a score in the title" has_title
# A raider that rams the gyro may score too, so this asks for a score with no hit point lost.
await "a click to raise the score" swat
