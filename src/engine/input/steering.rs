//! The bindings that steer a player's plane. They write intent, and move nothing.

use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions, PrimaryWindow, WindowEvent};

use super::layout::Layout;
use super::pointer::{Bind, Field, MOUSE, PointerAction, PointerEvent, Pointers, read_pointers};
use crate::content::Steering;
use crate::engine::clock::Clock;
use crate::engine::objects::{Intent, Player};
use crate::engine::pace::Frame;
use crate::engine::run::{Run, Setup};
use crate::engine::view::{Handheld, View};

/// Whether the mouse steers with no button held. It is then hidden, and kept in the window.
#[derive(Resource, Default)]
pub(crate) struct Capture {
    /// Off while the workshop's timeline needs the pointer.
    pub refused: bool,
    pub on: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Capture>().add_observer(bind_player);
    app.add_systems(Update, steer_by_mouse.before(read_pointers).in_set(Frame::Devices));
    app.add_systems(Update, capture_mouse.in_set(Frame::Present));
    let world = app.world_mut();
    let field = world.query_filtered::<Entity, With<Field>>().single(world).expect("the pointer plugin spawns it");
    world.commands().bind(field, steer_from_anywhere);
    world.commands().bind(field, super::gestures::follow_thumb);
    world.flush();
}

fn bind_player(added: On<Add, Player>, setup: Res<Setup>, mut intent: ResMut<Intent>, mut commands: Commands) {
    (intent.drag, intent.goal) = (None, None);
    if setup.mode().steering == Steering::Grab {
        commands.bind(added.entity, grab);
    }
}

fn grab(event: On<PointerEvent>, mut intent: ResMut<Intent>) {
    let dragging = intent.drag.map(|(pointer, _)| pointer);
    match event.action {
        PointerAction::Press if dragging.is_none() => intent.drag = Some((event.pointer, event.at)),
        PointerAction::Move if dragging == Some(event.pointer) => {}
        PointerAction::Release if dragging == Some(event.pointer) => intent.drag = None,
        _ => return,
    }
    intent.goal = Some(event.at);
}

fn steer_from_anywhere(
    event: On<PointerEvent>,
    (setup, capture, layout): (Option<Res<Setup>>, Res<Capture>, Res<Layout>),
    mut intent: ResMut<Intent>,
) {
    let relative = setup.is_some_and(|setup| setup.mode().steering == Steering::Relative);
    let captured = capture.on && event.pointer == MOUSE;
    // Where a press starts a drag, the main button is a second finger.
    intent.tap |= event.action == PointerAction::Press && (!relative || captured || intent.drag.is_some());
    if !relative || captured {
        return;
    }
    match (event.action, intent.drag) {
        (PointerAction::Press, None) => intent.drag = Some((event.pointer, event.at)),
        // A finger that was already down takes over, from where it is, when the first is lifted.
        (PointerAction::Move, None) if event.pointer != MOUSE => intent.drag = Some((event.pointer, event.at)),
        (PointerAction::Move, Some((pointer, last))) if pointer == event.pointer => {
            intent.nudge += (event.at - last) * layout.sensitivity as f32 / 100.0;
            intent.drag = Some((pointer, event.at));
        }
        (PointerAction::Release, Some((pointer, _))) if pointer == event.pointer => intent.drag = None,
        _ => {}
    }
}

fn steer_by_mouse(
    mut events: MessageReader<WindowEvent>,
    (capture, pointers, view, layout): (Res<Capture>, Res<Pointers>, Res<View>, Res<Layout>),
    setup: Option<Res<Setup>>,
    mut intent: ResMut<Intent>,
) {
    let ship = setup.as_deref().map(Setup::ship).filter(|ship| intent.focus && ship.speed > 0.0);
    let gain = layout.sensitivity as f32 / 100.0 * ship.map_or(1.0, |ship| ship.focus_speed / ship.speed);
    let mut cursor = pointers.cursor;
    for event in events.read() {
        let moved = match (event, cursor) {
            (WindowEvent::CursorMoved(moved), _) => {
                // Capturing a cursor that is outside the window pulls it in, and that is no move.
                let within = |at: Vec2| at.clamp(Vec2::ZERO, view.logical_size());
                within(moved.position) - within(cursor.replace(moved.position).unwrap_or(moved.position))
            }
            // A cursor that is pinned to the window's edge stops, but the hand goes on.
            (WindowEvent::MouseMotion(motion), Some(cursor)) => {
                let low = cursor.cmple(Vec2::ONE) & motion.delta.cmplt(Vec2::ZERO);
                let high = cursor.cmpge(view.logical_size() - 2.0) & motion.delta.cmpgt(Vec2::ZERO);
                Vec2::select(low | high, motion.delta, Vec2::ZERO)
            }
            _ => continue,
        };
        if capture.on {
            intent.nudge += (view.to_field(moved) - view.to_field(Vec2::ZERO)) * gain;
        }
    }
}

fn capture_mouse(
    setup: Option<Res<Setup>>,
    (run, clock, intent): (Res<Run>, Res<Clock>, Res<Intent>),
    (mut capture, handheld): (ResMut<Capture>, Option<Res<Handheld>>),
    mut cursors: Query<&mut CursorOptions, With<PrimaryWindow>>,
) {
    let relative = setup.is_some_and(|setup| setup.mode().steering == Steering::Relative);
    let on = relative && run.is_open(clock.tick) && !intent.ignored && !capture.refused && handheld.is_none();
    if std::mem::replace(&mut capture.on, on) != on {
        for mut cursor in &mut cursors {
            cursor.visible = !on;
            cursor.grab_mode = if on { CursorGrabMode::Confined } else { CursorGrabMode::None };
        }
    }
}
