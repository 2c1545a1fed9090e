//! The timeline: the ruler to seek on, the blocks to drag, and under them the pilots' rating.

use bevy::prelude::World;
use bevy_egui::egui::{Align2, Color32, CursorIcon, FontId, Id, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use cloudbreak_patterns::{TICKS_PER_SECOND, seconds};

use super::inspector::item_buttons;
use super::theme::{BUTTON, DIM, GOLD, GREEN, RED, TEXT, WELL};
use super::thumbnails;
use super::widgets::{keyword_menu, recall, remember};
use crate::autopilot::Skill;
use crate::editor::blocks::{Block, BlockKind, blocks};
use crate::editor::flight::Playback;
use crate::editor::selection::Selection;
use crate::editor::state::Editor;
use crate::engine::clock::Clock;
use crate::engine::pace::TickPacer;
use crate::ui::clock_time;
use crate::workshop::timeline::{changed_speed, speed_label};

pub(super) const HEIGHT: f32 = 206.0;
const LANES: usize = 4;
const LANE_HEIGHT: f32 = 23.0;
const RULER_HEIGHT: f32 = 20.0;
const RATING_HEIGHT: f32 = 14.0;
/// Left of the tracks, for the pilots' names.
const MARGIN: f32 = 92.0;
/// The ticks in view: the fewest, and the most at first.
const SPANS: (f32, f32) = (4.0 * TICKS_PER_SECOND as f32, 45.0 * TICKS_PER_SECOND as f32);
/// A block is dropped on a multiple of this many ticks from where it was.
const SNAP: f32 = 6.0;

/// The stretch that is in view.
#[derive(Clone, Copy)]
struct Scale {
    area: Rect,
    start: f32,
    span: f32,
}

impl Scale {
    fn x(self, tick: u32) -> f32 {
        self.area.left() + (tick as f32 - self.start) / self.span * self.area.width()
    }

    fn tick(self, x: f32) -> u32 {
        (self.start + (x - self.area.left()) / self.area.width() * self.span).round() as u32
    }
}

/// Returns by how much the view is zoomed.
fn buttons(ui: &mut Ui, editor: &mut Editor, world: &mut World, now: u32) -> f32 {
    let is_paused = editor.flight.playback == Playback::Paused;
    for (label, help, tick) in [
        ("⏮", "To the start (Home)", 0),
        ("−1", "A tick back (,)", now.saturating_sub(1)),
        ("+1", "A tick on (.)", now + 1),
    ] {
        if ui.button(label).on_hover_text(help).clicked() {
            editor.seek(tick);
        }
    }
    if ui
        .add_sized([62.0, 18.0], bevy_egui::egui::Button::new(if is_paused { "⏵ Run" } else { "⏸ Pause" }))
        .on_hover_text("Space")
        .clicked()
    {
        editor.flight.set_playback(if is_paused { Playback::Playing } else { Playback::Paused }, world);
    }
    let speed = &mut world.resource_mut::<TickPacer>().into_inner().speed_x4;
    if ui
        .add_sized([44.0, 18.0], bevy_egui::egui::Button::new(speed_label(*speed)))
        .on_hover_text("The speed")
        .clicked()
    {
        *speed = if *speed >= 16 { 1 } else { changed_speed(*speed, false, true) };
    }
    let entries = editor
        .flight
        .setup
        .options
        .stage
        .as_ref()
        .and_then(|stage| editor.project.library.find(cloudbreak_content::Kind::Stage, stage));
    let entries = entries.and_then(|stage| stage.document()?.root().field("timeline")?.get(0)?.choice());
    if let Some(variant) = entries.and_then(|choice| keyword_menu(ui, "+ Add here", choice)) {
        editor.add_entry(variant, now);
    }
    let zoom = [("Zoom in", 0.5), ("Zoom out", 2.0)]
        .map(|(label, by)| if ui.button(label).on_hover_text("Or Ctrl and the wheel").clicked() { by } else { 1.0 });
    let more = if editor.flight.is_surveyed() { "" } else { "…" };
    ui.label(format!(
        "{}.{:02} / {}{more}",
        clock_time(now),
        now % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND,
        clock_time(editor.flight.length)
    ));
    ui.weak(format!("tick {now}"));
    zoom[0] * zoom[1]
}

fn ruler(ui: &Ui, editor: &mut Editor, scale: Scale, blocks: &[Block]) {
    let painter = ui.painter();
    let every = [1, 2, 5, 10, 30, 60, 300]
        .map(|every| every * TICKS_PER_SECOND)
        .into_iter()
        .find(|every| scale.x(*every) - scale.x(0) > 46.0)
        .unwrap_or(36_000);
    for tick in (scale.start as u32 / every..=(scale.start + scale.span) as u32 / every).map(|number| number * every) {
        painter.vline(
            scale.x(tick),
            scale.area.top() + 12.0..=scale.area.top() + RULER_HEIGHT + LANES as f32 * LANE_HEIGHT,
            Stroke::new(1.0, BUTTON),
        );
        painter.text(
            pos2(scale.x(tick) + 3.0, scale.area.top()),
            Align2::LEFT_TOP,
            clock_time(tick),
            FontId::proportional(11.0),
            DIM,
        );
    }
    for bookmark in blocks.iter().filter(|block| block.kind == BlockKind::Bookmark) {
        let (galley, x) =
            (painter.layout_no_wrap(bookmark.label.clone(), FontId::proportional(11.0), GOLD), scale.x(bookmark.from));
        painter.rect_filled(Rect::from_min_size(pos2(x, scale.area.top()), galley.size() + vec2(8.0, 2.0)), 0.0, WELL);
        painter.vline(x, scale.area.y_range(), Stroke::new(1.0, GOLD.gamma_multiply(0.5)));
        painter.galley(pos2(x + 3.0, scale.area.top()), galley, GOLD);
    }
    let response = ui.interact(scale.area, Id::new("ruler"), Sense::click_and_drag());
    if let Some(pointer) = response.interact_pointer_pos() {
        editor.seek(scale.tick(scale.area.clamp(pointer).x).min(editor.flight.length));
    }
}

fn block(ui: &mut Ui, editor: &mut Editor, scale: Scale, (block, area): (&Block, Rect), is_faulty: bool) {
    let response = ui.interact(area, Id::new((&block.place, block.from)), Sense::click_and_drag());
    let origin = recall::<f32>(ui, "block press")
        .filter(|_| block.is_movable && (response.dragged() || response.drag_stopped()));
    if let Some(press) = ui.input(|input| input.pointer.press_origin()) {
        remember(ui, "block press", Some(press.x));
    }
    let moved = origin
        .zip(response.interact_pointer_pos())
        .map(|(from, to)| ((to.x - from) / scale.area.width() * scale.span / SNAP).round() * SNAP);
    let tick = (block.from as f32 + moved.unwrap_or(0.0)).max(1.0) as u32;
    let area = area.translate(vec2(scale.x(tick) - scale.x(block.from), 0.0));
    let fill = match block.kind {
        BlockKind::Wave => Color32::from_rgb(0x2e, 0x5a, 0x9c),
        BlockKind::Group => Color32::from_rgb(0x26, 0x70, 0x6c),
        BlockKind::Phase => Color32::from_rgb(0x7c, 0x36, 0x62),
        _ => BUTTON,
    };
    let edge = if is_faulty {
        RED
    } else if block.place == editor.selection {
        GOLD
    } else if response.hovered() {
        TEXT
    } else {
        WELL
    };
    ui.painter().rect(area, 3.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    block.picture.iter().for_each(|key| {
        thumbnails::paint(ui, editor, key, Rect::from_min_size(area.min + vec2(2.0, 2.0), vec2(17.0, 17.0)))
    });
    let (left, colour) = (
        if block.picture.is_some() { 21.0 } else { 4.0 },
        if block.kind == BlockKind::SkippedWave { DIM } else { TEXT },
    );
    ui.painter().with_clip_rect(area.shrink(2.0)).text(
        area.left_center() + vec2(left, 0.0),
        Align2::LEFT_CENTER,
        &block.label,
        FontId::proportional(11.0),
        colour,
    );
    if response.clicked() || response.secondary_clicked() || response.drag_started() {
        editor.chain.clear();
        editor.select(block.place.clone());
        editor.must_reveal = response.clicked();
    }
    if response.drag_stopped() && tick != block.from {
        editor.retime(&block.place, tick);
    }
    if let Some(file) = block.place.file(&editor.project.library).cloned() {
        response
            .context_menu(|ui| block.place.value(&file).into_iter().for_each(|item| item_buttons(ui, editor, &item)));
    }
    let cursor = if block.is_movable { CursorIcon::Grab } else { CursorIcon::PointingHand };
    response.on_hover_cursor(cursor).on_hover_text(format!("{} at {:.1} s", block.label, seconds(tick)));
}

fn lanes(ui: &mut Ui, editor: &mut Editor, scale: Scale, blocks: &[Block]) {
    let library = &editor.project.library;
    let place = |fault: &cloudbreak_source::Fault| {
        library.get(&fault.file).map(|file| Selection::of_offset(file, file.offset_of_fault(fault)))
    };
    let (faulty, mut ends): (Vec<_>, _) = (editor.checker.faults.iter().filter_map(place).collect(), [f32::MIN; LANES]);
    for own in blocks.iter().filter(|block| block.kind != BlockKind::Bookmark) {
        let (left, least) = (scale.x(own.from), if own.picture.is_some() { 22.0 } else { 44.0 });
        let right = scale.x(own.to).max(left + least);
        let earliest = (0..LANES).min_by(|a, b| ends[*a].total_cmp(&ends[*b])).unwrap_or(0);
        let lane = ends.iter().position(|end| *end <= left + 0.5).unwrap_or(earliest);
        ends[lane] = right;
        let top = scale.area.top() + RULER_HEIGHT + lane as f32 * LANE_HEIGHT;
        let area = Rect::from_min_max(pos2(left, top), pos2(right, top + LANE_HEIGHT - 2.0));
        if scale.area.intersects(area) {
            block(ui, editor, scale, (own, area), faulty.contains(&own.place));
        }
    }
}

/// For each pilot and part, the share of flights with no hit, and a mark for each hit.
fn rating(ui: &Ui, editor: &Editor, scale: Scale, whole: Rect) {
    let (flight, font) = (&editor.flight, FontId::proportional(10.5));
    for (row, skill) in Skill::ALL.into_iter().enumerate() {
        let top = scale.area.top() + RULER_HEIGHT + LANES as f32 * LANE_HEIGHT + row as f32 * RATING_HEIGHT;
        let (band, (clears, flights)) = (top..=top + RATING_HEIGHT - 1.0, editor.rating.clears(skill));
        let name = if flights == 0 {
            format!("{} …", skill.name())
        } else {
            format!("{} clears {clears}/{flights}", skill.name())
        };
        let margin = bevy_egui::egui::Painter::new(ui.ctx().clone(), ui.layer_id(), whole);
        margin.text(pos2(whole.left(), top), Align2::LEFT_TOP, name, font.clone(), DIM);
        for (part, from, to) in flight.log.parts() {
            let (unhit, flights, hits) = editor.rating.of_part(skill, part);
            let area = Rect::from_x_y_ranges(scale.x(from).max(scale.area.left())..=scale.x(to) - 1.0, band.clone());
            if flights == 0 || !area.is_positive() {
                continue;
            }
            let share = unhit as f32 / flights as f32;
            ui.painter().rect_filled(area, 2.0, WELL.lerp_to_gamma(RED.lerp_to_gamma(GREEN, share), 0.35));
            ui.painter().with_clip_rect(area).text(
                area.left_top() + vec2(3.0, -1.0),
                Align2::LEFT_TOP,
                format!("{:.0}% unhit", share * 100.0),
                font.clone(),
                TEXT,
            );
            let words = || {
                format!(
                    "{}: the {} pilot flew {unhit} of {flights} times with no hit, and took {hits} in all",
                    part.names(&flight.setup)[0],
                    skill.name()
                )
            };
            ui.interact(area, Id::new((row, from)), Sense::hover()).on_hover_ui_at_pointer(|ui| _ = ui.label(words()));
        }
        for (tick, _) in editor.rating.hits(skill, &flight.log) {
            ui.painter().vline(scale.x(tick), band.clone(), Stroke::new(2.0, RED));
        }
    }
}

/// The whole run, with the stretch that is in view. A click there seeks.
fn overview(ui: &Ui, editor: &mut Editor, all: Scale, shown: Scale, blocks: &[Block]) {
    ui.painter().rect_filled(all.area, 2.0, WELL);
    let view =
        Rect::from_x_y_ranges(all.x(shown.start as u32)..=all.x((shown.start + shown.span) as u32), all.area.y_range());
    ui.painter().rect_filled(view.intersect(all.area), 2.0, BUTTON);
    for block in blocks.iter().filter(|block| matches!(block.kind, BlockKind::Bookmark | BlockKind::Phase)) {
        ui.painter().vline(
            all.x(block.from),
            all.area.y_range(),
            Stroke::new(1.0, if block.kind == BlockKind::Phase { RED } else { GOLD }),
        );
    }
    if let Some(pointer) = ui.interact(all.area, Id::new("overview"), Sense::click_and_drag()).interact_pointer_pos() {
        editor.seek(all.tick(pointer.x).min(editor.flight.length));
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, world: &mut World) {
    let now = world.resource::<Clock>().tick;
    let zoom = ui.horizontal(|ui| buttons(ui, editor, world, now)).inner;
    let whole = ui.available_rect_before_wrap();
    let (strip, area) = whole.with_min_x(whole.left() + MARGIN).split_top_bottom_at_y(whole.top() + 12.0);
    let (wheel, pinch) =
        ui.input(|input| (input.smooth_scroll_delta.x + input.smooth_scroll_delta.y, input.zoom_delta()));
    let (wheel, zoom) = if ui.rect_contains_pointer(whole) { (wheel, zoom / pinch) } else { (0.0, zoom) };

    // It shows the whole of a short run, until it is zoomed.
    let all = (editor.flight.length as f32 + SPANS.0).max(5.0 * SPANS.0);
    let (mut start, chosen, last_tick) = recall::<(f32, Option<f32>, u32)>(ui, "timeline").unwrap_or_default();
    let old_span = chosen.unwrap_or(SPANS.1).min(all);
    let span = (old_span * zoom).clamp(SPANS.0, all);
    start += (now as f32 - start).clamp(0.0, old_span) * (1.0 - span / old_span) - wheel / area.width() * span;
    if now != last_tick && !(start..=start + span).contains(&(now as f32)) {
        start = now as f32 - span / 4.0;
    }
    let scale = Scale { area: area.with_min_y(area.top() + 2.0), start: start.clamp(0.0, all - span), span };
    remember(ui, "timeline", Some((scale.start, if zoom == 1.0 { chosen } else { Some(span) }, now)));

    let blocks = blocks(&editor.flight, editor.selected_file().as_deref());
    overview(ui, editor, Scale { area: strip, start: 0.0, span: all }, scale, &blocks);
    ui.set_clip_rect(scale.area);
    ui.painter().rect_filled(scale.area, 0.0, WELL);
    ruler(ui, editor, scale, &blocks);
    lanes(ui, editor, scale, &blocks);
    rating(ui, editor, scale, whole);
    ui.painter().vline(scale.x(now), scale.area.y_range(), Stroke::new(2.0, TEXT));
}
