//! A control for every field of a value, from the schema.
//!
//! Each function gives the new text of the document that its value is in. A field that is left out is shown from a small
//! document of its default, so that it has the same control, and is written only once it is changed.

use std::sync::Arc;

use bevy_egui::egui::{Align, Button, CollapsingHeader, Label, Layout, RichText, Ui, UiBuilder, vec2};
use cloudbreak_authoring::{Cursor, Document, SourceFile, definition, field_help, quoted};
use cloudbreak_content::Kind;
use cloudbreak_source::Fault;
use cloudbreak_source::schema::{Absent, Definition, Field, Type};

use super::theme::{DIM, GOLD, RED, TEXT};
use super::widgets::{keyword_menu, offer_help, plain_help, text_field, wrapped};
use super::{controls, picker};
use crate::editor::selection::{Selection, is_branch, item_type, summary};
use crate::editor::state::Editor;

const LABEL_WIDTH: f32 = 92.0;
/// A longer list of branches is shown only in the tree.
const MAX_LISTED: usize = 6;
/// How far a chain of `extends` is followed.
const MAX_BASES: usize = 16;

pub(super) struct Form<'a> {
    pub editor: &'a mut Editor,
    pub file: &'a Arc<SourceFile>,
    pub can_edit: bool,
    pub faults: Vec<(usize, Fault)>,
}

/// A button that adds an item to a list, with a menu where there are several kinds. Gives the item's source.
pub(super) fn add_button(ui: &mut Ui, editor: &mut Editor, list: &Cursor, label: &str) -> Option<String> {
    let variant = match definition(item_type(list)?).filter(|choice| !choice.variants.is_empty()) {
        Some(choice) => Some(keyword_menu(ui, label, choice)?),
        None => ui.button(label).clicked().then_some(None)?,
    };
    let source = editor.project.new_item(list, variant);
    editor.tried(source)
}

pub(super) fn label(ui: &mut Ui, text: &str, is_written: bool) {
    ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 20.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(LABEL_WIDTH);
        ui.add(Label::new(RichText::new(text).color(if is_written { TEXT } else { DIM })).truncate());
    });
}

