//! Where the field lies in the window.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::pace::Frame;
use super::run::Setup;
use super::space::Bounds;

const DEFAULT_FIELD: Vec2 = Vec2::new(480.0, 720.0);
/// The height of the HUD's bar, in units.
pub(crate) const BAR: f32 = 44.0;

/// On a phone, the logical pixels kept clear for a cut-out at the top and the navigation bar at the bottom.
const INSETS: (f32, f32) = (40.0, 48.0);

/// Present on a phone, and in a desktop window that acts as one.
#[derive(Resource)]
pub(crate) struct Handheld;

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
    /// The part of the window that the HUD and the menus may use, in field coordinates.
    pub safe: Bounds,
}

impl View {
    pub fn new(pixels: Vec2, scale_factor: f32, field: Vec2, handheld: bool) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let [top, bottom] =
            [INSETS.0, INSETS.1].map(|inset| (inset * scale_factor * f32::from(handheld)).min(pixels.y / 8.0));
        let room = pixels - Vec2::Y * (top + bottom);
        let density = (room / field).min_element();
        let spare = room.y - field.y * density;
        // On a tall screen the bar gets its room first, and most of the rest is for the thumb.
        let above = top + spare.min(BAR * density) + (spare - BAR * density).max(0.0) / 4.0;
        let origin = Vec2::new(pixels.x / 2.0, above + field.y * density / 2.0);
        let safe = Bounds::around(Vec2::Y * (origin.y - top - room.y / 2.0) / density, room / density);
        Self { pixels, scale_factor, density, origin, field: Bounds::around(Vec2::ZERO, field), safe }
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
    app.insert_resource(View::new(DEFAULT_FIELD, 1.0, DEFAULT_FIELD, false));
    app.add_systems(Update, fit_view.in_set(Frame::Measure));
}

fn fit_view(
    window: Single<&Window, With<PrimaryWindow>>,
    setup: Option<Res<Setup>>,
    handheld: Option<Res<Handheld>>,
    mut view: ResMut<View>,
) {
    let field = setup.map_or(DEFAULT_FIELD, |setup| setup.mode().field);
    *view = View::new(window.physical_size().as_vec2(), window.scale_factor(), field, handheld.is_some());
}
