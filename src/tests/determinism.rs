use std::time::Duration;

use bevy::prelude::*;
use cloudbreak_patterns::mix;

use super::rig::{BUILT_IN, Game, lab, stage};
use crate::autopilot::Autopilot;
use crate::engine::clock::Module;
use crate::engine::objects::{ControlFeed, SeatControls, Serial};
use crate::engine::pace::{MAX_CATCH_UP, TickPacer};
use crate::engine::setup::RunOptions;
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::engine::tick::step;

const TICKS: u32 = 3600;

#[derive(Resource, Clone)]
struct Script(Vec<SeatControls>);

fn scripted_step(world: &mut World) -> bool {
    let given = world.resource::<Script>().0.get(world.resource::<crate::Clock>().tick() as usize).copied();
    world.resource_mut::<ControlFeed>().given = given;
    given.is_some() && step(world)
}

/// A game that flies the same controls as the autopilot did.
struct Trial {
    options: RunOptions,
    script: Script,
    checksum: u64,
}

impl Trial {
    fn all() -> impl Iterator<Item = Self> {
        let pair = RunOptions { ship: Some("petrel".into()), second_ship: Some("kestrel".into()), ..stage("dusk") };
        ["classic", "canyon", "endless"].map(|mode| RunOptions::new(mode, 11)).into_iter().chain([pair]).map(
            |options| {
                let (mut game, mut pilot, mut script) =
                    (Game::engine(&BUILT_IN, &options), Autopilot::default(), Vec::new());
                for _ in 0..TICKS {
                    script.push(pilot.controls(game.world_mut()));
                    game.change::<ControlFeed>().given = script.last().copied();
                    assert!(step(game.world_mut()));
                }
                Self { options, script: Script(script), checksum: game.checksum() }
            },
        )
    }

    fn game(&self, periods: &[(Module, u32)]) -> Game {
        let mut game =
            Game::engine(&BUILT_IN, &RunOptions { periods: periods.iter().copied().collect(), ..self.options.clone() });
        game.insert_resource(self.script.clone()).world_mut().resource_mut::<TickPacer>().driver = scripted_step;
        game
    }
}

#[test]
fn frame_rates_and_the_periods_of_cleanup_and_rendering_give_one_checksum() {
    for trial in Trial::all() {
        for (rate, cleanup, rendering) in [(30, 1, 1), (60, 7, 2), (144, 300, 5), (240, 3600, 60)] {
            let mut game = trial.game(&[(Module::Cleanup, cleanup), (Module::Rendering, rendering)]);
            (0..rate * TICKS / 60)
                .for_each(|_| game.frame(Duration::from_nanos(1_000_000_000u64.div_ceil(rate.into()))));
            assert_eq!((game.tick(), game.checksum()), (TICKS, trial.checksum), "{} at {rate} Hz", trial.options.mode);
        }
    }
}

#[derive(Component)]
struct Aside;

#[test]
fn the_order_of_storage_plays_no_part() {
    for trial in Trial::all() {
        let (mut game, mut bits) = (trial.game(&[]), 1);
        let mut objects = game.world_mut().query_filtered::<Entity, With<Serial>>();
        while scripted_step(game.world_mut()) {
            for entity in objects.iter(game.world()).collect::<Vec<_>>() {
                bits = mix(bits);
                let mut entity = game.world_mut().entity_mut(entity);
                _ = if bits % 2 == 0 { entity.insert(Aside) } else { entity.remove::<Aside>() };
            }
        }
        assert_eq!(game.checksum(), trial.checksum, "{}", trial.options.mode);
    }
}

#[test]
fn a_run_restored_into_a_fresh_app_at_random_ticks_goes_on_the_same() {
    for trial in Trial::all() {
        let mut game = trial.game(&[]);
        while scripted_step(game.world_mut()) {
            if mix(game.tick().into()).is_multiple_of(80) {
                let bytes = postcard::to_stdvec(&snapshot(game.world_mut())).unwrap();
                game = trial.game(&[]);
                restore(game.world_mut(), &postcard::from_bytes::<Snapshot>(&bytes).unwrap());
            }
        }
        assert_eq!(game.checksum(), trial.checksum, "{}", trial.options.mode);
    }
}

#[test]
fn another_seed_deals_other_enemies() {
    let [first, second] = [1, 2].map(|seed| {
        let mut game = Game::engine(&BUILT_IN, &RunOptions::new("classic", seed));
        game.ticks(300);
        game.enemies().into_iter().map(|(_, at)| at).collect::<Vec<_>>()
    });
    assert_ne!(first, second);
}

#[test]
fn after_a_stall_a_few_ticks_are_caught_up_and_the_rest_dropped() {
    let mut game = lab();
    game.frame(Duration::from_secs(10));
    game.frames(1);
    assert_eq!(game.tick(), MAX_CATCH_UP + 1);
}
