//! What rules version 2 corrected. Each test gives the result under version 1, and then under the latest.

use bevy::prelude::*;
use cloudbreak_source::RulesVersion;

use super::rig::{Game, modded};
use crate::engine::objects::{Controls, Laser, Pickup, Place, Plane, Player, Side, limit_faults, spawn_pickup};
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::start::begin;

const MODE: &str = r#"(ship: "ship", stages: true, start: (0, -200), chain: (time: 9, step: 9, most: 2),
    break: (start: 1, ready: 0.5, graze: 30, graze_gain: 0.1, graze_score: 1, near: 500, kill_gain: 0.1, reach: 900, time: 0.2))"#;

fn plane(fields: &str) -> String {
    format!(r#"(art: "wasp", size: (20, 20), {fields})"#)
}

/// What `play` finds under each version, with a ship of these fields and a mod of these files.
fn under_both<T>(ship: &str, files: &[(&str, &str)], play: impl Fn(&mut Game) -> T) -> [T; 2] {
    let (ship, target) = (plane(&format!("hp: 100, {ship}")), plane("hp: 100"));
    let mut all = std::collections::BTreeMap::from([
        ("modes/test.ron", MODE),
        ("stages/test.ron", "(timeline: [Wait(99)])"),
        ("planes/ship.ron", &ship),
        ("planes/target.ron", &target),
        ("shots/blank.ron", r#"(art: "orb", attack: 0)"#),
        ("shots/piercing.ron", r#"(art: "orb", hp: 9)"#),
        ("guns/plain.ron", r#"(shot: "orb", reload: 0.1)"#),
        ("guns/beam.ron", r#"(shot: "orb", pattern: "beam", delay: 0, reload: 99)"#),
        ("patterns/beam.ron", "[Laser(warning: 0.1, lasts: 1)]"),
    ]);
    all.extend(files.iter().copied());
    let content = modded(&Vec::from_iter(all));
    let options = RunOptions { stage: Some("test".into()), ..RunOptions::new("test", 0) };
    [RulesVersion(1), RulesVersion::LATEST].map(|rules| {
        let mut game = Game::engine(&content, &options);
        begin(game.world_mut(), Setup::new(content.clone(), &options).unwrap().under(rules));
        play(&mut game)
    })
}

fn fired(game: &Game) -> u64 {
    game.run().fired.iter().sum()
}

#[test]
fn a_shot_with_no_attack_passes_through_both_sides_and_is_not_grazed() {
    let found = under_both("", &[], |game| {
        let (at, target) = (game.at(), game.enemy("target", Vec2::ZERO, Vec2::ZERO));
        game.shot("blank", Side::Enemy, at + Vec2::X * 25.0, Vec2::ZERO);
        game.shot("blank", Side::Enemy, at, Vec2::ZERO);
        game.shot("blank", Side::Player, Vec2::ZERO, Vec2::ZERO);
        game.ticks(3);
        (game.run().hits_taken, game.run().score, game.part::<Plane>(target).last_hit.is_some(), game.enemy_shots())
    });
    assert_eq!(found, [(1, 1, true, 1), (0, 0, false, 2)]);
}

#[test]
fn a_ram_or_a_break_with_no_damage_is_no_hit() {
    let mode = MODE.replace("stages: true", "stages: true, ram: (damage: 0)");
    let found = under_both("", &[("modes/test.ron", &mode)], |game| {
        let (at, far) = (game.at(), game.enemy("target", Vec2::ZERO, Vec2::ZERO));
        game.enemy("target", at, Vec2::ZERO);
        game.ticks(1);
        game.ticks_with(20, Controls::TAP);
        (game.run().hits_taken, game.part::<Plane>(far).last_hit.is_some())
    });
    assert_eq!(found, [(1, true), (0, false)]);
}

#[test]
fn a_laser_of_either_side_burns_ten_times_a_second() {
    let found = under_both(r#"gun: "beam""#, &[("planes/enemy.ron", &plane(r#"hp: 100, gun: "beam""#))], |game| {
        let enemy = game.enemy("enemy", Vec2::Y * 200.0, Vec2::ZERO);
        game.ticks(90);
        (game.part::<Plane>(enemy).hp, game.run().hp[0])
    });
    assert_eq!(found, [(99, 99), (90, 90)]);
}

#[test]
fn a_laser_stays_on_its_plane() {
    let found = under_both("", &[("planes/enemy.ron", &plane(r#"gun: "beam""#))], |game| {
        let enemy = game.enemy("enemy", Vec2::Y * 200.0, Vec2::X * 120.0);
        let offset = |_| {
            game.ticks(1);
            game.living::<Laser>()[0].1.distance(game.part::<Place>(enemy).at).round() as u32
        };
        (0..9).map(offset).max()
    });
    assert_eq!(found, [Some(2), Some(0)]);
}

#[test]
fn nothing_aims_at_an_intangible_plane_or_counts_it() {
    let files = [
        ("planes/cloud.ron", &*plane("speed: 0, intangible: true, score: 7")),
        ("planes/carrier.ron", &plane(r#"parts: [(plane: "cloud")]"#)),
        ("guns/aimed.ron", r#"(shot: "orb", pattern: "aimed", delay: 0.1, reload: 99)"#),
        ("stages/test.ron", r#"(timeline: [Wave(plane: "cloud", x: 200, y: -200), Wait(99)])"#),
    ];
    let found = under_both(r#"gun: "aimed""#, &files, |game| {
        let carrier = game.enemy("carrier", Vec2::Y * 300.0, Vec2::ZERO);
        game.part::<Plane>(carrier).hp = 0;
        game.ticks(10);
        let flies_up = game.living::<crate::Shot>()[0].0.direction.y > 0.99;
        (flies_up, game.run().score)
    });
    assert_eq!(found, [(false, 7), (true, 0)]);
}

#[test]
fn a_ship_turns_lies_on_the_ground_and_leaves_its_drops() {
    let found = under_both(r#"turns: true, ground: true, drops: ["gem"]"#, &[], |game| {
        let at = game.at();
        game.enemy("target", at, Vec2::ZERO);
        *game.own::<Controls>() = Controls::steering(Vec2::X);
        game.ticks(1);
        let (nose, hits) = (game.own::<Plane>().tilt.rotate(Vec2::Y).round(), game.run().hits_taken);
        game.own::<Plane>().hp = 0;
        game.ticks(1);
        (nose, hits, game.living::<Pickup>().len())
    });
    assert_eq!(found, [(Vec2::Y, 1, 0), (Vec2::X, 0, 1)]);
}

#[test]
fn a_ship_with_no_gun_of_its_own_fires_its_others_when_they_apply() {
    let count = |game: &mut Game, buttons| {
        let before = fired(game);
        game.ticks_with(60, buttons);
        fired(game) - before
    };
    let focused =
        under_both(r#"focus_guns: ["plain"]"#, &[], |game| [0, Controls::FOCUS, 0].map(|held| count(game, held)));
    assert_eq!(focused, [[0, 0, 0], [0, 10, 0]]);
    let upgraded = under_both(r#"upgrades: ["plain"]"#, &[], |game| {
        let before = count(game, 0);
        game.own::<Plane>().power = 1;
        [before, count(game, 0)]
    });
    assert_eq!(upgraded, [[0, 0], [0, 10]]);
}

#[test]
fn a_hit_on_a_ships_part_is_no_hit_on_the_player_and_a_piercing_shot_hits_it_once() {
    let found = under_both(r#"parts: [(plane: "target", at: (100, 0))]"#, &[], |game| {
        let at = game.at() + Vec2::X * 100.0;
        game.shot("piercing", Side::Enemy, at, Vec2::ZERO);
        game.ticks(5);
        (game.run().hits_taken, game.living::<Plane>()[1].0.hp)
    });
    assert_eq!(found, [(5, 95), (0, 99)]);
    let charges = under_both(r#"parts: [(plane: "target", at: (100, 0))]"#, &[], |game| {
        game.own::<Player>().charge = 0;
        let world = game.world_mut();
        world.query_filtered::<&mut Plane, Without<Player>>().single_mut(world).unwrap().hp = 0;
        game.ticks(1);
        game.own::<Player>().charge
    });
    assert_eq!(charges, [100, 0]);
}

#[test]
fn a_short_shield_does_not_cut_a_long_one() {
    let files = [
        ("pickups/long.ron", r#"(art: "orb", gives: Shield(10))"#),
        ("pickups/short.ron", r#"(art: "orb", gives: Shield(1))"#),
    ];
    let found = under_both("", &files, |game| {
        for name in ["long", "short"] {
            let (kind, at) = (game.get::<Setup>().content.pickups.find(name).unwrap(), game.at());
            spawn_pickup(game.world_mut(), kind, at);
        }
        game.ticks(1);
        game.own::<Plane>().shield_until
    });
    assert_eq!(found, [61, 601]);
}

#[test]
fn parts_count_toward_the_limit_on_planes_and_a_boss_always_enters() {
    let parts = format!("speed: 0, parts: [{}]", r#"(plane: "target"),"#.repeat(15));
    let files = [
        ("planes/hive.ron", &*plane(&parts)),
        ("formations/crowd.ron", "(count: 200)"),
        ("bosses/hive.ron", r#"(plane: "hive", phases: [(hp: 9)])"#),
        (
            "stages/test.ron",
            r#"(timeline: [Wave(plane: "hive", formation: "crowd", y: 99), Wait(0.05), Boss("hive")])"#,
        ),
    ];
    let found = under_both("", &files, |game| {
        game.ticks(1);
        let crowd = game.enemies().len();
        game.ticks(5);
        (crowd, game.enemies().len() - crowd)
    });
    assert_eq!(found, [(3200, 0), (1984, 16)]);
}

#[test]
fn five_times_as_many_shots_may_live_and_the_fault_names_the_limit() {
    let files = [("patterns/beam.ron", "[Repeat(every: 0.05, steps: [Ring(count: 10000, speed: 1)])]")];
    let found = under_both(r#"gun: "beam""#, &files, |game| {
        game.ticks(60);
        (fired(game), limit_faults(game.get(), game.run())[0].message.split(' ').find_map(|word| word.parse().ok()))
    });
    assert_eq!(found, [(20_000, Some(20_000)), (100_000, Some(100_000))]);
}
