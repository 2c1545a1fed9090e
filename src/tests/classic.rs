use bevy::ecs::resource::IsResource;
use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, lab};
use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{CollisionProbe, Explosion, Gun, Life, Place, Plane, Shot, Side, Velocity};
use crate::engine::rendering::Scene;
use crate::engine::run::Outcome;
use crate::engine::setup::RunOptions;
use crate::engine::tick::is_simulating;
use crate::replay::Summary;

const STILL: Vec2 = Vec2::ZERO;

#[test]
fn the_periods_are_50_ms_and_5_s() {
    let game = Game::engine(&BUILT_IN, &RunOptions::new("classic", 0));
    assert_eq!(game.get::<Clock>().periods, [1, 3, 3, 300, 3]);
}

#[test]
fn defaults_are_one_hit_point_half_a_second_and_100_units_a_second() {
    let mut game = lab();
    let enemy = game.enemy("armed", Vec2::new(200.0, 300.0), STILL);
    assert_eq!((game.part::<Plane>(enemy).hp, game.part::<Gun>(enemy).reload()), (1, 0.5));
    game.ticks(120);
    assert_eq!(
        game.living::<Velocity>()
            .iter()
            .filter(|(velocity, _)| velocity.0.abs_diff_eq(Vec2::new(0.0, -100.0), 0.001))
            .count(),
        4
    );
}

#[test]
fn each_gun_has_its_own_reload_and_can_be_switched_off() {
    let mut game = lab();
    let [_, quick, off] = [-200.0, 100.0, 200.0].map(|x| game.enemy("armed", Vec2::new(x, 300.0), STILL));
    game.part::<Gun>(quick).set_reload(0.25);
    game.part::<Gun>(off).enabled = false;
    game.ticks(120);
    let shots = game.living::<Shot>();
    assert_eq!([-200.0, 100.0, 200.0].map(|x| shots.iter().filter(|(_, at)| at.x == x).count()), [4, 7, 0]);
}

#[test]
fn the_players_shots_fly_up() {
    let mut game = Game::engine(&BUILT_IN, &RunOptions::new("classic", 0));
    game.ticks(30);
    let shots = game.living::<Shot>();
    assert!(!shots.is_empty() && shots.iter().all(|(shot, at)| shot.direction == Vec2::Y && at.y > -240.0));
}

#[test]
fn a_shot_hits_with_its_leading_point_and_takes_its_attack() {
    let mut game = lab();
    let enemy = game.enemy("tough", STILL, STILL);
    game.shot("long", Side::Player, Vec2::new(0.0, -41.0), STILL);
    game.shot("plain", Side::Player, Vec2::new(24.5, 0.0), STILL);
    game.ticks(6);
    assert_eq!(game.part::<Plane>(enemy).hp, 3);
    game.shot("long", Side::Player, Vec2::new(0.0, -39.0), STILL);
    game.ticks(6);
    assert_eq!((game.part::<Plane>(enemy).hp, game.living::<Shot>().len()), (1, 2));
}

#[test]
fn a_piercing_shot_hits_each_plane_once() {
    let mut game = lab();
    let planes = [0.0, 60.0, 120.0].map(|y| game.enemy("tough", Vec2::Y * y, STILL));
    game.shot("piercing", Side::Player, Vec2::Y * -50.0, Vec2::Y * 100.0);
    game.ticks(180);
    assert_eq!(planes.map(|plane| game.part::<Plane>(plane).hp), [2, 2, 3]);
}

#[test]
fn a_fast_shot_hits_the_first_thin_target_on_its_way() {
    let mut game = lab();
    let planes = [200.0, 100.0].map(|y| game.enemy("sliver", Vec2::Y * y, STILL));
    game.shot("plain", Side::Player, Vec2::Y * -100.0, Vec2::Y * 50_000.0);
    game.ticks(9);
    assert_eq!(planes.map(|plane| game.part::<Life>(plane).is_dead()), [false, true]);
}

#[test]
fn two_shots_in_one_step_kill_and_score_once() {
    let mut game = lab();
    game.enemy("plain", STILL, STILL);
    (0..2).for_each(|_| game.shot("plain", Side::Player, STILL, STILL));
    game.ticks(9);
    assert_eq!((game.run().score, game.run().killed.iter().sum::<u64>(), game.living::<Shot>().len()), (10, 1, 1));
}

#[test]
fn a_shot_is_tested_only_against_its_own_lane() {
    let mut game = lab();
    for lane in 1..10u8 {
        game.enemy("tough", Vec2::new(-216.0 + 48.0 * f32::from(lane), 100.0), STILL);
    }
    game.shot("plain", Side::Player, Vec2::new(-216.0, 100.0), STILL);
    game.ticks(6);
    assert_eq!(game.get::<CollisionProbe>().tests, 0);
}

