#!/usr/bin/env bash
# Canyon: the start screen waits, a tap starts, a crash ends the run, and one tap retries.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

put art/swift.svg "$(square magenta)"
# Only the start screen shows the hand.
put art/hand.svg "$(square lime)"

play 480x720 --mod "$mod" --mode canyon --seed 1
await "the start screen" has lime
sleep 3
has lime || fail "the start screen did not wait"
centred magenta -120 30 || fail "the plane moved before the first tap"

click 0 200
await "the start screen to go" lacks lime
await "the end screen" is_over
await "the run's replay" has_replays 1

# The end screen ignores taps at first, for a time that it counts in frames.
for _ in 1 2 3; do
    touch_end_screen
    sleep 0.2
done
click 0 200
# A second flight may be over between two screenshots, but it leaves a replay.
await "a second run, from one tap" has_replays 2
await "the second end screen" is_over
