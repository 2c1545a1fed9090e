#!/usr/bin/env bash
# A run that is played in the window has the same checksums when it is replayed with none.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

# Steers by mouse and keys, and says whether a run of six seconds has been saved yet.
steer() {
    point $((RANDOM % 300 - 150)) $((RANDOM % 200 - 250))
    # A captured mouse steers by its own motion alone.
    xdotool mousemove_relative -- $((RANDOM % 41 - 20)) $((RANDOM % 41 - 20))
    xdotool keydown Left sleep 0.1 keyup Left key space
    local saved
    saved=$(verify "$data"/suspended/*.replay 2>/dev/null) && ((${saved% *} >= 360))
}

for mode in classic campaign; do
    data=$work/$mode
    run=(--mode "$mode" --seed 7 --invulnerable)
    play 240x360 "${run[@]}"
    point 0 -240
    xdotool mousedown 1
    await "six seconds of $mode that replay alike" steer
    xdotool mouseup 1 key Escape
    await "the pause screen" is_paused
    # Restart gives the run up, and keeps its replay.
    xdotool key Down Return
    await "the replay" has_replays 1
    stop

    played=$(verify "$(replays)") || fail "the replay of $mode was rejected"
    idle=$("$CLOUDBREAK" --data-dir "$data" simulate "${run[@]}" --ticks "${played% *}" --json | jq -r .checksum)
    [[ ${played#* } != "$idle" ]] || fail "the input never reached the run of $mode"
done
