//! Changes the screen when the run ends or is rewound from its end, and when the player pauses.

use bevy::prelude::*;
use cloudbreak_content::Steering;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::flow::{self, PendingRun};
use super::screen::{Screen, ScreenSet};
use super::{hud, notices};
use crate::director::{self, Director, Pilot, RunPurpose};
use crate::engine::clock::Clock;
use crate::engine::input::{Action, Capture, MOUSE};
use crate::engine::objects::Intent;
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::{LoadedContent, Setup};
use crate::engine::view::View;
use crate::platform::WindowState;
use crate::ui::UiInput;
use crate::workshop::Debugging;

/// How long one mode is shown behind the menus.
const DEMO_TICKS: u32 = 45 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        start_pending_run.run_if(resource_changed::<LoadedContent>.and_then(in_state(Screen::Title))),
        follow_the_run,
        pause_when_asked,
    );
    app.add_systems(Update, systems.chain().in_set(ScreenSet::FollowRun));
}

fn start_pending_run(loaded_content: Res<LoadedContent>, mut pending: ResMut<PendingRun>, mut commands: Commands) {
    if let Some(options) = pending.0.take_if(|options| Setup::new(loaded_content.0.clone(), options).is_ok()) {
        commands.run_system_cached_with(flow::play.pipe(notices::report), options);
    }
}

fn follow_the_run(
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (setup, clock, run): (Res<Setup>, Res<Clock>, Res<Run>),
    (mut director, debugging): (ResMut<Director>, Res<Debugging>),
    (mut intent, mut input): (ResMut<Intent>, ResMut<UiInput>),
    mut commands: Commands,
) {
    let running = run.is_simulating(clock.tick());
    match **screen {
        _ if director.purpose == RunPurpose::Demo && (!running || clock.tick() > DEMO_TICKS) => {
            commands.run_system_cached(flow::next_demo);
        }
        _ if director.purpose == RunPurpose::Rehearsal => {}
        Screen::Flying | Screen::Paused | Screen::Countdown if !running => {
            commands.run_system_cached(director::finish);
            let whole_campaign = setup.options.stage.is_none() && setup.is_campaign();
            next.set(if whole_campaign && run.outcome() == Outcome::Won { Screen::Ending } else { Screen::Results });
        }
        Screen::Ready if setup.mode().steering != Steering::Tap => {
            if intent.tap || input.just_pressed || intent.direction != Vec2::ZERO || input.take(Action::Confirm) {
                next.set(Screen::Flying);
            }
            // What starts the run neither moves the plane nor spends its Break.
            (intent.tap, intent.relative_move) = (false, Vec2::ZERO);
        }
        Screen::Ready if intent.tap && !input.is_on_overlay() => next.set(Screen::Flying),
        // After a seek or a reload, the run is no longer over.
        Screen::Results | Screen::Ending if running => {
            director.timeline_paused = debugging.shows_timeline(&director, &setup);
            next.set(if director.timeline_paused { Screen::Flying } else { Screen::Paused });
        }
        _ => {}
    }
}

fn pause_when_asked(
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (setup, run, view, capture): (Res<Setup>, Res<Run>, Res<View>, Res<Capture>),
    (mut director, debugging): (ResMut<Director>, Res<Debugging>),
    (mut input, window): (ResMut<UiInput>, Res<WindowState>),
    mut commands: Commands,
) {
    if run.is_over() || !screen.is_in_flight() {
        return;
    }
    let on_button = |(pointer, at)| hud::pause_button(&view).contains(at) && !(capture.on && pointer == MOUSE);
    let asked = input.take(Action::Back) | input.take(Action::Pause)
        || (input.just_pressed && input.press.is_some_and(on_button));
    let is_unseen = window.is_hidden() && !director.timeline_paused;
    let interrupted = (input.take(Action::Interrupted) || is_unseen) && director.pilot == Pilot::Person;
    // An author who switches to an editor gets the timeline's pause, with no menu.
    let has_timeline = debugging.shows_timeline(&director, &setup);
    director.timeline_paused |= interrupted && has_timeline;
    if asked || interrupted {
        commands.run_system_cached(director::suspend);
    }
    if asked || (interrupted && !has_timeline) {
        next.set(Screen::Paused);
    }
}
