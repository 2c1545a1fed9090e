//! The end of a run.

use bevy::prelude::*;
use cloudbreak_content::Steering;

use super::daily::Calendar;
use super::menu::{BUTTON_WIDTH, backed_text};
use super::missions::MissionList;
use super::name::NameFor;
use super::replay_page::race_saved;
use super::result_panel::show_score;
use super::screen::{Screen, add_screen};
use super::{coach, flow, goals};
use crate::director::{self, Director, RunPurpose};
use crate::display::Style;
use crate::engine::input::Action;
use crate::engine::objects::Intent;
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::{RunOptions, Setup, Start};
use crate::engine::space::Bounds;
use crate::modes::campaign::Progress;
use crate::platform;
use crate::save::{Saves, Table};
use crate::ui::{BODY, Column, GOLD, LABEL, Labelled, NAVY, Ui, cells, split_right};

/// In modes that are played by tapping, taps are ignored as left over from play until there has been a gap of this many
/// seconds, or the screen has been open for [`MAX_INPUT_DELAY`].
const INPUT_DELAY: f32 = 0.4;
const MAX_INPUT_DELAY: f32 = 2.5;
/// Beside the name. It is a third of a row.
const SHARE_WIDTH: f32 = 121.0;

/// The screen's age in seconds at the last ignored tap.
#[derive(Resource, Default)]
struct LastStrayTap(f32);

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Again,
    /// From the last checkpoint.
    Continue,
    Name,
    /// To the menu that the run was started from.
    Leave(Screen),
    Coach,
    RaceBest,
    NextMission,
    Watch,
    NewCourse,
    Restart,
    Share,
}

