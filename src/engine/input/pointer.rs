//! Mouse and touch become one kind of event, sent to the objects that have bindings.

use std::collections::BTreeMap;

use bevy::ecs::observer::ObservedBy;
use bevy::ecs::system::{IntoObserverSystem, SystemParam};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent, WindowFocused};

use super::capture::Capture;
use crate::engine::clock::Clock;
use crate::engine::objects::{Expiry, Explosion, Life, Place, Plane, Serial};
use crate::engine::space::Bounds;
use crate::engine::view::{Handheld, View};

/// The mouse's pointer id. Fingers use the system's ids.
pub(crate) const MOUSE: u64 = u64::MAX;
/// Nothing has been seen of the window in these.
const OPENING_FRAMES: u8 = 2;
/// The size of a shot's or a pickup's clickable area.
const SMALL_OBJECT: Vec2 = Vec2::splat(32.0);

/// Marks the entity that stands for the whole window. It gets every pointer event, and outlives runs.
#[derive(Component)]
pub struct Field;

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PointerAction {
    /// The left button or a finger went down.
    Press,
    /// It moved. The object that it pressed gets this wherever it goes.
    Move,
    /// It came up, anywhere, or the system took it away.
    Release,
    /// It came up on what it had pressed. This follows the release.
    Click,
}

/// A mouse or touch event, for the field or for the topmost object under it that has a binding.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PointerEvent {
    /// The object or the field.
    pub entity: Entity,
    /// What happened.
    pub action: PointerAction,
    /// Where, in field coordinates.
    pub at: Vec2,
    /// Tells one finger from another, and from the mouse.
    pub pointer: u64,
}

/// An observer of one object's pointer events. It goes when the object does.
#[derive(Clone, Copy, Debug)]
pub struct Binding(Entity);

/// Adds and removes bindings.
pub trait Bind {
    /// Makes `observer` receive the pointer events of an object or of the field.
    fn bind<M>(&mut self, object: Entity, observer: impl IntoObserverSystem<PointerEvent, (), M>) -> Binding;

    /// Removes a binding, if it is still there.
    fn unbind(&mut self, binding: Binding);
}

impl Bind for Commands<'_, '_> {
    fn bind<M>(&mut self, object: Entity, observer: impl IntoObserverSystem<PointerEvent, (), M>) -> Binding {
        Binding(self.spawn(Observer::new(observer).with_entity(object)).id())
    }

    fn unbind(&mut self, binding: Binding) {
        self.entity(binding.0).try_despawn();
    }
}

struct Press {
    object: Option<Serial>,
    at: Vec2,
}

#[derive(Resource, Default)]
pub(crate) struct Pointers {
    /// Where the mouse was last, in logical pixels.
    pub cursor: Option<Vec2>,
    down: BTreeMap<u64, Press>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>().world_mut().spawn(Field);
}

#[derive(SystemParam)]
pub(super) struct Dispatch<'w, 's> {
    commands: Commands<'w, 's>,
    pointers: ResMut<'w, Pointers>,
    view: Res<'w, View>,
    clock: Res<'w, Clock>,
    field: Single<'w, 's, Entity, With<Field>>,
    bound: Query<
        'w,
        's,
        (
            Entity,
            &'static Serial,
            &'static Place,
            (&'static Life, Option<&'static Expiry>),
            Option<&'static Plane>,
            Option<&'static Explosion>,
        ),
        With<ObservedBy>,
    >,
}

impl Dispatch<'_, '_> {
    /// The newest object under a point, as that is the one drawn on top.
    fn object_at(&self, at: Vec2) -> Option<Serial> {
        let under = self.bound.iter().filter(|(_, _, place, (life, expiry), plane, explosion)| {
            let size =
                plane.map(|plane| plane.size * plane.scale).or(explosion.map(|explosion| Vec2::splat(explosion.size)));
            !life.is_gone(*expiry, self.clock.tick)
                && Bounds::around(place.at, size.unwrap_or(SMALL_OBJECT)).contains(at)
        });
        under.map(|(_, serial, ..)| *serial).max()
    }

