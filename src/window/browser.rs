//! A page's canvas as the window.

use bevy::a11y::AccessibilityPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

use super::{Size, layout, rest};
use crate::save::Saves;

/// Gives a new app those of Bevy's plugins that a page needs, and these saves. The page's style sizes the canvas.
pub(crate) fn open(app: &mut App, _size: Size, saves: Saves) -> Result<(), String> {
    let primary_window = Some(Window { title: "Cloudbreak".into(), canvas: Some("canvas".into()), ..default() });
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, InputPlugin, WindowPlugin { primary_window, ..default() }));
    app.add_plugins((AccessibilityPlugin, WinitPlugin::default(), GilrsPlugin, layout::plugin, rest::plugin));
    app.insert_resource(saves);
    Ok(())
}

/// It returns at once, and the browser then calls for each frame.
pub(crate) fn run(mut app: App) -> Result<AppExit, String> {
    Ok(app.run())
}
