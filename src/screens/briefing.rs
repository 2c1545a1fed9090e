//! Before a flight: the ship, the difficulty, the players, and for practice the place to start.

use bevy::prelude::*;

use super::{Preferences, Screen, back, confirm, flow, go, notices};
use crate::content::{Content, Mode, Name, Steering};
use crate::engine::Library;
use crate::engine::rendering::Stamp;
use crate::engine::run::{RunOptions, Start};
use crate::engine::space::Bounds;
use crate::engine::view::Handheld;
use crate::save::{Progress, Saves};
use crate::ui::{BODY, GOLD, HEADING, Ui};

/// The run that is being put together. The choices stay for the next one.
#[derive(Resource, Default)]
pub(super) struct Plan {
    options: RunOptions,
    /// For practice: which of the stage's starts.
    practice: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Plan>();
}

fn fly(commands: &mut Commands, options: RunOptions) {
    // Practice is never saved, so it takes no run's place.
    let (mode, practice) = (options.mode.clone(), options.start.is_some());
    let start = move |world: &mut World| {
        let seed = world.resource::<Preferences>().seed(world.resource::<Library>(), &options.mode);
        let started = flow::play(world, &RunOptions { seed, ..options });
        notices::report(world, started);
    };
    commands.queue(
        move |world: &mut World| if practice { start(world) } else { confirm::in_place_of_saved(world, &mode, start) },
    );
}

impl Plan {
    /// Opens the briefing, or starts at once where there is nothing to choose.
    pub fn begin(&mut self, name: &str, mode: &Mode, practice: bool, commands: &mut Commands) {
        if mode.stages && !mode.daily {
            (self.options.mode, self.practice) = (name.into(), practice.then_some(0));
            go(commands, Screen::Briefing);
        } else {
            fly(commands, RunOptions::new(name, 0));
        }
    }
}

/// Steps through `ids`, from `usual` if none of them has been chosen.
fn choose(
    ui: &mut Ui,
    place: Bounds,
    (label, kind): (&str, &str),
    ids: &[&Name],
    usual: Option<&Name>,
    chosen: &mut Option<String>,
) {
    let find = |id: &str| ids.iter().position(|known| ***known == *id);
    let mut number = chosen.as_deref().and_then(find).or(usual.and_then(|id| find(id))).unwrap_or(0);
    if let Some(id) = ids.get(number) {
        let (label, title) = (ui.say(label), ui.title_of(kind, id));
        ui.chooser(place, &label, &title, &mut number, ids.len());
    }
    *chosen = ids.get(number).map(ToString::to_string);
}

/// The first stage, those that have been reached, and those that are no part of the campaign.
fn open_stages<'a>(content: &'a Content, progress: &Progress) -> Vec<&'a Name> {
    let campaign = content.campaign().into_iter().map(|stage| content.stages.name(stage)).enumerate();
    let reached =
        campaign.filter(|(place, name)| *place == 0 || progress.reached.contains_key(&***name)).map(|(_, name)| name);
    reached.chain(content.stages.iter().filter(|(.., stage)| stage.order.is_none()).map(|(_, name, _)| name)).collect()
}

/// A stage's beginning and each boss phase that has been seen, with their names.
fn starts(ui: &Ui, stage: &str, progress: &Progress) -> Vec<(String, Start)> {
    let (content, mut starts) = (&ui.library, vec![(ui.say("from-the-start"), Start::default())]);
    let bosses: Vec<_> = content.stages.find(stage).iter().flat_map(|stage| content.stages[*stage].bosses()).collect();
    for (number, &(beat, boss)) in bosses.iter().enumerate() {
        let seen = progress
            .reached
            .get(stage)
            .and_then(|bosses| bosses.get(&**content.bosses.name(boss)))
            .map_or(0, |seen| *seen);
        let id = if number + 1 == bosses.len() { "boss-phase" } else { "mid-boss-phase" };
        let start = |phase: usize| {
            (ui.say_with(id, &[("phase", &(phase + 1).to_string())]), Start { beat, phase, ..default() })
        };
        starts.extend((0..seen.min(content.bosses[boss].phases.len())).map(start));
    }
    starts
}

