//! The selection's fields, or the text of a file that has none.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Button, Color32, FontId, Id, RichText, ScrollArea, Sense, TextBuffer, TextEdit, TextFormat, Ui, UiBuilder, vec2,
};
use cloudbreak_authoring::{Cursor, SourceFile};
use cloudbreak_content::Kind;

use super::forms::{Form, label};
use super::theme::{DIM, GOLD, RED, TEXT};
use super::widgets::{plain_help, recall, remember, wrapped};
use super::{dialogs, picker, thumbnails};
use crate::editor::actions::ItemAction;
use crate::editor::selection::{Selection, summary};
use crate::editor::state::Editor;

/// What led to the selection, and then its own file and the items round it.
fn way_here(ui: &mut Ui, editor: &mut Editor, file: &SourceFile) {
    let value = editor.selection.value(file);
    let mut own: Vec<_> =
        value.iter().flat_map(Cursor::ancestors).map(|outer| Selection::of(file, &outer)).skip(1).collect();
    own.dedup();
    let links: Vec<_> =
        editor.chain.iter().cloned().chain(own.into_iter().rev().filter(|link| *link != editor.selection)).collect();
    ui.horizontal_wrapped(|ui| {
        for link in links {
            let Some(file) = link.file(&editor.project.library).cloned() else { continue };
            let name = link.value(&file).filter(|value| !value.address.is_empty()).map(|value| summary(&value));
            let name = name.unwrap_or(format!("{} {}", file.kind.map_or("", Kind::word), file.id));
            if ui
                .small_button(name.split([',', '(']).next().unwrap_or_default())
                .on_hover_text(editor.project.library.short_path(&file.path))
                .clicked()
            {
                editor.select(link);
            }
            ui.weak("›");
        }
    });
}

fn file_buttons(ui: &mut Ui, editor: &mut Editor, file: &Arc<SourceFile>) {
    let (is_own, has_id) =
        (editor.project.library.is_own(&file.path), file.kind.is_some_and(|kind| kind != Kind::Text));
    let mut made = None;
    file.kind.into_iter().for_each(|kind| picker::listen_button(ui, editor, kind, &file.id));
    if has_id && ui.button(if is_own { "Copy" } else { "Copy into the mod" }).on_hover_text("Under a new id").clicked()
    {
        made = Some(editor.project.copy_file(file, false));
    }
    if has_id
        && !is_own
        && ui
            .button("Replace in the mod")
            .on_hover_text("Under the same id, so that it is used wherever this is")
            .clicked()
    {
        made = Some(editor.project.copy_file(file, true));
    }
    if has_id && is_own && ui.button("Rename").clicked() {
        dialogs::ask_name(ui, file);
    }
    if file.kind == Some(Kind::Art)
        && file.text.is_none()
        && ui.button("Options").on_hover_text("Its scale, its tint and its frames").clicked()
    {
        let library = &editor.project.library;
        let options = library
            .all_of(&(Kind::Art, file.id.clone()))
            .find(|other| other.text.is_some())
            .map(|other| Ok(other.path.clone()));
        made = options.or_else(|| Some(editor.project.new_art_options(&file.id)));
    }
    if is_own && ui.button("Delete").on_hover_text("Undo brings it back").clicked() {
        let deleted = editor.project.delete_file(file);
        editor.tried(deleted);
    }
    if let Some(path) = made.and_then(|made| editor.tried(made)) {
        editor.select(Selection::of_file(&path));
    }
}

pub(super) fn item_buttons(ui: &mut Ui, editor: &mut Editor, item: &Cursor) {
    for (action, label, key) in ItemAction::ALL {
        let is_shown = action != ItemAction::Mirror || action.applies_to(item);
        if is_shown && ui.add_enabled(action.applies_to(item), Button::new(label)).on_hover_text(key).clicked() {
            editor.act(action);
        }
    }
}

/// The lines of the selection and of each fault are marked.
fn source(ui: &mut Ui, editor: &mut Editor, file: &Arc<SourceFile>, can_type: bool) {
    let line_of = |offset: usize| {
        file.text.as_deref().and_then(|text| text.get(..offset)).map(|before| before.matches('\n').count())
    };
    let value = editor.selection.value(file).filter(|value| !value.address.is_empty()).map(|value| value.span().start);
    let selected =
        value.or(editor.selection.address.first().copied().filter(|_| file.document().is_none())).and_then(line_of);
    let (faults, mut text) = (editor.faults_in(file), file.decoded());
    for (_, fault) in &faults {
        wrapped(ui, &format!("Line {}: {}", fault.line, fault.message), if fault.is_error() { RED } else { GOLD });
    }
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = LayoutJob::default();
        for (number, line) in text.as_str().split_inclusive('\n').enumerate() {
            let mark = if faults.iter().any(|(_, fault)| fault.line == number + 1) {
                Some(RED)
            } else {
                (selected == Some(number)).then_some(GOLD)
            };
            let background = mark.map_or(Color32::TRANSPARENT, |colour| colour.gamma_multiply(0.25));
            job.append(line, 0.0, TextFormat { background, ..TextFormat::simple(FontId::monospace(12.0), TEXT) });
        }
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let field = TextEdit::multiline(&mut text).id(Id::new(&file.path)).code_editor().desired_width(f32::INFINITY);
    let shown = field.interactive(can_type).layouter(&mut lay_out).show(ui);
    if recall(ui, "shown source") != Some(editor.selection.clone()) {
        let characters = text.split_inclusive('\n').take(selected.unwrap_or(0)).flat_map(str::chars).count();
        let line = shown.galley.pos_from_cursor(bevy_egui::egui::text::CCursor::new(characters));
        ui.scroll_to_rect(line.translate(shown.galley_pos.to_vec2()).expand(40.0), None);
        remember(ui, "shown source", Some(editor.selection.clone()));
    }
    if shown.response.changed() {
        editor.project.type_into(file, &file.with_decoded(&text));
    }
}

