//! Picks an id from pictures.

use bevy_egui::egui::{
    Align2, Button, FontId, Label, Popup, PopupCloseBehavior, Rect, Response, ScrollArea, Sense, TextEdit, Ui, vec2,
};
use cloudbreak_content::Kind;

use super::theme::{BUTTON, DIM, GOLD, TEXT, WELL};
use super::thumbnails;
use super::widgets::{recall, remember, text_field};
use crate::editor::state::Editor;

const COLUMNS: usize = 4;
const CELL: [f32; 2] = [100.0, 82.0];
const GRID_HEIGHT: f32 = 345.0;
/// Of the characters of an id, on its button.
const MAX_SHOWN: usize = 20;

/// Plays a sound, or starts or stops a tune.
pub(super) fn listen_button(ui: &mut Ui, editor: &mut Editor, kind: Kind, id: &str) {
    let is_playing = kind == Kind::Music && editor.tune.as_deref() == Some(id);
    if matches!(kind, Kind::Sound | Kind::Music)
        && ui.button(if is_playing { "⏹" } else { "⏵" }).on_hover_text("Listen").clicked()
    {
        *if kind == Kind::Sound { &mut editor.sound } else { &mut editor.tune } = (!is_playing).then(|| id.into());
    }
}

fn cell(ui: &mut Ui, editor: &Editor, (kind, id): (Kind, &str), is_own: bool, is_current: bool) -> Response {
    let (area, response) = ui.allocate_exact_size(CELL.into(), Sense::click());
    ui.painter().rect_filled(area, 4.0, if response.hovered() || is_current { BUTTON } else { WELL });
    thumbnails::paint(
        ui,
        editor,
        &(kind, id.into()),
        Rect::from_center_size(area.center() - vec2(0.0, 8.0), vec2(56.0, 56.0)),
    );
    let size = (11.5f32).min(185.0 / id.chars().count() as f32).max(8.0);
    let painter = ui.painter().with_clip_rect(area);
    painter.text(
        area.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        id,
        FontId::proportional(size),
        if is_own { GOLD } else { TEXT },
    );
    response
}

/// A search and the pictures of every id, the mod's own first. Gives the one that is clicked.
pub(super) fn gallery(ui: &mut Ui, editor: &mut Editor, kind: Kind, current: &str) -> Option<String> {
    // The search is forgotten when the gallery closes.
    let (pass, last) = (ui.ctx().cumulative_pass_nr(), recall::<(u64, Kind, String)>(ui, "search"));
    let last = last.filter(|(shown, own, _)| shown + 2 >= pass && *own == kind);
    let (mut search, mut picked) = (last.as_ref().map(|(.., search)| search.clone()).unwrap_or_default(), None);
    let field = ui.add(
        TextEdit::singleline(&mut search)
            .hint_text(format!("Search the {}", kind.folder()))
            .desired_width(COLUMNS as f32 * CELL[0]),
    );
    if last.is_none() || (ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus()) {
        field.request_focus();
    }
    remember(ui, "search", Some((pass, kind, search.clone())));
    let library = &editor.project.library;
    let found = library.ids(kind).into_iter().filter(|(id, _)| id.contains(search.to_lowercase().trim()));
    let mut found: Vec<_> =
        found.map(|(id, file)| (id.to_string(), library.is_own(&file.path), file.summary())).collect();
    // The game's plainest things have the shortest ids.
    found.sort_by_key(|(id, is_own, _)| (*id != search, !is_own, id.contains('-')));
    if field.lost_focus() && ui.input(|input| input.key_pressed(bevy_egui::egui::Key::Enter)) {
        picked = found.first().map(|(id, ..)| id.clone());
    }
    let is_list = matches!(kind, Kind::Sound | Kind::Music | Kind::Text | Kind::Difficulty | Kind::Reward);
    let (columns, height) = if is_list { (1, 20.0) } else { (COLUMNS, CELL[1]) };
    let area =
        ScrollArea::vertical().max_height(GRID_HEIGHT).min_scrolled_height(GRID_HEIGHT).auto_shrink([false, false]);
    ui.set_width(COLUMNS as f32 * (CELL[0] + 5.0) + 14.0);
    area.show_rows(ui, height, found.len().div_ceil(columns), |ui, rows| {
        for row in found.chunks(columns).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| {
                for (id, is_own, about) in row {
                    let response = if is_list {
                        listen_button(ui, editor, kind, id);
                        let words =
                            editor.project.library.message(id).filter(|_| kind == Kind::Text).unwrap_or(about.clone());
                        let response = ui.selectable_label(id == current, id);
                        ui.add(
                            Label::new(bevy_egui::egui::RichText::new(words.replace('\n', " ")).color(DIM)).truncate(),
                        );
                        response
                    } else {
                        cell(ui, editor, (kind, id), *is_own, id == current)
                            .on_hover_text(format!("{id}\n{about}").trim())
                    };
                    picked = response.clicked().then(|| id.clone()).or(picked.take());
                }
            });
        }
    });
    picked
}

