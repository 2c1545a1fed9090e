//! Everything that the game is made of, read from a stack of folders and checked.

mod arcade;
mod art;
mod checked;
mod course;
mod cycles;
mod files;
mod fingerprint;
mod kind;
mod loader;
mod modes;
mod music;
mod paths;
mod planes;
mod preview;
mod readers;
mod recording;
mod scenery;
mod schema;
mod sounds;
mod stack;
mod stages;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use arcade::{Break, Chain, Endless, FULL_METER, Interlude};
pub use art::Art;
pub use checked::Content;
pub use course::{Course, Medal, Movers};
pub use files::Files;
pub use fingerprint::fingerprint;
pub use kind::Kind;
pub use modes::{BroadPhase, Mode, Steering};
pub use music::{Instrument, Music, Tune, Voice};
pub use paths::{FlightPath, Formation};
pub use planes::{GunKind, PickupEffect, PickupKind, PlaneKind, ShotKind};
pub use preview::PatternPreview;
pub use recording::{Playback, RATE, Recording, Resampler};
pub use scenery::{Rgba, Scenery};
pub use schema::Schema;
pub use sounds::{Layer, Sound, Waveform};
pub use stack::{ContentStack, Disk};
pub use stages::{BossKind, Difficulty, Stage, TimelineEntry, Wave};
pub use table::{Id, Name, Table};
pub use text::Texts;
