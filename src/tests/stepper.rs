use bevy::prelude::*;
use cloudbreak_content::PatternPreview;

use super::rig::{Game, modded};
use crate::engine::objects::{Shot, Side};
use crate::engine::setup::RunOptions;

const CURVES: &str = r#"[Ring(count: 7, speed: 43, then: [
    Speed(by: 31, over: 1.3, ease: In), Turn(by: 200, over: 0.7), Wait(0.8),
    Home(turn: 50, over: 1), Fan(count: 2, spread: 33, speed: 17),
])]"#;

#[test]
fn the_pattern_tools_put_each_shot_where_the_game_does_to_the_bit() {
    let content = modded(&[
        ("modes/bare.ron", r#"(ship: "unarmed", start: (37, -300))"#),
        ("planes/unarmed.ron", r#"(art: "wasp", size: (9, 9))"#),
        ("planes/post.ron", r#"(art: "wasp", size: (9, 9), gun: "curves")"#),
        ("guns/curves.ron", r#"(shot: "pellet", pattern: "curves", delay: 0, reload: 60)"#),
        ("patterns/curves.ron", CURVES),
    ]);
    let mut game = Game::engine(&content, &RunOptions::new("bare", 0));
    game.enemy("post", Vec2::ZERO, Vec2::ZERO);
    let preview = PatternPreview { target: Vec2::new(37.0, -300.0), ..PatternPreview::new("curves", 0.5) };
    let mut sandbox = preview.sandbox(&content).unwrap();
    for tick in 0..120 {
        game.ticks(1);
        preview.step(&content, &mut sandbox).unwrap();
        let in_game = game.living::<Shot>().into_iter().filter(|(shot, _)| shot.side == Side::Enemy).map(|(_, at)| at);
        let alone = sandbox.shots.iter().map(|shot| shot.flight.at);
        assert_eq!(in_game.collect::<Vec<_>>(), alone.collect::<Vec<_>>(), "tick {tick}");
    }
    assert_eq!(sandbox.shots.len(), 21);
}
