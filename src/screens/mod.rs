//! The title, the menus, the HUD and the results, and the ways from one to another.

mod announcements;
mod briefing;
mod confirm;
mod ending;
mod flow;
mod hud;
mod keys;
mod lists;
mod mods;
mod name;
mod notices;
mod pause;
mod phone;
mod preferences;
mod results;
mod settings;
mod title;
mod viewer;

use bevy::prelude::*;

pub(crate) use flow::{Awaited, Preferences, interrupt, play, show_title, watch};
#[cfg(any(test, target_os = "android"))]
pub(crate) use phone::Host;
#[cfg(target_os = "android")]
pub(crate) use preferences::system_language;

use crate::engine::pace::Frame;
use crate::engine::run::Setup;
use crate::engine::space::Bounds;
use crate::ui::{HEADING, NIGHT, Ui, UiInput};

/// Seconds that a screen takes to slide in.
const TRANSITION: f32 = 0.16;
/// The area that menus are laid out in. It is shrunk to fit a smaller field.
const MENU: Vec2 = Vec2::new(480.0, 720.0);

/// How far menus are stretched to fill a tall screen.
const TALLEST: f32 = 1.34;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Screen {
    #[default]
    Title,
    /// The choice of ship and difficulty, and for practice, of the place to start.
    Briefing,
    /// Whether to give up a saved run.
    Confirm,
    Scores,
    Replays,
    Mods,
    Settings,
    Keys,
    /// A one-button game waits for its first tap.
    Ready,
    /// On a phone, the player gets a moment to put a thumb back.
    Countdown,
    Flying,
    Paused,
    Ending,
    Results,
    Name,
    Viewer,
}

/// Where the settings and the viewer lead back to.
#[derive(Resource, Default)]
struct ReturnScreen(Screen);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<ReturnScreen>();
    app.add_plugins((flow::plugin, briefing::plugin, lists::plugin, preferences::plugin, phone::plugin));
    let screens = (
        title::title.run_if(on(Screen::Title)),
        briefing::briefing.run_if(on(Screen::Briefing)),
        confirm::confirm.run_if(on(Screen::Confirm)),
        mods::mods.run_if(on(Screen::Mods)),
        keys::keys.run_if(on(Screen::Keys)),
        ending::ending.run_if(on(Screen::Ending)),
        name::name.run_if(on(Screen::Name)),
        lists::scores.run_if(on(Screen::Scores)),
        lists::replays.run_if(on(Screen::Replays)),
        settings::settings.run_if(on(Screen::Settings)),
        pause::ready.run_if(on(Screen::Ready)),
        phone::countdown.run_if(on(Screen::Countdown)),
        pause::paused.run_if(on(Screen::Paused)),
        results::results.run_if(on(Screen::Results)),
        viewer::viewer.run_if(on(Screen::Viewer)),
    );
    // Commands wait until all is drawn, so that no frame shows two screens.
    let all = (
        hud::side_panels,
        hud::bar,
        hud::break_button,
        announcements::captions,
        announcements::interludes,
        slide_in,
        screens,
        notices::paint,
    )
        .chain_ignore_deferred();
    app.add_systems(Update, all.in_set(Frame::PaintScreens).run_if(resource_exists::<Setup>));
}

fn on(wanted: Screen) -> impl Fn(Res<Screen>) -> bool {
    move |screen| *screen == wanted
}

fn open(world: &mut World, screen: Screen) {
    let last = std::mem::replace(&mut *world.resource_mut::<Screen>(), screen);
    if matches!(screen, Screen::Settings | Screen::Viewer) && last != Screen::Keys {
        world.resource_mut::<ReturnScreen>().0 = last;
    }
    world.resource_mut::<UiInput>().reset();
    flow::obey_screen(world);
}

fn go(commands: &mut Commands, screen: Screen) {
    commands.queue(move |world: &mut World| open(world, screen));
}

fn slide_in(mut ui: Ui, screen: Res<Screen>) {
    let (done, field) = ((ui.input.age / TRANSITION).min(1.0), ui.view.field);
    // The settings may cover a paused run, whose HUD would show through a thinner veil.
    let dim = match *screen {
        Screen::Flying | Screen::Viewer => return,
        Screen::Ready | Screen::Countdown => 0.12,
        Screen::Title => 0.25,
        Screen::Paused | Screen::Results | Screen::Ending => 0.55 * done,
        Screen::Settings | Screen::Keys | Screen::Name => 0.7,
        _ => 0.55,
    };
    ui.gradient(field, NIGHT.faded(dim), NIGHT.faded(dim * 1.4));
    if !matches!(*screen, Screen::Ready | Screen::Countdown) {
        ui.blend_margins();
    }
    ui.set_layer(Vec2::NEG_Y * 14.0 * (1.0 - done) * (1.0 - done), done);
    fit_menu(&mut ui);
}

fn fit_menu(ui: &mut Ui) {
    let (safe, zoom) = (ui.view.safe, (ui.view.field.size() / MENU).min_element());
    // A tall screen is a narrow one, where rows must be higher to be as large as a fingertip.
    ui.set_frame(safe.centre(), Vec2::new(zoom, (safe.size().y / MENU.y).clamp(zoom, zoom * TALLEST)));
}

/// A widget's place in the middle column.
fn line(y: f32, height: f32) -> Bounds {
    Bounds::around(Vec2::Y * y, Vec2::new(380.0, height))
}

fn heading(ui: &mut Ui, id: &str) {
    ui.label(id, Vec2::Y * 300.0, HEADING);
}

/// The button that leaves a menu, and its key.
fn back(ui: &mut Ui) -> bool {
    let bounds = Bounds::around(Vec2::Y * -324.0, Vec2::new(180.0, 48.0));
    ui.button(bounds, "back") | ui.input.take(crate::engine::input::Action::Back)
}
