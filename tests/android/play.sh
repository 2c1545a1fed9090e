#!/usr/bin/env bash
# One run of the campaign, through all that a phone does to a game. The argument is the back end: gles or vulkan.
# shellcheck source=tests/android/common.bash
source "$(dirname "$0")/common.bash"

case ${1:-} in
gles) drivers=vulkan=missing backend=Gl producer='OpenGL ES' ;;
vulkan) drivers=gles=broken backend=Vulkan producer=Vulkan ;;
*) fail "usage: play.sh gles|vulkan" ;;
esac

# The mod changes only pictures, so the run still sets a record.
put art/skylark.svg "$(square magenta)"
put art/break-icon.svg "$(square lime)"
put art/heart.svg "$(square blue | sed s/40/18/g)"
SKY='#406080'
while read -r scenery; do
    put "scenery/$scenery" "(sky: [\"$SKY\"])"
done < <(find "$project/assets/scenery" -name 'dawn*.ron' -printf '%f\n')
settings 'mods = ["colours"]' 'shake = false' 'flashes = false'

# The plane's centre, in the last screenshot.
plane() {
    local w h x y
    read -r w h x y <<<"$(box magenta)"
    ((w > 20 && w < 60)) && echo $((x + w / 2)) $((y + h / 2))
}
find_plane() { look && read -r plane_x plane_y < <(plane); }
is_plane_at() { find_plane && (((plane_x - $1) ** 2 + (plane_y - $2) ** 2 <= 25)); }
# The finger's button is drawn only in flight, and in full colour only while the Break is ready.
can_break() { covers 200 lime 360x320+0+320; }
is_story_over() { FUZZ=5 shows "$SKY" -195 110 && find_plane; }
# hearts_begin TEST ROW: compares the first row of the HUD's hearts.
hearts_begin() { has blue && test "$(box blue | cut -d ' ' -f 4)" "$@"; }
resume() {
    tap 0 95
    await "the flight" is_flying
}

step "launches, with a mod from the media folder"
boot "$drivers"
await "the title" is_title
keep "$1-title"
has_logged "drawing with $backend on" || fail "the game did not say that it draws with $backend"
await_log "^host: $producer draws in window 1"
await_log '^host: sound 1 opened.*low latency'
await "the title's music" is_heard 1

step "taps through the title, where a swipe from the edge is Back"
tap 0 75
await "the briefing" is_briefing
tell "down 0 4 200" "move 0 40 200" "move 0 120 200" "up 0"
await "the title, after the swipe" is_title
tap 0 75
await "the briefing" is_briefing
tap 0 -248
await "the plane, and a Break that is ready" eval 'can_break && find_plane'
await_log '^host: keep the screen on: true'

step "keeps the HUD clear of a cut-out"
await "the HUD near the top of a screen with no cut-out" hearts_begin -lt 35
set_cutout 70
await "the HUD below a cut-out of 70 dp" hearts_begin -ge "$cutout"
keep "$1-cutout"
set_cutout 0
await "the HUD to move back" hearts_begin -lt 35

step "drags the plane from a side edge, and Breaks with a second finger"
await "the game to claim the edges" owns_edges
# Until then, a Break only skips it.
await "the stage's story to end" is_story_over
# This is above the 200 dp that Android grants while the navigation bar shows.
tell "down 0 4 300"
start_x=$plane_x start_y=$plane_y
tell "move 0 40 300" "move 0 104 260"
await "the plane to follow" is_plane_at $((start_x + 100)) $((start_y - 40))
can_break || fail "the Break was spent with one finger"
keep "$1-flight"
tell "down 1 250 450"
await "the Break to be spent" eval '! can_break && is_flying'
keep "$1-break"
tell "up 1" "up 0"
(($(count 'the swipe was Back') == 1)) || fail "a drag in flight became Back"

step "pauses on Back"
tell back
await "the pause screen" is_paused
await_log '^host: keep the screen on: false'
await "the game to give the edges back" eval '! owns_edges'

step "opens the sound again after a disconnection"
paused_at=$(suspended)
resume
tell unplug
await_log '^host: sound 1 closed'
await "sound from a second stream" is_heard 2

step "goes to the background in flight, which saves and silences, and returns to a new window"
sleep 2
tell home
saved=$(suspended) || fail "the desktop's game rejects the suspended run"
((${saved% *} > ${paused_at% *})) || fail "the run was not saved by the time that the activity stopped"
await_log '^host: sound 2 paused'
! is_asked_for_sound || fail "sound is written in the background"
! is_drawn || fail "there is a picture in the background"
tell low-memory return reconfigure
await "the pause screen in the new window" is_paused
await_log "^host: $producer draws in window 2"
await_log '^host: sound 2 started' 2
is_asked_for_sound || fail "no sound is written after the return"

step "is killed, and continues at the saved tick"
tell home
kill_app
boot "$drivers"
await "Continue on the title" offers_continue
keep "$1-continue"
tap 0 125
await "the pause screen" is_paused
touch "$work/mark"
tell home
is_saved_anew || fail "the continued run was not saved again"
[[ $(suspended) == "$saved" ]] || fail "the run was saved at '$saved', and continued at '$(suspended)'"
tell return
await "the pause screen" is_paused

step "is shot down, vibrates, and leaves a score"
resume
await "the plane where it was left" is_plane_at $((start_x + 100)) $((start_y - 40))
# A plane that stays in the middle is shot down soonest.
tell "down 0 280 400" "move 0 180 400" "up 0"
PATIENCE=$((PATIENCE * 3)) await "the run to end with a score" test -e "$data/scores.json"
await "the end screen" is_over
keep "$1-results"
has_logged '^host: vibrate [0-9]+ ms' || fail "the vibrator was not called"
read -r score replay < <(jq -er '.entries[0] | "\(.score) \(.replay)"' "$data/scores.json")
replayed=$("$CLOUDBREAK" --data-dir "$work/desktop" replay verify "$media/replays/$replay" --json) ||
    fail "the desktop's game rejects the replay"
jq -e ".score == $score and .score > 0 and .ticks > ${saved% *}" <<<"$replayed" >/dev/null ||
    fail "the score is $score, and its replay gives $replayed"

step "copies a challenge"
# Taps that come this soon are taken for the flight's.
sleep 3
tap 140 -256
await "the choice of what to share" shows "$GOLD" -170 133
tap 0 57
await_log '^host: clipboard .*mode=campaign&seed='

step "is destroyed without hanging"
send destroy
ends_cleanly
has_logged '^host: onStop' || fail "the process ended before its activity"

step "launches again, and leaves by Back"
boot "$drivers"
await "the title" is_title
send back
ends_cleanly
has_logged '^host: onDestroy' || fail "the process ended before its activity"
jq -e ".entries[0].score == $score" "$data/scores.json" >/dev/null || fail "the score is gone"
[[ ! -e $media/crash.log ]] || fail "there is a crash.log: $(cat "$media/crash.log")"
