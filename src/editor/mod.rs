//! The editor: a mod's files, changed by hand while the game runs at one chosen moment.

mod actions;
mod blocks;
mod checker;
pub(crate) mod flight;
mod frame;
mod handles;
mod panels;
mod pointing;
mod rating;
mod selection;
mod state;
pub(crate) mod subject;
pub(crate) mod survey;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_authoring::Project;
use cloudbreak_content::{ContentStack, Kind};

use crate::app;
use crate::engine::setup::{RunOptions, Setup};
use crate::platform::Deadline;
use crate::platform::storage::SystemDisk;
use checker::{Checker, TryMod};
use flight::Flight;
use selection::Selection;
use state::Editor;

pub(crate) struct EditorOptions {
    /// What lies under the mod.
    pub stack: ContentStack,
    pub folder: PathBuf,
    /// To open first.
    pub file: Option<PathBuf>,
    pub size: Option<UVec2>,
    /// The moment to show in the very first frame.
    pub at_tick: Option<u32>,
    /// The player's replays, any of which can fly the plane.
    pub replays: Option<PathBuf>,
    pub try_mod: TryMod,
}

/// The error is for the user.
pub(crate) fn open(options: EditorOptions) -> Result<App, String> {
    let EditorOptions { stack, folder, file, size, at_tick, replays, try_mod } = options;
    let project = Project::open(Arc::new(SystemDisk), stack, &folder);
    let library = &project.library;
    let stage = library.ids(Kind::Stage).first().map(|(_, stage)| stage.path.clone());
    let path = file.map(|file| file.display().to_string());
    if let Some(path) = path.as_ref().filter(|path| library.get(path).is_none()) {
        return Err(format!("{path}: the game doesn't read this file as a part of the mod"));
    }
    let checker = Checker::start(&project, try_mod);
    let content = checker.content.clone();
    // It is shown until the files of the run that is wanted can be read.
    let any_run =
        content.modes.iter().find_map(|(_, mode, _)| Setup::new(content.clone(), &RunOptions::new(mode, 0)).ok());
    let flight = Flight::new(any_run.ok_or("there is no mode to play the mod in")?);

    let mut app = app::editor_window(content, size)?;
    app.add_plugins((survey::plugin, frame::plugin, panels::plugin));
    let (mut editor, world) = (Editor::new(project, flight, checker, replays), app.world_mut());
    for path in [stage, path].into_iter().flatten() {
        editor.select(Selection::of_file(&path));
        editor.follow(world);
    }
    if let Some(tick) = at_tick {
        editor.flight.wait_for_survey();
        editor.seek(tick);
    }
    editor.flight.catch_up(world, &Deadline::NEVER);
    app.insert_resource(editor);
    Ok(app)
}
