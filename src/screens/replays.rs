//! The list of saved replays.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::flow;
use super::menu::{LIST_WIDTH, back, heading, row_text};
use super::replay_page::{OpenedReplay, describe};
use super::screen::{Screen, add_screen};
use crate::display::DrawParams;
use crate::engine::space::Bounds;
use crate::platform::Job;
use crate::replay::{Header, read_file};
use crate::save::Saves;
use crate::ui::{BODY, GOLD, NAVY, ScrollList, Ui};

/// The end of a row that opens its page.
const MORE_WIDTH: f32 = 48.0;

type Listed = (String, Result<Header, Cause>);

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Filter {
    #[default]
    All,
    Starred,
    Mode(String),
    Missions,
}

impl Filter {
    fn of(header: &Header) -> Self {
        header.options.mission.as_ref().map_or_else(|| Self::Mode(header.options.mode.clone()), |_| Self::Missions)
    }

    fn passes(&self, (name, header): &Listed, saves: &Saves) -> bool {
        match self {
            Self::All => true,
            Self::Starred => saves.logbook.labels.get(name).is_some_and(|label| label.starred),
            kind => header.as_ref().is_ok_and(|header| Self::of(header) == *kind),
        }
    }

    fn title(&self, ui: &Ui) -> String {
        match self {
            Self::All => ui.translate("all-replays"),
            Self::Starred => ui.translate("starred"),
            Self::Mode(mode) => ui.title_of("mode", mode),
            Self::Missions => ui.translate("missions"),
        }
    }
}

/// The replays on disk when the screen opened, the latest first.
#[derive(Resource, Default)]
struct ReplayList {
    replays: Vec<Listed>,
    /// Reads the headers that aren't known from an earlier visit.
    reading: Option<Job<Listed>>,
    filter: Filter,
    scroll: ScrollList,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayList>().add_systems(OnEnter(Screen::Replays), list_replays);
    add_screen(app, Screen::Replays, replays);
}

/// After watching one, the list is where it was left.
fn list_replays(mut saves: ResMut<Saves>, mut list: ResMut<ReplayList>) {
    saves.flush();
    let Some(store) = saves.store().cloned() else { return };
    let mut names = BTreeSet::from_iter(store.list("replays"));
    list.replays.retain(|(name, header)| header.is_ok() && names.remove(name));
    let read = move |name: String| {
        let bytes = read_file(&store.replay_path(&name)).map_err(Cause::from);
        Some((name, bytes.and_then(|bytes| Header::decode(&bytes).map_err(Cause::from))))
    };
    list.reading = Some(Job::start(names.into_iter().rev().map(read)));
}

fn choose_filter(ui: &mut Ui, place: Bounds, replays: &[Listed], filter: &mut Filter) {
    let kinds = replays.iter().filter_map(|(_, header)| header.as_ref().ok()).map(Filter::of);
    let filters = Vec::from_iter(BTreeSet::from_iter(kinds.chain([Filter::All, Filter::Starred, filter.clone()])));
    let (mut number, title) = (filters.binary_search(filter).unwrap_or(0), filter.title(ui));
    ui.chooser(place, "", &title, &mut number, filters.len());
    *filter = filters[number].clone();
}

/// Says whether it was pressed to be watched, and whether to open its page.
fn replay_row(ui: &mut Ui, place: Bounds, (name, header): &Listed, saves: &Saves) -> (bool, bool) {
    let (state, label, more) = (ui.widget_background(place, true), saves.label(name), place.max.x - MORE_WIDTH);
    let [title, detail, score] = describe(ui, name, header, &label.name);
    let (mut words, y) = (Bounds { max: place.max.with_x(more + 14.0), ..place }, place.centre().y);
    if ui.clipped(place).size().y > place.size().y - 12.0 && label.starred {
        ui.draw_sprite("grade-star", DrawParams::at(Vec2::new(place.min.x + 20.0, y)).sized(Vec2::splat(22.0)));
    }
    words.min.x += if label.starred { 22.0 } else { 0.0 };
    row_text(ui, words, state, [&title, &detail, &score]);
    let colour = if state.highlighted { NAVY } else { GOLD };
    for x in [14.0, 23.0, 32.0] {
        ui.dot(Vec2::new(more + x, y), 5.0, 2.5, colour);
    }
    let opens = state.slide > 0 || (state.clicked && ui.to_local(ui.input.pointer).x > more);
    (state.activated() && !opens, opens)
}

fn replays(
    mut ui: Ui,
    mut commands: Commands,
    saves: Res<Saves>,
    mut list: ResMut<ReplayList>,
    mut next: ResMut<NextState<Screen>>,
) {
    let ReplayList { replays, reading, filter, scroll } = &mut *list;
    replays.extend(reading.as_mut().map(Job::hurry).unwrap_or_default());
    replays.sort_by_key(|(_, header)| Reverse(header.as_ref().map_or(0, |header| header.began)));
    let shown: Vec<_> = replays.iter().filter(|listed| filter.passes(listed, &saves)).collect();
    let mut column = heading(&mut ui, "replays", LIST_WIDTH);
    let (viewport, filter_place) = (column.skip(7.0).row(494.0), column.row(48.0));
    if !shown.is_empty() {
        scroll.show(&mut ui, viewport, (shown.len(), 48.0, 6.0), |ui, number, place| {
            let ((name, header), (watches, opens)) = (shown[number], replay_row(ui, place, shown[number], &saves));
            if watches {
                commands.run_system_cached_with(flow::watch_saved, name.clone());
            } else if opens {
                commands.insert_resource(OpenedReplay::new(name.clone(), header.clone()));
                next.set(Screen::Replay);
            }
        });
    } else if reading.as_ref().is_none_or(Job::is_done) {
        ui.label(if replays.is_empty() { "no-replays" } else { "none-of-these" }, viewport.centre(), BODY.shadowed());
    }
    if !replays.is_empty() {
        choose_filter(&mut ui, filter_place, replays, filter);
    }
    #[cfg(target_family = "wasm")]
    if ui.button(super::menu::beside_back(), "open-file") {
        crate::platform::page::pick_file();
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
