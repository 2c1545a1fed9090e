//! The content developer's tools: hot reload, the fault panel, the debug overlay and the timeline.

mod debugging;
mod faults;
mod overlay;
mod reload;
pub(crate) mod timeline;

use bevy::prelude::*;

use crate::engine::pace::Frame;
use crate::engine::setup::Setup;
use crate::ui::gather_input;

pub(crate) use debugging::{Debugging, MenuIsOpen};
pub(crate) use faults::Faults;
pub(crate) use reload::ContentWatcher;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Debugging>().init_resource::<MenuIsOpen>().init_resource::<Faults>();
    app.add_systems(
        Update,
        (reload::swap_content.before(gather_input), debugging::toggle_debugging.after(gather_input))
            .in_set(Frame::Commands),
    );
    let over_a_run = (
        (overlay::paint_boxes, overlay::paint_counts).chain().run_if(|menu_open: Res<MenuIsOpen>| !menu_open.0),
        timeline::developer_timeline,
    )
        .chain();
    app.add_systems(
        Update,
        (over_a_run.run_if(resource_exists::<Setup>), faults::paint).chain().in_set(Frame::PaintOverlays),
    );
}
