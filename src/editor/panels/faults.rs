//! Under the inspector: the help of the field under the pointer, or else the faults. A click on one goes there.

use bevy_egui::egui::{Label, RichText, ScrollArea, Sense, Ui};

use super::theme::{DIM, GOLD, GREEN, RED, TEXT};
use super::widgets::{readable, recall, remember, wrapped};
use crate::editor::selection::Selection;
use crate::editor::state::Editor;

pub(super) const HEIGHT: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    let (faults, help) = (editor.checker.faults.clone(), recall::<String>(ui, "help"));
    remember::<String>(ui, "help", None);
    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    ui.horizontal(|ui| {
        let is_current = editor.checker.is_current(&editor.project);
        let (words, colour) = match (errors, faults.len() - errors) {
            (0, 0) if !is_current => (String::new(), DIM),
            (0, 0) => ("No faults".into(), GREEN),
            (errors, warnings) => {
                (format!("Errors: {errors}, warnings: {warnings}"), if errors > 0 { RED } else { GOLD })
            }
        };
        ui.colored_label(colour, words);
        if !is_current {
            ui.colored_label(DIM, "checking…");
        }
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(help) = help {
            wrapped(ui, &help, TEXT);
            return;
        }
        for fault in &faults {
            let library = &editor.project.library;
            let words = format!("{}:{}: {}", library.short_path(&fault.file), fault.line, fault.message);
            let response = ui.add(
                Label::new(RichText::new(readable(&words)).color(if fault.is_error() { RED } else { GOLD }))
                    .wrap()
                    .sense(Sense::click()),
            );
            let is_clicked = response.on_hover_cursor(bevy_egui::egui::CursorIcon::PointingHand).clicked();
            if let Some(file) = library.get(&fault.file).filter(|_| is_clicked) {
                editor.select(Selection::of_offset(file, file.offset_of_fault(fault)));
            }
        }
    });
}