impl Labelled for Button {
    fn text_id(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Continue => "use-continue",
            Self::Name => "enter-name",
            Self::Leave(Screen::Title) => "to-title",
            Self::Leave(_) => "back",
            Self::Coach => "coach",
            Self::RaceBest => "race-best",
            Self::NextMission => "next-mission",
            Self::Watch => "watch",
            Self::NewCourse => "new-course",
            Self::Restart => "restart",
            Self::Share => "share",
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastStrayTap>();
    app.add_systems(OnEnter(Screen::Results), |mut last_tap: ResMut<LastStrayTap>| last_tap.0 = 0.0);
    add_screen(app, Screen::Results, show_score.pipe(show_buttons));
}

/// Where a lost run can be taken up again, if it got anywhere.
fn checkpoint(setup: &Setup, director: &Director, progress: &Progress) -> Option<Start> {
    let start = Start { continues: progress.checkpoint.continues.saturating_add(1), ..progress.checkpoint };
    let in_campaign = setup.is_campaign() && director.purpose == RunPurpose::Play;
    (in_campaign && (start.stage, start.beat) != (0, 0)).then_some(start)
}

fn home(setup: &Setup) -> Screen {
    match setup.mission() {
        Some(_) => Screen::Missions,
        None if setup.is_one_phase() => Screen::Book,
        None if setup.mode().daily => Screen::Daily,
        None => Screen::Title,
    }
}

/// The medals that the run has won, and the nearest next goal.
fn paint_goal(ui: &mut Ui, area: Bounds, news: Option<String>, goal: &str) {
    ui.panel(area, 10.0, NAVY.faded(0.85), NAVY.faded(0.85));
    let (style, mut at) = (Style { size: 14.0, ..LABEL }.max_width(area.size().x - 20.0), area.centre());
    if let Some(news) = &news {
        ui.text(news, at + Vec2::Y * 20.0, style.coloured(GOLD));
        at.y -= 10.0;
    }
    ui.centred_lines(goal, at, style, 2);
}

fn show_buttons(
    In(mut column): In<Column>,
    mut ui: Ui,
    mut commands: Commands,
    (director, progress, saves): (Res<Director>, Res<Progress>, Res<Saves>),
    (setup, run): (Res<Setup>, Res<Run>),
    (mut last_tap, mut missions, mut next): (ResMut<LastStrayTap>, ResMut<MissionList>, ResMut<NextState<Screen>>),
) {
    if setup.mode().steering != Steering::Grab && ui.input.age < (last_tap.0 + INPUT_DELAY).min(MAX_INPUT_DELAY) {
        if ui.input.just_pressed || ui.input.take(Action::Confirm) {
            last_tap.0 = ui.input.age;
        }
        ui.input.cancel_input();
    }
    let checkpoint = checkpoint(&setup, &director, &progress).filter(|_| run.outcome() == Outcome::Lost);
    let (main, hint) =
        if checkpoint.is_some() { (Button::Continue, "continue-hint") } else { (Button::Again, "again-hint") };
    let (main_row, has_coach) = (column.skip(17.0).row(60.0), director.history.last.is_some());
    let [beside_coach, coach_place] = split_right(main_row, coach::BUTTON_WIDTH);
    let mut pressed = ui.buttons([(main, if has_coach { beside_coach } else { main_row })]);
    pressed = ui.buttons(has_coach.then_some((Button::Coach, coach_place))).or(pressed);
    let hint = ui.translate_for_device(hint);
    let one_line = ui.fitted(&hint, BODY.max_width(BUTTON_WIDTH - 16.0), 24.0);
    backed_text(&mut ui, &hint, column.line(24.0), one_line);

    // The buttons move up to clear the developer's timeline.
    let raised = ui.input.overlay_area.map_or(0.0, |timeline| timeline.size().y);
    let (upper_row, last_row) = (column.skip(77.0).row(48.0), column.skip(-raised).row(48.0));
    let news = goals::news(&ui, director.medals_before, saves.medal_count(&ui.loaded_content));
    let goal = goals::nearest(&ui, &saves, (&setup, &progress), run.score, director.best());
    paint_goal(
        &mut ui,
        Bounds::around(upper_row.centre() + Vec2::Y * 65.0, Vec2::new(BUTTON_WIDTH, 66.0)),
        news,
        &goal,
    );
    let (content, is_course) = (ui.loaded_content.0.clone(), setup.mode().course.is_some());
    let next_mission = setup.options.mission.as_ref().and_then(|id| goals::next_mission(&content, &saves, id));
    let entry = saves.scores.entry_of(&director.recording.header);
    let best = saves
        .scores
        .best(&Table::of(&setup), false)
        .filter(|best| best.continues == 0 && !saves.label(&best.replay).deleted);
    let more = [
        (Button::RaceBest, best.is_some() && !is_course && director.best().is_some() && entry.is_some()),
        (Button::NewCourse, is_course),
        (Button::Restart, checkpoint.is_some()),
        (Button::NextMission, next_mission.is_some()),
    ];
    let more = more.into_iter().filter_map(|(button, is_shown)| is_shown.then_some(button));
    let buttons: Vec<_> = [Button::Leave(home(&setup)), Button::Watch].into_iter().chain(more).collect();
    let [name_place, beside_name] = split_right(upper_row, SHARE_WIDTH);
    let (share_place, mut taken) = (if entry.is_some() { beside_name } else { upper_row }, last_row);
    if let Some(entry) = entry.filter(|_| raised == 0.0) {
        let label = if entry.name.is_empty() {
            ui.translate(Button::Name.text_id())
        } else {
            ui.translate_with("signed", &[("name", &entry.name)])
        };
        pressed = ui.button_with_text(name_place, &label).then_some(Button::Name).or(pressed);
        taken = taken.union(name_place);
    }
    pressed = ui.buttons(buttons.iter().copied().zip(cells(last_row, buttons.len()))).or(pressed);
    if raised == 0.0 {
        pressed = ui.buttons([(Button::Share, share_place)]).or(pressed);
        taken = taken.union(share_place);
    }

    // The whole field is the main button too.
    let is_taken = |at: Vec2| taken.grown(8.0).contains(at) || (has_coach && coach_place.grown(8.0).contains(at));
    let beside_buttons = |at: Vec2| ui.view.window().contains(at) && !is_taken(ui.to_local(at));
    let on_field = ui.input.press.is_some_and(|(_, at)| beside_buttons(at)) && !ui.input.is_on_overlay();
    let field_pressed = (on_field && (ui.input.clicked || is_course)).then_some(main);
    match pressed.or(ui.input.take(Action::Back).then_some(buttons[0])).or(field_pressed) {
        Some(Button::Again) => {
            commands.run_system_cached(flow::retry);
            commands.run_system_cached(skip_ready_screen);
        }
        Some(Button::Continue) => {
            flow::restart(&mut commands, RunOptions { start: checkpoint, ..setup.options.clone() })
        }
        Some(Button::Share) => next.set(Screen::Share),
        Some(Button::Name) => {
            commands.insert_resource(NameFor::Score);
            next.set(Screen::Name);
        }
        Some(Button::Leave(menu)) => {
            commands.insert_resource(Calendar::at_today(&setup.options.mode));
            commands.run_system_cached_with(flow::show_menu, menu);
        }
        Some(Button::Coach) => commands.run_system_cached(coach::open),
        Some(Button::RaceBest) => {
            best.into_iter().for_each(|best| commands.run_system_cached_with(race_saved, best.replay.clone()))
        }
        Some(Button::NextMission) => {
            missions.opened = next_mission.unwrap_or_default().into();
            commands.run_system_cached_with(flow::show_menu, Screen::Mission);
        }
        Some(Button::Watch) => {
            commands.run_system_cached(director::review);
            next.set(Screen::Viewer);
        }
        Some(Button::NewCourse) => {
            flow::restart(&mut commands, RunOptions { seed: platform::fresh_seed(), ..setup.options.clone() })
        }
        Some(Button::Restart) => commands.run_system_cached(flow::retry),
        None => {}
    }
}

/// In a one-button game, the tap that retries is also the first of the new run.
fn skip_ready_screen(mut next: ResMut<NextState<Screen>>, mut intent: ResMut<Intent>) {
    if matches!(*next, NextState::Pending(Screen::Ready)) {
        next.set(Screen::Flying);
        intent.tap = true;
    }
}
