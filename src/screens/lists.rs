//! The score tables and the replay browser.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Screen, back, flow, go, heading, notices};
use crate::engine::rendering::{Align, Style};
use crate::engine::run::Outcome;
use crate::engine::space::Bounds;
use crate::replay::{Header, Replay, read_file};
use crate::save::Saves;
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

fn describe(ui: &Ui, [mode, stage, difficulty]: [Option<&str>; 3]) -> String {
    let parts = [("mode", mode.filter(|_| stage.is_none())), ("stage", stage), ("difficulty", difficulty)];
    parts.iter().filter_map(|(kind, id)| Some(ui.title_of(kind, (*id)?))).collect::<Vec<_>>().join(" · ")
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

pub(super) fn scores(mut ui: Ui, mut commands: Commands, saves: Res<Saves>, mut chosen: Local<usize>) {
    let title = ui.say("scores");
    heading(&mut ui, &title);
    let tables: Vec<_> = saves.scores.tables().collect();
    if let Some(table) = tables.get(*chosen).or(tables.first()) {
        let [mode, stage, ship, difficulty] = table[0].table();
        let mut name = describe(&ui, [mode, stage, difficulty]);
        let twin =
            |other: &&&[crate::save::Entry]| [mode, stage, difficulty] == [0, 1, 3].map(|part| other[0].table()[part]);
        if tables.iter().filter(twin).count() > 1 {
            name = format!("{name} · {}", ui.title_of("plane", ship.unwrap_or_default()));
        }
        ui.chooser(wide(245.0, 48.0), "", &name, &mut chosen, tables.len());
        for (place, score) in (1u8..).zip(*table) {
            let outcome = if score.outcome == Outcome::Won { ui.say("cleared") } else { String::new() };
            let (title, detail) = (format!("{place}.   {}   {outcome}", clock_time(score.ticks)), date(score.began));
            if entry(&mut ui, wide(240.0 - 50.0 * f32::from(place), 46.0), &title, &detail, &score.score.to_string()) {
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
    let (title, shelf) = (ui.say("replays"), &mut *shelf);
    heading(&mut ui, &title);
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
                let title =
                    describe(&ui, [Some(&options.mode), options.stage.as_deref(), options.difficulty.as_deref()]);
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
