//! The questions that cover the panels: a clash, a new name, and the path of a file to add.

use bevy::prelude::World;
use bevy_egui::egui::{Button, Context, Id, Key, Modal, RichText, TextEdit, Ui};
use cloudbreak_authoring::SourceFile;

use super::theme::{GOLD, RED, TEXT};
use super::widgets::{remember, wrapped};
use crate::editor::selection::Selection;
use crate::editor::state::Editor;

const WIDTH: f32 = 440.0;

#[derive(Clone, Default)]
struct Question {
    /// The file to rename. With none, it asks for a path.
    file: Option<String>,
    answer: String,
    error: String,
}

pub(super) fn ask_name(ui: &Ui, file: &SourceFile) {
    remember(
        ui,
        "question",
        Some(Question { file: Some(file.path.clone()), answer: file.id.clone(), ..Question::default() }),
    );
}

pub(super) fn ask_path(ui: &Ui) {
    remember(ui, "question", Some(Question::default()));
}

fn clash(ui: &mut Ui, editor: &mut Editor, path: &str) {
    let library = &editor.project.library;
    let lock = library.get(path).and_then(|theirs| editor.project.lock_of(theirs));
    ui.label(
        RichText::new(format!("{} was saved by another program", library.short_path(path))).color(GOLD).size(15.0),
    );
    wrapped(
        ui,
        "You were changing it here at the same time. The side that you don't keep stays beside it, in a file that ends in .bak.",
        TEXT,
    );
    lock.iter().for_each(|lock| _ = wrapped(ui, lock, RED));
    ui.horizontal(|ui| {
        let keeps_mine = ui.add_enabled(lock.is_none(), Button::new("Keep the editor's")).clicked();
        if ui.button("Keep the other program's").clicked() || keeps_mine {
            let kept = editor.project.resolve_clash(keeps_mine);
            editor.tell(kept.map_or_else(|cause| cause, |kept| format!("The other side is in {}", kept.display())));
        }
    });
}

/// Returns whether it is over.
fn ask(ui: &mut Ui, editor: &mut Editor, world: &mut World, question: &mut Question) -> bool {
    let file = question.file.as_ref().and_then(|path| editor.project.library.get(path)).cloned();
    wrapped(
        ui,
        if file.is_some() {
            "The new id. All that names it is changed too."
        } else {
            "The path of a picture, a sound, a tune or a replay:"
        },
        TEXT,
    );
    ui.add(TextEdit::singleline(&mut question.answer).desired_width(WIDTH)).request_focus();
    wrapped(ui, &question.error, RED);
    let (accepts, cancels) = ui
        .horizontal(|ui| {
            (ui.button(if file.is_some() { "Rename" } else { "Add" }).clicked(), ui.button("Cancel").clicked())
        })
        .inner;
    if !accepts && !ui.input(|input| input.key_pressed(Key::Enter)) {
        return cancels;
    }
    let answer = question.answer.trim().trim_matches('"');
    let Some(file) = file else {
        editor.take_file(answer.as_ref(), world);
        return true;
    };
    let renamed = editor.project.rename_file(&file, answer);
    renamed.map(|path| editor.select(Selection::of_file(&path))).map_err(|cause| question.error = cause).is_ok()
}

pub(super) fn show(context: &Context, editor: &mut Editor, world: &mut World) {
    let id = Id::new("question");
    if let Some(path) = editor.project.clashes.first().map(|clash| clash.path.clone()) {
        Modal::new(Id::new("clash")).show(context, |ui| {
            ui.set_width(WIDTH);
            clash(ui, editor, &path);
        });
    } else if let Some(mut question) = context.data_mut(|data| data.remove_temp::<Question>(id)) {
        let shown = Modal::new(id).show(context, |ui| {
            ui.set_width(WIDTH);
            ask(ui, editor, world, &mut question)
        });
        if !shown.inner && !shown.should_close() {
            context.data_mut(|data| data.insert_temp(id, question));
        }
    }
}
