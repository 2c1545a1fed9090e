//! The score tables and the replay browser.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Screen, back, flow, go, heading, notices};
use crate::engine::rendering::{Align, Style};
use crate::engine::run::{Outcome, RunOptions};
use crate::engine::space::Bounds;
use crate::replay::{Header, Replay, read_file};
use crate::save::{Saves, Table};
use crate::ui::{BODY, GOLD, LABEL, SMALL, Ui, clock_time};

const ROWS: usize = 9;

/// The replays on disk, as they were when the browser opened. Each is read when its page is shown.
#[derive(Resource, Default)]
pub(super) struct Shelf {
    names: Vec<String>,
    headers: BTreeMap<String, Result<Header, String>>,
    page: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>();
}

fn wide(y: f32, height: f32) -> Bounds {
    Bounds::around(Vec2::Y * y, Vec2::new(440.0, height))
}

fn watch(commands: &mut Commands, name: &str) {
    let name = name.to_string();
    commands.queue(move |world: &mut World| {
        let mut saves = world.resource_mut::<Saves>();
        saves.flush();
        let Some(path) = saves.store().map(|store| store.replay_path(&name)) else { return };
        let shown = Replay::load(&path).and_then(|replay| flow::watch(world, replay));
        notices::report(world, shown);
    });
}

/// In the player's own time zone.
fn date(milliseconds: u64) -> String {
    let time = jiff::Timestamp::from_millisecond(milliseconds.min(i64::MAX as u64) as i64).unwrap_or_default();
    time.to_zoned(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

fn describe(ui: &Ui, table: &Table) -> String {
    let Table { mode, day, stage, ship, second_ship, difficulty } = table;
    let day = day.map(|day| format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100));
    let ships =
        [ship, second_ship].into_iter().flatten().filter(|_| difficulty.is_some()).map(|id| ui.title_of("plane", id));
    let title = stage.as_ref().map_or_else(|| ui.title_of("mode", mode), |stage| ui.title_of("stage", stage));
    let level = difficulty.iter().map(|id| ui.title_of("difficulty", id));
    [title].into_iter().chain(day).chain(ships).chain(level).collect::<Vec<_>>().join(" · ")
}

/// What a score was helped by.
pub(super) fn marks(ui: &Ui, continues: u32, slowed: Option<u32>) -> Vec<String> {
    let marks = [("mark-continues", (continues > 0).then_some(continues)), ("mark-speed", slowed)];
    marks.iter().filter_map(|(id, value)| Some(ui.say_with(id, &[("value", &(*value)?.to_string())]))).collect()
}

/// A row with two lines on its left and a figure on its right.
fn entry(ui: &mut Ui, bounds: Bounds, title: &str, detail: &str, figure: &str) -> bool {
    let (touch, y) = (ui.plate(bounds, false), bounds.centre().y);
    let room = bounds.size().x - if figure.is_empty() { 32.0 } else { 140.0 };
    let left = |style: Style| touch.ink(style).aligned(Align::Left).within(room);
    ui.text(title, Vec2::new(bounds.min.x + 16.0, y + 8.0), left(Style { size: 15.0, ..LABEL }));
    ui.text(detail, Vec2::new(bounds.min.x + 16.0, y - 10.0), left(SMALL));
    ui.text(
        figure,
        Vec2::new(bounds.max.x - 16.0, y),
        touch.ink(LABEL.coloured(GOLD)).aligned(Align::Right).within(104.0),
    );
    touch.chosen()
}

pub(super) fn scores(
    mut ui: Ui,
    mut commands: Commands,
    (screen, saves): (Res<Screen>, Res<Saves>),
    mut chosen: Local<usize>,
) {
    heading(&mut ui, "scores");
    let tables: Vec<_> = saves.scores.tables().collect();
    if screen.is_changed() {
        *chosen =
            (0..tables.len()).max_by_key(|table| tables[*table].iter().map(|entry| entry.began).max()).unwrap_or(0);
    }
    if let Some(table) = tables.get(*chosen).or(tables.first()) {
        let name = describe(&ui, &table[0].table);
        ui.chooser(wide(245.0, 48.0), "", &name, &mut chosen, tables.len());
        for (place, score) in (1u8..=10).zip(*table) {
            let title =
                format!("{place}.  {}", if score.name.is_empty() { ui.say("no-name") } else { score.name.clone() });
            let mut details = vec![date(score.began), clock_time(score.ticks)];
            details.extend((score.outcome == Outcome::Won).then(|| ui.say("cleared")));
            details.extend(marks(&ui, score.continues, score.slowed));
            if entry(
                &mut ui,
                wide(242.0 - 51.0 * f32::from(place), 48.0),
                &title,
                &details.join(" · "),
                &score.score.to_string(),
            ) {
                watch(&mut commands, &score.replay);
            }
        }
    } else {
        ui.label("no-scores", Vec2::Y * 60.0, BODY.shadowed());
    }
    if back(&mut ui) {
        go(&mut commands, Screen::Title);
    }
}

pub(super) fn replays(
    mut ui: Ui,
    mut commands: Commands,
    (screen, mut saves): (Res<Screen>, ResMut<Saves>),
    mut shelf: ResMut<Shelf>,
) {
    let shelf = &mut *shelf;
    heading(&mut ui, "replays");
    if screen.is_changed() {
        saves.flush();
        (shelf.names, shelf.headers) =
            (saves.store().map(|store| store.list("replays")).unwrap_or_default(), default());
    }
    let shown = &shelf.names[Ui::page(shelf.names.len(), ROWS, &mut shelf.page)];
    // Drawn first, so that it keeps the focus when the next page is shorter.
    ui.pager(wide(-255.0, 46.0), shelf.names.len().div_ceil(ROWS), &mut shelf.page);
    for ((row, name), store) in (0u8..).zip(shown).zip(std::iter::repeat(saves.store()).map_while(|store| store)) {
        let header = shelf.headers.entry(name.clone()).or_insert_with(|| {
            let bytes = read_file(&store.replay_path(name)).map_err(|error| error.to_string())?;
            Header::decode(&bytes).map_err(|cause| cause.to_string())
        });
        let (title, detail, figure) = match header {
            Ok(Header { options, began, ranked, ticks, score, .. }) => {
                let RunOptions { mode, stage, ship, second_ship, difficulty, .. } = options.clone();
                let title = describe(&ui, &Table { mode, day: None, stage, ship, second_ship, difficulty });
                let note = if *ranked { String::new() } else { format!(" · {}", ui.say("unranked")) };
                (title, format!("{} · {}{note}", date(*began), clock_time(*ticks)), score.to_string())
            }
            Err(cause) => (name.clone(), cause.clone(), String::new()),
        };
        if entry(&mut ui, wide(238.0 - 54.0 * f32::from(row), 48.0), &title, &detail, &figure) {
            watch(&mut commands, name);
        }
    }
    if shown.is_empty() {
        ui.label("no-replays", Vec2::Y * 60.0, BODY.shadowed());
    }
    if back(&mut ui) {
        go(&mut commands, Screen::Title);
    }
}
