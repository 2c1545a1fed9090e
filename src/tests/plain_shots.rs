//! Movement's notes and the pool's rows save work, and change no result.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use cloudbreak_content::Content;
use cloudbreak_patterns::heading_vector;

use super::rig::{Game, modded};
use crate::engine::clock::{Collision, GameRules, Movement, Step};
use crate::engine::objects::{Life, Place, PlainShotFilter, Player, ProximityFilter, Serial, Shot, Velocity};
use crate::engine::setup::RunOptions;

static RANGE: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let rule =
        "(graze: 22, near: 0, reach: 100, time: 1, start: 0, ready: 1, graze_gain: 0, kill_gain: 0, graze_score: 1)";
    let pattern = r#"[
        Ring(count: 30, direction: Fixed("rand(0, 360)"), speed: "rand(40, 200)"),
        Fan(count: 3, shot: "spear", direction: Aim, spread: 20, speed: "rand(100, 500)"),
    ]"#;
    modded(&[
        ("modes/range.ron", &format!(r#"(ship: "kestrel", break: {rule})"#)),
        ("planes/turret.ron", r#"(art: "orb", size: (40, 40), speed: 0, hp: 1000000, gun: "storm")"#),
        ("guns/storm.ron", r#"(shot: "orb", pattern: "storm", reload: 0.05)"#),
        ("shots/spear.ron", r#"(art: "orb", radius: 3, lead: 20, hp: 2)"#),
        ("patterns/storm.ron", pattern),
    ])
});

/// As a game's rule might, now and then makes shots far faster than any before.
fn fast_forward(clock: Res<crate::Clock>, mut shots: Query<(&Serial, &mut Velocity), PlainShotFilter>) {
    for (_, mut velocity) in
        shots.iter_mut().filter(|(serial, _)| clock.tick.is_multiple_of(20) && serial.number() % 8 == 0)
    {
        velocity.0 *= 40.0;
    }
}

/// Two players jump about in a storm. Gives the checksum, score and hits after each tick.
fn storm(prepare: impl FnOnce(&mut App)) -> Vec<(u64, u64, u32)> {
    let mut options = RunOptions { invulnerable: true, ..RunOptions::new("range", 0) };
    options.second_ship = Some("kestrel".into());
    let mut game = Game::engine(&RANGE, &options);
    prepare(game.add_systems(Movement, fast_forward.in_set(GameRules)));
    game.enemy("turret", Vec2::Y * 200.0, Vec2::ZERO);
    let ticks = (0..1200).map(|tick| {
        for (seat, radius) in [(0, 100.0), (1, 130.0)] {
            let player = game.seat(seat);
            game.part::<Place>(player).at = heading_vector(f64::from(tick / 5) * 37.0) * radius;
        }
        game.ticks(1);
        (game.checksum(), game.run().score, game.run().hits_taken)
    });
    ticks.collect()
}

fn sweep_all(app: &mut App) {
    app.add_systems(
        Collision,
        (|mut proximity: ResMut<ProximityFilter>| proximity.is_enabled = false).before(Step::Hit),
    );
}

#[test]
fn noting_comes_to_the_same_as_sweeping_every_shot() {
    let swept = storm(sweep_all);
    assert!(swept.last().is_some_and(|(_, grazes, hits)| *grazes > 200 && *hits > 50), "{:?}", swept.last());
    assert!(storm(|_| ()) == swept);
}

#[test]
fn a_player_who_comes_after_the_notes_is_hit_all_the_same() {
    let shove = |app: &mut App| {
        let shove =
            |mut players: Query<&mut Place, With<Player>>| players.iter_mut().for_each(|mut place| place.at.x += 70.0);
        app.add_systems(Collision, shove.before(Step::Hit));
    };
    assert!(storm(shove) == storm(|app| [shove, sweep_all].iter().for_each(|prepare| prepare(app))));
}

#[test]
fn a_game_may_move_shots_between_tables_and_despawn_the_dead() {
    #[derive(Component)]
    struct Tag;
    let stir =
        |mut commands: Commands, clock: Res<crate::Clock>, shots: Query<(Entity, &Serial, &Life), With<Shot>>| {
            for (entity, serial, life) in &shots {
                match (serial.number() + u64::from(clock.tick)) % 50 {
                    0 => _ = commands.entity(entity).insert(Tag),
                    25 => _ = commands.entity(entity).remove::<Tag>(),
                    10 if life.is_dead() => commands.entity(entity).despawn(),
                    _ => {}
                }
            }
        };
    assert!(storm(|app| _ = app.add_systems(Movement, stir.in_set(Step::Leave))) == storm(|_| ()));
}
