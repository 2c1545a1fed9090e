//! What each operating system does in its own way, one file a system.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "linux", target_os = "macos", windows)), path = "other.rs")]
mod system;

pub(crate) use system::*;
