//! Buttons, steppers and sliders.

use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::input::FocusTarget;
use super::{BODY, GOLD, LABEL, NAVY, PALE_BLUE, Ui};
use crate::audio::{MENU_MOVE, MENU_SELECT};
use crate::display::{Align, DrawParams, Style};
use crate::engine::input::Action;
use crate::engine::space::Bounds;

const RADIUS: f32 = 12.0;
/// A widget's interaction state in this frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct WidgetState {
    pub highlighted: bool,
    pub held: bool,
    pub clicked: bool,
    pub confirmed: bool,
    /// Steps to the right, from keys or a gamepad.
    pub slide: i32,
}

impl WidgetState {
    pub fn activated(self) -> bool {
        self.clicked || self.confirmed
    }

    /// Darkens the text while the widget is highlighted.
    pub fn text_style(self, style: Style) -> Style {
        if self.highlighted { style.coloured(NAVY) } else { style }
    }
}

/// One of a screen's buttons.
pub(crate) trait Labelled: Copy {
    /// The id of its label's text.
    fn text_id(self) -> &'static str;
}

impl Ui<'_> {
    /// Handles a widget's input and focus, and draws nothing.
    pub fn interact(&mut self, bounds: Bounds, slides: bool) -> WidgetState {
        // A press in the gap between two widgets counts for the nearer.
        let reach = self.clipped(bounds.grown(if self.input.in_overlay { 0.0 } else { 3.9 }));
        let (pointer, pressed) = (self.to_local(self.input.pointer), self.input.press.map(|(_, at)| self.to_local(at)));
        let input = &mut *self.input;
        let within_reach = input.in_overlay || !input.overlay_area.is_some_and(|area| area.contains(input.pointer));
        let under = within_reach && reach.contains(pointer);
        let held = pressed.is_some_and(|at| reach.contains(at)) && input.in_overlay == input.is_on_overlay();
        let mut state = WidgetState { highlighted: held, held, clicked: held && under && input.clicked, ..default() };
        if !input.in_overlay {
            let number = input.targets.len();
            input.targets.push(FocusTarget { bounds, slides, in_list: false });
            if under && input.moved && input.focus != number {
                (input.focus, input.focus_moved) = (number, true);
            }
            state.highlighted = input.focus == number;
            if state.highlighted {
                (state.confirmed, state.slide) = (input.take(Action::Confirm), input.slide);
            }
        }
        if state.activated() {
            self.soundtrack.menu_sounds.push(MENU_SELECT);
        } else if state.highlighted && (self.input.focus_moved || state.slide != 0) && !self.input.in_overlay {
            self.soundtrack.menu_sounds.push(MENU_MOVE);
        }
        state
    }

    /// Handles a widget's input and focus, and draws its background.
    pub fn widget_background(&mut self, bounds: Bounds, slides: bool) -> WidgetState {
        let state = self.interact(bounds, slides);
        let bounds = bounds.grown(if state.held { -1.5 } else { 0.0 });
        if state.highlighted {
            self.panel(bounds.grown(3.0), RADIUS + 3.0, GOLD.faded(0.35), GOLD.faded(0.35));
            self.panel(bounds, RADIUS, Rgba::hex(0xffe6_9aff), Rgba::hex(0xffb8_4aff));
        } else {
            self.panel(bounds, RADIUS, PALE_BLUE.faded(0.45), PALE_BLUE.faded(0.2));
            self.panel(bounds.grown(-1.0), RADIUS - 1.0, Rgba::hex(0x1c32_60ee), Rgba::hex(0x1224_4aee));
        }
        state
    }

    /// A square with round corners, which stays square in a menu that is stretched.
    pub fn dot(&mut self, at: Vec2, side: f32, radius: f32, colour: Rgba) {
        let bounds = Bounds::around(at, side * self.zoom().x / self.zoom());
        self.panel(bounds, radius, colour, colour);
    }

    /// A dark background for a dialog.
    pub fn dialog_panel(&mut self, bounds: Bounds) {
        self.panel(bounds, 18.0, PALE_BLUE.faded(0.35), PALE_BLUE.faded(0.15));
        self.panel(bounds.grown(-1.0), 17.0, Rgba::hex(0x1426_4cf4), NAVY.faded(0.96));
    }

    /// A translucent background for an instrument.
    pub fn glass(&mut self, bounds: Bounds) {
        self.panel(bounds, 14.0, NAVY.faded(0.5), NAVY.faded(0.7));
        self.gradient_across(
            Bounds::new(bounds.min.x + 14.0, bounds.max.y - 1.0, bounds.max.x - 14.0, bounds.max.y),
            GOLD.faded(0.7),
            GOLD.faded(0.0),
        );
    }

    pub fn button_with_text(&mut self, bounds: Bounds, text: &str) -> bool {
        let state = self.widget_background(bounds, false);
        let style = Style { size: (bounds.size().y * 0.37).clamp(13.0, 22.0), ..LABEL };
        self.caption(text, bounds.centre(), state.text_style(style).max_width(bounds.size().x - 12.0), bounds.size().y);
        state.activated()
    }

    /// A button labelled with the text of this id.
    pub fn button(&mut self, bounds: Bounds, id: &str) -> bool {
        self.button_with_text(bounds, &self.translate(id))
    }

    /// Draws each button in its place, and gives the one that was pressed.
    pub fn buttons<B: Labelled>(&mut self, buttons: impl IntoIterator<Item = (B, Bounds)>) -> Option<B> {
        buttons
            .into_iter()
            .fold(None, |pressed, (button, place)| self.button(place, button.text_id()).then_some(button).or(pressed))
    }

    /// A button with a second line.
    pub fn card(&mut self, bounds: Bounds, title: &str, about: &str) -> bool {
        let (state, max_width) = (self.widget_background(bounds, false), bounds.size().x - 24.0);
        let lift = if about.is_empty() { 0.0 } else { 10.0 };
        self.text(
            title,
            bounds.centre() + Vec2::Y * lift,
            state.text_style(Style { size: 22.0, ..LABEL }).max_width(max_width),
        );
        self.text(
            about,
            bounds.centre() - Vec2::Y * 14.0,
            state.text_style(Style { size: 13.0, ..BODY }).max_width(max_width),
        );
        state.activated()
    }

    /// A card with a picture on its left. If there is no such art, it is a plain card.
    pub fn picture_card(&mut self, bounds: Bounds, art: &str, title: &str, about: &str) -> bool {
        if !self.atlas.has(art) {
            return self.card(bounds, title, about);
        }
        let (state, side) = (self.widget_background(bounds, false), bounds.size().y - 12.0);
        self.fit_sprite(
            art,
            Bounds::around(bounds.centre().with_x(bounds.min.x + 7.0 + side / 2.0), Vec2::splat(side)),
            Rgba::WHITE,
        );
        let (at, width) = (bounds.centre().with_x(bounds.min.x + side + 16.0), bounds.size().x - side - 24.0);
        let line = |style: Style| state.text_style(style).aligned(Align::Left).max_width(width);
        let lift = if about.is_empty() { 0.0 } else { 10.0 };
        self.text(title, at + Vec2::Y * lift, line(Style { size: side * 0.42, ..LABEL }));
        self.text(about, at - Vec2::Y * 14.0, line(Style { size: 13.0, ..BODY }));
        state.activated()
    }

    /// A portrait on a dark tile.
    pub fn portrait(&mut self, art: &str, bounds: Bounds, age: f32) {
        let radius = bounds.size().x / 8.0;
        self.panel(bounds.grown(1.5), radius + 1.5, PALE_BLUE.faded(0.55), PALE_BLUE.faded(0.2));
        self.panel(bounds, radius, Rgba::hex(0x3a5c_98ff), Rgba::hex(0x1426_4cff));
        let scale = bounds.size().x / self.atlas.size_of(art).max_element();
        let lowered = bounds.size().y / 2.0 - bounds.size().x / 2.0 * self.zoom().x / self.zoom().y;
        self.draw_sprite(
            art,
            DrawParams { age: Some(age), ..DrawParams::at(bounds.centre() - Vec2::Y * lowered) }.scaled(scale),
        );
    }

    /// A value between two arrows, with its name if it has one. Gives the steps asked for.
    pub fn stepper(&mut self, bounds: Bounds, name: &str, value: &str) -> i32 {
        let (state, y) = (self.widget_background(bounds, true), bounds.centre().y);
        let is_long = self.measure(value, Style { size: 17.0, ..LABEL }) > bounds.size().x * 0.45 - 68.0;
        let left = if name.is_empty() {
            bounds.min.x
        } else {
            bounds.min.x + bounds.size().x * if is_long { 0.3 } else { 0.55 }
        };
        let middle = left.midpoint(bounds.max.x);
        let style = state.text_style(Style { size: 17.0, ..LABEL });
        self.caption(
            name,
            Vec2::new(bounds.min.x + 18.0, y),
            style.aligned(Align::Left).max_width(left - bounds.min.x - 14.0),
            bounds.size().y,
        );
        self.caption(value, Vec2::new(middle, y), style.max_width(bounds.max.x - left - 80.0), bounds.size().y);
        for (arrow, x) in [("‹", left + 22.0), ("›", bounds.max.x - 22.0)] {
            self.text(arrow, Vec2::new(x, y + 3.0), state.text_style(Style { size: 32.0, ..LABEL.coloured(GOLD) }));
        }
        let on_left_arrow = state.clicked && (left..middle).contains(&self.to_local(self.input.pointer).x);
        if on_left_arrow { -1 } else { state.slide + i32::from(state.activated()) }
    }

    /// A stepper that goes round a list of `count` things.
    pub fn chooser(&mut self, bounds: Bounds, name: &str, value: &str, chosen: &mut usize, count: usize) {
        let steps = self.stepper(bounds, name, value);
        *chosen = (*chosen as i64 + i64::from(steps)).rem_euclid(count.max(1) as i64) as usize;
    }

    /// The part of a list that is on this page.
    pub fn page(count: usize, each: usize, page: &mut usize) -> Range<usize> {
        *page = (*page).min(count.saturating_sub(1) / each);
        *page * each..count.min((*page + 1) * each)
    }

    /// Turns the pages, if there are several.
    pub fn pager(&mut self, bounds: Bounds, pages: usize, page: &mut usize) {
        if pages > 1 {
            let text = self.translate_with("page", &[("page", &(*page + 1)), ("pages", &pages)]);
            self.chooser(bounds, "", &text, page, pages);
        }
    }

    /// A rounded bar, filled from the left.
    pub fn gauge(&mut self, track: Bounds, part: f32, (top, bottom): (Rgba, Rgba)) {
        let (radius, end) = (track.size().y / 2.0, track.min.x + track.size().x * part.clamp(0.0, 1.0));
        self.panel(track.grown(1.5), radius + 1.5, NAVY.faded(0.8), NAVY.faded(0.8));
        self.panel(track, radius, PALE_BLUE.faded(0.14), PALE_BLUE.faded(0.14));
        self.panel(Bounds { max: track.max.with_x(end), ..track }, radius, top, bottom);
    }

    /// A track, filled to `value` out of 1. Gives where it is being dragged to.
    pub fn slider(&mut self, bounds: Bounds, value: f32) -> (WidgetState, Option<f32>) {
        let (state, size) = (self.interact(bounds.grown(4.0), true), bounds.size());
        let track = Bounds::around(bounds.centre(), size.with_y(6.0));
        let knob = Vec2::new(bounds.min.x + size.x * value.clamp(0.0, 1.0), bounds.centre().y);
        let colour = if state.highlighted { GOLD } else { Rgba::WHITE };
        self.panel(track, 3.0, PALE_BLUE.faded(0.3), PALE_BLUE.faded(0.3));
        self.panel(Bounds { max: track.max.with_x(knob.x), ..track }, 3.0, colour, colour);
        self.panel(Bounds::around(knob, Vec2::splat(16.0)), 8.0, colour, colour);
        (state, state.held.then(|| ((self.input.pointer.x - bounds.min.x) / size.x).clamp(0.0, 1.0)))
    }
}
