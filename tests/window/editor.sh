#!/usr/bin/env bash
# The editor, by the real mouse: what each drag, key and save from outside does to the mod's files.
# Places here are the window's pixels. On the field, 34 of them are 50 units. On the timeline, 40 are a second.
export SCREEN_SIZE=1280x800
# shellcheck source=tests/window/common.bash
source "$(dirname "$0")/common.bash"

TEXT='#dce4f4' DIM='#8694b4' LIT='#3c4e7a' RED='#ff6a6a' GREEN='#6ce8a0'
PANEL='#141b2e' WELL='#0b101e' BLOCK='#2e5a9c' SELECTED='#5c481e' UNHIT='#2d5c4c'
stage=$mod/stages/test.ron pattern=$mod/patterns/test.ron

edit() { start 1280x800 "$CLOUDBREAK" --data-dir "$data" edit "$1" --window 1280x800 && focus; }
# sees COLOUR X Y: whether any pixel within 3 of that place has that colour.
sees() {
    import -silent -window "$window" -depth 8 "$work/shot.ppm" 2>/dev/null &&
        [[ $(convert "$work/shot.ppm" -crop "7x7+$(($2 - 3))+$(($3 - 3))" +repage -fuzz "${FUZZ:-4}%" \
            -fill black +opaque "$1" -format '%[fx:maxima>0?1:0]' info:) == 1 ]]
}
move() { xdotool mousemove --window "$window" "$1" "$2"; }
hover() { move "$2" "$3" && FUZZ=1 await "$1 to light" sees "$LIT" "$2" "$3"; }
push() { hover "$@" && xdotool click 1; }
# Once two buttons have lit in turn, the editor has acted on all earlier input.
catch_up() { hover "New" 14 39 && hover "Add a file" 146 39; }
is_rated() { sees "$UNHIT" 250 755; }
# Ends a drag. The pilots' rating goes with a change, and comes back only once the button is up.
let_go() {
    await "the rating to go" sees "$WELL" 250 755
    xdotool mouseup 1 && await "the new rating" is_rated
}
# pull COLOUR X Y TO_X TO_Y: drags a handle, and keeps the button down.
pull() {
    await "a handle at $2, $3" sees "$1" "$2" "$3"
    move "$2" "$3" && xdotool mousedown 1 && move "$4" "$5"
}
# drag_block X TO_X: drags the wave's block, which must not be selected yet, by its middle.
drag_block() {
    move "$1" 667 && await "the block to light" sees "$TEXT" "$1" 657
    xdotool mousedown 1 && await "the block to be held" sees "$GOLD" "$1" 657
    move "$2" 667 && await "the block to follow" sees "$GOLD" $(($2 - 15)) 657
    xdotool mouseup 1
}

# stage_text WAIT PATH X Y WAIT [COMMENT]
stage_text() {
    printf '%s\r\n' "// ${6:-A comment.}" '(scenery: "test", timeline: [' "    Wait($1), // Another." \
        "    Wave(plane: \"test\",  path: \"$2\", x: $3, /* A third. */ y: $4)," "    Wait($5)," '])'
}
# holds FILE COMMAND...: whether the file has just the bytes that the command prints.
holds() { "${@:2}" | cmp -s - "$1"; }
stage_is() { holds "$stage" stage_text "$@"; }
pattern_text() { echo "[Wait(0), Fire(direction: Fixed(90), speed: $1)]"; }
save() { "$@" >"$work/saved" && mv "$work/saved" "$stage"; }

edit "$work/new"
await "the starter on the timeline" sees "$BLOCK" 190 690
[[ -s $work/new/stages/my-stage.ron ]] || fail "the new folder has no starter"
stop
"$CLOUDBREAK" --data-dir "$data" check "$work/new" >>"$work/log" || fail "the starter has faults"