impl Form<'_> {
    fn is_in_file(&self, value: &Cursor) -> bool {
        self.file.document().is_some_and(|own| std::ptr::eq(own, value.document))
    }

    /// The source of a field of the whole file, as it comes from the files that this one extends.
    fn inherited(&self, record: &Cursor, name: &str) -> Option<String> {
        let library = &self.editor.project.library;
        let base_of = |file: &Arc<SourceFile>| {
            let (kind, id) = file.document()?.root().field("extends")?.id()?;
            let named = library.find(kind, &id)?;
            Some(if named.id == file.id { file.replaced.first()? } else { named }.clone())
        };
        let first = base_of(self.file)
            .filter(|_| record.address.is_empty() && self.is_in_file(record) && record.written_field(name).is_none());
        std::iter::successors(first, base_of)
            .take(MAX_BASES)
            .find_map(|base| Some(base.document()?.root().field(name)?.source().into()))
    }

    fn keyword(
        &mut self,
        ui: &mut Ui,
        value: &Cursor,
        of: &'static Type,
        choice: &'static Definition,
    ) -> Option<String> {
        let name = keyword_menu(ui, &format!("{} ⏷", value.name()), choice).filter(|name| *name != value.name())?;
        let source = self.editor.project.new_value(of, Some(name));
        let source = self.editor.tried(source)?;
        // A direction keeps its angle.
        let angle =
            value.get(0).filter(|_| choice.name == "direction").map(|angle| format!("{name}({})", angle.source()));
        Some(value.replaced(&angle.unwrap_or(source)))
    }

    /// What goes on a value's own row.
    fn beside(&mut self, ui: &mut Ui, value: &Cursor, of: &'static Type) -> Option<String> {
        let chosen = value.choice().and_then(|choice| self.keyword(ui, value, of, choice));
        chosen.or(self.body_beside(ui, value))
    }

    fn body_beside(&mut self, ui: &mut Ui, value: &Cursor) -> Option<String> {
        match (value.body()?, value.get(0)) {
            (Type::Argument { .. }, _) if value.record().is_some() => None,
            (Type::Argument { item, .. }, Some(argument)) => self.beside(ui, &argument, item),
            (Type::Argument { item, default }, None) => {
                let stand_in = Document::parse(default.unwrap_or_default(), item);
                self.beside(ui, &stand_in.root(), item).map(|source| value.with_inserted(0, &source))
            }
            (Type::Id { kind }, _) => {
                let id = picker::id_control(
                    ui,
                    self.editor,
                    Kind::of_folder(kind)?,
                    &value.text().unwrap_or_default(),
                    self.can_edit,
                )?;
                Some(value.replaced(&quoted(&id)))
            }
            (Type::List { .. } | Type::Map { .. }, _) => self.add(ui, value),
            (of, _) => controls::plain_value(ui, value, of),
        }
    }

    fn add(&mut self, ui: &mut Ui, list: &Cursor) -> Option<String> {
        let has_room = !matches!(list.body(), Some(Type::List { max: Some(max), .. }) if list.count() >= *max);
        let source =
            ui.add_enabled_ui(self.can_edit && has_room, |ui| add_button(ui, self.editor, list, "+ Add")).inner?;
        if self.is_in_file(list) && item_type(list).is_some_and(is_branch) {
            let address = [&list.address[..], &[list.count()]].concat();
            self.editor.select(Selection { path: self.file.path.clone(), address });
        }
        Some(list.with_inserted(list.count(), &source))
    }

    /// What goes under a value's row, but for the fields of a record.
    fn below(&mut self, ui: &mut Ui, value: &Cursor) -> Option<String> {
        if let Some((Kind::Text, id)) = value.id().filter(|(_, id)| !id.is_empty()) {
            picker::words_control(ui, self.editor, &id);
        }
        if value.argument_type().is_some() && value.record().is_none() {
            return self.below(ui, &value.get(0)?);
        }
        let Some(of) = item_type(value) else { return controls::numbers_of_expression(ui, value) };
        if is_branch(of) && value.count() > MAX_LISTED {
            ui.indent("items", |ui| ui.weak(format!("{}, in the tree on the left", value.count())));
            return None;
        }
        ui.indent("items", |ui| {
            value.items().filter_map(|item| ui.push_id(item.index(), |ui| self.item(ui, &item, of)).inner).last()
        })
        .inner
    }

    fn item(&mut self, ui: &mut Ui, item: &Cursor, of: &'static Type) -> Option<String> {
        let row = ui.horizontal(|ui| {
            let removed = ui.small_button("×").on_hover_text("Remove it").clicked().then(|| item.removed());
            if !is_branch(of) {
                let renamed =
                    item.key().and_then(|key| text_field(ui, &key, 80.0, false)).map(|key| item.with_key(&key));
                return removed.or(renamed).or(self.beside(ui, item, of));
            }
            if ui.add_enabled(self.is_in_file(item), Button::new(summary(item)).truncate()).clicked() {
                self.editor.select(Selection::of(self.file, item));
            }
            removed
        });
        row.inner.or(if is_branch(of) { None } else { self.below(ui, item) })
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        record: &Cursor,
        own: &'static Definition,
        field: &'static Field,
    ) -> Option<String> {
        let written = record.field(field.name);
        let inherited = written.is_none().then(|| self.inherited(record, field.name)).flatten();
        let usual = match (field.absent, &field.value) {
            (Absent::Default(source), _) => Some(source),
            (_, Type::Id { .. }) => Some("\"\""),
            (_, Type::List { .. }) => Some("[]"),
            (_, Type::Map { .. }) => Some("{}"),
            _ => None,
        };
        let stand_in = inherited
            .as_deref()
            .or(usual)
            .filter(|_| written.is_none())
            .map(|source| Document::parse(source, &field.value));
        let value = written.clone().or(stand_in.as_ref().map(Document::root));
        let mut cleared = None;
        let row = ui.horizontal(|ui| {
            label(ui, field.name, written.is_some());
            let Some(value) = &value else {
                let words = if let Absent::Derived(words) = field.absent { plain_help(words) } else { "none".into() };
                let is_set = ui
                    .add_enabled(self.can_edit, Button::new(RichText::new(format!("{words}  +")).color(DIM)).truncate())
                    .clicked();
                let source = is_set.then(|| self.editor.project.new_field(own, field))?;
                return self.editor.tried(source);
            };
            ui.multiply_opacity(if written.is_some() { 1.0 } else { 0.65 });
            let changed = self.beside(ui, value, &field.value);
            let can_go = field.absent != Absent::Required
                || self
                    .file
                    .document()
                    .is_some_and(|own| record.address.is_empty() && own.root().field("extends").is_some());
            if written.is_some()
                && can_go
                && value.address != record.address
                && ui.small_button("×").on_hover_text("Leave it out").clicked()
            {
                cleared = Some(value.removed());
            }
            inherited.iter().for_each(|_| _ = ui.weak("inherited"));
            changed
        });
        offer_help(ui, &row.response, || format!("{}: {}", field.name, field_help(field)));
        let mut changed = row.inner;
        if let Some(value) = &value {
            // The main field of a short form is the record itself.
            let inner =
                value.record().filter(|_| written.as_ref().is_none_or(|written| written.address != record.address));
            changed = changed.or(match inner {
                Some(inner) => {
                    let header =
                        CollapsingHeader::new(RichText::new(format!("{} fields", inner.fields.len())).color(DIM))
                            .id_salt(written.is_some());
                    header.default_open(written.is_some()).show(ui, |ui| self.fields(ui, value)).body_returned.flatten()
                }
                None => self.below(ui, value),
            });
        }
        if let Some(written) = written.as_ref().filter(|written| self.is_in_file(written)) {
            self.faults_of(ui, |offset| written.document.at_offset(offset).address.starts_with(&written.address));
            return cleared.or(changed);
        }
        cleared.or(changed.map(|new| if written.is_some() { new } else { record.with_field(field.name, &new) }))
    }

    /// Shows the faults at some offsets, each only once.
    pub fn faults_of(&mut self, ui: &mut Ui, is_here: impl Fn(usize) -> bool) {
        for (_, fault) in self.faults.extract_if(.., |(offset, _)| is_here(*offset)) {
            wrapped(ui, &fault.message, if fault.is_error() { RED } else { GOLD });
        }
    }

    fn fields(&mut self, ui: &mut Ui, record: &Cursor) -> Option<String> {
        let (own, mut changed) = (record.record()?, None);
        let mut fields: Vec<_> = own.fields.iter().collect();
        fields.sort_by_key(|field| field.absent != Absent::Required);
        for field in fields {
            // A row has an id of its own, so that a drag outlasts whatever appears above it.
            let builder = UiBuilder::new().id(ui.id().with(field.name));
            changed = ui.scope_builder(builder, |ui| self.field(ui, record, own, field)).inner.or(changed);
        }
        for stray in record.items().filter(|item| item.own_field().is_none() && item.key().is_some()) {
            ui.horizontal(|ui| {
                ui.colored_label(RED, format!("{}: no such field", stray.key().unwrap_or_default()));
                changed = ui.small_button("×").clicked().then(|| stray.removed()).or(changed.take());
            });
        }
        changed
    }

    /// All of a selected value.
    pub fn whole(&mut self, ui: &mut Ui, value: &Cursor) -> Option<String> {
        let renamed = value.key().and_then(|key| {
            ui.horizontal(|ui| {
                label(ui, "name", true);
                text_field(ui, &key, 160.0, false)
            })
            .inner
        });
        if value.record().is_some() {
            return renamed.map(|key| value.with_key(&key)).or(self.fields(ui, value));
        }
        let row = ui.horizontal(|ui| self.body_beside(ui, value));
        offer_help(ui, &row.response, || value.body().map(ToString::to_string).unwrap_or_default());
        row.inner.or(self.below(ui, value))
    }
}
