//! What a script asks of the game, besides firing shots.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::glide::Glide;
use crate::step_id::StepId;
use crate::surroundings::Signal;

#[derive(Clone, Debug)]
pub enum Request {
    Signal(Signal),
    /// For the script's plane, or the plane that it is a part of.
    Move(Glide),
    /// The same plane takes the path with this index.
    Fly(u32),
    Launch(Launch),
    Sound(Arc<str>),
    Show(Sign),
    /// The id of a text.
    Warn(Arc<str>),
}

/// A plane that is called in. Its kind, path and gun are indexes.
#[derive(Clone, Debug)]
pub struct Launch {
    pub step: StepId,
    pub plane: u32,
    pub at: Vec2,
    pub path: Option<u32>,
    /// A unit vector.
    pub direction: Vec2,
    /// Units a second.
    pub speed: Option<f32>,
    pub gun: Option<u32>,
    pub mirrored: bool,
}

/// Something harmless that shows what is coming.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sign {
    pub shape: SignShape,
    pub at: Vec2,
    pub size: Vec2,
    pub ticks: u32,
    pub tint: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SignShape {
    Charge,
    Circle,
    Box,
}
