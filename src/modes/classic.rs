//! Classic: enemies enter by chance, each down a random lane.

use bevy::prelude::*;

use crate::engine::Dice;
use crate::engine::clock::{Clock, Movement, Step};
use crate::engine::objects::{NewPlane, Queue, Serial, Spawn};
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, spawn_random_enemies.in_set(Step::Enter));
}

pub(super) fn spawn_random_enemies(setup: Res<Setup>, clock: Res<Clock>, mut dice: Dice, mut queue: ResMut<Queue>) {
    let field = setup.field();
    for tick in clock.moving() {
        for spawner in setup.mode().spawns.iter().filter(|spawner| tick.is_multiple_of(spawner.every)) {
            if dice.fraction() < spawner.chance {
                let kind = spawner.planes[dice.below(spawner.planes.len())];
                let lane = dice.below(spawner.lanes as usize) as f32;
                let x = field.min.x + (lane + 0.5) * field.size().x / spawner.lanes as f32;
                let at = Vec2::new(x, field.max.y + setup.content.planes[kind].size.y / 2.0);
                queue.spawns.push((Serial::default(), Spawn::Plane(NewPlane::new(kind, at))));
            }
        }
    }
}
