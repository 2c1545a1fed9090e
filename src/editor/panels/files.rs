//! The mod's files, and the ways to add one.

use bevy_egui::egui::containers::menu::{MenuConfig, SubMenuButton};
use bevy_egui::egui::{Atom, Button, PopupCloseBehavior, Rect, RichText, ScrollArea, Ui, vec2};
use cloudbreak_content::Kind;

use super::theme::{DIM, RED, TEXT};
use super::{dialogs, picker, thumbnails};
use crate::editor::selection::Selection;
use crate::editor::state::Editor;

const ROW_HEIGHT: f32 = 20.0;
/// From the whole to its parts.
const ORDER: [Kind; 18] = {
    use Kind::*;
    [
        Stage, Boss, Plane, Gun, Pattern, Shot, Path, Formation, Group, Pickup, Scenery, Art, Sound, Music, Mission,
        Mode, Difficulty, Reward,
    ]
};

fn buttons(ui: &mut Ui, editor: &mut Editor) {
    let mut made = None;
    ui.menu_button("New ⏷", |ui| {
        for kind in ORDER.into_iter().filter(|kind| *kind != Kind::Art && ui.button(kind.word()).clicked()) {
            made = Some(editor.project.new_file(kind));
        }
        let has_manifest = editor.project.library.own_files().any(|file| file.kind.is_none());
        if !has_manifest && ui.button("the mod's name and author").clicked() {
            made = Some(editor.project.new_manifest());
        }
    });
    ui.menu_button("Built in ⏷", |ui| {
        for kind in ORDER {
            let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            SubMenuButton::new(kind.folder()).config(config).ui(ui, |ui| {
                if let Some(file) =
                    picker::gallery(ui, editor, kind, "").and_then(|id| editor.project.library.find(kind, &id))
                {
                    made = Some(Ok(file.path.clone()));
                    ui.close();
                }
            });
        }
    });
    if ui.button("Add a file").on_hover_text("A picture, a sound or a tune. Or drop it on the window").clicked() {
        dialogs::ask_path(ui);
    }
    if let Some(path) = made.and_then(|made| editor.tried(made)) {
        editor.select(Selection::of_file(&path));
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.horizontal(|ui| buttons(ui, editor));
    let mut files: Vec<_> = editor.project.library.own_files().cloned().collect();
    files.sort_by_key(|file| ORDER.iter().position(|kind| Some(*kind) == file.kind).unwrap_or(ORDER.len()));
    ui.spacing_mut().item_spacing.y = 1.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, files.len(), |ui, rows| {
        for file in &files[rows] {
            let has_fault = editor.checker.faults.iter().any(|fault| fault.file == file.path);
            let name = RichText::new(format!("       {}", file.id)).color(if has_fault { RED } else { TEXT });
            let is_options = file.kind == Some(Kind::Art) && file.text.is_some();
            let kind =
                RichText::new(if is_options { "art's options" } else { file.kind.map_or("manifest", Kind::word) })
                    .color(DIM);
            let button = Button::selectable(file.path == editor.selection.path, (name, Atom::grow(), kind));
            let response = ui.add(button.truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT)));
            file.key().into_iter().for_each(|key| {
                thumbnails::paint(
                    ui,
                    editor,
                    &key,
                    Rect::from_min_size(response.rect.min + vec2(3.0, 1.0), vec2(18.0, 18.0)),
                )
            });
            if response.clicked() {
                editor.chain.clear();
                editor.select(Selection::of_file(&file.path));
            }
        }
    });
}
