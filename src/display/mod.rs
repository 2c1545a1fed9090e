//! Draws the scene that Rendering has published, on every frame of the display.
//!
//! Everything on screen, text included, is a quad from one atlas, and a frame is two draw calls: with the light, and without.

mod atlas;
mod canvas;
mod cosmetics;
mod detail;
mod explosions;
mod fonts;
mod ghost;
mod glyphs;
#[cfg_attr(target_family = "wasm", path = "browser_gpu.rs")]
mod gpu;
mod gpu_canvas;
mod hidden;
mod instant;
mod light;
mod margins;
#[cfg(test)]
pub(crate) mod marks;
mod masks;
mod objects;
mod packing;
mod particles;
mod pictures;
mod planes;
mod preload;
mod quads;
mod random;
mod scenery;
mod sheet;
mod shot_light;
mod shots;
mod signs;
mod sky;
mod software;
mod still;
mod text;
mod typesetter;
mod wrecks;

use bevy::prelude::*;

use crate::engine::pace::Frame;
use crate::engine::setup::Setup;

pub(crate) use atlas::Atlas;
pub(crate) use canvas::{Canvas, DrawParams, Picture};
pub(crate) use cosmetics::Cosmetics;
pub(crate) use detail::{Detail, DetailGovernor};
pub(crate) use fonts::Face;
pub(crate) use ghost::{GHOST_TINT, Ghost, GhostTick};
pub(crate) use gpu::plugin as gpu_plugin;
pub(crate) use instant::DrawnInstant;
#[cfg(feature = "cli")]
pub(crate) use shots::paint_laser;
pub(crate) use software::CpuRenderer;
pub(crate) use still::Still;
pub(crate) use text::{Align, LEADING, Style};
pub(crate) use typesetter::{Language, Typesetter};
#[cfg(test)]
pub(crate) use {canvas::Quads, text::READING_SIZE};

/// Paints each frame into a list of quads. It needs no GPU: [`gpu_plugin`] shows the list.
pub(crate) fn paint_plugin(app: &mut App) {
    app.init_resource::<Atlas>()
        .init_resource::<canvas::Quads>()
        .init_resource::<Typesetter>()
        .init_resource::<Language>();
    app.init_resource::<Cosmetics>().init_resource::<Ghost>();
    let paint = (
        atlas::refresh,
        typesetter::follow_language,
        canvas::clear,
        cosmetics::follow_cues,
        (sky::paint_sky, objects::paint_objects).chain().run_if(resource_exists::<Setup>),
    );
    app.add_systems(Update, paint.chain().in_set(Frame::PaintField));
    app.add_systems(Update, atlas::start_jobs.in_set(Frame::Present));
}
