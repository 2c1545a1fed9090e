//! The bindings that steer a player's plane. They write intent, and move nothing.

use bevy::prelude::*;
use cloudbreak_content::Steering;

use super::capture::Capture;
use super::layout::Layout;
use super::pointer::{Bind, Field, MOUSE, PointerAction, PointerEvent};
use crate::engine::objects::{Intent, Player};
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bind_player);
    let world = app.world_mut();
    let field = world.query_filtered::<Entity, With<Field>>().single(world).expect("the pointer plugin spawns it");
    world.commands().bind(field, steer_from_anywhere);
    world.commands().bind(field, super::gestures::track_gesture);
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
            intent.relative_move += (event.at - last) * layout.sensitivity as f32 / 100.0;
            intent.drag = Some((pointer, event.at));
        }
        (PointerAction::Release, Some((pointer, _))) if pointer == event.pointer => intent.drag = None,
        _ => {}
    }
}