/// Makes a file or a message, and opens a file. Gives its id.
fn make_buttons(ui: &mut Ui, editor: &mut Editor, kind: Kind, current: &str) -> Option<String> {
    let original = editor.project.library.find(kind, current).filter(|_| kind != Kind::Text).cloned();
    let made = if kind == Kind::Art {
        ui.weak("Drop a picture on the window to add it.");
        None
    } else if !ui.button(format!("New {}", kind.word())).clicked() {
        None
    } else if kind == Kind::Text {
        let id = editor.project.new_message();
        return editor.tried(id);
    } else {
        Some(editor.project.new_file(kind))
    };
    let copied = original
        .filter(|file| {
            ui.button(format!(
                "Copy {}{}",
                file.id,
                if editor.project.library.is_own(&file.path) { "" } else { " into the mod" }
            ))
            .clicked()
        })
        .map(|file| editor.project.copy_file(&file, false));
    let path = editor.tried(made.or(copied)?)?;
    editor.open_linked(&path);
    editor.project.library.get(&path).map(|file| file.id.clone())
}

/// Gives the id that is picked. `can_edit` is false in a file that isn't the mod's.
pub(super) fn id_control(ui: &mut Ui, editor: &mut Editor, kind: Kind, id: &str, can_edit: bool) -> Option<String> {
    let label = if id.is_empty() { "none".into() } else { format!("       {id:.MAX_SHOWN$}") };
    let response = ui.add(Button::new(format!("{label} ⏷")).min_size(vec2(0.0, 22.0)).truncate());
    if !id.is_empty() {
        thumbnails::paint(
            ui,
            editor,
            &(kind, id.into()),
            Rect::from_min_size(response.rect.min + vec2(2.0, 1.0), vec2(20.0, 20.0)),
        );
    }
    let popup = Popup::from_toggle_button_response(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let picked = popup.show(|ui| {
        let made = ui.horizontal(|ui| ui.add_enabled_ui(can_edit, |ui| make_buttons(ui, editor, kind, id)).inner).inner;
        made.or(gallery(ui, editor, kind, id)).inspect(|_| ui.close())
    });
    if let Some(file) = editor.project.library.find(kind, id).filter(|_| kind != Kind::Text).cloned() {
        listen_button(ui, editor, kind, &file.id);
        if ui.button("Open").clicked() {
            editor.open_linked(&file.path);
        }
    }
    picked?.inner
}

/// The English words of a message, which are typed into the mod's own texts.
pub(super) fn words_control(ui: &mut Ui, editor: &mut Editor, id: &str) {
    if let Some(words) = text_field(ui, &editor.project.library.message(id).unwrap_or_default(), f32::INFINITY, true) {
        let set = editor.project.set_message(id, &words);
        editor.tried(set);
    }
}
