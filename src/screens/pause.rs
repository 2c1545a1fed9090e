//! The two screens on which a run waits: for its first tap, and in a pause.

use bevy::prelude::*;

use super::confirm::{self, RunRequest};
use super::menu::{BUTTON_WIDTH, backed_text, help_text};
use super::screen::{Screen, add_screen};
use super::{coach, daily_text, flow, goals, hud};
use crate::director::{Director, Pilot, RunPurpose};
use crate::display::{DrawParams, Style};
use crate::engine::input::Action;
use crate::engine::setup::Setup;
use crate::save::Saves;
use crate::ui::{Column, GOLD, HEADING, LABEL, Labelled, Ui, split_right};

#[derive(Clone, Copy)]
enum Button {
    Resume,
    Restart,
    Settings,
    Title,
    Coach,
}

impl Labelled for Button {
    fn text_id(self) -> &'static str {
        match self {
            Self::Resume => "resume",
            Self::Restart => "restart",
            Self::Settings => "settings",
            Self::Title => "to-title",
            Self::Coach => "coach",
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Ready, ready);
    add_screen(app, Screen::Paused, paused);
}

/// What a Daily or a mission is flown for.
fn paint_stakes(ui: &mut Ui, setup: &Setup, director: &Director, saves: &Saves) {
    let text = match setup.mission() {
        Some(_) => goals::next_star(ui, saves, setup),
        None => setup.mode().daily.then(|| daily_text::stakes(ui, &director.recording.header)),
    };
    let Some(text) = text else { return };
    backed_text(ui, &text, Vec2::Y * 256.0, Style { size: 15.0, ..LABEL.coloured(GOLD) });
}

fn ready(mut ui: Ui, setup: Res<Setup>, director: Res<Director>, saves: Res<Saves>) {
    paint_stakes(&mut ui, &setup, &director, &saves);
    ui.label("ready", Vec2::Y * 200.0, HEADING);
    if let Some(best) = director.best() {
        let text = format!("{}  {}", ui.translate("best"), ui.number(best));
        ui.text(&text, Vec2::Y * 158.0, LABEL.coloured(GOLD).shadowed());
    }
    let (phase, tip) = ((ui.input.age * 1.2).fract(), Vec2::new(0.0, -50.0));
    ui.draw_sprite(
        "shockwave",
        DrawParams::at(tip).sized(Vec2::splat(20.0 + 90.0 * phase)).tinted(LABEL.colour.faded(1.0 - phase)),
    );
    let lifted = 10.0 * ops::sin(phase * std::f32::consts::PI);
    ui.draw_sprite("hand", DrawParams::at(tip + Vec2::new(6.0, -33.0 - lifted)).scaled(1.25));
    let help = ui.translate_for_device(hud::help(&setup));
    backed_text(&mut ui, &help, Vec2::Y * -170.0, Style { size: 18.0, ..LABEL });
}

fn paused(
    mut ui: Ui,
    mut commands: Commands,
    (setup, director, saves): (Res<Setup>, Res<Director>, Res<Saves>),
    mut next: ResMut<NextState<Screen>>,
) {
    paint_stakes(&mut ui, &setup, &director, &saves);
    let mut column = Column::new(243.0, BUTTON_WIDTH).spaced(12.0);
    ui.label("paused", column.line(106.0), HEADING);
    let buttons = [(Button::Resume, 60.0), (Button::Restart, 52.0), (Button::Settings, 52.0), (Button::Title, 52.0)];
    let mut buttons = buttons.map(|(button, height)| (button, column.row(height))).to_vec();
    if director.history.last.is_some() {
        let [resume, beside] = split_right(buttons[0].1, coach::BUTTON_WIDTH);
        buttons[0].1 = resume;
        buttons.push((Button::Coach, beside));
    }
    let pressed = ui.buttons(buttons);
    match pressed.or((ui.input.take(Action::Back) | ui.input.take(Action::Pause)).then_some(Button::Resume)) {
        Some(Button::Resume) => commands.run_system_cached(flow::enter_run),
        // Only runs with stages are long enough to need a confirmation.
        Some(Button::Restart)
            if setup.mode().stages && setup.mission().is_none() && director.purpose == RunPurpose::Play =>
        {
            commands.run_system_cached_with(confirm::confirm_then_start, RunRequest::Retry(setup.options.clone()));
        }
        Some(Button::Restart) => commands.run_system_cached(flow::retry),
        Some(Button::Settings) => next.set(Screen::Settings),
        Some(Button::Title) => commands.run_system_cached_with(flow::show_menu, Screen::Title),
        Some(Button::Coach) => commands.run_system_cached(coach::open),
        None => {}
    }
    let help = format!("{}\n{}", ui.translate_for_device(hud::help(&setup)), ui.translate_for_device("help-pause"));
    let y = help_text(&mut ui, &help, column.line(52.0));
    let began = director.recording.header.began;
    let is_saved = saves.can_write() && saves.suspended.iter().any(|run| run.header.began == began);
    if is_saved && director.purpose == RunPurpose::Play && director.pilot == Pilot::Person {
        let saved = ui.translate("run-is-saved");
        help_text(&mut ui, &saved, Vec2::Y * (y - 14.0));
    }
}
