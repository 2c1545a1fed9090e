//! What a desktop's window needs: its icon, a size that fits, whether it is minimised, and closing.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested, WindowCreated};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::engine::pace::Frame;
use crate::engine::setup::{LoadedContent, Setup};
use crate::platform::WindowState;
use crate::screens::Screen;

const ICON_PIXELS: u32 = 128;
/// The most of a monitor's width or height that the first window takes. The rest is for its frame and a task bar.
const MONITOR_SHARE: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    app.add_systems(Update, track_minimised.in_set(Frame::Measure));
    app.add_systems(Update, close_without_screens.run_if(on_message::<WindowCloseRequested>));
    app.add_systems(OnEnter(Screen::Unsaved), bring_to_front);
}

/// Where screens are shown, they answer the request, since they may have to warn the player first.
fn close_without_screens(
    screen: Option<Res<State<Screen>>>,
    setup: Option<Res<Setup>>,
    mut exit: MessageWriter<AppExit>,
) {
    if screen.is_none() || setup.is_none() {
        exit.write(AppExit::Success);
    }
}

/// A window can be closed from the task bar, where a warning in it would go unseen.
fn bring_to_front(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.set_minimized(false);
    window.focused = true;
}

fn set_icon(loaded_content: Res<LoadedContent>, _main_thread: NonSendMarker) {
    let pixels = loaded_content.art.get("icon").and_then(|art| art.rasterise(ICON_PIXELS, ICON_PIXELS));
    let icon = pixels.and_then(|pixels| Icon::from_rgba(pixels.take_demultiplied(), ICON_PIXELS, ICON_PIXELS).ok());
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

pub(super) fn fit_monitor(window: Single<(Entity, &mut Window), With<PrimaryWindow>>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    // Wayland doesn't say where a window is until it has been drawn.
    let monitor = WINIT_WINDOWS.with_borrow(|all| {
        all.get_window(entity).and_then(|window| window.current_monitor().or(window.available_monitors().next()))
    });
    let Some(monitor) = monitor else { return };
    let available =
        Vec2::from(<[f32; 2]>::from(monitor.size().to_logical::<f32>(monitor.scale_factor()))) * MONITOR_SHARE;
    let shrink = (available / window.size()).min_element();
    if shrink > 0.0 && shrink < 1.0 {
        let size = (window.size() * shrink).floor();
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}

fn track_minimised(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut state: ResMut<WindowState>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    state.is_minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|all| all.get_window(entity).and_then(|window| window.is_minimized()))
            == Some(true);
}