    fn send(&mut self, object: Option<Serial>, to_field: bool, action: PointerAction, pointer: u64, at: Vec2) {
        let object = self.bound.iter().find(|(_, serial, ..)| Some(**serial) == object).map(|(entity, ..)| entity);
        for entity in object.into_iter().chain(to_field.then_some(*self.field)) {
            self.commands.trigger(PointerEvent { entity, action, at, pointer });
        }
    }

    fn press(&mut self, pointer: u64, at: Vec2) {
        self.release(pointer, None);
        let object = self.object_at(at);
        self.pointers.down.insert(pointer, Press { object, at });
        self.send(object, true, PointerAction::Press, pointer, at);
    }

    fn moved(&mut self, pointer: u64, at: Vec2) {
        let held = self.pointers.down.get_mut(&pointer).map(|press| {
            press.at = at;
            press.object
        });
        self.send(held.unwrap_or_else(|| self.object_at(at)), true, PointerAction::Move, pointer, at);
    }

    /// `at` is `None` if the press was cancelled.
    fn release(&mut self, pointer: u64, at: Option<Vec2>) {
        let Some(press) = self.pointers.down.remove(&pointer) else { return };
        self.send(press.object, true, PointerAction::Release, pointer, at.unwrap_or(press.at));
        if let Some(at) = at {
            let object = press.object.filter(|object| self.object_at(at) == Some(*object));
            self.send(object, self.view.window().contains(at), PointerAction::Click, pointer, at);
        }
    }
}

pub(super) fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut dispatch: Dispatch,
    (handheld, capture): (Option<Res<Handheld>>, Res<Capture>),
    mut frames: Local<u8>,
) {
    let (view, events) = (*dispatch.view, events.read().collect::<Vec<_>>());
    *frames = frames.saturating_add(1);
    // A window that opens or gets the focus is told where the mouse lies, and that is no move.
    let is_told =
        events.iter().any(|event| matches!(event, WindowEvent::CursorEntered(_) | WindowEvent::WindowFocused(_)));
    // A window that moves under the mouse looks like a move of the mouse, and may be reported after it.
    if events.iter().any(|event| matches!(event, WindowEvent::WindowMoved(_) | WindowEvent::WindowResized(_))) {
        dispatch.release(MOUSE, None);
    }
    for event in events {
        // A mouse that was captured before it ever moved has no position, but its clicks still count.
        let cursor = dispatch.pointers.cursor.map(|cursor| view.to_field(cursor)).or(capture.on.then_some(Vec2::ZERO));
        match event {
            WindowEvent::CursorMoved(moved) => {
                let has_stayed = dispatch.pointers.cursor.replace(moved.position) == Some(moved.position);
                if is_told && (has_stayed || *frames <= OPENING_FRAMES) {
                    continue;
                }
                // When the mouse simulates touch, it moves only while its button is down.
                if handheld.is_none() || dispatch.pointers.down.contains_key(&MOUSE) {
                    dispatch.moved(MOUSE, view.to_field(moved.position));
                }
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => match cursor {
                Some(at) if input.state.is_pressed() => dispatch.press(MOUSE, at),
                _ => dispatch.release(MOUSE, cursor),
            },
            WindowEvent::TouchInput(touch) => {
                let at = view.to_field(touch.position);
                match touch.phase {
                    TouchPhase::Started => dispatch.press(touch.id, at),
                    TouchPhase::Moved => dispatch.moved(touch.id, at),
                    TouchPhase::Ended => dispatch.release(touch.id, Some(at)),
                    TouchPhase::Canceled => dispatch.release(touch.id, None),
                }
            }
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::AppLifecycle(AppLifecycle::Suspended) => {
                while let Some(pointer) = dispatch.pointers.down.keys().next().copied() {
                    dispatch.release(pointer, None);
                }
            }
            _ => {}
        }
    }
}