pub(super) fn briefing(
    mut ui: Ui,
    mut commands: Commands,
    saves: Res<Saves>,
    mut plan: ResMut<Plan>,
    gamepads: Query<&Gamepad>,
    handheld: Option<Res<Handheld>>,
) {
    let (content, Plan { options, practice }) = (ui.library.0.clone(), &mut *plan);
    let Ok(mode) = content.modes.find(&options.mode).map(|mode| &content.modes[mode]) else {
        return go(&mut commands, Screen::Title);
    };
    let title = if practice.is_some() { ui.say("practice") } else { ui.title_of("mode", &options.mode) };
    ui.text(&title, Vec2::Y * 305.0, HEADING);
    let wide = |y: f32, height: f32| Bounds::around(Vec2::Y * y, Vec2::new(430.0, height));
    // Drawn first, so that it has the focus.
    let flown = ui.button(wide(-248.0, 60.0), "fly");
    let mut places = (0u8..).map(|row| wide(105.0 - 55.0 * f32::from(row), 48.0));
    let mut place = || places.next().unwrap_or_default();

    let ships: Vec<_> = content
        .planes
        .iter()
        .filter(|(id, _, plane)| plane.selectable || *id == mode.ship)
        .map(|(_, name, _)| name)
        .collect();
    choose(&mut ui, place(), ("ship", "plane"), &ships, Some(content.planes.name(mode.ship)), &mut options.ship);
    let mut levels: Vec<_> = content.difficulties.iter().collect();
    levels.sort_by(|a, b| a.2.rank.total_cmp(&b.2.rank));
    let (levels, usual) = (
        levels.iter().map(|(_, name, _)| *name).collect::<Vec<_>>(),
        mode.difficulty.map(|id| content.difficulties.name(id)),
    );
    choose(&mut ui, place(), ("difficulty", "difficulty"), &levels, usual, &mut options.difficulty);
    (options.stage, options.start) = (options.stage.take().filter(|_| practice.is_some()), None);
    if let Some(chosen) = practice {
        choose(&mut ui, place(), ("stage", "stage"), &open_stages(&content, &saves.progress), None, &mut options.stage);
        let (mut starts, label) =
            (starts(&ui, options.stage.as_deref().unwrap_or_default(), &saves.progress), ui.say("start-at"));
        *chosen = (*chosen).min(starts.len() - 1);
        ui.chooser(place(), &label, &starts[*chosen].0, chosen, starts.len());
        options.start = Some(starts.swap_remove(*chosen).1);
    }
    let may_pair = mode.steering == Steering::Relative && !gamepads.is_empty();
    let (label, count) = (
        ui.say("players"),
        if may_pair { (1 + usize::from(options.second_ship.is_some())).to_string() } else { ui.say("one-player") },
    );
    if may_pair && options.second_ship.is_some() ^ (ui.stepper(place(), &label, &count) != 0) {
        choose(&mut ui, place(), ("second-ship", "plane"), &ships, None, &mut options.second_ship);
    } else {
        options.second_ship = None;
        if !may_pair && handheld.is_none() {
            ui.text(&count, place().centre(), BODY.shadowed());
        }
    }

    let crew: Vec<_> = [&options.ship, &options.second_ship]
        .into_iter()
        .flatten()
        .filter_map(|id| content.planes.find(id).ok())
        .collect();
    for (seat, ship) in (0u8..).zip(&crew) {
        let at = Vec2::new(
            150.0 * (f32::from(seat) - (crew.len() as f32 - 1.0) / 2.0),
            218.0 + 3.0 * ops::sin(ui.input.age * 2.0),
        );
        ui.stamp("glow", Stamp::at(at).sized(Vec2::splat(170.0)).glowing(GOLD.faded(0.25)));
        ui.stamp(
            &content.planes[*ship].art,
            Stamp::at(at).sized(content.planes[*ship].size.clamp_length_max(90.0) * 1.6),
        );
    }
    let about = options.ship.as_ref().and_then(|ship| ui.maybe_say(&format!("plane-{ship}-about"))).unwrap_or_default();
    ui.text(&about, Vec2::Y * 152.0, BODY.shadowed());
    let won = options.stage.as_ref().and_then(|stage| saves.progress.cleared.get(stage));
    if won.is_some_and(|levels| levels.contains(options.difficulty.as_deref().unwrap_or_default())) {
        ui.label("cleared", Vec2::Y * -205.0, BODY.coloured(GOLD).shadowed());
    }
    if flown {
        fly(&mut commands, options.clone());
    }
    if back(&mut ui) {
        go(&mut commands, Screen::Title);
    }
}
