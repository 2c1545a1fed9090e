#!/usr/bin/env bash
# The host can fail: it catches each fault that is patched into a copy of the library.
# shellcheck source=tests/android/common.bash
source "$(dirname "$0")/common.bash"

# boot_patched TEXT REPLACEMENT: both are Perl's, and of the same length.
boot_patched() {
    perl -0777 -pe "s{$1}{$2}g or die 'the library has no such text'" "$LIBRARY" >"$work/libcloudbreak.so"
    boot library="$work/libcloudbreak.so" vulkan=missing
}

is_caught() {
    ends_with 70
    grep -E "^FAULT: $1" "$work/log" | sed 's/^/        /' || fail "the host did not report '$1'"
}

step "a wrong JNI signature"
boot_patched '\(I\)Landroid/graphics/Insets;' '(I)Landroid/graphics/Region;'
is_caught 'JNI: .* has no member getInsets .*Region'

step "a game that doesn't notice that its activity is destroyed"
boot_patched isDestroyed isFinishing
await "the title" is_title
tell home "patience 5"
send destroy
is_caught 'ANR: the main thread is blocked in onDestroy'

step "exit in the place of _exit"
boot_patched '\0_exit\0' '\0exit\0\0'
await "the title" is_title
send back
is_caught 'exit\(0\)'
