use super::tones::*;
use crate::{Kind, Recording};

const OGG: &[u8] = include_bytes!("files/tone.ogg");
const PAGED_OGG: &[u8] = include_bytes!("files/paged.ogg");
const FLAC: &[u8] = include_bytes!("files/tone.flac");
const MP3: &[u8] = include_bytes!("files/lame.mp3");
const BARE_MP3: &[u8] = include_bytes!("files/bare.mp3");
const MP3_WITH_COVER: &[u8] = include_bytes!("files/cover.mp3");
const SURROUND_OGG: &[u8] = include_bytes!("files/5.1.ogg");
/// Each is half a second of 1 kHz.
const TONES: [&[u8]; 5] = [OGG, PAGED_OGG, FLAC, MP3, MP3_WITH_COVER];

#[test]
fn each_format_has_its_exact_length_and_loops_with_no_gap() {
    for (number, file) in TONES.into_iter().enumerate() {
        assert_eq!(play(file).len(), 22_050, "{number}");
        assert_eq!(read(file).warnings(Kind::Music), [""; 0]);
        // A frame too many or too few at the seam would shift the tone by eight degrees, and leave 0.025.
        let seam: Vec<_> = read(file).play_looped().skip(22_050 - 4410).take(8820).collect();
        let (level, rest) = measure(&seam, 1000.0);
        assert!((level - 0.5).abs() < 0.03 && rest < 0.015, "{number}: {level}, {rest}");
    }
}

#[test]
fn surround_is_mixed_down_by_each_format_s_order() {
    assert_eq!(sides(&play(SURROUND_OGG)), "LRB-LR");
    assert_eq!(sides(&play(include_bytes!("files/7.1.flac"))), "LRB-LRLR");
    assert_eq!(sides(&play(include_bytes!("files/2.1.flac"))), "LR-");
}

#[test]
fn vorbis_channels_that_sound_together_stay_apart() {
    let uncoupled = include_bytes!("files/uncoupled.ogg").as_slice();
    for (file, expected) in [(uncoupled, 0.5), (include_bytes!("files/coupled.ogg").as_slice(), 0.207)] {
        for (side, hz) in [(0, 100.0), (1, 170.0)] {
            let frames: Vec<_> = play(file)[4410..8820].iter().map(|frame| [frame[side]; 2]).collect();
            let (level, rest) = measure(&frames, hz);
            assert!((level - expected).abs() < 0.03 && rest < 0.03, "{expected}, {hz} Hz: {level}, {rest}");
        }
    }
}

#[test]
fn an_mp3_with_no_lame_header_is_whole_but_no_loop() {
    assert!(read(BARE_MP3).frames() > 22_050);
    assert!(read(BARE_MP3).warnings(Kind::Music)[0].contains("its loop has a gap"));
}

#[test]
fn tags_are_never_taken_for_sound() {
    let id3v2 = [&b"ID3\x03\0\0\0\0\x08\0"[..], &BARE_MP3[..1024]].concat();
    let (id3v1, ape) = ([&b"TAG"[..], &[0xff; 125]].concat(), [&b"APETAGEX"[..], &BARE_MP3[..1024]].concat());
    for (file, last_tag) in [(BARE_MP3, &ape), (BARE_MP3, &id3v1), (FLAC, &id3v1), (OGG, &id3v1)] {
        assert!(play(&[&id3v2[..], file, &last_tag[..]].concat()) == play(file));
    }
}

#[test]
fn joined_ogg_files_play_in_turn_unless_their_rates_differ() {
    let frames = play(&[OGG, PAGED_OGG].concat());
    assert_eq!(frames.len(), 44_100);
    assert!(measure(&frames, 1000.0).1 < 0.015);
    assert!(faults(&[OGG, SURROUND_OGG].concat()).contains("change at 0.50 s"));
}

#[test]
fn other_formats_are_named_whatever_the_file_is_called() {
    assert!(faults(include_bytes!("files/opus.ogg")).starts_with("this is Opus"));
    assert!(faults(include_bytes!("files/aac.mp3")).starts_with("this is AAC"));
    assert!(faults(b"\0\0\0\x1cftypM4A ").contains("M4A"));
}

#[test]
fn a_file_that_is_cut_short_or_has_lost_a_part_is_reported() {
    for (number, file) in TONES.into_iter().chain([BARE_MP3]).enumerate() {
        for end in (1..file.len() - 130).step_by(192).map(|end| end + 7) {
            assert_ne!(faults(&file[..end]), "", "{number} cut at {end}");
        }
        let (mut zeroed, part) = (file.to_vec(), file.len() - 900..file.len() - 500);
        zeroed[part.clone()].fill(0);
        for damaged in [zeroed, [&file[..part.start], &file[part.end..]].concat()] {
            assert!(faults(&damaged).contains("damaged"), "{number}: {}", faults(&damaged));
        }
    }
}

#[test]
fn an_ogg_with_whole_headers_still_loads_however_it_goes_on() {
    for end in (PAGED_OGG.len() - 1000..PAGED_OGG.len()).step_by(50) {
        let recording = Recording::read(&PAGED_OGG[..end]).unwrap();
        assert_eq!(recording.warnings(Kind::Music).len(), 1);
        assert_eq!(recording.one_turn().len(), recording.frames());
    }
}

#[test]
fn a_file_with_random_bytes_changed_is_refused_or_plays_to_its_stated_length() {
    let wav = float_wav(2, 44_100, tone(1000.0, 44_100, 100));
    let mut random = (1..).map(|count| cloudbreak_patterns::mix(count) as usize);
    for file in [FLAC, MP3, BARE_MP3, PAGED_OGG, &wav] {
        for round in 0..40 {
            let mut file = file.to_vec();
            let reach = if round % 2 == 0 { 48 } else { file.len() };
            random.by_ref().take(2).for_each(|number| file[(number >> 8) % reach] = number as u8);
            if let Ok(recording) = Recording::read(&file) {
                assert_eq!(recording.play_once().count(), recording.frames());
            }
        }
    }
}
