//! What scripts see and aim at. Movement gathers it once a step, before any of them runs.

use bevy::prelude::*;
use cloudbreak_content::Content;
use cloudbreak_patterns::{ScriptContext, Signal, Surroundings};
use serde::{Deserialize, Serialize};

use super::{Life, Place, Player, Side};
use crate::engine::setup::SEATS;

/// Where each living player is.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct PlayerPlaces([Option<Vec2>; SEATS]);

impl PlayerPlaces {
    pub fn of<'a>(players: impl IntoIterator<Item = (&'a Player, &'a Place, &'a Life)>) -> Self {
        let mut found = Self::default();
        players
            .into_iter()
            .filter(|(.., life)| !life.is_dead())
            .for_each(|(player, place, _)| found.0[player.seat] = Some(place.at));
        found
    }

    pub fn all(self) -> impl Iterator<Item = Vec2> {
        self.0.into_iter().flatten()
    }

    #[inline]
    pub fn nearest(self, to: Vec2) -> Option<Vec2> {
        match self.0 {
            [Some(first), Some(second)] if second.distance_squared(to) < first.distance_squared(to) => Some(second),
            [first, second] => first.or(second),
        }
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ScriptInputs {
    pub surroundings: Surroundings,
    pub players: PlayerPlaces,
    /// Those on the field that can be aimed at, in order of serial.
    pub enemies: Vec<Vec2>,
    /// To be heard in the next step of Movement.
    pub sent: Vec<Signal>,
    /// The tick at which the boss's phase began or, with no boss, the stage.
    pub phase_start: u32,
}

impl ScriptInputs {
    /// An enemy aims at the nearest player, and a player at the nearest enemy on the field.
    #[inline]
    pub fn target(&self, at: Vec2, side: Side) -> Vec2 {
        match side {
            Side::Enemy => self.players.nearest(at).unwrap_or(at + Vec2::NEG_Y),
            Side::Player => self
                .enemies
                .iter()
                .copied()
                .min_by_key(|enemy| enemy.distance_squared(at).to_bits())
                .unwrap_or(at + Vec2::Y),
        }
    }

    #[inline]
    pub fn context<'a>(&'a self, content: &'a Content, at: Vec2, side: Side, rank: f64) -> ScriptContext<'a> {
        let (programs, shot_speeds, surroundings) = (&content.patterns.items, &content.shot_speeds, &self.surroundings);
        ScriptContext { programs, shot_speeds, surroundings, at, target: self.target(at, side), rank, fixed_rand: None }
    }
}
