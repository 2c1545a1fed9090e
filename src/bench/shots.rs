//! `shots`: a tick of the shot rain, against a bare loop.

use super::Case;
use super::bare::BareLoop;
use super::report::{Times, memory};
use super::shot_rain::{self, ShotRain, WARM_UP};
use crate::engine::tick::step_without_rendering;
use crate::modes::headless;

const TURNS: usize = 15;
const TIME_PER_SHOT: &str = "nanoseconds_a_shot";

pub(crate) fn measure(shots: usize) -> Case {
    let rain = ShotRain::new(shots);
    let (mut world, mut bare) = (headless(&rain.setup()), BareLoop::default());
    rain.spawn_guns(&mut world);
    let empty = memory("VmRSS");
    (0..2 * WARM_UP).for_each(|_| _ = step_without_rendering(&mut world));
    let grown = memory("VmRSS").zip(empty).map(|(full, empty)| full - empty);
    (0..2 * WARM_UP).for_each(|_| bare.tick(rain));
    let [ours, baseline] = Times::in_turns(TURNS, || step_without_rendering(&mut world), || bare.tick(rain));
    let ((living, checksum), expected) = (shot_rain::result(&mut world), bare.result());
    let ours = ours.side("ours", living, checksum);
    let each = ours.time_ms * 1e6 / living as f64;
    Case::new(format!("a tick of {shots} shots"), ours, baseline.side("bare loop", expected.0, expected.1))
        .with(TIME_PER_SHOT, each)
        .with("bytes_a_shot", grown.filter(|_| shots >= 1_000_000).map(|bytes| bytes / living as f64))
}

pub(crate) fn run() -> Vec<Case> {
    // The largest goes first, so that it can't reuse memory that the others have freed.
    let [million, hundred_thousand, ten_thousand, thousand] = [1_000_000, 100_000, 10_000, 1000].map(measure);
    let growth = million.figures[TIME_PER_SHOT] / hundred_thousand.figures[TIME_PER_SHOT];
    vec![thousand, ten_thousand, hundred_thousand, million.with("cost_a_shot_over_that_at_100000", growth)]
}
