#!/usr/bin/env bash
# What Android may do at an awkward moment.
# shellcheck source=tests/android/common.bash
source "$(dirname "$0")/common.bash"

fly_on() {
    await "the pause screen" is_paused
    tap 0 95
    await "the flight" is_flying
}

step "goes to the background as it launches, and comes and goes quickly"
boot vulkan=working
tell home
tell return home return home return
await "the title" is_title

step "opens the sound again after a disconnection in the background"
await "the title's music" is_heard 1
tell home
await_log '^host: sound 1 paused'
tell unplug return
await "sound from a second stream" is_heard 2

step "pauses under the notifications"
await "the title" is_title
tap 0 75
await "the briefing" is_briefing
tap 0 -248
await "the flight" is_flying
tell shade
await "the pause screen" is_paused
tell return
fly_on

step "pauses under another app's dialog"
tell cover
sleep 2
tell return
fly_on

step "saves when it is destroyed in flight, with a finger down"
before=$(suspended)
tell "down 0 200 400"
sleep 2
send destroy
ends_cleanly
after=$(suspended)
((${after% *} > ${before% *})) || fail "the run was not saved after tick ${before% *}"

step "blames no driver for a launch that the player leaves before there is a window"
boot launch=unseen
await_log '^host: onSaveInstanceState'
sleep 1
kill_app
boot launch=unseen
await_log '^host: onSaveInstanceState'
send destroy
ends_cleanly
[[ ! -e $media/crash.log ]] || fail "there is a crash.log: $(cat "$media/crash.log")"

step "is silent after such a launch, and then starts as usual"
boot launch=unseen
await_log '^host: onSaveInstanceState'
sleep 1
! is_asked_for_sound || fail "sound is written in the background"
tell return
await "Continue on the title" offers_continue
await_log '^host: Vulkan draws'
await "the title's music" is_heard 1
[[ ! -e $media/crash.log ]] || fail "there is a crash.log: $(cat "$media/crash.log")"
