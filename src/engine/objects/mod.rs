//! The components and resources that the five modules share.

mod controls;
mod cues;
mod firing;
mod guns;
mod life;
mod limits;
mod motion;
mod new_planes;
mod planes;
mod proximity;
mod queue;
mod requests;
mod route;
mod script_inputs;
mod scroll;
mod shots;
mod spawning;
mod terrain;
mod trace;

use bevy::prelude::*;

use super::saved_state::SavedState;

pub use super::serial::Serial;
pub use controls::Controls;
pub(crate) use controls::{ControlFeed, Intent, SeatControls};
pub(crate) use cues::{BossStatus, Caption, Casualty, CollisionProbe, Cue, Cues, Presentation, ShownSecret, ShownSign};
pub use guns::Gun;
pub(crate) use guns::{Armament, GunList, GunSlot};
pub use life::Life;
pub(crate) use life::{Expiry, LifeFlag, set_bits};
pub(crate) use limits::{MAX_TIMELINES, limit_faults};
pub(crate) use motion::{LastPublished, SweepStart};
pub use motion::{Place, Velocity};
pub(crate) use new_planes::{first_gun, spawn_object, spawn_plane, spawn_player};
pub(crate) use planes::{AutoBreak, LastHit, Mount, Pickup, Remains, Side};
pub use planes::{Plane, Player};
pub(crate) use proximity::{ProximityFilter, ROUNDING_MARGIN};
pub(crate) use queue::{NewPlane, OwnerPose, Queue, ShotSource, Spawn};
pub(crate) use route::Route;
pub(crate) use script_inputs::{PlayerPlaces, ScriptInputs};
pub(crate) use scroll::Scroll;
pub use shots::{Explosion, Shot};
pub(crate) use shots::{GrazeCandidates, Laser, Pierced, PlainShotFilter, Pool, Ring, Scripted, WakeTick};
pub use spawning::Spawns;
pub(crate) use spawning::spawn_pickup;
pub(crate) use terrain::{Chunk, Tile};
pub(crate) use trace::{BeatId, Maker, Playing, TimelineId, Trace};

pub(super) fn plugin(app: &mut App) {
    app.save_component::<Place>().save_component::<Velocity>().save_component::<Life>().save_component::<Expiry>();
    app.save_component::<Plane>().save_component::<Gun>().save_component::<Route>().save_component::<Mount>();
    app.save_component::<Shot>().save_component::<Scripted>().save_component::<WakeTick>().save_component::<Laser>();
    app.save_component::<Explosion>().save_component::<Pickup>().save_component::<Chunk>().save_component::<Ring>();
    app.save_component::<Controls>().save_component::<Player>().save_resource::<Presentation>();
    app.save_component::<Armament>()
        .save_component::<Remains>()
        .save_resource::<ScriptInputs>()
        .save_resource::<Scroll>();
    app.init_resource::<Pool>().init_resource::<Cues>().init_resource::<CollisionProbe>();
    app.save_component::<SweepStart>()
        .save_component::<Pierced>()
        .init_resource::<GrazeCandidates>()
        .init_resource::<ProximityFilter>();
    app.init_resource::<ControlFeed>().init_resource::<Intent>().add_message::<Cue>();
    app.add_plugins(spawning::plugin);
}
