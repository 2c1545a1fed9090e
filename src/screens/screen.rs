//! The screens, as Bevy states, and the order in which a frame handles them.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::state::state::{StateTransitionEvent, StateTransitionSystems};

use crate::engine::pace::Frame;
use crate::engine::setup::Setup;
use crate::ui::{UiInput, gather_input};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    /// The choice of ship and difficulty, and for practice, of the place to start.
    Briefing,
    /// Whether to give up a saved run.
    Confirm,
    Scores,
    Replays,
    /// One replay's details.
    Replay,
    Missions,
    /// One mission's rules and grades.
    Mission,
    Daily,
    /// The book of attacks.
    Book,
    /// Where runs end.
    Chart,
    Medals,
    Liveries,
    MusicRoom,
    Drills,
    /// Between two tries of a drill.
    Drill,
    Coach,
    /// Between two tries of the coach's moment.
    Retry,
    Mods,
    /// One mod's details.
    Mod,
    Settings,
    Keys,
    /// Continue plays the saved run up to its last tick.
    Resuming,
    /// A one-button game, or a run from a link, waits for the player.
    Ready,
    /// On a phone, the player gets a moment to put a thumb back.
    Countdown,
    Flying,
    Paused,
    Ending,
    Results,
    Name,
    Viewer,
    Share,
    /// A clip is being drawn.
    Clip,
    /// The warning before quitting with something unsaved.
    Unsaved,
}

impl Screen {
    /// Whether a run or a replay is going on, with no menu over it.
    pub(super) fn shows_play(self) -> bool {
        matches!(self, Self::Flying | Self::Viewer)
    }

    /// Whether it does a part of some long work in each frame.
    pub fn is_working(self) -> bool {
        matches!(self, Self::Resuming | Self::Clip | Self::Coach)
    }

    /// Whether it waits for the player to try a moment.
    pub(super) fn offers_moment(self) -> bool {
        matches!(self, Self::Drill | Self::Retry)
    }

    /// Whether the player is flying, or is about to.
    pub(super) fn is_in_flight(self) -> bool {
        matches!(self, Self::Flying | Self::Ready | Self::Countdown)
    }
}

/// Where the settings and the viewer lead back to.
#[derive(Resource, Default)]
pub(super) struct ReturnScreen(pub Screen);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ScreenSet {
    /// Before the ticks, the run and the player may change the screen.
    FollowRun,
    /// Going to the background overrides that.
    FollowLifecycle,
    /// Then the engine is told what the screen means for it.
    Apply,
    /// These three are drawn in this order: the HUD, the present screen, and notices.
    Under,
    Present,
    Over,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<ReturnScreen>();
    let before_ticks = (ScreenSet::FollowRun, ScreenSet::FollowLifecycle, ScreenSet::Apply)
        .chain()
        .after(gather_input)
        .in_set(Frame::Commands);
    // Commands wait until all is drawn, so that no frame shows parts of two runs.
    let drawn =
        (ScreenSet::Under, ScreenSet::Present, ScreenSet::Over).chain_ignore_deferred().in_set(Frame::PaintScreens);
    app.configure_sets(Update, (before_ticks, drawn).run_if(resource_exists::<Setup>));
    let apply = || apply_transition.run_if(|next: Res<NextState<Screen>>| !matches!(*next, NextState::Unchanged));
    app.add_systems(Update, apply().after(ScreenSet::FollowRun).before(ScreenSet::FollowLifecycle));
    app.add_systems(Update, apply().after(ScreenSet::FollowLifecycle).before(ScreenSet::Apply));
    app.add_systems(Update, apply().after(Frame::PaintScreens).before(Frame::PaintOverlays));
    app.add_systems(StateTransition, open_screen.in_set(StateTransitionSystems::TransitionSchedules));
}

/// Runs `draw` in each frame of a screen. It draws the widgets, and acts on them.
pub(super) fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, draw.run_if(in_state(screen)).in_set(ScreenSet::Present));
}

/// Changes the screen now. Bevy would wait for the next frame, and a tick would pass in a game that was paused.
pub(crate) fn apply_transition(world: &mut World) {
    world.run_schedule(StateTransition);
}

fn open_screen(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    (mut return_to, mut input): (ResMut<ReturnScreen>, ResMut<UiInput>),
) {
    for &StateTransitionEvent { exited, entered, .. } in transitions.read() {
        if matches!(entered, Some(Screen::Settings | Screen::Viewer))
            && !matches!(exited, Some(Screen::Keys | Screen::Share | Screen::Clip | Screen::Confirm | Screen::Unsaved))
        {
            return_to.0 = exited.unwrap_or_default();
        }
        input.reset();
    }
}
