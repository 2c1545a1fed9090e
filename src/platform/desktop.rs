//! What the desktop systems have in common.

use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use super::device::DataFolders;

/// Any program can reach the one folder, so none is set apart for sharing.
pub(crate) fn data_folders() -> DataFolders {
    DataFolders { private: dirs::data_dir().map(|folder| folder.join("cloudbreak")), shared: None }
}

fn with_clipboard<T>(work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Result<T, String> {
    // On Linux the text is served by this process, for as long as it keeps the clipboard open.
    static OPEN: Mutex<Option<Clipboard>> = Mutex::new(None);
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = open.take().map_or_else(Clipboard::new, Ok);
    clipboard.and_then(|clipboard| work(open.insert(clipboard))).map_err(|error| error.to_string())
}

pub(crate) fn copy_text(text: &str) -> Result<(), String> {
    with_clipboard(|clipboard| clipboard.set_text(text))
}

pub(crate) fn pasted_text() -> Result<String, String> {
    with_clipboard(Clipboard::get_text)
}
