//! Systems that nobody has tried, such as the BSDs.

use bevy::prelude::{App, KeyCode};
use wgpu::Backend;

pub(crate) use super::desktop::{copy_text, data_folders};

pub(crate) const BACKENDS: &[Backend] = &[Backend::Vulkan, Backend::Gl];
pub(crate) const DRIVER_ADVICE: &str = "Install your GPU's Vulkan or OpenGL driver.";

/// The window needs nothing more here.
pub(crate) fn plugin(_: &mut App) {}

/// The layout isn't read here, so keys keep their US names.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    Vec::new()
}
