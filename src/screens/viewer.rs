//! The replay viewer.

use bevy::prelude::*;

use super::{ReturnScreen, Screen, flow, open};
use crate::director;
use crate::engine::input::{Action, Device};
use crate::engine::run::Run;
use crate::engine::space::Bounds;
use crate::ui::{NIGHT, SMALL, Ui, row};
use crate::workshop::timeline::Transport;

/// Seconds without a touch after which the controls make way for the picture.
const LINGER: f32 = 3.0;
const HEIGHT: f32 = 134.0;

pub(super) fn viewer(
    mut ui: Ui,
    mut transport: Transport,
    run: Res<Run>,
    return_to: Res<ReturnScreen>,
    time: Res<Time<Real>>,
    mut idle: Local<f32>,
) {
    let (mut field, length) = (ui.view.field, transport.director.tape.header.ticks);
    // On a tall screen, the controls go under the field as far as they can.
    field.min.y = ui.view.safe.min.y.max(field.min.y - HEIGHT);
    let busy = ui.input.is_busy() || ui.input.age < 0.5 || transport.director.held || run.is_over();
    if *idle > LINGER && ui.input.just_pressed {
        // This press only brings the controls back.
        ui.input.let_go();
    }
    let in_the_way = field.min.y + HEIGHT / 2.0 > ui.view.field.min.y;
    *idle = if busy || !in_the_way { 0.0 } else { *idle + time.delta_secs() };
    ui.set_layer(Vec2::ZERO, ((LINGER - *idle) * 4.0).clamp(0.0, 1.0));
    let band =
        |from: f32, to: f32| Bounds::new(field.min.x + 14.0, field.min.y + from, field.max.x - 14.0, field.min.y + to);
    ui.gradient(Bounds { max: field.max.with_y(field.min.y + HEIGHT), ..field }, NIGHT.faded(0.55), NIGHT.faded(0.85));
    transport.track(&mut ui, band(78.0, 110.0), length);
    transport.director.held ^= ui.input.take(Action::Pause);
    let buttons = band(24.0, 72.0);
    let split = buttons.min.x + buttons.size().x * 0.62;
    transport.buttons(&mut ui, row(Bounds { max: buttons.max.with_x(split), ..buttons }));
    let [take_over, leave] = row(Bounds { min: buttons.min.with_x(split + 8.0), ..buttons });
    if (ui.button(take_over, "take-over") | ui.input.key(KeyCode::KeyT)) && !run.is_over() {
        transport.commands.queue(|world: &mut World| {
            director::take_over(world);
            open(world, Screen::Paused);
        });
    }
    if ui.button(leave, "back") | ui.input.take(Action::Back) {
        let menu = if matches!(return_to.0, Screen::Scores | Screen::Replays) { return_to.0 } else { Screen::Title };
        transport.commands.queue(move |world: &mut World| {
            if director::end_review(world) { open(world, Screen::Results) } else { flow::show_menu(world, menu) }
        });
    }
    if matches!(*ui.device, Device::Mouse | Device::Keyboard) {
        ui.label("viewer-keys", band(0.0, 24.0).centre(), SMALL);
    }
}
