//! What makes the game fast, checked by counting and never by timing.

use bevy::prelude::*;

use super::rig::{Game, modded};
use crate::bench::{Report, collision, shots};
use crate::engine::setup::RunOptions;

#[test]
fn once_warm_shots_and_their_scripts_allocate_nothing() {
    let pattern = r#"[
        Ring(count: 24, direction: Fixed("rand(0, 360)"), speed: 200),
        Fan(count: 5, spread: 90, speed: 120, then: [Speed(to: 60, over: 0.5), Turn(by: 40, over: 0.5), Wait(0.6), Ring(count: 6, speed: 200), Vanish]),
    ]"#;
    let content = modded(&[
        (
            "modes/range.ron",
            r#"(ship: "kestrel", break: (graze: 30, near: 0, reach: 100, time: 1, start: 0, ready: 1, graze_gain: 0, kill_gain: 0, graze_score: 1))"#,
        ),
        ("planes/turret.ron", r#"(art: "orb", size: (40, 40), hp: 1000000, gun: "storm")"#),
        ("guns/storm.ron", r#"(shot: "orb", pattern: "storm", reload: 0.1)"#),
        ("patterns/storm.ron", pattern),
    ]);
    let mut game = Game::engine(&content, &RunOptions { invulnerable: true, ..RunOptions::new("range", 0) });
    game.enemy("turret", Vec2::Y * 200.0, Vec2::ZERO);
    game.ticks(20_000);
    let before = game.run().clone();
    assert_eq!(allocation_counter::measure(|| game.ticks(1200)).count_total, 0);
    let fired = |run: &crate::Run| run.fired.iter().sum::<u64>();
    assert!(
        fired(game.run()) > fired(&before) + 10_000
            && game.run().score > before.score
            && game.run().hits_taken > before.hits_taken
    );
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
