//! What the work on the data folder reports to the game.

use std::path::PathBuf;

use cloudbreak_content::Cause;

/// Something about a stored file that the player should know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    /// The id of its text.
    pub text: &'static str,
    pub path: PathBuf,
    pub cause: Cause,
}

/// What has failed to reach the disk, and waits to be tried again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unsaved {
    /// The ids of the texts that name each kind of thing.
    pub kinds: Vec<&'static str>,
    /// Of the first failure.
    pub cause: Cause,
}

pub(super) enum Report {
    Notice(Notice),
    /// To something that the player asked for, so it is shown at once and every time.
    Answer(Notice),
    /// An attempt to write has ended, and left this.
    Attempted(Option<Unsaved>),
}
