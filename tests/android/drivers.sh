#!/usr/bin/env bash
# Phones whose graphics drivers are absent or bad.
# shellcheck source=tests/android/common.bash
source "$(dirname "$0")/common.bash"

step "takes OpenGL ES where Vulkan has no device, and runs with no shared storage"
boot vulkan=empty media=
await "the title" is_title
await_log '^host: OpenGL ES draws'
kill_app

step "takes OpenGL ES at the launch after Vulkan has crashed"
boot vulkan=crashing
# The shell reports the signal.
ends_with 134 2>>"$work/log"
has_logged '^host: the Vulkan driver crashes' || fail "it was not the driver that crashed"
boot vulkan=crashing
await_log '^host: OpenGL ES draws'
await "the title" is_title
keep after-crash
kill_app

step "says so in a dialog, and in crash.log, where no driver works"
rm -rf "${data:?}"/* "$media"
boot vulkan=empty gles=broken
await_log '^host: dialog: .+ \| .*driver.* \| .+'
grep -q 'no driver was found' "$media/crash.log" || fail "crash.log in the media folder doesn't give the cause"
# The dialog stays until it is dismissed, and the app goes on answering Android.
tell home return
sleep 2
! has_logged '^host: finish' || fail "the activity finished under its dialog"
send back
ends_cleanly
has_logged '^host: onDestroy' || fail "the process ended before its activity"