fn fields(ui: &mut Ui, editor: &mut Editor, file: &Arc<SourceFile>, value: &Cursor) {
    let can_edit = editor.can_edit(file);
    if let Some(kind @ (Kind::Stage | Kind::Mission | Kind::Mode)) =
        file.kind.filter(|_| value.address.is_empty() && can_edit)
    {
        ui.horizontal(|ui| {
            label(ui, "Title", true);
            picker::words_control(ui, editor, &format!("{}-{}", kind.word(), file.id));
        });
    }
    let mut faults = editor.faults_in(file);
    faults.retain(|(offset, _)| Selection::of_offset(file, *offset) == editor.selection);
    let mut form = Form { editor, file, can_edit, faults };
    form.faults_of(ui, |offset| value.document.at_offset(offset).address.len() <= value.address.len());
    let builder = UiBuilder::new().id(Id::new((&file.path, &value.address)));
    let changed = ui.scope_builder(builder, |ui| form.whole(ui, value)).inner;
    form.faults_of(ui, |_| true);
    changed.into_iter().for_each(|text| _ = editor.edit(file, &text));
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(file) = editor.selected_file() else {
        wrapped(ui, "Click a plane, a shot, a block of the timeline or a file.", DIM);
        return;
    };
    let (value, is_own) = (editor.selection.value(&file), editor.project.library.is_own(&file.path));
    let item = value.clone().filter(|value| !value.address.is_empty());
    let mut shows_source = recall(ui, "source") == Some(file.path.clone());
    way_here(ui, editor, &file);
    ui.horizontal_wrapped(|ui| {
        let title = item.as_ref().map_or(editor.project.library.short_path(&file.path).into(), |item| {
            summary(item).split("  ").next().unwrap_or_default().to_string()
        });
        ui.label(RichText::new(title).color(GOLD).size(15.0));
        if value.is_some() || shows_source {
            ui.toggle_value(&mut shows_source, "Text").on_hover_text("Show the file as it is written");
        }
    });
    let about = item.as_ref().map_or(plain_help(&file.summary()), |item| {
        item.variant().map(|variant| plain_help(variant.help) + ".").unwrap_or_default()
    });
    if !about.is_empty() {
        wrapped(ui, &about, DIM);
    }
    ui.horizontal_wrapped(|ui| match item.as_ref().filter(|_| is_own) {
        Some(item) => item_buttons(ui, editor, item),
        None => file_buttons(ui, editor, &file),
    });
    if let Some(lock) = editor.project.lock_of(&file).filter(|_| !shows_source || !is_own) {
        wrapped(ui, &lock, if is_own { RED } else { GOLD });
        shows_source |= is_own && ui.button("Mend its text here").clicked();
    }
    ui.separator();
    let width = ui.available_width() - 14.0;
    // It scrolls sideways too, since a row that is too wide would otherwise widen the panel and move the field.
    let area = ScrollArea::both().id_salt(&editor.selection.path).auto_shrink(false);
    area.show(ui, |ui| {
        ui.set_max_width(width);
        match value {
            Some(value) if !shows_source => fields(ui, editor, &file, &value),
            _ if file.text.is_some() => {
                let can_type = is_own && (shows_source || editor.can_edit(&file));
                source(ui, editor, &file, can_type);
                // So that a half-typed file doesn't lock itself.
                shows_source |= can_type && ui.memory(|memory| memory.has_focus(Id::new(&file.path)));
            }
            _ => {
                for (_, fault) in editor.faults_in(&file) {
                    wrapped(ui, &fault.message, if fault.is_error() { RED } else { GOLD });
                }
                file.key().into_iter().for_each(|key| {
                    let (area, _) = ui.allocate_exact_size(vec2(128.0, 128.0), Sense::hover());
                    thumbnails::paint(ui, editor, &key, area);
                });
            }
        }
    });
    remember(ui, "source", shows_source.then(|| file.path.clone()));
}