#[test]
fn a_kill_leaves_an_explosion_at_the_hit_for_half_a_second() {
    let mut game = lab();
    game.enemy("plain", STILL, STILL);
    game.shot("plain", Side::Player, Vec2::new(10.0, -40.0), Vec2::Y * 200.0);
    game.until(|game| !game.get::<Scene>().explosions.is_empty());
    assert!(game.get::<Scene>().explosions[0].0.distance(Vec2::new(10.0, -20.0)) < 0.01);
    game.ticks(27);
    assert_eq!(game.get::<Scene>().explosions.len(), 1);
    game.ticks(3);
    assert!(game.get::<Scene>().explosions.is_empty());
}

#[test]
fn ramming_costs_both_a_hit_point_every_50_ms_and_the_wreck_lingers_harmless() {
    let mut game = lab();
    let at = game.at();
    let enemy = game.enemy("tough", at + 20.0, STILL);
    let states = [(); 5].map(|()| {
        game.ticks(3);
        (game.run().hp[0], game.part::<Plane>(enemy).hp, game.get::<Scene>().planes.len())
    });
    assert_eq!(states, [(5, 2, 2), (4, 1, 2), (3, 0, 2), (3, 0, 2), (3, 0, 1)]);
}

#[test]
fn ramming_keeps_its_pace_at_another_period() {
    let mut game = lab();
    game.change::<Clock>().periods[Module::Collision as usize] = 1;
    let at = game.at();
    game.enemy("tough", at, STILL);
    game.ticks(6);
    assert_eq!(game.run().hp[0], 4);
}

#[test]
fn at_no_hit_points_the_game_ends_and_the_gate_closes_after_the_explosion() {
    let mut game = lab();
    let at = game.at();
    (0..6).for_each(|_| game.shot("plain", Side::Enemy, at, STILL));
    game.ticks(3);
    assert!(game.run().outcome() == Outcome::Lost && is_simulating(game.world()));
    game.ticks(100);
    assert_eq!(game.tick(), 33);
}

#[test]
fn shots_are_done_10_units_outside_and_enemies_100() {
    let mut game = lab();
    let enemies = [359.0, 359.0].map(|y| game.enemy("plain", Vec2::new(200.0, -y), STILL));
    [369.0, 371.0].into_iter().for_each(|y| game.shot("plain", Side::Player, Vec2::Y * y, STILL));
    game.ticks(3);
    (game.part::<Place>(enemies[0]).at.y, game.part::<Place>(enemies[1]).at.y) = (-459.0, -461.0);
    game.ticks(3);
    assert_eq!(
        (game.living::<Shot>().len(), enemies.map(|enemy| game.part::<Life>(enemy).is_dead())),
        (1, [false, true])
    );
}

#[test]
fn cleanup_frees_the_dead_every_five_seconds_and_shots_are_reused() {
    let mut game = lab();
    game.enemy("plain", STILL, STILL);
    game.shot("plain", Side::Player, STILL, STILL);
    let count =
        |game: &mut Game| game.world_mut().query::<AnyOf<(&Plane, &Explosion, &Shot)>>().iter(game.world()).count();
    game.ticks(299);
    assert_eq!(count(&mut game), 4);
    game.ticks(1);
    assert_eq!(count(&mut game), 2);
    game.shot("plain", Side::Player, STILL, STILL);
    game.ticks(3);
    assert_eq!((count(&mut game), game.living::<Shot>().len()), (2, 1));
}

#[test]
fn over_100_000_ticks_the_rates_hold_and_entities_stay_bounded() {
    let mut game = Game::engine(&BUILT_IN, &RunOptions { invulnerable: true, ..RunOptions::new("classic", 3) });
    let mut most = [0; 2];
    for second in 0..2000 {
        game.ticks(50);
        let count = game.world_mut().query_filtered::<(), Without<IsResource>>().iter(game.world()).count();
        most[second / 1000] = most[second / 1000].max(count);
        for (plane, at) in game.enemies() {
            assert_eq!(((at.x + 216.0) % 48.0, plane.hitbox), (0.0, plane.size));
        }
    }
    assert!(most[1] < 150 && most[1] < most[0] * 3 / 2, "{most:?}");
    let spawned = Summary::of(game.world_mut()).spawned;
    for (kind, chance) in [("wasp", 0.07 / 3.0), ("moth", 0.07 / 3.0), ("dart", 0.07 / 3.0), ("bruiser", 0.01)] {
        let expected: f64 = 100_000.0 / 3.0 * chance;
        assert!((spawned[kind] as f64 - expected).abs() < 3.5 * expected.sqrt(), "{spawned:?}");
    }
}

#[test]
fn there_is_no_safe_place_to_stand_at_the_start() {
    for seed in 0..10 {
        let mut game = Game::engine(&BUILT_IN, &RunOptions::new("classic", seed));
        game.ticks(10_000);
        assert_eq!(game.run().outcome(), Outcome::Lost);
    }
}
