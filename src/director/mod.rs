//! Starts, feeds, records, suspends and resumes a run.
//!
//! Systems that run the simulation's schedules take the whole `World`. Other modules call them through `Commands`.

mod driving;
mod ghost;
mod keyframes;
mod logging;
mod moments;
mod resume_point;
mod saving;
mod seeking;
mod starting;
mod state;
mod stepping;
mod watching;

use bevy::prelude::*;

use crate::engine::pace::{Frame, TickPacer};

pub(crate) use driving::fast_forward;
pub(crate) use moments::{put_aside, rebuild, rehearse, show_moment};
pub(crate) use saving::{finish, suspend, suspend_and_wait, suspend_or_finish};
#[cfg(test)]
pub(crate) use seeking::seek;
pub(crate) use seeking::{rerun, seek_bookmark};
pub(crate) use starting::{NewRun, race, resume, resume_further, start};
pub(crate) use state::{Director, Pilot, RunPurpose};
pub(crate) use watching::{end_review, review, take_over, take_over_again, watch};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Director>().add_plugins((ghost::plugin, saving::plugin));
    app.world_mut().resource_mut::<TickPacer>().driver = driving::drive;
    app.add_systems(Update, watching::collect_keyframes.in_set(Frame::Commands));
    // After the screens, which ask for it.
    app.add_systems(PostUpdate, seeking::seek_further);
}
