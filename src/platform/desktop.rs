//! What the desktop systems have in common.

use super::device::DataFolders;

/// Any program can reach the one folder, so none is set apart for sharing.
pub(crate) fn data_folders() -> DataFolders {
    DataFolders { private: dirs::data_dir().map(|folder| folder.join("cloudbreak")), shared: None }
}
