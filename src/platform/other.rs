//! Systems that nobody has tried, such as the BSDs.

use bevy::prelude::KeyCode;
use wgpu::Backend;

pub(crate) const BACKENDS: &[Backend] = &[Backend::Vulkan, Backend::Gl];
pub(crate) const DRIVER_ADVICE: &str = "Install your GPU's Vulkan or OpenGL driver.";

/// The layout isn't read here, so keys keep their US names.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    Vec::new()
}
