#!/usr/bin/env bash
# An update finds what release 0.1.0 saved, and moves its replays and mods to where a file manager can reach them.
# shellcheck source=tests/android/common.bash
source "$(dirname "$0")/common.bash"

release=$project/tests/releases/0.1.0/data
cp -r "$release/." "$data"
before=$(suspended)

step "moves the replays and the mods"
boot vulkan=working
await "Continue on the title" offers_continue
keep update-title
for folder in replays mods; do
    diff -r -x .nomedia "$release/$folder" "$media/$folder" || fail "$folder/ did not reach the media folder whole"
    [[ ! -e $data/$folder ]] || fail "$folder/ is still in the private folder"
done

step "has the settings, and the mod that they switch on"
tap -140 -283
await "the list of mods" shows "$GOLD" -200 225
keep update-mods
tap 195 225
await "the mod to be switched off" grep -q '^mods = \[\]' "$data/settings.toml"
grep -q '^name = "Wren 7"' "$data/settings.toml" || fail "the other settings are gone"
tell back
await "the title" offers_continue

step "has the scores, and plays the replay of one"
tap 0 -227
await "a table of scores" shows "$GOLD" -190 245
keep update-scores
tap 0 140
# Outside a flight, only a replay that is playing asks for this.
await_log '^host: keep the screen on: true'
tell back
await "the table of scores again" shows "$GOLD" -190 245
tell back
await "the title" offers_continue

step "continues a suspended run"
tap -50 125
await "the pause screen" is_paused
touch "$work/mark"
tell home
is_saved_anew || fail "the continued run was not saved again"
[[ $(suspended) == "$before" ]] || fail "Continue changed the suspended runs from: $before"
kill_app
