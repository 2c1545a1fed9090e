//! Immediate-mode widgets that work with mouse, touch, keyboard and gamepad.

mod context;
mod input;
mod layout;
mod scrolling;
mod text_entry;
mod theme;
mod widgets;

use bevy::prelude::*;

use crate::audio::Soundtrack;

pub(crate) use context::{Ui, clock_time};
pub(crate) use input::{UiInput, gather_input};
pub(crate) use layout::{Column, cells, row, split_right};
pub(crate) use scrolling::ScrollList;
pub(crate) use text_entry::TextEntry;
pub(crate) use theme::{BODY, GOLD, HEADING, LABEL, NAVY, PALE_BLUE, RED, SMALL};
pub(crate) use widgets::{Labelled, WidgetState};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Soundtrack>().add_plugins(input::plugin);
}
