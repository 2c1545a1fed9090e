#!/usr/bin/env bash
# Two copies that run at once lose no score, and a virus scanner that holds the scores open loses none either.
# shellcheck source=tests/wine/common.bash
source "$(dirname "$0")/common.bash"

# hold ARGUMENT...: starts hold.c. Its input ends when file descriptor 3 is closed.
hold() {
    : >"$work/hold.log"
    exec 3> >(exec wine "$HOLD" "$@" >"$work/hold.log")
    holder=$!
    game=$holder await "the file to be held" grep -q held "$work/hold.log"
}
has_let_go() { ! kill -0 "$holder" 2>/dev/null; }

games=() windows=()
# use COPY
use() {
    game=${games[$1]} window=${windows[$1]}
    xdotool windowfocus --sync "$window"
}

for copy in 0 1; do
    WINEDEBUG=-all,trace+file play 240x360 --mod "$mod"
    await "the title screen" is_title
    move_window $((100 + copy * 400)) 100
    games+=("$game") windows+=("$window")
    # Windows locks a file only through a handle that may read or write it, and appending is neither.
    # Wine lacks that rule, so this asks its log.
    grep -aEq 'CreateFileW .*lock" .*GENERIC_(READ|WRITE)' "$work/log" || fail "Windows could not lock a file opened so"
    mv "$work/log" "$work/log-$copy"
done
ln -s log-1 "$work/log"

hold lock "$data/lock"
for copy in 0 1; do
    use $copy
    lose_canyon
    # Time to write, for a copy that ignores the lock.
    sleep 1
    # A copy waits only so long for the lock, so it sleeps while the other plays.
    kill -STOP "$game"
done
[[ -z $(replays) && ! -e $data/scores.json ]] || fail "a copy wrote while the lock was held"
exec 3>&-
wait "$holder"
kill -CONT "${games[@]}"
await "both scores" has_scores 2
use 0
stop

use 1
hold scan "$data/scores.json" "$data/scores.json.draft"
touch_end_screen
click 0 200
await "the score that the scanner held up" has_scores 3
await "the scanner to let go" has_let_go
wait "$holder" || fail "the scanner was never in the way"
stop
check_replays
