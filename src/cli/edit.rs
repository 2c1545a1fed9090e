//! `edit` and `lsp`: the editor, and the language server.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use cloudbreak_authoring::lsp::{self, Host};
use cloudbreak_content::content_folder;

use super::check::try_mod;
use super::flags::{Folders, WindowFlags};
use super::output::{CommandResult, Failure, must_exist};
use super::{new_mod, window};
use crate::editor::{self, EditorOptions};
use crate::platform::storage::{self, SystemDisk};

#[derive(Args)]
pub(super) struct Edit {
    /// The mod's folder; one that is new or empty gets a small mod to start from
    dir: PathBuf,
    /// A file of the mod to open, such as patterns/my-pattern.ron
    file: Option<PathBuf>,
    #[command(flatten)]
    window: WindowFlags,
}

/// With no link or `..` in its folders, as the mod's files are then named.
fn plain(path: &Path) -> Result<PathBuf, Failure> {
    let plain = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() };
    plain.map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))
}

pub(super) fn run(folders: &Folders, Edit { dir, file, window }: &Edit) -> CommandResult {
    if window.phone {
        return Err(Failure::Usage("the editor has no layout for a phone; leave out --phone".into()));
    }
    if dir.exists() && !dir.is_dir() {
        return Err(Failure::Usage(format!("{}: this is not a folder; to edit a zip, unzip it first", dir.display())));
    }
    if storage::list(dir).iter().all(|name| name.starts_with('.')) {
        new_mod::write(dir, new_mod::USUAL_PREFIX)?;
    }
    let file = file.as_ref().map(|file| if dir.join(file).exists() { dir.join(file) } else { file.clone() });
    file.iter().try_for_each(|file| must_exist(file))?;
    let (file, folder) = (file.as_deref().map(plain).transpose()?, plain(dir)?);
    let folder = content_folder(&SystemDisk, &folder).unwrap_or(folder);
    let (at_tick, replays) = (
        window.screenshot.as_ref().map(|_| window.at_tick.unwrap_or(0)),
        folders.data().map(|data| data.join("replays")),
    );
    let options =
        EditorOptions { stack: folders.stack(), folder, file, size: window.window, at_tick, replays, try_mod };
    window::run(editor::open(options).map_err(window::failure)?, window)
}

pub(super) fn serve(folders: &Folders) -> CommandResult {
    let built_in_folder = folders.data().map(|data| data.join("built-in"));
    lsp::serve_on_standard_streams(Host {
        disk: Arc::new(SystemDisk),
        stack: folders.stack(),
        try_mod,
        built_in_folder,
    })
    .map_err(Failure::Wrong)
}
