//! Rendering: publishes what is to be drawn, and draws it on every frame of the display.
//!
//! Everything on screen, text included, is a quad from one atlas, and a frame is one draw call.

mod atlas;
mod canvas;
mod effects;
mod figures;
mod font;
mod gpu;
mod marks;
mod scene;
mod scenery;
mod software;
mod text;

use bevy::prelude::*;

pub(crate) use atlas::Atlas;
pub(crate) use canvas::{Canvas, Stamp};
pub(crate) use effects::Cosmetics;
pub(crate) use figures::{Ghost, Moment};
pub(crate) use font::Face;
pub(crate) use gpu::plugin as gpu_plugin;
pub(crate) use scene::Scene;
pub(crate) use software::CpuRenderer;
pub(crate) use text::{Align, Style};

use super::pace::Frame;
use super::run::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(scene::plugin);
}

/// Paints each frame into a list of quads. It needs no GPU: [`gpu_plugin`] shows the list.
pub(crate) fn paint_plugin(app: &mut App) {
    app.init_resource::<Atlas>().init_resource::<canvas::Quads>().init_resource::<font::Typesetter>();
    app.init_resource::<Cosmetics>().init_resource::<Ghost>();
    let paint = (
        atlas::refresh,
        atlas::collect_marks,
        canvas::wipe,
        effects::follow_cues,
        (figures::paint_sky, figures::paint_objects).chain().run_if(resource_exists::<Setup>),
    );
    app.add_systems(Update, paint.chain().in_set(Frame::PaintField));
}
