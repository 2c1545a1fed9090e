//! The row at the top: what is running and who flies it, undo, and the two big buttons.

use bevy::prelude::{World, default};
use bevy_egui::egui::{Align, Button, ComboBox, Layout, RichText, ScrollArea, Ui};

use super::theme::{GOLD, GREEN, RED, WELL};
use crate::autopilot::Pilot;
use crate::editor::flight::{Flyer, Playback};
use crate::editor::selection::Selection;
use crate::editor::state::Editor;
use crate::engine::setup::RunOptions;
use crate::platform::storage;

const LISTED_REPLAYS: usize = 30;

fn choose<'a>(ui: &mut Ui, name: &str, current: &str, options: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut picked = None;
    ui.weak(name);
    ComboBox::from_id_salt(name).width(80.0).selected_text(current).show_ui(ui, |ui| {
        picked = options
            .filter(|option| ui.selectable_label(*option == current, *option).clicked())
            .last()
            .map(String::from);
    });
    picked
}

fn choose_flyer(ui: &mut Ui, editor: &mut Editor, world: &mut World) {
    let current = match &editor.flight.flyer {
        Flyer::Pilot(pilot) => Pilot::NAMED.into_iter().find(|(_, own)| own == pilot).map_or("", |(name, _)| name),
        Flyer::Recording(_) => "a replay",
        Flyer::Author => "you",
        Flyer::Held(_) => "held still",
    };
    ui.weak("Flown by");
    let menu = ui.menu_button(format!("{current} ⏷"), |ui| {
        for (name, pilot) in Pilot::NAMED {
            if ui.button(name).on_hover_text("Flies the whole run anew").clicked() {
                editor.flight.fly_again(Flyer::Pilot(pilot), &default());
            }
        }
        if ui.button("you, from here").on_hover_text("Fly unhurt until Esc. The flight is kept").clicked() {
            editor.flight.set_playback(Playback::Recording, world);
        }
        ui.menu_button("a replay", |ui| {
            ui.weak("One of your own, or drop any on the window");
            let folder = editor.replays.clone().unwrap_or_default();
            let mut names = storage::list(&folder);
            names.retain(|name| name.ends_with(".replay"));
            names.sort();
            ScrollArea::vertical().show(ui, |ui| {
                for name in names.iter().rev().take(LISTED_REPLAYS).filter(|name| ui.button(*name).clicked()) {
                    editor.take_file(&folder.join(name), world);
                }
            });
        });
    });
    let tip = if let Flyer::Recording(name) = &editor.flight.flyer {
        name
    } else {
        "Or drag the plane, to see what aims at it"
    };
    menu.response.on_hover_text(tip);
}

fn run_options(ui: &mut Ui, editor: &mut Editor) {
    let (content, home) = (editor.checker.content.clone(), editor.home.clone());
    ui.label(RichText::new(editor.subject.title()).color(GOLD));
    if editor.subject.alone.is_some() {
        ui.weak("alone");
        let stage = home
            .stage
            .as_ref()
            .and_then(|stage| editor.project.library.find(cloudbreak_content::Kind::Stage, stage))
            .cloned();
        if let Some(stage) = stage.filter(|stage| ui.button(format!("Back to {}", stage.id)).clicked()) {
            editor.select(Selection::of_file(&stage.path));
        }
    }
    if home.mission.is_some() {
        return;
    }
    let played = &editor.flight.setup.options;
    let (level, ship) =
        (played.difficulty.clone(), home.ship.clone().or(played.ship.clone()).filter(|_| !editor.subject.is_unarmed()));
    if let Some(level) =
        level.and_then(|level| choose(ui, "Difficulty", &level, content.levels().into_iter().map(|name| &**name)))
    {
        editor.set_home(RunOptions { difficulty: Some(level), ..home.clone() });
    }
    let ships = content.planes.iter().filter(|(.., plane)| plane.selectable).map(|(_, name, _)| &**name);
    if let Some(ship) = ship.and_then(|ship| choose(ui, "Ship", &ship, ships)) {
        editor.set_home(RunOptions { ship: Some(ship), ..home });
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, world: &mut World) {
    ui.horizontal(|ui| {
        for (label, key, is_redo, can) in
            [("Undo", "Ctrl+Z", false, editor.project.can_undo()), ("Redo", "Ctrl+Y", true, editor.project.can_redo())]
        {
            if ui.add_enabled(can, Button::new(label)).on_hover_text(key).clicked() {
                editor.undo(is_redo);
            }
        }
        ui.separator();
        run_options(ui, editor);
        choose_flyer(ui, editor, world);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let pack = Button::new(if editor.must_pack { "Checking…" } else { "Pack the mod" });
            editor.must_pack |=
                ui.add(pack).on_hover_text("Checks the mod, and writes it as one zip beside its folder").clicked();
            let play = Button::new(RichText::new("Play from here").color(WELL)).fill(GOLD);
            if ui.add(play).on_hover_text("F5. Esc comes back").clicked() {
                editor.flight.set_playback(Playback::Testing, world);
            }
            match &editor.project.save_error {
                Some(cause) => ui.colored_label(RED, "Not saved").on_hover_text(cause),
                None => ui.colored_label(GREEN, "Saved").on_hover_text("Each change is written as you make it"),
            };
        });
    });
}