# One plane that hovers, and fires one square to the right.
put scenery/test.ron '(sky: ["#406080"])'
put planes/test.ron '(art: "skylark", size: (40, 40), hp: 9999, gun: "test")'
put guns/test.ron '(shot: "test", pattern: "test", reload: 60, delay: 1)'
put shots/test.ron '(art: "test", radius: 20)'
put art/test.svg "$(square magenta)"
put patterns/test.ron "$(pattern_text 100)"
put stages/test.ron '' && save stage_text 1 hover -100 380 6
edit "$mod"
await "the shot" sees magenta 580 203
await "the rating" is_rated

move 580 203 && await "the shot's white ring" sees white 580 184
xdotool click 1 && await "the shot's step to be selected" sees "$SELECTED" 200 289
hover "the step's speed" 1020 207
xdotool mousedown 1 && await "the speed to be held" sees white 1036 198
move 1070 207 && await "the dragged speed" holds "$pattern" pattern_text 150
let_go
await "the faster shot" sees magenta 612 203

drag_block 160 140
await "both Waits to be rewritten" stage_is 0.5 hover -100 380 6.5

pull "$GOLD" 517 76 551 110
await "x and y to change, and nothing else" stage_is 0.5 hover -50 330 6.5
let_go
xdotool key ctrl+z
await "the handle's drag to be undone" stage_is 0.5 hover -100 380 6.5
xdotool key ctrl+z && await "the block's drag to be undone" stage_is 1 hover -100 380 6
xdotool key ctrl+y && await "the block's drag to be redone" stage_is 0.5 hover -100 380 6.5

save stage_text 0.5 hover 100 380 6.5 Theirs.
pull "$GOLD" 653 76 619 76
await "a drag that keeps the other program's save" stage_is 0.5 hover 50 380 6.5 Theirs.

# The button is still down.
save stage_text 0.5 hover 0 380 6.5 Clashing.
await "the question" sees "$PANEL" 800 432
stage_is 0.5 hover 0 380 6.5 Clashing. || fail "the clash overwrote the other program's side"
holds "$stage.editor-1.bak" stage_text 0.5 hover 50 380 6.5 Theirs. || fail "the clash lost the editor's side"
xdotool mouseup 1
push "Keep the editor's" 424 432
await "the editor's side to be kept" stage_is 0.5 hover 50 380 6.5 Theirs.
holds "$stage.other-1.bak" stage_text 0.5 hover 0 380 6.5 Clashing. || fail "the other program's side is lost"
await "the rating" is_rated

pull "$DIM" 619 205 585 205
await "the path's copy to change" grep -qrsF 'by: (-50, -190)' "$mod/paths"
let_go
path=$(basename "$mod"/paths/*.ron .ron)
if [[ $path == hover ]] || ! stage_is 0.5 "$path" 50 380 6.5 Theirs.; then fail "the wave has no path of its own"; fi

push "Mirror" 1057 104
await "the mirrored wave" sees "$GOLD" 551 76
stop
stage_is 0.5 "$path" -50 '380, mirror: true' 6.5 Theirs. || fail "the kill lost a change that was on screen"

edit "$mod"
await "the rating" is_rated
cp "$stage" "$work/good" && head -c -4 "$work/good" >"$work/broken"
save cat "$work/broken"
await "the fault" sees "$RED" 925 705
drag_block 140 200; catch_up
xdotool key m Delete; catch_up
xdotool key ctrl+z; catch_up
move 1200 279; xdotool click 1; catch_up # In the file's text.
xdotool type typed; catch_up
holds "$stage" cat "$work/broken" || fail "a file that doesn't parse was overwritten"
save cat "$work/good"
await "the fault to go" sees "$GREEN" 925 705

cc "$(dirname "$0")/drop-file.c" -o "$work/drop-file" -lX11
convert -size 32x32 xc:lime "$work/dropped.png"
timeout 90 "$work/drop-file" "$window" "file://$work/dropped.png" || fail "the window took no drop"
await "the dropped picture" holds "$mod/art/my-dropped.png" cat "$work/dropped.png"

push "Pack the mod" 1180 13
await "the zip" test -e "$mod.zip"
grep -qaF art/my-dropped.png "$mod.zip" || fail "the zip lacks the newest file"
"$CLOUDBREAK" --data-dir "$data" check "$mod.zip" >>"$work/log" || fail "the zip has faults"
