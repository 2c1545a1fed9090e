//! A list that scrolls by the wheel, by a drag of its rows or its bar, by pages, and to follow the focus.

use bevy::input::keyboard::KeyCode;

use super::context::Ui;
use super::input::FocusTarget;
use super::theme::PALE_BLUE;
use crate::engine::space::Bounds;

/// A press that has moved this far is a drag, and chooses no row.
const DRAG_THRESHOLD: f32 = 10.0;
/// A flung list loses this multiple of its speed each second.
const FRICTION: f32 = 4.0;
/// A press on a list that moves faster than this, in units a second, only stops it.
const RESTING_SPEED: f32 = 60.0;

/// How far a list has been scrolled. Its screen keeps it from frame to frame.
#[derive(Default)]
pub(crate) struct ScrollList {
    /// From the top of the first row to the top of the viewport.
    offset: f32,
    /// Units a second.
    speed: f32,
    /// The pointer's height in the last frame, while it drags.
    dragged_at: Option<f32>,
    /// The row that last had the focus.
    focused_row: usize,
}

impl ScrollList {
    /// Calls `draw_row` with the number and place of each row that shows. It must draw exactly one widget.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        viewport: Bounds,
        (count, height, gap): (usize, f32, f32),
        mut draw_row: impl FnMut(&mut Ui, usize, Bounds),
    ) {
        let (pitch, shown) = (height + gap, viewport.size().y);
        let overflow = (count as f32 * pitch - gap - shown).max(0.0);
        let first_target = ui.input.targets.len();
        let thumb_length = (shown * shown / (shown + overflow)).max(24.0);
        if overflow > 0.0 {
            self.follow_pointer(ui, viewport, pitch);
            self.follow_bar(ui, viewport, thumb_length, overflow);
            turn_page(ui, first_target, count, (shown / pitch) as usize);
        }
        let focused = ui.input.focus.checked_sub(first_target).filter(|row| *row < count);
        if let Some(row) = focused.filter(|_| ui.input.focus_moved) {
            let top = row as f32 * pitch;
            (self.offset, self.speed) = (self.offset.max(top + height - shown).min(top), 0.0);
        }
        if !(0.0..=overflow).contains(&self.offset) {
            (self.offset, self.speed) = (self.offset.clamp(0.0, overflow), 0.0);
        }
        if let Some(row) = focused {
            // The focus stays on a row that shows whole. On a screen that has just opened, it is where it was left.
            let row =
                if std::mem::take(&mut ui.input.is_new_screen) && self.offset > 0.0 { self.focused_row } else { row };
            let (first, last) = ((self.offset - 0.5) / pitch, (self.offset + shown - height + 0.5) / pitch);
            self.focused_row = row.max(first.ceil() as usize).min(last as usize).min(count - 1);
            ui.input.focus = first_target + self.focused_row;
        }

        // There is room round it for the glow of the row that has the focus.
        ui.set_clip(Some(viewport.grown(4.0)));
        for number in 0..count {
            let top = viewport.max.y + self.offset - number as f32 * pitch;
            let place = Bounds::new(viewport.min.x, top - height, viewport.max.x, top);
            if place.overlaps(viewport) {
                draw_row(ui, number, place);
            } else {
                ui.input.targets.push(FocusTarget::default());
            }
        }
        ui.set_clip(None);
        // For focus movement, the rows divide the viewport equally. So the focus enters at the first row from above,
        // and at the last from below.
        let share = shown.min(count as f32 * pitch) / count as f32;
        for (number, target) in ui.input.targets[first_target..].iter_mut().enumerate() {
            let top = viewport.max.y - number as f32 * share;
            (target.bounds, target.in_list) = (Bounds::new(viewport.min.x, top - share, viewport.max.x, top), true);
        }
        if overflow > 0.0 {
            let top = viewport.max.y - (shown - thumb_length) * self.offset / overflow;
            let thumb = Bounds::new(viewport.max.x + 7.0, top - thumb_length, viewport.max.x + 12.0, top);
            ui.panel(thumb, 2.5, PALE_BLUE.faded(0.7), PALE_BLUE.faded(0.7));
        }
    }

    /// A press beside the list puts the middle of the bar's thumb under the pointer.
    fn follow_bar(&mut self, ui: &mut Ui, viewport: Bounds, thumb_length: f32, overflow: f32) {
        let bar = Bounds::new(viewport.max.x + 4.0, viewport.min.y, viewport.max.x + 24.0, viewport.max.y);
        if ui.input.press.is_some_and(|(_, at)| bar.contains(ui.to_local(at))) {
            let from_top = viewport.max.y - ui.to_local(ui.input.pointer).y - thumb_length / 2.0;
            (self.offset, self.speed) = (overflow * from_top / (viewport.size().y - thumb_length), 0.0);
            ui.input.moved = false;
        }
    }

    fn follow_pointer(&mut self, ui: &mut Ui, viewport: Bounds, pitch: f32) {
        let (y, seconds) = (ui.to_local(ui.input.pointer).y, ui.input.frame_seconds.max(0.001));
        let pressed_at = ui.input.press.map(|(_, at)| ui.to_local(at)).filter(|at| viewport.contains(*at));
        if pressed_at.is_some() && ui.input.just_pressed && self.speed.abs() > RESTING_SPEED {
            (self.dragged_at, self.speed) = (Some(y), 0.0);
        }
        match pressed_at.map(|start| self.dragged_at.or(((y - start.y).abs() > DRAG_THRESHOLD).then_some(start.y))) {
            Some(Some(last)) => {
                (self.offset, self.speed) = (self.offset + y - last, self.speed.midpoint((y - last) / seconds));
                self.dragged_at = Some(y);
                (ui.input.clicked, ui.input.moved) = (false, false);
            }
            // A finger that rests on the list stops it.
            Some(None) => self.speed = 0.0,
            None => {
                self.offset += self.speed * seconds - ui.input.wheel * pitch;
                (self.speed, self.dragged_at) = (self.speed * (1.0 - FRICTION * seconds), None);
            }
        }
    }
}

/// Page Up, Page Down, Home and End move the focus among a list's rows.
fn turn_page(ui: &mut Ui, first_target: usize, count: usize, page: usize) {
    let row = ui.input.focus.saturating_sub(first_target).min(count - 1);
    let keys = [
        (KeyCode::PageUp, row.saturating_sub(page)),
        (KeyCode::PageDown, row + page),
        (KeyCode::Home, 0),
        (KeyCode::End, count),
    ];
    for (key, row) in keys {
        if ui.input.key(key) {
            (ui.input.focus, ui.input.focus_moved) = (first_target + row.min(count - 1), true);
        }
    }
}
