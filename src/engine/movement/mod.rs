//! Movement: planes fly, guns fire, shots move, and what leaves the field is marked dead.

mod culler;
mod flight;
mod guns;
mod leaving;
mod mounts;
mod plain;
mod script_inputs;
mod scripted;
mod shots;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        flight::plugin,
        mounts::plugin,
        script_inputs::plugin,
        plain::plugin,
        shots::plugin,
        scripted::plugin,
        guns::plugin,
        leaving::plugin,
    ));
}
