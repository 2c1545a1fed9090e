//! Tile maps.

use bevy::prelude::*;
use cloudbreak_content::Name;
use serde::{Deserialize, Serialize};

use crate::engine::space::{Bounds, Index};

/// A stretch of map. Its tiles are placed relative to it, so they never move or drift.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Chunk {
    /// The pool of tiles: emptied and refilled, never freed. They are drawn in this order.
    pub tiles: Vec<Tile>,
    /// The solid tiles, indexed when the chunk was built.
    pub index: Index,
    /// The bounds of all its tiles.
    pub area: Bounds,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub art: Name,
    pub at: Vec2,
    pub upside_down: bool,
    pub solid: Option<Bounds>,
}
