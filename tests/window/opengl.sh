#!/usr/bin/env bash
# OpenGL draws what Vulkan draws, within 2% RMS: in the game's own screenshots, and in the window as X shows it.
# shellcheck source=tests/window/drawing.bash
source "$(dirname "$0")/drawing.bash"

LIMIT=2

# compare_scene NAME: the two pictures are alike, and unlike the scene before, so neither is blank.
previous=''
compare_scene() {
    local percent
    percent=$(difference "$work/$1-Vulkan.png" "$work/$1-Gl.png")
    echo "$1: $percent% RMS"
    is_within "$percent" "$LIMIT" || fail "OpenGL's $1 differs from Vulkan's by $percent%"
    if [[ -n $previous ]]; then
        percent=$(difference "$work/$previous-Vulkan.png" "$work/$1-Gl.png")
        ! is_within "$percent" "$LIMIT" || fail "$1 can't be told from $previous: they differ by $percent%"
    fi
    previous=$1
}

# scene NAME WxH ARGUMENT...
scene() {
    for back_end in Vulkan Gl; do
        WGPU_BACKEND=${back_end,,} launch "${@:2}" --screenshot "$work/$1-$back_end.png"
        await "the screenshot of $1 with $back_end" eval '! is_running'
        wait "$game" || fail "the screenshot of $1 with $back_end ended with status $?"
        expect_back_ends "$back_end"
    done
    compare_scene "$1"
}

scene title 480x720
scene battle 480x720 --mode campaign --stage sea --difficulty hard --invulnerable --at-tick 1500
scene storm 480x720 --mode campaign --stage storm --invulnerable --at-tick 900
scene canyon 480x720 --mode canyon --pilot auto --at-tick 300

# The game's screenshots are taken before the picture is presented, which could flip it or change its gamma.
# Each back end continues the same saved run, so their pause screens have the same scene behind them.
settings 'frame_cap = 20'
play 120x180 --mode campaign --seed 1
await "the run to be saved" compgen -G "$data/suspended/*.replay" >/dev/null
stop
for back_end in Vulkan Gl; do
    WGPU_BACKEND=${back_end,,} play 480x720
    await "Continue on the title screen" shows "$GOLD" -170 135
    xdotool key Return
    await "the pause screen with $back_end" is_paused
    await "the pause screen to settle" is_still
    convert "$work/shot.ppm" "$work/window-$back_end.png"
    expect_back_ends "$back_end"
    stop
done
compare_scene window
