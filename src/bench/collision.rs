//! `collision`: a step of Classic's periods with lanes, against the same with all pairs.

use bevy::prelude::*;
use cloudbreak_content::Id;
use cloudbreak_patterns::{FiredShot, fraction, mix};

use super::Case;
use super::report::{Side as Measured, Times};
use super::scene::setup_of;
use crate::engine::checksum;
use crate::engine::objects::{CollisionProbe, Life, NewPlane, Plane, Player, Queue, Shot, Side, Spawn};
use crate::engine::run::Run;
use crate::engine::tick::step_without_rendering;
use crate::modes::headless;

pub(crate) struct CollisionScene {
    enemies: usize,
    shots: usize,
    field: Vec2,
    /// As in Classic, a lane is one enemy wide.
    lanes: u32,
    /// The two sides take turns of this many steps, so that a busy machine slows both.
    steps_per_turn: usize,
}

/// A scene running with one broad phase.
struct Trial {
    world: World,
    rng_state: u64,
    times: Times,
    /// Box tests a step.
    tests: f64,
}

impl Trial {
    fn side(mut self, name: &'static str) -> Measured {
        self.times.side(name, self.world.resource::<Run>().score, checksum(&mut self.world))
    }
}

const TURNS: usize = 10;
pub(crate) const CLASSIC: CollisionScene =
    CollisionScene { enemies: 15, shots: 20, field: Vec2::new(480.0, 720.0), lanes: 10, steps_per_turn: 500 };
/// A thousand of Classic's enemies would cover its field five times over.
const SWARM: CollisionScene =
    CollisionScene { enemies: 1000, shots: 10_000, field: Vec2::splat(2000.0), lanes: 200, steps_per_turn: 20 };

fn living<F: bevy::ecs::query::QueryFilter>(world: &mut World) -> usize {
    world.query_filtered::<&Life, F>().iter(world).filter(|life| !life.is_dead()).count()
}

impl CollisionScene {
    /// Queues replacements for what has been killed or has left the field, at seeded positions.
    fn respawn(&self, world: &mut World, rng_state: &mut u64) {
        let mut random_position = || {
            *rng_state = mix(*rng_state);
            (Vec2::new(fraction(*rng_state) as f32, fraction(mix(!*rng_state)) as f32) - 0.5) * self.field
        };
        let (enemies, shots) = (living::<(With<Plane>, Without<Player>)>(world), living::<With<Shot>>(world));
        let (born, width) = (world.resource::<crate::Clock>().tick + 3, self.field.x / self.lanes as f32);
        let queue = world.resource_mut::<Queue>().into_inner();
        for _ in enemies..self.enemies {
            let at = random_position();
            let at = at.with_x(((at.x / width).floor() + 0.5) * width);
            queue.spawns.push((default(), Spawn::Plane(NewPlane::new(Id::new(0), at))));
        }
        for _ in shots..self.shots {
            let fired_shot = FiredShot { at: random_position(), direction: Vec2::Y, speed: 8.0, ..FiredShot::BLANK };
            queue.add_stray_shot(fired_shot, Side::Player, born);
        }
    }

    fn start(&self, broad_phase: &str) -> Trial {
        let (Vec2 { x, y }, width) = (self.field, self.field.x / self.lanes as f32);
        let periods = "(movement: 0.05, collision: 0.05, rendering: 0.05, cleanup: 5)";
        let world = headless(&setup_of(&[
            (
                "modes/bench.ron",
                &format!(r#"(ship: "ship", field: ({x}, {y}), periods: {periods}, broad_phase: {broad_phase})"#),
            ),
            ("planes/enemy.ron", &format!(r#"(art: "wasp", size: ({width}, {}), hp: 3, score: 1)"#, width * 5.0 / 6.0)),
            ("planes/ship.ron", r#"(art: "skylark", size: (56, 52))"#),
            ("shots/bolt.ron", r#"(art: "orb")"#),
        ]));
        Trial { world, rng_state: 0, times: default(), tests: 0.0 }
    }

    fn step(&self, Trial { world, rng_state, times, tests }: &mut Trial) {
        self.respawn(world, rng_state);
        times.add(|| (0..3).for_each(|_| _ = step_without_rendering(world)));
        *tests += f64::from(world.resource::<CollisionProbe>().tests) / (TURNS * self.steps_per_turn) as f64;
    }

    pub fn measure(&self) -> Case {
        let mut trials = [self.start(&format!("Lanes({})", self.lanes)), self.start("AllPairs")];
        for trial in &mut trials {
            // The first step spawns everything at once.
            self.step(trial);
            (trial.times, trial.tests) = default();
        }
        for _ in 0..TURNS {
            trials.iter_mut().for_each(|trial| (0..self.steps_per_turn).for_each(|_| self.step(trial)));
        }
        let [ours, baseline] = trials;
        let (tests, all) = (ours.tests, baseline.tests);
        let case = format!("a step with {} enemies and {} shots", self.enemies, self.shots);
        Case::new(case, ours.side("lanes"), baseline.side("all pairs"))
            .with("box_tests", tests)
            .with("box_tests_of_all_pairs", all)
    }
}

pub(crate) fn run() -> Vec<Case> {
    vec![CLASSIC.measure(), SWARM.measure()]
}
