#!/usr/bin/env bash
# On Vulkan and on OpenGL, a run is played from the title screen to a stored score.
# shellcheck source=tests/wine/common.bash
source "$(dirname "$0")/common.bash"

start_openbox
for backend in Vulkan Gl; do
    data=$work/$backend
    RUST_LOG=info WGPU_BACKEND=${backend,,} play 240x360 --mod "$mod"
    await "the title screen" is_title
    grep -q "drawing with $backend on" "$work/log" || fail "the game did not take $backend"
    lose_canyon
    await "the score" has_scores 1
    stop
    check_replays
done
