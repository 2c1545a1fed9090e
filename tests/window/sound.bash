# shellcheck shell=bash
# A PulseAudio server of the test's own, with null sinks. It takes the place of common.bash.
# shellcheck source=tests/window/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/common.bash"

# Nothing may reach the machine's own server or sound card, so ALSA is given no devices.
socket=$work/pulse.socket
export PULSE_SERVER=unix:$socket PULSE_COOKIE=$work/cookie ALSA_CONFIG_PATH=$work/alsa.conf
unset PULSE_RUNTIME_PATH PULSE_SINK PULSE_LATENCY_MSEC
touch "$ALSA_CONFIG_PATH"
head -c 256 /dev/urandom >"$PULSE_COOKIE"

# Makes the test's server ALSA's default device.
give_alsa_a_device() { echo "pcm.default { type pulse; server \"unix:$socket\" }" >"$ALSA_CONFIG_PATH"; }

server_answers() { pactl info &>/dev/null; }
start_server() {
    serve pulseaudio env HOME="$work" XDG_CONFIG_HOME="$work" DBUS_SESSION_BUS_ADDRESS=disabled: \
        pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --realtime=no --high-priority=no \
        --load="module-native-protocol-unix socket=$socket auth-cookie=$PULSE_COOKIE"
    server=$!
    game=$server await "PulseAudio" server_answers
}

declare -A sink_modules=()
# add_sink NAME [ARGUMENT...]: with rewinds, an idle null sink would work two seconds ahead.
add_sink() { sink_modules[$1]=$(pactl load-module module-null-sink sink_name="$1" norewinds=1 "${@:2}"); }
remove_sink() { pactl unload-module "${sink_modules[$1]}"; }
