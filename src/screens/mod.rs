//! The title, the menus, the HUD and the results, and the ways from one to another.

mod announcements;
mod apply_screen;
mod apply_settings;
mod book;
mod boss_bar;
mod briefing;
mod chart;
mod clip;
mod coach;
mod confirm;
mod cover;
mod daily;
mod daily_text;
mod data;
mod detail;
mod device_requests;
mod drills;
mod ending;
mod flow;
mod gauges;
mod goals;
mod hangar;
mod hud;
mod incoming;
mod instruments;
mod interludes;
mod keys;
mod labels;
mod liveries;
mod medals;
mod menu;
mod missions;
mod mods;
mod moment;
mod music_room;
mod name;
mod notices;
mod pause;
mod phone;
mod practice;
mod quit;
mod radio;
mod replay_page;
mod replays;
mod result_panel;
mod results;
mod resuming;
mod run_events;
mod scores;
mod screen;
mod settings;
mod share;
mod stills;
mod title;
mod viewer;

use bevy::prelude::*;

pub(crate) use flow::{PendingRun, RunOverrides, open_viewer, pause_and_save, play, show_menu};
pub(crate) use incoming::open_link;
#[cfg(target_family = "wasm")]
pub(crate) use notices::title as notice_title;
pub(crate) use screen::{Screen, apply_transition};
#[cfg(test)]
pub(crate) use share::SharedRun;

use crate::engine::pace::Frame;
use crate::engine::setup::Setup;
use screen::ScreenSet;

/// Only what is written over the field in a run, for a window that has no menus.
pub(crate) fn field_plugin(app: &mut App) {
    app.insert_resource(State::new(Screen::Viewer)).init_resource::<NextState<Screen>>();
    let paint = (hud::bar, hud::field_top, radio::paint, announcements::captions, interludes::paint);
    app.add_systems(Update, paint.chain().run_if(resource_exists::<Setup>).in_set(Frame::PaintScreens));
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, flow::plugin, run_events::plugin, apply_screen::plugin, apply_settings::plugin));
    app.add_plugins((title::plugin, briefing::plugin, confirm::plugin, scores::plugin, replays::plugin, mods::plugin));
    app.add_plugins((settings::plugin, keys::plugin, pause::plugin, phone::plugin, ending::plugin, results::plugin));
    app.add_plugins((detail::plugin, coach::plugin, moment::plugin, drills::plugin, book::plugin, chart::plugin));
    app.add_plugins((missions::plugin, medals::plugin, liveries::plugin, music_room::plugin, daily::plugin));
    app.add_plugins((clip::plugin, replay_page::plugin, device_requests::plugin));
    app.add_plugins((name::plugin, viewer::plugin, quit::plugin, resuming::plugin, share::plugin, incoming::plugin));
    let under = (
        (instruments::left_panel, instruments::right_panel, hud::bar, hud::field_top, hud::tags)
            .chain()
            .run_if(hud::is_shown),
        hud::break_button,
        radio::paint,
        announcements::captions,
        interludes::paint,
        menu::slide_in,
    );
    app.add_systems(Update, (under.chain().in_set(ScreenSet::Under), notices::paint.in_set(ScreenSet::Over)));
}
