//! Where the field lies in the window.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::pace::Frame;
use super::run::Setup;
use super::space::Bounds;

const DEFAULT_FIELD: Vec2 = Vec2::new(480.0, 720.0);
/// The height of the HUD's bar, in units.
pub(crate) const BAR: f32 = 44.0;

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct View {
    /// The window's size in real pixels.
    pub pixels: Vec2,
    scale_factor: f32,
    /// Real pixels a unit.
    pub density: f32,
    /// The pixel at the field's centre, y down.
    origin: Vec2,
    pub field: Bounds,
}

impl View {
    pub fn new(pixels: Vec2, scale_factor: f32, field: Vec2) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let density = (pixels / field).min_element();
        let spare = pixels.y - field.y * density;
        // On a tall screen the bar gets its room first, and most of the rest is for the thumb.
        let above = spare.min(BAR * density) + (spare - BAR * density).max(0.0) / 4.0;
        let origin = Vec2::new(pixels.x / 2.0, above + field.y * density / 2.0);
        Self { pixels, scale_factor, density, origin, field: Bounds::around(Vec2::ZERO, field) }
    }

    /// From the logical pixels that input arrives in.
    pub fn to_field(self, logical: Vec2) -> Vec2 {
        (logical * self.scale_factor - self.origin) / self.density * Vec2::new(1.0, -1.0)
    }

    pub fn to_pixels(self, at: Vec2) -> Vec2 {
        self.origin + at * Vec2::new(self.density, -self.density)
    }

    pub fn logical_size(self) -> Vec2 {
        self.pixels / self.scale_factor
    }

    /// The whole window, in field coordinates.
    pub fn window(self) -> Bounds {
        Bounds::between(self.to_field(Vec2::ZERO), self.to_field(self.logical_size()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(View::new(DEFAULT_FIELD, 1.0, DEFAULT_FIELD));
    app.add_systems(Update, fit_view.in_set(Frame::Measure));
}

fn fit_view(window: Single<&Window, With<PrimaryWindow>>, setup: Option<Res<Setup>>, mut view: ResMut<View>) {
    let field = setup.map_or(DEFAULT_FIELD, |setup| setup.mode().field);
    *view = View::new(window.physical_size().as_vec2(), window.scale_factor(), field);
}
