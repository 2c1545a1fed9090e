//! Files' paths as the protocol names them.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~').remove(b':');

pub(super) fn path_of(uri: &str) -> Option<PathBuf> {
    let rest = uri.strip_prefix("file://")?;
    let path = percent_decode_str(rest.strip_prefix("localhost").unwrap_or(rest)).decode_utf8().ok()?;
    if !cfg!(windows) {
        return Some(path.as_ref().into());
    }
    // There a path starts with its drive, or with a server's name.
    Some(path.strip_prefix('/').map_or_else(|| format!("//{path}"), String::from).replace('/', "\\").into())
}

pub fn uri_of(path: &Path) -> String {
    let mut path = path.to_string_lossy().into_owned();
    if cfg!(windows) {
        path = path.strip_prefix("\\\\").map_or_else(|| format!("/{path}"), String::from).replace('\\', "/");
    }
    format!("file://{}", utf8_percent_encode(&path, ESCAPED))
}
