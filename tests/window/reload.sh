#!/usr/bin/env bash
# Hot reload: each change to a mod shows in the running window, and a broken file shows a panel.
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

# A ship that fires a solid beam of squares, with nothing to hit.
put modes/test.ron '(ship: "test", steering: Grab, start: (0, 0), scenery: "test")'
put scenery/test.ron '(sky: ["#406080"])'
put planes/test.ron '(art: "skylark", size: (40, 40), gun: "test")'
put guns/test.ron '(shot: "test", pattern: "test", reload: 0.05)'
put shots/test.ron '(art: "test", speed: 200)'
put art/test.svg "$(square magenta)"
pattern() { echo "[Fire(direction: Fixed($1))]"; }
put patterns/test.ron "$(pattern 90)"

PANEL='#6a1020'
beam() { shows "$1" "$2" 0 && ! fills "$1" $((-$2)) 0; }
has_panel() { FUZZ=6 shows "$PANEL" 215 290; }
lacks_panel() { look && ! FUZZ=6 fills "$PANEL" 215 290; }

play 480x720 --mod "$mod" --mode test
await "the beam" beam magenta 150

put patterns/test.ron "$(pattern -90)"
await "the pattern that was saved in place" beam magenta -150

square lime >"$mod/art/.test.svg.tmp"
mv "$mod/art/.test.svg.tmp" "$mod/art/test.svg"
await "the art that was saved by rename" beam lime -150

put art/skylark.svg "$(square cyan)"
await "the added file to replace the ship's art" has cyan
rm "$mod/art/skylark.svg"
await "the ship's own art, once that file is deleted" lacks cyan

lacks_panel || fail "there is a panel, and nothing is broken"
put patterns/test.ron '[Fire('
await "the panel" has_panel
await "the last good pattern, under the panel" beam lime -150
grep -q 'patterns/test.ron:[0-9]' "$work/log" || fail "the broken file was not named"

put patterns/test.ron "$(pattern 90)"
await "the panel to go" lacks_panel
await "the mended pattern" beam lime 150
