//! The controls of plain values. Each gives its document's new text, once it has been changed.

use std::cell::Cell;
use std::ops::Range;

use bevy_egui::egui::{DragValue, Ui};
use cloudbreak_authoring::{Cursor, number_text, quoted};
use cloudbreak_source::schema::Type;

use super::widgets::{recall, remember, text_field};

/// Kept clear after a text field, for its buttons.
const BUTTONS_WIDTH: f32 = 62.0;

/// A number's range, and how far it moves for a pixel of a drag.
fn scale_of(of: &Type) -> (f64, f64, f64) {
    match *of {
        Type::Whole { min, max } => (min.into(), max.into(), if max > 5000 { 1.0 } else { 0.1 }),
        Type::Seconds { min, max } => (min, max, 0.01),
        // A pattern's times and counts are expressions, and are known by their ranges.
        Type::Expression { min, max } if min >= 0.0 && (max <= 60.0 || max == 3600.0) => (min, max, 0.01),
        Type::Expression { min: 0.0, max } => (0.0, max, 0.1),
        Type::Number { min, max } | Type::Pair { min, max } | Type::Expression { min, max } => {
            (min, max, if max - min <= 20.0 || max == 100.0 { 0.01 } else { 1.0 })
        }
        _ => (0.0, f64::MAX, 0.1),
    }
}

/// Gives the new number's text. What is typed in place of a number is left in `typed`.
fn drag(
    ui: &mut Ui,
    old: f64,
    (min, max, speed): (f64, f64, f64),
    is_whole: bool,
    typed: &Cell<String>,
) -> Option<String> {
    let mut number = old;
    let parse = |text: &str| {
        let number = text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
        typed.set(if number.is_some() { String::new() } else { text.trim().into() });
        number
    };
    let field = DragValue::new(&mut number)
        .range(min..=max)
        .speed(speed)
        .clamp_existing_to_range(false)
        .custom_parser(parse)
        .update_while_editing(false);
    let response = ui.add(field.custom_formatter(|number, _| number_text(number)).max_decimals(4));
    if is_whole || (response.dragged() && speed > 0.05) {
        number = number.round();
    } else if response.dragged() {
        number = (number * 100.0).round() / 100.0;
    }
    Some(number_text(number.clamp(min, max))).filter(|new| response.changed() && *new != number_text(old))
}

fn number(ui: &mut Ui, value: &Cursor, of: &Type) -> Option<String> {
    let (scale, typed) = (scale_of(of), Cell::default());
    let new = drag(ui, value.number().unwrap_or(scale.0.max(0.0)), scale, matches!(of, Type::Whole { .. }), &typed);
    let expression = Some(typed.take()).filter(|typed| !typed.is_empty() && matches!(of, Type::Expression { .. }));
    expression.map(|typed| quoted(&typed)).or(new).map(|new| value.replaced(&new))
}

fn text(ui: &mut Ui, value: &Cursor) -> Option<String> {
    let old = value.text().unwrap_or_default();
    text_field(ui, &old, (ui.available_width() - BUTTONS_WIDTH).max(60.0), old.contains('\n'))
        .map(|new| value.replaced(&quoted(&new)))
}

fn colour(ui: &mut Ui, value: &Cursor) -> Option<String> {
    let digits = format!("{:f<8}", value.text().unwrap_or_default().trim_start_matches('#'));
    let old = u32::from_str_radix(&digits, 16).unwrap_or(u32::MAX).to_be_bytes();
    let mut new = old;
    let is_picked = ui.color_edit_button_srgba_unmultiplied(&mut new).changed() && new != old;
    let digits = format!("{:08x}", u32::from_be_bytes(new));
    let picked = is_picked.then(|| format!("#{}", if new[3] == 255 { &digits[..6] } else { &digits }));
    text_field(ui, &value.text().unwrap_or_default(), 80.0, false).or(picked).map(|new| value.replaced(&quoted(&new)))
}

fn expression(ui: &mut Ui, value: &Cursor, of: &Type) -> Option<String> {
    let Some(old) = value.text() else {
        let dragged = number(ui, value, of);
        return dragged.or(ui
            .button("ƒ")
            .on_hover_text("Write an expression, such as 6 + 8 * rank")
            .clicked()
            .then(|| value.replaced(&quoted(value.source()))));
    };
    let plain = old.trim().parse().ok().filter(|number: &f64| number.is_finite());
    text(ui, value).or(plain
        .filter(|_| ui.button("1").on_hover_text("Make it a plain number").clicked())
        .map(|number| value.replaced(&number_text(number))))
}

pub(super) fn plain_value(ui: &mut Ui, value: &Cursor, of: &Type) -> Option<String> {
    match of {
        Type::Flag => {
            let mut flag = value.flag();
            ui.checkbox(&mut flag, "").changed().then(|| value.replaced(&flag.to_string()))
        }
        Type::Number { .. } | Type::Whole { .. } | Type::Seconds { .. } => number(ui, value, of),
        Type::Pair { min, .. } if value.count() != 2 => {
            ui.button("Make it a pair").clicked().then(|| value.replaced(&format!("({0}, {0})", min.max(0.0))))
        }
        Type::Pair { .. } => value.items().filter_map(|half| number(ui, &half, of)).last(),
        Type::Expression { .. } => expression(ui, value, of),
        Type::Condition | Type::Text => text(ui, value),
        Type::Colour => colour(ui, value),
        _ => None,
    }
}

/// Where an expression has plain numbers.
fn numbers_in(expression: &str) -> impl Iterator<Item = (Range<usize>, f64)> {
    let words = expression.split(|c: char| !c.is_alphanumeric() && !"._".contains(c));
    words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).filter_map(|word| {
        let start = word.as_ptr().addr() - expression.as_ptr().addr();
        Some((start..start + word.len(), word.parse().ok()?))
    })
}

/// Each number of an expression, to drag in its place.
pub(super) fn numbers_of_expression(ui: &mut Ui, value: &Cursor) -> Option<String> {
    let old = value
        .text()
        .filter(|old| matches!(value.body(), Some(Type::Expression { .. })) && numbers_in(old).next().is_some())?;
    let (mut changed, mut shown) = (None, 0);
    ui.horizontal_wrapped(|ui| {
        ui.add_space(16.0);
        for (bytes, number) in numbers_in(&old) {
            ui.weak(old[std::mem::replace(&mut shown, bytes.end)..bytes.start].trim());
            // The pace is settled as the drag begins.
            let id = ui.next_auto_id();
            let held = recall(ui, id).filter(|_| ui.ctx().dragged_id().is_some());
            let speed = held.unwrap_or(if number.fract() != 0.0 || number < 2.0 {
                0.01
            } else if number < 30.0 {
                0.1
            } else {
                1.0
            });
            remember(ui, id, Some(speed));
            if let Some(new) = drag(ui, number, (0.0, 1e9, speed), false, &Cell::default()) {
                changed = Some(value.replaced(&quoted(&[&old[..bytes.start], &new, &old[bytes.end..]].concat())));
            }
        }
        ui.weak(old[shown..].trim());
    });
    changed
}
