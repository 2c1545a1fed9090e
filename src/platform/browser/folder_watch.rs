//! A page has no folders that another program could change.

use std::path::PathBuf;

use super::jobs::Job;

/// Calls `read` once.
pub(crate) fn watch_folders<T: Send + 'static>(
    _folders: Vec<(PathBuf, bool)>,
    read: impl FnMut() -> Option<T> + Send + 'static,
) -> Job<T> {
    Job::start(std::iter::once_with(read))
}
