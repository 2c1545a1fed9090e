use super::tones::*;

const RATES: [u32; 9] = [8000, 11_025, 22_050, 32_000, 44_100, 48_000, 88_200, 96_000, 192_000];
/// 90 dB below full scale. Rounding to 16 bits alone gives a third of this.
const INAUDIBLE: f64 = 3e-5;

fn fifth_of_a_second(hz: f64, rate: u32) -> Vec<u8> {
    float_wav(1, rate, tone(hz, rate, rate as usize / 5))
}

#[test]
fn a_tone_keeps_its_length_pitch_and_level_and_gains_no_distortion() {
    for rate in RATES {
        for hz in [1000.0, f64::from(rate.min(44_100) / 25 * 10)] {
            let frames = play(&fifth_of_a_second(hz, rate));
            assert_eq!(frames.len(), 8820);
            let (level, rest) = measure(&frames[2205..6615], hz);
            assert!((level - 0.5).abs() < 0.002 && rest < INAUDIBLE, "{hz} Hz at {rate}: {level}, {rest}");
        }
    }
}

#[test]
fn a_tone_too_high_for_the_game_leaves_no_alias() {
    for (rate, hz) in
        [(48_000, 22_500.0), (96_000, 23_000.0), (96_000, 40_000.0), (192_000, 22_500.0), (192_000, 87_000.0)]
    {
        let frames = play(&fifth_of_a_second(hz, rate));
        assert!(frames[2205..6615].iter().all(|frame| frame[0].abs() <= 1), "{hz} Hz at {rate}");
    }
}

#[test]
fn a_click_is_neither_early_nor_late() {
    for rate in RATES {
        let frames = play(&float_wav(1, rate, (0..rate / 5).map(|frame| f64::from(frame == rate / 25))));
        let loudest = (0..frames.len()).max_by_key(|index| frames[*index][0]).unwrap();
        assert!(loudest.abs_diff(1764) <= 1, "{rate}: {loudest}");
    }
}

#[test]
fn a_loop_has_no_seam_even_when_its_length_is_no_whole_number_of_frames() {
    for (rate, length, expected) in [(44_100, 4411, 4411), (48_000, 4807, 4416), (8000, 803, 4427), (192_000, 333, 76)]
    {
        // Three waves, which start away from zero.
        let samples: Vec<_> = tone(3.0, length as u32, length * 2).skip(length / 12).take(length).collect();
        let recording = read(&float_wav(1, rate, samples));
        let (turn, hz) = (recording.one_turn(), 3.0 * 44_100.0 / expected as f64);
        assert_eq!(turn.len(), expected);
        let played: Vec<_> = recording.play_looped().skip(expected * 3).take(expected * 4).collect();
        assert!(measure(&played, hz).1 < INAUDIBLE, "{rate}: {:?}", measure(&played, hz));
        assert!(played.iter().zip(turn.iter().cycle()).all(|(a, b)| a[0].abs_diff(b[0]) <= 1), "{rate}");
    }
}
