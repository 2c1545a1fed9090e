//! Keeps the mouse in the window during a flight.

use bevy::prelude::*;
use cloudbreak_content::Steering;

use crate::engine::clock::Clock;
use crate::engine::objects::Intent;
use crate::engine::pace::Frame;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::view::Handheld;

/// What a flight does with the mouse.
#[derive(Resource, Default)]
pub(crate) struct Capture {
    /// Set while the workshop's timeline needs the pointer.
    pub disabled: bool,
    /// It steers with no button held, so it is hidden and locked.
    pub on: bool,
    /// It stays in the window, hidden or not, so that no click lands in another.
    pub confined: bool,
    /// X11 sends each report twice while it is grabbed: once for the grab, and once for the desktop.
    pub(super) duplicates_motion: bool,
    /// The window's top left corner in desktop pixels, on systems that report it.
    pub(super) origin: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Capture>().add_systems(Update, update_capture.in_set(Frame::Present));
}

pub(super) fn update_capture(
    setup: Option<Res<Setup>>,
    (run, clock, intent): (Res<Run>, Res<Clock>, Res<Intent>),
    (mut capture, handheld): (ResMut<Capture>, Option<Res<Handheld>>),
) {
    let flying = run.is_simulating(clock.tick) && !intent.ignored && !capture.disabled && handheld.is_none();
    let steering = setup.filter(|_| flying).map(|setup| setup.mode().steering);
    (capture.confined, capture.on) = (steering.is_some(), steering == Some(Steering::Relative));
}
