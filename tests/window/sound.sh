#!/usr/bin/env bash
# A shot is heard through a real PulseAudio, wherever the sound has to go, and not while the window is minimised.
# shellcheck source=tests/window/sound.bash
source "$(dirname "$0")/sound.bash"

# A gun that fires pure tones, and no other sound. The autopilot has the controls, so no loss of focus pauses the run.
TONE=3000
put modes/test.ron '(ship: "test", scenery: "test")'
put scenery/test.ron '(sky: ["#406080"])'
put planes/test.ron '(art: "skylark", size: (40, 40), gun: "test")'
put guns/test.ron '(shot: "needle", reload: 0.25, sound: "test")'
put sounds/test.ron "(volume: 0.8, layers: [(wave: Sine, hz: ($TONE, $TONE), length: 0.15)])"
settings 'frame_cap = 20'
run=(--data-dir "$data" --window 120x180 --mod "$mod" --mode test --pilot auto)

# record SINK: six tenths of a second of it, which is time for two shots.
record() {
    head -c 57600 <(timeout 20 parec --device="$1.monitor" --raw --format=s16le --rate=48000 --channels=1 \
        --latency-msec=50 2>/dev/null) >"$work/recording.raw"
    (($(stat -c %s "$work/recording.raw") == 57600))
}
# level EFFECT...: the recording's RMS level after those, in thousandths of full scale.
level() {
    sox -t s16 -r 48000 -c 1 "$work/recording.raw" -n "$@" stat 2>&1 | awk '/^RMS +amp/ { printf "%d", $NF * 1000 }'
}
# Nearly all of the sound must be within 4% of the tone, which a wrong sample rate would miss by 8%.
has_shot() {
    local tone
    record "$1" && tone=$(level sinc -t 50 $((TONE * 96 / 100))-$((TONE * 104 / 100))) &&
        ((tone >= 20 && tone * 10 >= $(level) * 9))
}
is_silent() { record "$1" && (($(level) == 0)); }
streams() { pactl list sink-inputs | awk '/Corked:/ { print ($2 == "yes" ? "corked" : "playing") }' | paste -sd ' '; }
has_streams() { [[ $(streams) == "$*" ]]; }
# hear SINK WHEN
hear() {
    await "a shot on $1 $2" has_shot "$1"
    await "the game to have one stream $2" has_streams playing
}
complaints() { grep -ci 'sound\|audio\|alsa\|jack' "$work/log" || true; }
has_complained() { (($(complaints) > 0)); }

start_openbox
start 120x180 "$CLOUDBREAK" "${run[@]}"
focus
await "a picture" is_drawn
await "the game to say that there is no device" has_complained
# Long enough for it to look for a device again.
sleep 3
(($(complaints) == 1)) || fail "with no device, the game said so in $(complaints) lines"

start_server
add_sink speakers rate=44100
hear speakers "once there is a device"

add_sink headphones rate=48000 format=float32le
is_silent headphones || fail "a sink that is not the default has sound"
pactl set-default-sink headphones
hear headphones "once they are the default"
await "the speakers to fall silent" is_silent speakers

remove_sink headphones
hear speakers "once the headphones have gone"

# The server moves a stream to another sink if it can. With none, it ends the stream.
remove_sink speakers
await "the stream to end" has_streams
add_sink earpiece rate=16000 channels=1
hear earpiece "after a time with no sink"

{ kill -9 "$server" && wait "$server"; } 2>/dev/null || true
start_server
add_sink surround rate=48000 channels=6
hear surround "once the server is back"

xdotool windowminimize "$window"
await "the stream to be corked while the window is minimised" has_streams corked
await "silence while the window is minimised" is_silent surround
xdotool windowactivate "$window"
hear surround "once the window is back"
! grep -q ERROR "$work/log" || fail "the changes of device were reported as errors"

stop
game=$server await "the stream to end with the game" has_streams
give_alsa_a_device
PULSE_SERVER=unix:$work/none start 120x180 "$CLOUDBREAK" "${run[@]}"
hear surround "through ALSA, where the game finds no server"
