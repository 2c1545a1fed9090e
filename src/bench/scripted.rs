//! `scripted`: a whole tick of shots that turn, change speed, home, bounce and split, against a bare loop.

use super::Case;
use super::bare_scripts::{BareScripts, MUZZLE, pattern};
use super::report::Times;
use super::scene::spawn_turret;
use super::shot_rain::{self, range_setup};
use crate::engine::tick::step;
use crate::modes::headless;

/// The ticks that a shot and its two halves live, in all.
pub(super) const TICKS_OF_A_FAMILY: usize = 660;
/// Ticks after which as many shots are freed as are fired.
const WARM_UP: usize = 600;
const TURNS: usize = 10;

pub(crate) fn measure(shots: usize) -> Case {
    let fan = shots.div_ceil(TICKS_OF_A_FAMILY);
    let (mut world, mut bare) = (headless(&range_setup(&pattern(fan))), BareScripts::new(fan));
    spawn_turret(&mut world, "turret", MUZZLE);
    (0..WARM_UP).for_each(|_| _ = (step(&mut world), bare.tick()));
    let [ours, baseline] = Times::in_turns(TURNS, || step(&mut world), || bare.tick());
    let ((living, checksum), expected) = (shot_rain::result(&mut world), bare.result());
    let ours = ours.side("ours", living, checksum);
    let each = ours.time_ms * 1e6 / living as f64;
    Case::new(format!("a tick of {shots} scripted shots"), ours, baseline.side("bare loop", expected.0, expected.1))
        .with("nanoseconds_a_shot", each)
}

pub(crate) fn run() -> Vec<Case> {
    [10_000, 100_000].map(measure).into()
}
