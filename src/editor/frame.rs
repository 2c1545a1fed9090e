//! The editor's work in each frame, before the game is drawn: saving, following the files, and running.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, WindowCloseRequested};
use bevy::winit::{UpdateMode, WinitSettings};
use cloudbreak_content::Kind;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::flight::Playback;
use super::pointing::{Made, objects};
use super::state::Editor;
use crate::audio::Soundtrack;
use crate::display::Cosmetics;
use crate::engine::clock::Clock;
use crate::engine::objects::{Cue, Intent};
use crate::engine::pace::{Frame, TickPacer};
use crate::engine::setup::LoadedContent;
use crate::engine::tick::is_simulating;
use crate::engine::view::View;
use crate::platform::Deadline;

/// The most of a frame that goes to catching up.
const CATCH_UP_TIME: Duration = Duration::from_millis(80);
/// Seconds from one save to the next, while a mouse button is down.
const SAVE_INTERVAL: f32 = 0.3;
/// Seconds with no change after which the run is surveyed, and rated.
const SURVEY_DELAY: f32 = 0.15;
const RATING_DELAY: f32 = 1.0;
/// From one frame to the next, once nothing is happening.
const IDLE_FRAME_TIME: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<TickPacer>().driver =
        |world| world.resource_scope(|world, mut editor: Mut<Editor>| editor.flight.drive(world));
    app.world_mut().resource_mut::<Cosmetics>().has_sceneries_in_run = true;
    app.add_systems(Update, fit_field.after(Frame::Measure).before(Frame::Devices));
    app.add_systems(
        Update,
        (take_dropped_files, save, close, follow, set_pace, set_sound).chain().in_set(Frame::Commands),
    );
}

fn fit_field(editor: Res<Editor>, mut view: ResMut<View>) {
    *view = view.fitted_into(editor.field_area);
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() else { continue };
        commands.queue(move |world: &mut World| {
            world.resource_scope(|world, mut editor: Mut<Editor>| editor.take_file(&path_buf, world))
        });
    }
}

fn save(
    time: Res<Time<Real>>,
    mut editor: ResMut<Editor>,
    mut content: ResMut<LoadedContent>,
    mut unsaved_seconds: Local<f32>,
) {
    let editor = &mut *editor;
    editor.idle_seconds += time.delta_secs();
    editor.notice.take_if(|(_, left)| {
        *left -= time.delta_secs();
        *left < 0.0
    });
    *unsaved_seconds += time.delta_secs();
    if !editor.is_held || *unsaved_seconds > SAVE_INTERVAL {
        editor.project.save();
        *unsaved_seconds = 0.0;
    }
    editor.checker.update(&mut editor.project, editor.is_held);
    content.0 = editor.checker.content.clone();
    if editor.checker.is_current(&editor.project) && std::mem::take(&mut editor.must_pack) {
        editor.pack();
    }
}

/// If a change can't be saved, the first request only says so.
fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    mut editor: ResMut<Editor>,
    mut exit: MessageWriter<AppExit>,
    mut has_warned: Local<bool>,
) {
    if requests.read().count() > 0 {
        editor.project.end_step();
        if editor.project.save_error.is_none() || std::mem::replace(&mut has_warned, true) {
            exit.write(AppExit::Success);
        }
        editor.tell("A change isn't saved. Close the window again to leave without it.");
    }
}

fn follow(world: &mut World) {
    world.resource_scope(|world, editor: Mut<Editor>| {
        let editor = editor.into_inner();
        // A change waits for the last one to be shown, or a long rerun would never end.
        if !editor.flight.is_behind(world) && !editor.flight.is_flown_by_author() {
            editor.follow(world);
        }
        editor.flight.update_survey(editor.idle_seconds > SURVEY_DELAY || !editor.is_held);
        if editor.idle_seconds > RATING_DELAY && editor.flight.is_surveyed() && !editor.is_held {
            editor.rating.start(&editor.flight.setup);
        }
        editor.rating.collect();
        if editor.must_reveal && editor.is_following() && editor.flight.has_arrived(world) {
            reveal(editor, world);
        }
        if editor.flight.playback != Playback::Paused && !editor.flight.is_behind(world) && !is_simulating(world) {
            // A thing that is shown alone plays over and over.
            let goes_on = editor.subject.alone.is_some() && editor.flight.playback == Playback::Playing;
            editor.flight.set_playback(if goes_on { Playback::Playing } else { Playback::Paused }, world);
        }
        editor.flight.catch_up(world, &Deadline::after(CATCH_UP_TIME));
    });
}

/// Goes to a moment at which the selection can be seen, unless this is one.
fn reveal(editor: &mut Editor, world: &mut World) {
    let (flight, now) = (&editor.flight, world.resource::<Clock>().tick);
    let file = editor
        .selected_file()
        .and_then(|file| flight.files.get(file.kind?, &file.id))
        .filter(|_| flight.playback == Playback::Paused);
    let Some(file) = file else { return editor.must_reveal = false };
    let (made, field) = (Made::by(flight, file, &editor.selection), flight.setup.field());
    let is_seen =
        objects(world, &flight.setup.content).iter().any(|object| made.has(object) && field.contains(object.at));
    let first_read = || {
        let is_timeline = matches!(file.kind, Some(Kind::Stage | Kind::Mission | Kind::Mode));
        let waits_to_fire = matches!(file.kind, Some(Kind::Pattern)) && !flight.is_surveyed();
        let tick = flight
            .files
            .first_read(&file.key()?, &flight.readings())
            .filter(|_| !waits_to_fire && (now == 0 || !is_timeline))?;
        Some(tick + 3 * TICKS_PER_SECOND)
    };
    match made.moment(flight).or_else(|| first_read().filter(|_| made.beats.is_empty())) {
        _ if is_seen => editor.must_reveal = false,
        Some(tick) => editor.seek(tick),
        None => editor.must_reveal = !flight.is_surveyed(),
    }
}

fn set_pace(
    editor: Res<Editor>,
    (mut pace, mut intent): (ResMut<TickPacer>, ResMut<Intent>),
    clock: Res<Clock>,
    mut winit: ResMut<WinitSettings>,
) {
    let flight = &editor.flight;
    pace.paused = flight.playback == Playback::Paused;
    if flight.is_flown_by_author() {
        (intent.ignored, pace.speed_x4) = (false, 4);
    } else {
        *intent = Intent { ignored: true, ..default() };
    }
    let is_waiting = editor.must_reveal || !flight.is_surveyed() || clock.tick != flight.goal.min(flight.length);
    let is_busy = !pace.paused || editor.is_held || editor.idle_seconds.min(editor.input_seconds) < 0.5 || is_waiting;
    let mode = if is_busy { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(IDLE_FRAME_TIME) };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

fn set_sound(mut editor: ResMut<Editor>, mut soundtrack: ResMut<Soundtrack>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(editor.sound.take().map(Cue::Sound));
    let is_heard = editor.tune.is_some() || editor.flight.playback != Playback::Paused;
    (soundtrack.music, soundtrack.music_volume) =
        (editor.tune.clone(), u32::from(is_heard) * Soundtrack::default().music_volume);
}
