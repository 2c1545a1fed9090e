#!/usr/bin/env bash
# With a Vulkan that fails, the game still opens, and a lost device costs the player nothing.
# shellcheck source=tests/window/drawing.bash
source "$(dirname "$0")/drawing.bash"

faults=$work/faults
mkdir "$work/lib"
cc -shared -fPIC -Wall -Wextra -Werror -o "$work/lib/libvulkan.so.1" "$(dirname "$0")/faulty-vulkan.c" -ldl
VULKAN_LOADER=$(realpath "$(cc -print-file-name=libvulkan.so.1)")
export VULKAN_LOADER VULKAN_FAULTS=$faults LD_LIBRARY_PATH=$work/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
ulimit -c 0

# A ship under an empty sky, so that a run can wait for the test.
put art/test-ship.svg "$(square magenta)"
put planes/test.ron '(art: "test-ship", size: (40, 40), speed: 600)'
put stages/test.ron '(timeline: [Wait(3000)])'
run=(240x360 --mod "$mod" --mode campaign --stage test --ship test)

NOTICE='#3a2a10'
has_notice() { FUZZ=6 shows "$NOTICE" -216 292; }
lacks_notice() { look && ! FUZZ=6 fills "$NOTICE" -216 292; }
has_struck() { grep -qx "faulty-vulkan: $1" "$work/log"; }
saved_ticks() { verify "$data"/suspended/*.replay | cut -d ' ' -f 1; }
is_saved_after() { local ticks && ticks=$(saved_ticks) && ((ticks > $1)); }
has_taken_opengl() { [[ $(back_ends) == *Gl ]]; }

# begin TITLE FAULT...: a new data folder, and only these faults.
begin() {
    stop
    echo "$1"
    rm -rf "$data" "$faults"
    mkdir "$faults"
    settings 'frame_cap = 30'
    for fault in "${@:2}"; do touch "$faults/$fault"; done
}

shows_ship() { has_window && has magenta; }
open_run() {
    launch "${run[@]}"
    await "the ship" shows_ship
}

# steer KEY X
steer() {
    xdotool keydown "$1"
    await "the ship to fly to the side" shows magenta "$2" -240
    xdotool keyup "$1"
}

# Once the ship answers, the launch is over and the run has begun.
fly() {
    open_run
    focus
    steer Right 215
}

# expect_recovery CAUSE BACK_END...: the game is paused on a new device, has said why, and has saved the run.
expect_recovery() {
    await "the notice" has_notice
    await "the pause screen" is_paused
    expect_back_ends "${@:2}"
    is_saved_after 0 || fail "the run was not saved"
    grep -qi "$1" "$data/crash.log" || fail "crash.log doesn't say '$1'"
}

# The player didn't ask for this pause, so a click that was meant for the flight must not press Restart.
resume() {
    xdotool click 1 key Return
    await "the run to go on, with the ship where it was" shows magenta 215 -240
    steer Left -215
}

# The launch

begin "A driver that aborts on a compute pipeline is never asked for one." abort-in-compute-pipeline
open_run
expect_back_ends Vulkan

begin "With no Vulkan driver, the game takes OpenGL."
VK_ICD_FILENAMES=$work/none.json VK_DRIVER_FILES=$work/none.json open_run
expect_back_ends Gl

begin "Where Vulkan makes no device, the game takes OpenGL." no-device
open_run
has_struck no-device || fail "Vulkan was not tried"
expect_back_ends Gl

begin "Where Vulkan makes no surface, the game takes OpenGL." no-surface
launch "${run[@]}"
await "OpenGL" has_taken_opengl
await "the ship" shows_ship
has_struck no-surface || fail "Vulkan was not tried"

begin "After a driver has aborted the launch, the next takes OpenGL and says so." abort-in-graphics-pipeline
{
    launch "${run[@]}"
    ends_with 134
} 2> >(grep -v Aborted >&2)
open_run
await "the notice" has_notice
expect_back_ends Gl

begin "With no driver at all, the game gives advice."
VK_ICD_FILENAMES=$work/none.json VK_DRIVER_FILES=$work/none.json __EGL_VENDOR_LIBRARY_FILENAMES=$work/none.json \
    launch "${run[@]}"
ends_with 1
grep -q '^error: .*driver' "$work/log" || fail "there was no advice"

# In flight

begin "After a lost device, everything is drawn as it was."
fly
xdotool key Escape
await "the pause screen" is_paused
await "the pause screen to settle" is_still
lacks_notice || fail "there is a notice, and nothing has gone wrong"
cp "$work/shot.ppm" "$work/before.ppm"
touch "$faults/lost-in-submit.once"
expect_recovery lost Vulkan Vulkan
is_as_before() { look && is_within "$(difference "$work/before.ppm" "$work/shot.ppm")" 0.5; }
await "the pause screen as it was, once the notice has gone" is_as_before

for case in lost-in-submit:lost lost-in-acquire:lost out-of-memory:memory; do
    begin "The run is saved, and goes on, after ${case%:*}."
    fly
    touch "$faults/${case%:*}.once"
    expect_recovery "${case#*:}" Vulkan Vulkan
    saved=$(saved_ticks)
    resume
    xdotool key Escape
    await "the same run to be saved at a later tick" is_saved_after "$saved"
done

begin "Where every Vulkan device is lost, the run goes on with OpenGL."
fly
touch "$faults/lost-in-submit"
await "OpenGL" has_taken_opengl
expect_recovery lost Vulkan Vulkan Vulkan Gl
resume

begin "With no back end left, the game saves the run, says so and ends."
__EGL_VENDOR_LIBRARY_FILENAMES=$work/none.json fly
touch "$faults/lost-in-acquire"
ends_with 1
grep -q '^error: ' "$work/log" || fail "the game didn't say why it ended"
is_saved_after 0 || fail "the run was not saved"
grep -qi lost "$data/crash.log" || fail "crash.log doesn't give the cause"
