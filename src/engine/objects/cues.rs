//! The simulation's output for sound, effects and the HUD. None of it affects the simulation.

use bevy::prelude::*;
use cloudbreak_content::Name;
use serde::{Deserialize, Serialize};

/// An event for sound, visual effects or vibration.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Cue {
    Sound(Name),
    /// An enemy was hit here.
    Spark(Vec2),
    /// A player was hit here.
    Hurt(Vec2),
    /// Something this wide blew up.
    Blast(f32),
    /// A shot was grazed here.
    Graze(Vec2),
    /// A pickup worth this score was taken here.
    Collected(Vec2, u32),
}

/// The cues of the tick in progress.
#[derive(Resource, Default)]
pub(crate) struct Cues(pub Vec<Cue>);

impl Cues {
    pub fn sound(&mut self, name: Option<&Name>) {
        self.0.extend(name.cloned().map(Cue::Sound));
    }
}

/// The scenery, music and words that go with this moment of the run.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Presentation {
    pub scenery: Option<Name>,
    /// The scenery that is fading out, and how much of it is left.
    pub fading: Option<(Name, f32)>,
    /// How far a side-scroller has flown. Other modes scroll down, with time.
    pub side_scroll_distance: Option<f64>,
    pub music: Option<Name>,
    pub caption: Option<Caption>,
    /// The fraction left of the boss's phase, and the number of phases still to come.
    pub boss: Option<(f32, u32)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Caption {
    pub text: Name,
    pub since: u32,
    pub alarm: bool,
}

/// Collision's statistics and test settings.
#[derive(Resource, Default)]
pub(crate) struct CollisionProbe {
    /// Box tests in its last step.
    pub tests: u32,
    /// Enlarges players' hitboxes against threats but not pickups, to prove a flight with room to spare.
    pub margin: f32,
}
