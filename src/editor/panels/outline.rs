//! The open file as a tree: a timeline's entries, a pattern's steps, a boss's phases. Rows are dragged to reorder them.

use std::sync::Arc;

use bevy_egui::egui::{Button, Response, RichText, ScrollArea, Sense, Stroke, Ui};
use cloudbreak_authoring::{Cursor, SourceFile};

use super::forms::add_button;
use super::inspector::item_buttons;
use super::theme::{CYAN, DIM, GOLD, RED, TEXT};
use super::widgets::{recall, remember};
use crate::editor::selection::{Selection, is_branch, item_type, summary};
use crate::editor::state::Editor;

struct Tree<'a> {
    editor: &'a mut Editor,
    file: &'a Arc<SourceFile>,
    /// The items that have a fault.
    faulty: Vec<Selection>,
    /// The selection has changed, and must be scrolled to.
    is_new: bool,
}

/// The lists of items that a value is or holds.
fn lists<'a>(value: &Cursor<'a>) -> Vec<Cursor<'a>> {
    let is_tree = |list: &Cursor| item_type(list).is_some_and(is_branch);
    if is_tree(value) { vec![value.clone()] } else { value.items().filter(is_tree).collect() }
}

impl Tree<'_> {
    fn change(&mut self, (text, address): (String, Vec<usize>)) {
        if self.editor.edit(self.file, &text) {
            self.editor.select(Selection { path: self.file.path.clone(), address });
        }
    }

    /// Lets a dragged item of the same sort be dropped at a place in a list.
    fn drop_target(&mut self, ui: &Ui, response: &Response, list: &Cursor, index: usize, y: f32) {
        let sort =
            |list: &Cursor| list.body().map(std::mem::discriminant).zip(item_type(list).map(ToString::to_string));
        let dragged = response.dnd_hover_payload::<Vec<usize>>().map(|address| list.document.at(&address));
        let Some(dragged) = dragged.filter(|dragged| {
            !list.address.starts_with(&dragged.address) && dragged.parent().is_some_and(|own| sort(&own) == sort(list))
        }) else {
            return;
        };
        ui.painter().hline(ui.max_rect().x_range(), y, Stroke::new(2.0, CYAN));
        if response.dnd_release_payload::<Vec<usize>>().is_some() {
            self.change(dragged.moved_to(&list.address, index));
        }
    }

    fn row(&mut self, ui: &mut Ui, list: &Cursor, item: &Cursor) {
        let own = Selection { path: self.file.path.clone(), address: item.address.clone() };
        let colour = match item.name() {
            _ if self.faulty.contains(&own) => RED,
            "Wait" => DIM,
            "Bookmark" => GOLD,
            _ => TEXT,
        };
        let is_selected = own == self.editor.selection;
        let button = Button::selectable(
            is_selected,
            (RichText::new(summary(item)).color(colour), bevy_egui::egui::Atom::grow()),
        );
        let response =
            ui.add(button.truncate().min_size([ui.available_width(), 0.0].into()).sense(Sense::click_and_drag()));
        if is_selected && self.is_new {
            response.scroll_to_me(None);
        }
        if response.clicked() || response.secondary_clicked() {
            self.editor.select(own);
        }
        response.context_menu(|ui| item_buttons(ui, self.editor, item));
        response.dnd_set_drag_payload(item.address.clone());
        let is_after = ui.input(|input| input.pointer.latest_pos()).is_some_and(|at| at.y > response.rect.center().y);
        let y = if is_after { response.rect.bottom() } else { response.rect.top() };
        self.drop_target(ui, &response, list, item.index() + usize::from(is_after), y);
        if !lists(item).is_empty() {
            ui.indent(&item.address, |ui| self.branches(ui, item));
        }
    }

    fn branches(&mut self, ui: &mut Ui, value: &Cursor) {
        let all = lists(value);
        for list in &all {
            let name = list.own_field().map(|field| field.name).filter(|name| {
                list.address != value.address && (all.len() > 1 || !["steps", "timeline"].contains(name))
            });
            name.into_iter().for_each(|name| _ = ui.weak(name));
            list.items().for_each(|item| self.row(ui, list, &item));
            let can_edit = self.editor.can_edit(self.file);
            let added = ui.add_enabled_ui(can_edit, |ui| {
                ui.push_id(&list.address, |ui| add_button(ui, self.editor, list, "+ Add")).inner
            });
            self.drop_target(ui, &added.response, list, list.count(), added.response.rect.top());
            if let Some(source) = added.inner {
                self.change((list.with_inserted(list.count(), &source), [&list.address[..], &[list.count()]].concat()));
            }
        }
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(file) = editor.selected_file() else { return };
    let Some(root) = Selection::default().value(&file) else { return };
    let is_new = recall(ui, "outlined") != Some(editor.selection.clone());
    remember(ui, "outlined", Some(editor.selection.clone()));
    let faulty = editor.faults_in(&file).into_iter().map(|(offset, _)| Selection::of_offset(&file, offset)).collect();
    ui.add_space(4.0);
    if ui
        .add(
            Button::selectable(editor.selection.address.is_empty(), editor.project.library.short_path(&file.path))
                .truncate(),
        )
        .clicked()
    {
        editor.select(Selection::of_file(&file.path));
    }
    ScrollArea::vertical().id_salt(("outline", &file.path)).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        Tree { editor, file: &file, faulty, is_new }.branches(ui, &root);
    });
}
