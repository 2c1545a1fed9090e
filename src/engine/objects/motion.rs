//! Where an object is, and how it moves.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Where an object is: in units from the centre of the field, y up.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Place {
    /// Its centre.
    pub at: Vec2,
}

/// An object's position at the last step of Collision. Plain shots lack it: it follows from their velocity.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[require(LastPublished)]
pub(crate) struct SweepStart(pub Vec2);

/// An object's velocity, in units a second.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Velocity(pub Vec2);

/// Where Rendering last published an object. It is no part of the simulation.
#[derive(Component, Clone, Copy, Default)]
pub(crate) struct LastPublished(pub Option<Vec2>);
