//! The title screen, and the choice of stage and difficulty.

use bevy::prelude::*;

use super::{Preferences, Screen, back, flow, go, heading, line, notices};
use crate::content::Name;
use crate::engine::rendering::Stamp;
use crate::engine::run::RunOptions;
use crate::engine::space::Bounds;
use crate::replay::Replay;
use crate::save::Saves;
use crate::ui::{BODY, GOLD, Ui, clock_time, row};

const CARDS: usize = 4;

/// The run that is being put together.
#[derive(Resource, Default)]
pub(super) struct Plan(RunOptions);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Plan>();
}

fn fly(commands: &mut Commands, options: RunOptions) {
    commands.queue(move |world: &mut World| {
        let seed = world.resource::<Preferences>().seed();
        let started = flow::play(world, &RunOptions { seed, ..options });
        notices::report(world, started);
    });
}

fn resume(commands: &mut Commands, run: &Replay) {
    let run = run.clone();
    commands.queue(move |world: &mut World| flow::resume(world, run));
}

pub(super) fn title(
    mut ui: Ui,
    mut commands: Commands,
    (saves, mut plan): (Res<Saves>, ResMut<Plan>),
    mut exit: MessageWriter<AppExit>,
    mut page: Local<usize>,
) {
    ui.stamp("logo", Stamp::at(Vec2::Y * 240.0));
    let content = ui.library.0.clone();
    let mut modes: Vec<_> =
        content.modes.iter().filter_map(|(_, name, mode)| Some((mode.order?, name, mode))).collect();
    modes.sort_by_key(|(order, ..)| *order);
    let (latest, older) = saves.suspended.split_at(saves.suspended.len().min(1));
    let room = CARDS - latest.len();
    let each = if modes.len() > room { room - 1 } else { room };
    let shown = &modes[Ui::page(modes.len(), each, &mut page)];
    let rows = if modes.len() > room { CARDS } else { latest.len() + shown.len() };
    let mut places = (0u8..).map(|n| line(-15.0 + 76.0 * ((rows as f32 - 1.0) / 2.0 - f32::from(n)), 64.0));
    for (run, place) in latest.iter().zip(&mut places) {
        let (mode, time) = (ui.title_of("mode", &run.header.options.mode), clock_time(run.header.ticks));
        let about = ui
            .say_with("continue-about", &[("mode", &mode), ("time", &time), ("score", &run.header.score.to_string())]);
        let label = ui.say("continue");
        if ui.card(place, &label, &about) {
            resume(&mut commands, run);
        }
    }
    for ((_, name, mode), place) in shown.iter().zip(&mut places) {
        let waiting = older.iter().find(|run| run.header.options.mode == ***name);
        let card = Bounds { max: place.max - Vec2::X * waiting.map_or(0.0, |_| 104.0), ..place };
        let about = ui.maybe_say(&format!("mode-{name}-about")).unwrap_or_default();
        let label = ui.title_of("mode", name);
        if ui.card(card, &label, &about) {
            if plan.0.mode != ***name {
                let stage = None;
                let difficulty = mode.difficulty.map(|level| content.difficulties.name(level).to_string());
                plan.0 = RunOptions { stage, difficulty, ..RunOptions::new(name, 0) };
            }
            if mode.stages { go(&mut commands, Screen::Briefing) } else { fly(&mut commands, plan.0.clone()) }
        }
        if let Some(run) = waiting
            && ui.button(Bounds { min: place.min.with_x(card.max.x + 8.0), ..place }, "continue")
        {
            resume(&mut commands, run);
        }
    }
    ui.pager(line(-129.0, 48.0), modes.len().div_ceil(each), &mut page);
    let menus = [("scores", Screen::Scores), ("replays", Screen::Replays), ("settings", Screen::Settings)];
    for ((label, screen), place) in menus.into_iter().zip(row::<3>(line(-215.0, 48.0))) {
        if ui.button(place, label) {
            go(&mut commands, screen);
        }
    }
    if ui.button(row::<3>(line(-275.0, 48.0))[1], "quit") {
        exit.write(AppExit::Success);
    }
}

/// Steps through `ids`, if there are any.
fn choose(ui: &mut Ui, y: f32, kind: &str, ids: &[&Name], chosen: &mut Option<String>) {
    let Some(id) = chosen.as_mut().filter(|_| !ids.is_empty()) else { return };
    let mut number = ids.iter().position(|known| ***known == *id).unwrap_or(0);
    ui.label(kind, Vec2::Y * (y + 44.0), BODY.shadowed());
    let title = ui.title_of(kind, ids[number]);
    ui.chooser(line(y, 56.0), "", &title, &mut number, ids.len());
    *id = ids[number].to_string();
}

pub(super) fn briefing(mut ui: Ui, mut commands: Commands, saves: Res<Saves>, mut plan: ResMut<Plan>) {
    let (content, plan) = (ui.library.0.clone(), &mut plan.0);
    let title = ui.title_of("mode", &plan.mode);
    heading(&mut ui, &title);
    // Drawn first, so that it has the focus.
    if ui.button(line(-130.0, 64.0), "fly") {
        fly(&mut commands, plan.clone());
    }
    let stages: Vec<_> = content.stages.iter().map(|(_, name, _)| name).collect();
    let mut levels: Vec<_> = content.difficulties.iter().collect();
    levels.sort_by(|a, b| a.2.rank.total_cmp(&b.2.rank));
    choose(&mut ui, 140.0, "stage", &stages, &mut plan.stage);
    choose(
        &mut ui,
        30.0,
        "difficulty",
        &levels.iter().map(|(_, name, _)| *name).collect::<Vec<_>>(),
        &mut plan.difficulty,
    );
    let won = plan.stage.as_ref().and_then(|stage| saves.progress.cleared.get(stage));
    if won.is_some_and(|levels| levels.contains(plan.difficulty.as_deref().unwrap_or_default())) {
        ui.label("cleared", Vec2::Y * -45.0, BODY.coloured(GOLD).shadowed());
    }
    if back(&mut ui) {
        go(&mut commands, Screen::Title);
    }
}
