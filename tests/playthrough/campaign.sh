#!/usr/bin/env bash
# The autopilot flies the whole campaign in the real window, on the back end that WGPU_BACKEND names, as fast as it can.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/../window/common.bash"

RUST_LOG=info play 240x360 --mode campaign --difficulty easy --seed 1 --pilot auto --debug
grep -qi "drawing with $WGPU_BACKEND" "$work/log" || fail "it isn't drawing with $WGPU_BACKEND"
# The timeline's key doubles the speed.
for _ in 1 2 3 4; do xdotool key equal sleep 0.3; done
POLL=2 PATIENCE=1800 await "the end of the campaign" has_replays 1
await "a picture of the ending" is_drawn
[[ $("$CLOUDBREAK" --data-dir "$data" replay verify "$(replays)" --json | jq -r .outcome) == won ]] || fail "it wasn't won"
[[ ! -e $data/crash.log ]] || fail "$(cat "$data/crash.log")"
