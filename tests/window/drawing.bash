# shellcheck shell=bash
# What the tests of the back ends share. It takes the place of common.bash.
# shellcheck source=tests/window/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/common.bash"

unset WGPU_BACKEND
export RUST_LOG=info LIBGL_ALWAYS_SOFTWARE=1

# Prints the back end of each device that the game has opened, in order.
back_ends() { sed -n 's/.*drawing with \([A-Za-z]*\) on .*/\1/p' "$work/log" | paste -sd ' '; }
expect_back_ends() { [[ $(back_ends) == "$*" ]] || fail "the game drew with '$(back_ends)', and not with '$*'"; }

# difference PICTURE PICTURE: prints their RMS difference, in percent.
difference() {
    convert "$1" "$2" -alpha off -metric RMSE -compare -format '%[distortion]' info: | awk '{ printf "%.2f", $1 * 100 }'
}
is_within() { awk -v value="$1" -v limit="$2" 'BEGIN { exit !(value != "" && value <= limit) }'; }

# Whether the last screenshot is like the one before it, and so whether the screen has come to rest.
is_still() { cp "$work/shot.ppm" "$work/last.ppm" && look && cmp -s "$work/shot.ppm" "$work/last.ppm"; }
