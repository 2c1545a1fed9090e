//! The game's window: the system's, or a page's canvas.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod first_frames;
#[cfg(not(target_family = "wasm"))]
mod graphics;
mod layout;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod plugins;
#[cfg(not(target_family = "wasm"))]
mod recovery;
mod rest;

use bevy::prelude::UVec2;

#[cfg(target_family = "wasm")]
pub(crate) use browser::{open, run};
#[cfg(not(target_family = "wasm"))]
pub(crate) use graphics::{GraphicsPlugin, allowed_backends, check_graphics};
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{open, run};
#[cfg(not(target_family = "wasm"))]
pub(crate) use plugins::{lean_plugins, with_graphics};
#[cfg(test)]
pub(crate) use rest::plugin as rest_plugin;

/// A window's size, in logical pixels.
#[derive(Clone, Copy)]
pub(crate) enum Size {
    Exactly(UVec2),
    /// Or less, if the monitor is too small for it.
    AtMost(UVec2),
}
