//! A run of a scene's own content.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, Files};
use cloudbreak_source::RulesVersion;

use crate::engine::objects::{NewPlane, spawn_plane};
use crate::engine::setup::{RunOptions, Setup};

/// An invulnerable run of the mode `bench`, among these files.
pub(super) fn setup_of(files: &[(&str, &str)]) -> Setup {
    let files = files.iter().map(|(name, text)| (name.to_string(), text.to_string()));
    setup_of_files(&files.collect()).expect("a scene's own content is sound")
}

/// The same, or the first fault.
pub(super) fn setup_of_files(files: &BTreeMap<String, String>) -> Result<Setup, String> {
    let content =
        Content::read(Files::of_replay(files, RulesVersion::LATEST)).map_err(|faults| faults[0].to_string())?;
    let options = RunOptions { invulnerable: true, ..RunOptions::new("bench", 0) };
    let mut setup = Setup::new(Arc::new(content), &options)?;
    setup.max_shots = usize::MAX;
    Ok(setup)
}

pub(super) fn spawn_turret(world: &mut World, kind: &str, at: Vec2) {
    let kind = world.resource::<Setup>().content.planes.find(kind).expect("the scene has it");
    spawn_plane(world, &NewPlane::new(kind, at));
}
