//! Movement: planes fly, guns fire, shots move, and what leaves the field is done.

mod flight;
mod guns;
mod leaving;
mod plain;
mod shots;
mod sieve;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((flight::plugin, plain::plugin, shots::plugin, guns::plugin, leaving::plugin));
}
