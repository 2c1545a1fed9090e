//! What makes the game fast, checked by counting and never by timing.

use bevy::prelude::*;

use super::rig::{Game, modded};
use crate::bench::{Report, collision, scripted, shots};
use crate::engine::run::Run;
use crate::engine::setup::RunOptions;
use crate::modes::campaign::Progress;

/// Each step of the language, in the uses that need the most memory.
const EVERY_STEP: &str = r##"(
    steps: [
        Set({"turn": "rand(0, 360)"}),
        Ring(count: 24, direction: Fixed("turn"), speed: 200),
        Fan(count: 5, spread: 90, speed: 120, then: [
            Speed(to: 60, over: 0.5), Turn(by: 40, over: 0.5), Wait(0.6), Ring(count: 6, speed: 200), Vanish,
        ]),
        Stack(count: 2, direction: Fixed(100), speed: 300, then: [
            Bounce(times: 2, steps: [Become(tint: "#40c0ff", size: 2, over: 0.2), Fire(speed: 300)]),
            AtEdge(edges: [Bottom], steps: [Sound("hit")]),
            Home(turn: 90, over: 1),
        ]),
        Fire(direction: Aim, speed: 300, then: [AtDeath([Ring(count: 3, speed: 300)]), Wait(2), Vanish]),
        Fire(direction: Fixed(270), speed: 300, then: [Wrap(), Weave(reach: 9, period: 1), Fall(gravity: 200)]),
        Fire(speed: 200, then: [Ring(count: 2, radius: 20, then: [Orbit(turn: 300, over: 1), Wait(1), Vanish])]),
        Fire(then: [Curve(along: "300 * t", across: "20 * sin(t * 400)")]),
        Fire(speed: 0, then: [Move(x: 90, over: 0.2), WaitFor("go"), Speed(to: 400), WaitUntil("y < 0"), Vanish]),
        Fire(speed: 300, tail: (length: 80), then: [Turn(by: 50, over: 1)]),
        Laser(warning: 0.1, lasts: 0.2, sweep: 20),
        Together([[Call("deep")], [Spiral(turn: 30, times: 3, speed: 300)], [Signal("go")]]),
        Choose([[Charge(lasts: 0.1)], [Mark(radius: 20, lasts: 0.1)], [Warn("paused")]]),
        If(when: "runs % 2 == 0", steps: [Move(x: 20, over: 0.1)], else: [Move(x: -20, over: 0.1)]),
        Launch(plane: "dart"),
    ],
    patterns: {
        "deep": (params: {"a": 1, "b": 2, "c": 3}, steps: [Repeat(times: 2, steps: [Call("deeper"), Wait(0.02)])]),
        "deeper": (params: {"a": 1}, steps: [Repeat(times: 2, steps: [Fire(speed: "300 + a")])]),
    },
)"##;

#[test]
fn once_warm_no_step_of_a_pattern_allocates() {
    let content = modded(&[
        (
            "modes/range.ron",
            r#"(ship: "kestrel", break: (graze: 30, near: 0, reach: 100, time: 1, start: 0, ready: 1, graze_gain: 0, kill_gain: 0, graze_score: 1))"#,
        ),
        ("planes/turret.ron", r#"(art: "orb", size: (40, 40), hp: 1000000, gun: "storm")"#),
        (
            "planes/dart.ron",
            r#"(art: "orb", size: (20, 20), hp: 1, speed: 300, guns: [(gun: "dart")], death: (wreck: (time: 0.2)))"#,
        ),
        ("guns/dart.ron", r#"(shot: "orb", reload: 0.5)"#),
        ("guns/storm.ron", r#"(shot: "orb", pattern: "storm", reload: 0.1)"#),
        ("patterns/storm.ron", EVERY_STEP),
    ]);
    let mut game = Game::engine(&content, &RunOptions { invulnerable: true, ..RunOptions::new("range", 0) });
    game.enemy("turret", Vec2::Y * 200.0, Vec2::ZERO);
    game.ticks(20_000);
    let before = game.run().clone();
    assert_eq!(allocation_counter::measure(|| game.ticks(1200)).count_total, 0);
    let (fired, killed) = (|run: &Run| run.fired.iter().sum::<u64>(), |run: &Run| run.killed.iter().sum::<u64>());
    assert!(fired(game.run()) > fired(&before) + 10_000 && killed(game.run()) > killed(&before));
    assert!(game.run().hits_taken > before.hits_taken && game.run().stopped.is_empty());
}

#[test]
fn once_warm_no_chunk_of_canyon_allocates() {
    let mut game = Game::engine(&modded(&[]), &RunOptions { invulnerable: true, ..RunOptions::new("canyon", 1) });
    game.ticks(100_000);
    let before = game.run().clone();
    assert_eq!(allocation_counter::measure(|| game.ticks(3600)).count_total, 0);
    assert!(game.run().spawned != before.spawned && game.run().last_serial > before.last_serial + 20);
}

#[test]
fn once_warm_no_section_or_boss_of_endless_allocates() {
    let content = modded(&[
        (
            "modes/rounds.ron",
            r#"(extends: "base-rules", endless: (sections: 2, rank_step: 0, most_rank: 1, toughness_step: 0))"#,
        ),
        (
            "stages/rounds.ron",
            r#"(timeline: [
                Bookmark("left"), Meanwhile([Wave(plane: "dart", x: -99), Wait(0.5)]), Wait(1),
                Bookmark("right"), Wave(plane: "dart", x: 99), Wait(1),
                Bookmark("boss"), Boss("rounds"),
            ])"#,
        ),
        ("planes/dart.ron", r#"(art: "orb", size: (20, 20), hp: 1, speed: 300)"#),
        ("guns/dart.ron", r#"(shot: "orb", reload: 0.5)"#),
        (
            "bosses/rounds.ron",
            r#"(plane: "dart", entry: 0.5, phases: [
                (name: "paused", time: 1, gun: "dart"), (name: "paused", time: 1, guns: [(gun: "dart")]),
            ])"#,
        ),
    ]);
    let options = RunOptions { invulnerable: true, stage: Some("rounds".into()), ..RunOptions::new("rounds", 1) };
    let mut game = Game::engine(&content, &options);
    // Each frame has Bevy forget which components were removed.
    let fly = |game: &mut Game, frames| {
        for _ in 0..frames {
            game.ticks(1);
            game.world_mut().clear_trackers();
        }
    };
    fly(&mut game, 30_000);
    let attacks = game.get::<Progress>().attacks.len();
    assert_eq!(allocation_counter::measure(|| fly(&mut game, 6000)).count_total, 0);
    assert!(game.get::<Progress>().attacks.len() > attacks + 20);
}

#[test]
fn the_bare_loop_comes_to_the_same_scripted_shots() {
    assert!(Report::new("scripted", vec![scripted::measure(3000)]).agrees());
}

#[test]
fn the_bare_loop_comes_to_the_same_shots_grazes_and_hits() {
    assert!(Report::new("shots", vec![shots::measure(1000), shots::measure(20_000)]).agrees());
}

#[test]
fn lanes_take_classic_from_300_box_tests_a_step_to_under_10() {
    let case = serde_json::to_value(collision::CLASSIC.measure()).unwrap();
    let drawn = |name: &str| case["figures"][name].as_f64().unwrap();
    assert!(
        case["same_results"] == true && drawn("box_tests") < 10.0 && drawn("box_tests_of_all_pairs") > 280.0,
        "{case}"
    );
}
