//! What the desktop systems have in common.

use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use super::device::DataFolders;

/// Any program can reach the one folder, so none is set apart for sharing.
pub(crate) fn data_folders() -> DataFolders {
    DataFolders { private: dirs::data_dir().map(|folder| folder.join("cloudbreak")), shared: None }
}

pub(crate) fn copy_text(text: &str) -> Result<(), String> {
    // On Linux the text is served by this process, for as long as it keeps the clipboard open.
    static OPEN: Mutex<Option<Clipboard>> = Mutex::new(None);
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = open.take().map_or_else(Clipboard::new, Ok);
    clipboard.and_then(|clipboard| open.insert(clipboard).set_text(text)).map_err(|error| error.to_string())
}
