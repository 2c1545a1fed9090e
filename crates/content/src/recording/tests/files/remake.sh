#!/usr/bin/env bash
# Remakes the files beside it, which hold only sine tones. It needs ffmpeg, flac, lame and vorbis-tools.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

convert() { ffmpeg -v error -y "${@:1:$#-1}" -bitexact "${@: -1}"; }
# tone EXPRESSIONS RATE FRAMES LAYOUT FILE
tone() { convert -f lavfi -i "aevalsrc='$1':s=$2:c=$4" -af "atrim=end_sample=$3" -sample_fmt s16 "$5"; }
# turns CHANNELS LAYOUT FILE: each channel sounds alone for a twentieth of a second, in WAV's order.
turns() {
    local channel expressions=''
    for ((channel = 0; channel < $1; channel++)); do
        expressions+="|0.5*sin(2*PI*200*t)*eq(floor(t*20),$channel)"
    done
    tone "${expressions#|}" 8000 $(($1 * 400)) "$2" "$3"
}
vorbis() { oggenc --quiet --serial 1 --quality 2 "$1" --output "$2"; }

# Half a second of 1 kHz, which is a whole number of waves.
tone '0.5*sin(2*PI*1000*t)' 48000 24000 mono "$work/tone.wav"
vorbis "$work/tone.wav" tone.ogg
convert -i "$work/tone.wav" -c:a libvorbis -page_duration 100000 paged.ogg
flac --silent --force --best --no-padding --no-seektable "$work/tone.wav" -o tone.flac
lame --quiet -b 64 "$work/tone.wav" lame.mp3
lame --quiet -b 64 -t "$work/tone.wav" bare.mp3
convert -f lavfi -i color=red:16x16 -frames:v 1 "$work/cover.jpg"
convert -i "$work/tone.wav" -i "$work/cover.jpg" -map 0 -map 1 -c:v copy -b:a 64k -write_id3v1 1 -metadata title=Tone cover.mp3
convert -i "$work/tone.wav" -t 0.02 -c:a libopus opus.ogg
convert -i "$work/tone.wav" -t 0.02 -c:a aac -f adts aac.mp3

turns 6 5.1 "$work/5.1.wav"
vorbis "$work/5.1.wav" 5.1.ogg
turns 8 7.1 7.1.flac
# 100 Hz on the left and 170 on the right at once, in channels that aren't coupled, and in channels coupled twice.
chord='0.5*sin(2*PI*100*t)|0.5*sin(2*PI*170*t)'
tone "$chord" 44100 13230 stereo "$work/chord.wav"
oggenc --quiet --serial 1 --advanced-encode-option disable_coupling "$work/chord.wav" --output uncoupled.ogg
tone "$chord|0|0|0|0" 44100 13230 5.1 "$work/chord.wav"
vorbis "$work/chord.wav" coupled.ogg
turns 3 2.1 "$work/2.1.wav"
flac --silent --force --no-padding --no-seektable --channel-map=none "$work/2.1.wav" -o 2.1.flac
metaflac --dont-use-padding --remove-all-tags --set-tag=WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x000B 2.1.flac
