# shellcheck shell=bash
# Checks that keys are named as a French keyboard marks them. Source input.bash first.
# No text is read: the screens must look as they do on an American keyboard where Z, Q, S and D are bound.
# shellcheck disable=SC2154

# A sky with no clouds, so that the same words make the same picture.
put scenery/plain.ron '(sky: ["#406080"])'
put stages/plain.ron '(scenery: "plain", timeline: [Wait(3000)])'
plain_campaign=(--mod "$mod" --mode campaign --stage plain --ship test)

# The pause screen's hint, and the Keys screen's four rows for steering.
declare -A crops=([hint]=440x44+20+510 [keys]=110x210+185+305)

# crop hint|keys FILE: keeps the letters of that part of the last screenshot.
crop() { convert "$work/shot.ppm" -crop "${crops[$1]}" +repage -colorspace Gray -threshold 60% "$work/$2.pgm"; }
# differences FILE FILE: in pixels.
differences() { convert "$work/$1.pgm" "$work/$2.pgm" -compose difference -composite -format '%[fx:round(mean*w*h)]' info:; }

# Whether a crop is the same twice running, as it is once the screen has faded in.
has_settled() { look && crop "$1" before && look && crop "$1" "$2" && (($(differences before "$2") == 0)); }
# keep NAME hint|keys
keep() { await "the $2 to settle" has_settled "$2" "$1-$2"; }

looks_like() { look && crop "$2" now && (($(differences now "$1-$2") < 10)); }
# match NAME hint|keys
match() { await "the $2 to say $1" looks_like "$@"; }

# visit COMMAND...: goes from a flight to the Keys screen, and runs the command with `hint` and `keys` on the way.
visit() {
    await "the plane" centred magenta 0 -240
    xdotool key Escape
    await "the pause screen" is_paused
    "$@" hint
    xdotool key Down Down Return
    await "the settings" shows "$GOLD" -120 235
    xdotool key Right
    await "the settings' page of controls" lacks_sixth_row
    # Beside the crops, as Weston draws its pointer into the picture.
    click -180 -93
    await "the Keys screen" shows "$GOLD" -50 200
    "$@" keys
}
lacks_sixth_row() { look && ! FUZZ=6 fills "$NAVY" 0 -155; }
asks_for_key() { look && [[ $(mask "$GOLD" -crop 400x20+40+540 +repage -format '%[fx:mean*w*h>30?1:0]' info:) == 1 ]]; }

# keep_american_names PLAY: the command opens the game, as `play` does.
keep_american_names() {
    local part
    setxkbmap us
    settings
    "$1" 480x720 "${plain_campaign[@]}"
    visit keep WASD
    stop
    settings 'key_up = "KeyZ"' 'key_left = "KeyQ"'
    "$1" 480x720 "${plain_campaign[@]}"
    visit keep ZQSD
    stop
    for part in hint keys; do
        (($(differences "WASD-$part" "ZQSD-$part") > 50)) || fail "the crop of the $part misses the keys' names"
    done
}

# hold KEY PLANE_X PLANE_Y
hold() {
    xdotool keydown "$1"
    await "the key marked $1 to fly the plane to $2, $3" centred magenta "$2" "$3"
    xdotool keyup "$1"
}

# check_french_names PLAY
check_french_names() {
    setxkbmap fr
    settings
    "$1" 480x720 "${plain_campaign[@]}"
    visit match ZQSD

    # A binding is stored by the key's place.
    xdotool key Return
    await "the question for a key" asks_for_key
    xdotool key a
    await "the key marked A to be stored as KeyQ" grep -q '^key_break = "KeyQ"' "$data/settings.toml"

    xdotool key Escape
    await "the settings again" shows "$GOLD" -120 235
    xdotool key Escape
    await "the pause screen again" is_paused
    xdotool key Escape
    await "the flight to go on" centred magenta 0 -240
    hold q -220 -240
    hold z -220 340
    hold d 220 340
    hold s 220 -340
    stop
}
