use std::sync::LazyLock;

use cloudbreak_content::Content;
use proptest::prelude::*;

use super::*;
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::tick::step;
use crate::modes::headless;

static SAMPLE: LazyLock<Replay> = LazyLock::new(|| {
    let setup = Setup::new(Arc::new(Content::built_in()), &RunOptions::new("classic", 1)).unwrap();
    let (mut world, mut recording) = (headless(&setup), Replay::new(&setup));
    for _ in 0..130 {
        step(&mut world);
        recording.record(&mut world);
    }
    recording.finished(&mut world)
});

fn header_and_body() -> (Vec<u8>, Vec<u8>) {
    let body = [postcard::to_stdvec(&SAMPLE.files).unwrap(), SAMPLE.recording_bytes().unwrap()].concat();
    (serde_json::to_vec(&SAMPLE.header).unwrap(), body)
}

#[test]
fn quick_saves_of_one_run_after_another_each_read_as_their_own() {
    let (other, packed) = (Replay { files: Arc::default(), ..SAMPLE.clone() }, &mut PackedFiles::default());
    for run in [&*SAMPLE, &*SAMPLE, &other, &*SAMPLE] {
        assert_eq!(Replay::decode(&run.encode_quickly(packed).unwrap()).as_ref(), Ok(run));
    }
}

fn refusal(bytes: &[u8]) -> String {
    Replay::decode(bytes).unwrap_err().to_string()
}

#[test]
fn a_cut_altered_oversized_or_newer_file_is_named_as_such() {
    let bytes = SAMPLE.encode().unwrap();
    assert_eq!(Replay::decode(&bytes).as_ref(), Ok(&*SAMPLE));
    for place in 1..bytes.len() {
        assert!(refusal(&bytes[..place]).contains("cut short"));
        let mut altered = bytes.clone();
        altered[place] ^= 0x10;
        let cause = refusal(&altered);
        assert!(place < 20 || cause.contains("altered"));
        assert_eq!((8..12).contains(&place), cause.contains("newer"));
    }
    assert!(refusal(&[&bytes[..], &vec![0; 16 << 20]].concat()).contains("limit of 16 MB"));
    let bomb =
        envelope(RulesVersion::LATEST, &header_and_body().0, &compress_to_vec(&vec![0; MAX_UNPACKED_BYTES + 1], 1));
    assert!(refusal(&bomb).contains("unpacks to more"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The lengths and CRC are recomputed, so that the damage reaches the header, the content and the controls.
    #[test]
    fn no_damage_inside_the_envelope_makes_it_panic(
        edits in prop::collection::vec((any::<bool>(), any::<usize>(), prop_oneof![any::<u8>(), 48u8..58]), 1..4)
    ) {
        let (mut header, mut body) = header_and_body();
        for (in_header, place, byte) in edits {
            let part = if in_header { &mut header } else { &mut body };
            let length = part.len();
            part[place % length] = byte;
        }
        match Replay::decode(&envelope(RulesVersion::LATEST, &header, &compress_to_vec(&body, 1)))
            .map(|replay| replay.verify(|_| {}))
        {
            Ok(Ok((summary, _))) => prop_assert!(summary.ticks <= 130),
            Ok(Err(cause)) => prop_assert!(cause.contains("this replay")),
            Err(cause) => prop_assert!(cause.to_string().contains("replay")),
        }
    }
}
