use super::tones::*;
use crate::{Kind, Recording};

fn mono_16(frames: usize) -> Vec<u8> {
    wav(&[(b"fmt ", &format_chunk(1, 1, 44_100, 16)), (b"data", &vec![1; frames * 2])])
}

#[test]
fn every_depth_gives_the_same_samples() {
    let samples = [0x4000, -0x8000, 0x0100, -0x2300i16];
    let whole = |zeros: usize| samples.map(|sample| [&[0; 2][..zeros], &sample.to_le_bytes()].concat()).concat();
    for (tag, bits, data) in [
        (1, 8, samples.map(|sample| (sample / 256 + 128) as u8).to_vec()),
        (1, 16, whole(0)),
        (1, 24, whole(1)),
        (1, 32, whole(2)),
        (3, 32, samples.map(|sample| (f32::from(sample) / 32_768.0).to_le_bytes()).concat()),
        (3, 64, samples.map(|sample| (f64::from(sample) / 32_768.0).to_le_bytes()).concat()),
    ] {
        let file = wav(&[
            (b"LIST", b"odd"),
            (b"fmt ", &format_chunk(tag, 2, 44_100, bits)),
            (b"data", &data),
            (b"id3 ", b"tag"),
        ]);
        assert_eq!(play(&file).as_flattened(), samples, "{bits}");
    }
}

#[test]
fn adpcm_ends_where_its_sound_does() {
    let mut format = [format_chunk(0x11, 1, 44_100, 4), vec![2, 0, 65, 0]].concat();
    format[12] = 36;
    // Each block has 65 frames, which stay at the level that it starts with.
    let data = [&[0, 0x10][..], &[0; 34]].concat().repeat(3);
    assert_eq!(
        play(&wav(&[(b"fmt ", &format), (b"fact", &150u32.to_le_bytes()), (b"data", &data)])),
        [[0x1000; 2]; 150]
    );
    assert_eq!(play(&wav(&[(b"fmt ", &format), (b"data", &data[..82])])), [[0x1000; 2]; 143]);
}

#[test]
fn channels_go_where_the_mask_says_or_to_their_usual_speakers() {
    for (mask, expected) in [
        (None, "B"),
        (None, "LR"),
        (None, "LRB"),
        (None, "LRLR"),
        (None, "LRBLR"),
        (None, "LRB-LR"),
        (None, "LRB-BLR"),
        (None, "LRB-LRLR"),
        (Some(0u32), "LRLR"),
        (Some(0x4), "B"),
        (Some(0xb), "LR-"),
        (Some(0x107), "LRBB"),
        (Some(0x60f), "LRB-LR"),
    ] {
        let channels = expected.len();
        let mut format = format_chunk(if mask.is_some() { 0xfffe } else { 1 }, channels as u16, 44_100, 16);
        if let Some(mask) = mask {
            format.extend(
                [&[22, 0, 16, 0][..], &mask.to_le_bytes(), b"\x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71"].concat(),
            );
        }
        let is_loud = |sample: usize| sample % channels == sample / channels / 2205;
        let data: Vec<_> =
            (0..2205 * channels * channels).flat_map(|sample| [0, 0x40 * u8::from(is_loud(sample))]).collect();
        assert_eq!(sides(&play(&wav(&[(b"fmt ", &format), (b"data", &data)]))), expected);
    }
}

#[test]
fn surround_at_full_scale_is_not_clipped() {
    assert_eq!(play(&float_wav(8, 44_100, [0.75; 8])), [[0x6000; 2]]);
}

#[test]
fn a_file_written_to_a_pipe_is_read_to_its_end() {
    for (riff, data) in [(u32::MAX, u32::MAX), (0x7fff_f024, 0x7fff_f000), (0, 0), (36, 0), (36, 6000)] {
        let mut file = mono_16(3000);
        file[4..8].copy_from_slice(&riff.to_le_bytes());
        file[40..44].copy_from_slice(&data.to_le_bytes());
        assert_eq!(play(&file), [[0x0101; 2]; 3000]);
    }
}

#[test]
fn samples_that_are_huge_or_not_numbers_are_reported_and_spoil_no_others() {
    let bad = [f64::NAN, f64::INFINITY, -1e30];
    let file = float_wav(1, 48_000, bad.into_iter().chain(tone(1000.0, 48_000, 9600)));
    assert!(faults(&file).starts_with("3 samples are beyond full scale"));
    let frames: Vec<_> = Recording::read(&file).unwrap().play_once().collect();
    assert!((measure(&frames[200..4610], 1000.0).0 - 0.5).abs() < 0.001);
}

#[test]
fn each_fault_is_named() {
    let with_format = |tag, rate| wav(&[(b"fmt ", &format_chunk(tag, 1, rate, 16)), (b"data", &[0; 8])]);
    for (file, cause) in [
        (mono_16(44_100)[..44_145].to_vec(), "cut short or damaged: it ends at 0.50 s"),
        (mono_16(10)[..30].to_vec(), "ends before its sound begins"),
        (mono_16(0), "holds no sound"),
        (with_format(0x31, 8000), "compression (0x31)"),
        (with_format(1, 0), "no sample rate"),
        (with_format(1, 5), "its sample rate is 5 Hz"),
        (Vec::new(), "not a WAV, FLAC, MP3 or Ogg Vorbis file"),
    ] {
        assert!(faults(&file).contains(cause), "{cause}: {}", faults(&file));
    }
}

#[test]
fn a_recording_over_the_limit_is_cut_with_a_warning() {
    let file = wav(&[(b"fmt ", &format_chunk(1, 1, 1000, 8)), (b"data", &vec![0; 1_800_001])]);
    let recording = Recording::read(&file).unwrap();
    assert_eq!(recording.frames(), 1800 * 44_100);
    assert!(recording.warnings(Kind::Music)[0].contains("30 minutes"));
}
