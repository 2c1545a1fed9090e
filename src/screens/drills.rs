//! Drills: two minutes of the moments at which the player is hit most, each rebuilt from its replay.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Cause, Rgba, Values};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::menu::{BUTTON_WIDTH, LIST_WIDTH, back, fit_menu, heading, progress, row_text};
use super::moment::{self, Moment, Verdict};
use super::screen::{Screen, add_screen};
use super::{flow, labels};
use crate::director::{self, Director, NewRun, Pilot, RunPurpose};
use crate::engine::objects::{Place, Player};
use crate::engine::setup::Setup;
use crate::engine::snapshot::Snapshot;
use crate::platform::{Job, JobProgress, time};
use crate::save::{self, Drill, Saves, Schedule};
use crate::ui::{BODY, Column, Ui, clock_time};

/// Of flying.
const SESSION_SECONDS: f32 = 120.0;
/// A drill lasts from so many ticks before its hit until so many after.
const TICKS_ROUND_HIT: (u32, u32) = (3 * TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
/// After so many failures in a row, a drill is left for another day.
const MAX_FAILURES: u32 = 4;
const LISTED: usize = 6;

/// A drill's key, with the job that rebuilds its moment.
type Loading = (String, Job<Result<(Setup, Snapshot), Cause>>, JobProgress);

#[derive(Resource, Default)]
struct Session {
    /// The keys of the drills to come.
    waiting: VecDeque<String>,
    /// The next is rebuilt while this one is flown.
    loading: Option<Loading>,
    /// Its key, and its failures in a row.
    current: Option<(String, u32)>,
    /// The id of the text that tells how the last try went.
    last_try: Option<&'static str>,
    seconds_left: f32,
    /// Drills that were won at full speed.
    won: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>().add_systems(Update, count_down.run_if(in_state(Screen::Flying)));
    add_screen(app, Screen::Drills, list);
    add_screen(app, Screen::Drill, (judge, drill).chain_ignore_deferred());
}

pub(super) fn due_count(saves: &Saves) -> usize {
    let today = time::utc_date();
    saves.worst_drills().iter().filter(|(_, drill)| drill.schedule.due <= today).count()
}

fn count_down(time: Res<Time<Real>>, director: Res<Director>, mut session: ResMut<Session>) {
    if director.purpose == RunPurpose::Rehearsal {
        session.seconds_left -= time.delta_secs().min(0.1);
    }
}

fn title(ui: &Ui, drill: &Drill) -> String {
    let level = drill.difficulty.iter().map(|level| ui.title_of("difficulty", level));
    [labels::place(ui, &drill.place)].into_iter().chain(level).collect::<Vec<_>>().join(" · ")
}

impl Session {
    fn load_next(&mut self, saves: &Saves) {
        self.loading = self.waiting.pop_front().and_then(|key| {
            let (store, progress) = (saves.store()?.clone(), JobProgress::default());
            let (save::Moment { replay, tick, after, .. }, done) =
                (saves.logbook.drills.get(&key)?.moment.clone(), progress.clone());
            let from = tick.saturating_sub(TICKS_ROUND_HIT.0).max(after);
            Some((
                key,
                Job::of(async move { director::rebuild(store.load_replay(&replay)?, from, done).await }),
                progress,
            ))
        });
    }
}

fn list(mut ui: Ui, (mut saves, mut session): (ResMut<Saves>, ResMut<Session>), mut next: ResMut<NextState<Screen>>) {
    let (mut column, due, today) = (heading(&mut ui, "drills", LIST_WIDTH), due_count(&saves), time::utc_date());
    let drills = saves.worst_drills();
    let about = match (drills.len(), session.last_try) {
        (0, _) => ui.translate("no-drills"),
        (_, Some(_)) => ui.translate_with("drills-done", &[("count", &session.won)]),
        _ => ui.translate(if due > 0 { "drills-about" } else { "drills-none-due" }),
    };
    ui.centred_lines(&about, column.line(70.0), BODY.coloured(Rgba::WHITE).shadowed(), 3);
    // Drawn first, so that it has the focus.
    let starts = !drills.is_empty() && ui.button(Column::new(-218.0, BUTTON_WIDTH).row(60.0), "start-drills");
    let mut first = starts.then_some(0);
    for (number, (_, drill)) in drills.iter().take(LISTED).enumerate() {
        let (place, Schedule { due, speed, .. }) = (column.row(56.0), drill.schedule);
        let state = ui.widget_background(place, false);
        first = state.activated().then_some(number).or(first);
        let hits = ui.translate_with("drill-hits", &[("count", &drill.hits.len())]);
        let back_on = (due > today).then(|| ui.translate_with("drill-returns", &[("day", &labels::day(&ui, due))]));
        let detail = [hits].into_iter().chain(back_on).collect::<Vec<_>>().join(" · ");
        let (title, speed) = (title(&ui, drill), ui.translate_with("speed-percent", &[("value", &speed)]));
        row_text(&mut ui, place, state, [&title, &detail, if due > today { "" } else { &speed }]);
    }
    if let Some(first) = first {
        let others = (0..if due > 0 { due } else { drills.len().min(LISTED) }).filter(|number| *number != first);
        let waiting = [first].into_iter().chain(others).map(|number| drills[number].0.clone()).collect();
        *session = Session { waiting, seconds_left: SESSION_SECONDS, ..default() };
        saves.flush();
        session.load_next(&saves);
        next.set(Screen::Drill);
    }
    if back(&mut ui) {
        *session = default();
        next.set(Screen::Title);
    }
}

/// A win makes the drill faster, or at full speed ends it for today.
fn judge((mut session, mut saves): (ResMut<Session>, ResMut<Saves>), moment: Option<ResMut<Moment>>) {
    let Session { current, last_try, won, .. } = &mut *session;
    let Some(((key, failures), verdict)) = current.as_mut().zip(moment.and_then(|mut moment| moment.verdict.take()))
    else {
        return;
    };
    let is_at_full_speed = saves.logbook.drills.get(key).is_none_or(|drill| drill.schedule.speed >= 100);
    *failures = if verdict == Verdict::Clear { 0 } else { *failures + 1 };
    *last_try = Some(if verdict == Verdict::Clear {
        saves.reschedule(key, Schedule::after_win);
        *won += u32::from(is_at_full_speed);
        current.take_if(|_| is_at_full_speed).map_or("drill-faster", |_| "drill-won")
    } else if *failures >= MAX_FAILURES {
        saves.reschedule(key, Schedule::after_giving_up);
        *current = None;
        "drill-left"
    } else {
        verdict.text_id()
    });
}

/// Shows how far the next moment has been rebuilt, and puts it in play once it is. Says whether the player leaves.
fn await_moment(ui: &mut Ui, commands: &mut Commands, session: &mut Session, saves: &mut Saves) -> bool {
    let Some((key, job, done)) = &mut session.loading else { return true };
    let ([done, total], rebuilt, key) = (done.get(), job.hurry().pop(), key.clone());
    ui.dim_window(0.9);
    fit_menu(ui);
    progress(ui, "seeking", done, total);
    match rebuilt {
        Some(Ok((setup, start))) => {
            let until = saves.logbook.drills[&key].moment.tick + TICKS_ROUND_HIT.1;
            commands.run_system_cached_with(
                director::start,
                NewRun { setup, purpose: RunPurpose::Rehearsal, pilot: Pilot::Person },
            );
            moment::offer(commands, Arc::new(start), until, Screen::Drill);
            session.current = Some((key, 0));
            session.load_next(saves);
        }
        Some(Err(cause)) => {
            saves.notify_first("notice-failed", default(), cause);
            saves.reschedule(&key, Schedule::after_giving_up);
            session.load_next(saves);
        }
        None => {}
    }
    back(ui)
}

fn drill(
    mut ui: Ui,
    mut commands: Commands,
    (mut session, mut saves, mut director): (ResMut<Session>, ResMut<Saves>, ResMut<Director>),
    players: Query<&Place, With<Player>>,
) {
    let leaves = match session.current.as_ref().and_then(|(key, _)| saves.logbook.drills.get(key)) {
        _ if session.seconds_left <= 0.0 => true,
        Some(drill) => {
            director.speed = Some(drill.schedule.speed);
            let left = clock_time((session.seconds_left.ceil() as u32) * TICKS_PER_SECOND);
            let values: &Values = &[("drill", &title(&ui, drill)), ("speed", &drill.schedule.speed), ("time", &left)];
            let words = format!(
                "{}\n{}",
                ui.translate(session.last_try.unwrap_or("drill-first")),
                ui.translate_with("drill-status", values)
            );
            moment::await_try(&mut ui, &mut commands, &players, &words)
        }
        None => await_moment(&mut ui, &mut commands, &mut session, &mut saves),
    };
    if leaves {
        (session.loading, session.current) = (None, None);
        commands.run_system_cached_with(flow::show_menu, Screen::Drills);
    }
}
