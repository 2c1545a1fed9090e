//! Collision: finds hits, takes hit points, marks the dead and starts explosions.

mod broad_phase;
mod damage;
mod deaths;
mod hits;
mod lasers;
mod pickups;
mod plain;
mod ramming;
mod shots;

use bevy::prelude::*;

use super::clock::{Collision, Step};
use super::objects::{Laser, Life, Place, Shot, SweepStart};
use super::run::Run;
use super::setup::Setup;
use broad_phase::{BroadPhaseIndex, index_targets};

pub(super) fn plugin(app: &mut App) {
    let hits = (
        index_targets,
        lasers::renew_lasers,
        shots::sweep_shots,
        lasers::sweep_lasers,
        plain::sweep_plain_shots,
        hits::apply_shot_hits,
        hits::run_death_steps,
        ramming::ram,
        ramming::hit_terrain,
        damage::clear_shots_near_hit_player,
        pickups::collect,
    );
    app.init_resource::<BroadPhaseIndex>().init_resource::<shots::Contacts>().init_resource::<hits::SpentShots>();
    app.add_systems(Collision, hits.chain().in_set(Step::Hit).run_if(|run: Res<Run>| !run.is_over()));
    app.add_systems(Collision, (deaths::kill_planes, end_sweeps).chain().in_set(Step::Deaths));
    app.add_systems(Collision, deaths::set_last_tick.after(Step::Spawn));
}

fn end_sweeps(setup: Res<Setup>, mut objects: Query<(&Place, &mut SweepStart, &mut Life, Has<Shot>, Has<Laser>)>) {
    let limits = setup.shot_limits();
    for columns in objects.contiguous_iter_mut().expect("objects are stored in tables") {
        let (places, mut swept, mut lives, is_shot, is_laser) = columns;
        places.iter().zip(swept.bypass_change_detection()).for_each(|(place, swept)| swept.0 = place.at);
        // Movement keeps a shot that has just left the field, so that its last path is swept. It ends here.
        if is_shot && !is_laser {
            Life::end_outside(lives.bypass_change_detection(), places, limits, |_| true);
        }
    }
}
