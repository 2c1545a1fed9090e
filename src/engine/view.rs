//! Where the field lies in the window.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::pace::Frame;
use super::setup::Setup;
use super::space::Bounds;
use crate::platform::Insets;

const DEFAULT_FIELD: Vec2 = Vec2::new(480.0, 720.0);
/// The height of the HUD's bar, in units.
pub(crate) const HUD_BAR_HEIGHT: f32 = 44.0;

/// In a desktop window that acts as a phone: the logical pixels of a cut-out at the top, and of a bar at the bottom.
const SIMULATED_INSETS: (f32, f32) = (40.0, 48.0);

/// Present on a phone, and in a desktop window that acts as one.
#[derive(Resource)]
pub(crate) struct Handheld;

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct View {
    /// The window's size in real pixels.
    pub pixels: Vec2,
    scale_factor: f32,
    /// Real pixels a unit.
    pub pixels_per_unit: f32,
    /// The pixel at the field's centre, y down.
    origin: Vec2,
    pub field: Bounds,
    /// The part of the window that the HUD and the menus may use, in field coordinates.
    pub safe: Bounds,
}

impl View {
    pub fn new(pixels: Vec2, scale_factor: f32, field: Vec2, insets: Insets) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let [near, far] = [insets.top_left, insets.bottom_right].map(|inset| inset.min(pixels / 4.0));
        let (top, room) = (near.y, pixels - near - far);
        let pixels_per_unit = (room / field).min_element();
        let spare = room.y - field.y * pixels_per_unit;
        // On a tall screen, spare height goes to the HUD's bar first, and most of the rest goes below, for the thumb.
        let above = top
            + spare.min(HUD_BAR_HEIGHT * pixels_per_unit)
            + (spare - HUD_BAR_HEIGHT * pixels_per_unit).max(0.0) / 4.0;
        let origin = Vec2::new(near.x + room.x / 2.0, above + field.y * pixels_per_unit / 2.0);
        let safe = Bounds::around(Vec2::Y * (origin.y - top - room.y / 2.0) / pixels_per_unit, room / pixels_per_unit);
        Self { pixels, scale_factor, pixels_per_unit, origin, field: Bounds::around(Vec2::ZERO, field), safe }
    }

    /// The same window, with the field fitted into a part of it. `area` is in logical pixels, with y down.
    pub fn fitted_into(self, area: Rect) -> Self {
        let pixels_per_unit = (area.size().max(Vec2::ONE) * self.scale_factor / self.field.size()).min_element();
        Self { pixels_per_unit, origin: area.center() * self.scale_factor, safe: self.field, ..self }
    }

    /// From the logical pixels that input arrives in.
    pub fn to_field(self, logical: Vec2) -> Vec2 {
        (logical * self.scale_factor - self.origin) / self.pixels_per_unit * Vec2::new(1.0, -1.0)
    }

    pub fn to_pixels(self, at: Vec2) -> Vec2 {
        self.origin + at * Vec2::new(self.pixels_per_unit, -self.pixels_per_unit)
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
    app.insert_resource(View::new(DEFAULT_FIELD, 1.0, DEFAULT_FIELD, Insets::NONE));
    app.add_systems(Update, fit_view.in_set(Frame::Measure));
}

fn fit_view(
    window: Single<&Window, With<PrimaryWindow>>,
    setup: Option<Res<Setup>>,
    (handheld, insets): (Option<Res<Handheld>>, Option<Res<Insets>>),
    mut view: ResMut<View>,
) {
    let field = setup.map_or(DEFAULT_FIELD, |setup| setup.mode().field);
    let simulated = handheld.map(|_| {
        let [top_left, bottom_right] = [SIMULATED_INSETS.0, SIMULATED_INSETS.1]
            .map(|inset| Vec2::Y * (inset * window.scale_factor()).min(window.physical_height() as f32 / 8.0));
        Insets { top_left, bottom_right }
    });
    let insets = insets.as_deref().copied().or(simulated).unwrap_or(Insets::NONE);
    *view = View::new(window.physical_size().as_vec2(), window.scale_factor(), field, insets);
}
