//! The title screen.

use bevy::prelude::*;

use super::briefing::Plan;
use super::{Screen, flow, go};
use crate::content::{Mode, Name};
use crate::engine::input::Action;
use crate::engine::rendering::Stamp;
use crate::engine::space::Bounds;
use crate::engine::view::Handheld;
use crate::replay::Header;
use crate::save::Saves;
use crate::ui::{Ui, clock_time, row};

/// Modes on a page, under the first.
const CELLS: usize = 4;

/// Hands out rows from the top down.
struct Column(f32);

impl Column {
    fn next(&mut self, height: f32) -> Bounds {
        self.0 -= height + 8.0;
        Bounds::new(-205.0, self.0 + 8.0, 205.0, self.0 + 8.0 + height)
    }
}

pub(super) fn describe(ui: &Ui, run: &Header) -> String {
    let (mode, time) = (ui.title_of("mode", &run.options.mode), clock_time(run.ticks));
    ui.say_with("continue-about", &[("mode", &mode), ("time", &time), ("score", &run.score.to_string())])
}

fn continue_card(ui: &mut Ui, commands: &mut Commands, place: Bounds, saves: &Saves, shown: &mut usize) {
    let (run, several) = (&saves.suspended[*shown % saves.suspended.len()], saves.suspended.len() > 1);
    let about = describe(ui, &run.header);
    let (card, label) =
        (Bounds { max: place.max - Vec2::X * if several { 64.0 } else { 0.0 }, ..place }, ui.say("continue"));
    if ui.card(card, &label, &about) {
        let run = run.clone();
        commands.queue(move |world: &mut World| flow::resume(world, run));
    }
    if several {
        let count = format!("{}/{}", *shown % saves.suspended.len() + 1, saves.suspended.len());
        *shown += usize::from(ui.button_saying(Bounds { min: place.min.with_x(card.max.x + 8.0), ..place }, &count));
    }
}

pub(super) fn title(
    mut ui: Ui,
    mut commands: Commands,
    (saves, screen, mut plan): (Res<Saves>, Res<Screen>, ResMut<Plan>),
    (mut exit, handheld): (MessageWriter<AppExit>, Option<Res<Handheld>>),
    (mut page, mut shown_run): (Local<usize>, Local<usize>),
) {
    ui.stamp("logo", Stamp::at(Vec2::Y * 250.0));
    let content = ui.library.0.clone();
    let mut modes: Vec<_> =
        content.modes.iter().filter_map(|(_, name, mode)| Some((mode.order?, name, mode))).collect();
    modes.sort_by_key(|(order, ..)| *order);
    let mut column = Column(if saves.suspended.is_empty() { 110.0 } else { 155.0 });
    if !saves.suspended.is_empty() {
        *shown_run *= usize::from(!screen.is_changed());
        continue_card(&mut ui, &mut commands, column.next(62.0), &saves, &mut shown_run);
    }
    let mut card = |ui: &mut Ui, place: Bounds, (_, name, mode): &(u32, &Name, &Mode)| {
        let (label, about) =
            (ui.title_of("mode", name), ui.maybe_say(&format!("mode-{name}-about")).unwrap_or_default());
        if ui.card(place, &label, &about) {
            plan.begin(name, mode, false, &mut commands);
        }
    };
    let (first, rest) = modes.split_at(modes.len().min(1));
    first.iter().for_each(|mode| card(&mut ui, column.next(68.0), mode));
    for pair in rest[Ui::page(rest.len(), CELLS, &mut page)].chunks(2) {
        pair.iter().zip(row::<2>(column.next(62.0))).for_each(|(mode, place)| card(&mut ui, place, mode));
    }
    if rest.len() > CELLS {
        ui.pager(column.next(48.0), rest.len().div_ceil(CELLS), &mut page);
    }
    column.next(8.0);
    let ([practice, scores, replays], [mods, settings, quit]) = (row(column.next(48.0)), row(column.next(48.0)));
    if let Some((_, name, mode)) = modes.iter().find(|(.., mode)| mode.stages && mode.endless.is_none())
        && ui.button(practice, "practice")
    {
        plan.begin(name, mode, true, &mut commands);
    }
    let menus = [
        (scores, "scores", Screen::Scores),
        (replays, "replays", Screen::Replays),
        (mods, "mods", Screen::Mods),
        (settings, "settings", Screen::Settings),
    ];
    for (place, label, screen) in menus {
        if ui.button(place, label) {
            go(&mut commands, screen);
        }
    }
    if ui.button(quit, "quit") || (handheld.is_some() && ui.input.take(Action::Back)) {
        exit.write(AppExit::Success);
    }
}
