//! A shot that coasts, or whose straight ticks are skipped, does just what the interpreter would.

use cloudbreak_source::RulesVersion;
use glam::Vec2;
use proptest::prelude::*;

use super::compile;
use crate::{Script, ScriptContext, ShotFlight, Surroundings};

const STEPS: [&str; 16] = [
    "Wait(0.1)",
    "Wait(0.33)",
    "Speed(to: 400, over: 0.5, ease: InOut)",
    "Speed(by: -300, over: 0.21)",
    "Turn(by: 500, over: 0.7, ease: Out)",
    "Turn(to: Aim, over: 0.2)",
    "Home(turn: 200, over: 0.6)",
    "Bounce(times: 3, steps: [Speed(by: 20, over: 0.1)])",
    "Wrap(times: 2)",
    "AtEdge(steps: [Fire()])",
    "Weave(reach: 20, period: 0.3), Wait(0.1), Weave(reach: 0, period: 1)",
    "Orbit(turn: 90, radius: 30, over: 0.2)",
    "Become(size: 2, over: 0.2)",
    "Together([[Wait(0.05), Speed(to: 100, over: 0.3)], [Turn(by: -40, over: 0.4), Wait(0.2)]])",
    r#"Fire(speed: "speed + age", direction: Ahead(5))"#,
    "AtDeath([Fire()])",
];
const ACCELERATING: &str = "<bulletml><action label='top'><fire><bullet><action><accel><horizontal>2</horizontal>\
    <vertical>-1</vertical><term>20</term></accel><wait>9</wait><accel><horizontal type='relative'>-3</horizontal>\
    <term>30</term></accel></action></bullet></fire></action></bulletml>";

/// Flies a pattern's first shot twice, once with the interpreter in every tick, and then kills it. Returns how many
/// ticks it coasted.
fn compare(text: &str, rules: RulesVersion, ticks: u32) -> u32 {
    let (programs, faults) = compile(text, rules);
    assert!(faults.iter().all(|fault| !fault.is_error()), "{text}: {faults:?}");
    let surroundings = &Surroundings { half_size: Vec2::new(90.0, 120.0), ..Surroundings::default() };
    let (programs, shot_speeds, target) = (&programs[..], &[200.0][..], Vec2::new(40.0, -70.0));
    let context = |at| ScriptContext { programs, shot_speeds, surroundings, at, target, rank: 0.0, fixed_rand: None };
    let mut first = Vec::new();
    Script::start(programs, 0, 0, 130.0, false).advance(&context(Vec2::ZERO), &mut first).unwrap();
    let (mut flights, script) = ([ShotFlight::of(&first[0]); 2], first[0].script.take().unwrap());
    let ([mut quick, mut slow], mut fired, mut coasted) = ([script.clone(), script], [Vec::new(), Vec::new()], 0);
    let mut straight = 0;
    for _ in 0..ticks {
        slow.coast.stop(&mut slow.machine);
        let steps = flights[1].step(Some(&mut slow), context, &mut fired[1]);
        if straight > 0 {
            flights[0].step(None, context, &mut fired[0]);
            quick.skip(1);
            (straight, coasted) = (straight - 1, coasted + u32::from(steps.is_some()));
        } else {
            coasted += u32::from({ flights[0] }.try_coast(&mut quick.clone(), surroundings, |_| target));
            assert_eq!(flights[0].step(Some(&mut quick), context, &mut fired[0]), steps, "{text}");
            straight = quick.straight_ticks(flights[0].at, surroundings);
        }
        assert_eq!((flights[0], quick.look()), (flights[1], slow.look()), "{text}");
    }
    for (script, fired) in [&mut quick, &mut slow].into_iter().zip(&mut fired) {
        script.die(&context(flights[0].at), fired).unwrap();
    }
    let [quick, slow] = fired.map(|fired| fired.iter().map(ShotFlight::of).collect::<Vec<_>>());
    assert_eq!(quick, slow, "{text}");
    coasted
}

#[test]
fn changes_and_a_watch_on_the_edges_need_no_interpreter() {
    for step in [2, 4, 6, 7] {
        assert!(
            compare(&format!("[Fire(then: [{}])]", STEPS[step]), RulesVersion::LATEST, 30) >= 27,
            "{}",
            STEPS[step]
        );
    }
    assert!(compare(ACCELERATING, RulesVersion::LATEST, 50) >= 30);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_steps_give_the_same_bits(
        steps in prop::collection::vec(prop::sample::select(&STEPS[..]), 1..7),
        (rules, ticks) in (1u16..=2, 1u32..150),
    ) {
        compare(&format!("[Fire(then: [{}])]", steps.join(", ")), RulesVersion(rules), ticks);
    }
}
