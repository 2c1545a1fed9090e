//! Over the field: what the selection makes, its trails and its handles, and the pointer's clicks and drags there.

use std::sync::Arc;

use bevy::math::Vec2;
use bevy::prelude::World;
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, pos2,
    vec2,
};
use cloudbreak_authoring::quoted;
use cloudbreak_content::Kind;
use cloudbreak_patterns::{TICKS_PER_SECOND, heading_of, shortest_turn};

use super::theme::{CYAN, DIM, GOLD, RED, TEXT, WELL};
use super::widgets::{readable, recall, remember};
use crate::autopilot::Skill;
use crate::editor::flight::Playback;
use crate::editor::handles::{Guides, Handle, Target, guides};
use crate::editor::pointing::{Made, Object, objects, pick};
use crate::editor::selection::Selection;
use crate::editor::state::Editor;
use crate::engine::clock::Clock;
use crate::engine::view::View;

/// How near the pointer must be to a handle, in logical pixels.
const REACH: f32 = 10.0;
/// How much of its panel the field takes at first. The rest shows where planes enter.
const USUAL_ZOOM: f32 = 0.86;
/// The pilots' hits are shown for this long before and after their tick.
const HIT_TICKS: u32 = 2 * TICKS_PER_SECOND;
const MAX_RINGS: usize = 600;

#[derive(Clone)]
enum Drag {
    /// With the place of the press, or for an arc the pointer's last.
    Handle(Box<Handle>, Vec2),
    /// With the plane's offset from the pointer.
    Player(Vec2),
}

/// The run's revision, the tick and the selection that they are of, and the trails.
type Trails = ((u64, u32, Selection), Arc<Vec<Vec<Vec2>>>);

struct Overlay {
    painter: Painter,
    view: View,
    pixels_per_point: f32,
}

impl Overlay {
    fn point(&self, at: Vec2) -> Pos2 {
        (self.view.to_pixels(at) / self.pixels_per_point).to_array().into()
    }

    fn points_per_unit(&self) -> f32 {
        self.view.pixels_per_unit / self.pixels_per_point
    }

    fn to_field(&self, at: Pos2) -> Vec2 {
        self.view.to_field(Vec2::new(at.x, at.y))
    }

    /// One that is out of sight waits at the edge.
    fn handle_point(&self, handle: &Handle) -> Pos2 {
        self.painter.clip_rect().shrink(REACH).clamp(self.point(handle.at))
    }

    /// It has a dark edge, to show against any sky.
    fn line(&self, points: &[Vec2], stroke: Stroke) {
        for stroke in [Stroke::new(stroke.width + 1.5, WELL.gamma_multiply(0.6)), stroke] {
            self.painter.line(points.iter().map(|at| self.point(*at)).collect(), stroke);
        }
    }

    fn ring(&self, object: &Object, colour: Color32) {
        let (stroke, area) = (
            Stroke::new(2.0, colour),
            Rect::from_two_pos(self.point(object.at - object.size / 2.0), self.point(object.at + object.size / 2.0)),
        );
        object.beam.iter().for_each(|piece| self.line(piece, stroke));
        self.painter.rect_stroke(
            area,
            if object.shot.is_some() { area.width() / 2.0 } else { 4.0 },
            stroke,
            StrokeKind::Outside,
        );
    }

    fn caption(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
        let galley = self.painter.layout(
            readable(text),
            FontId::proportional(13.0),
            colour,
            self.painter.clip_rect().width() - 40.0,
        );
        let area = anchor.anchor_size(at, galley.size());
        self.painter.rect_filled(area.expand2(vec2(6.0, 2.0)), 4.0, WELL.gamma_multiply(0.9));
        self.painter.galley(area.min, galley, colour);
    }

    fn paint_guides(&self, guides: &Guides, editor: &Editor, hovered: Option<&Handle>) {
        for line in &guides.lines {
            self.line(
                &line.iter().copied().step_by(2).chain(line.last().copied()).collect::<Vec<_>>(),
                Stroke::new(2.0, CYAN),
            );
        }
        for (bounds, radius) in &guides.shapes {
            let area = Rect::from_two_pos(self.point(bounds.min), self.point(bounds.max))
                .expand(radius * self.points_per_unit());
            self.painter.rect_stroke(area, radius * self.points_per_unit(), Stroke::new(2.0, CYAN), StrokeKind::Middle);
        }
        for handle in &guides.handles {
            let (at, is_own) = (self.handle_point(handle), editor.project.library.is_own(&handle.place.path));
            self.painter.extend(
                handle
                    .from
                    .into_iter()
                    .flat_map(|from| Shape::dashed_line(&[self.point(from), at], Stroke::new(1.5, TEXT), 4.0, 4.0)),
            );
            let is_main = matches!(handle.target, Target::Numbers("x", _) | Target::Pair("post"));
            self.painter.circle(
                at,
                if is_main { 7.0 } else { 5.0 },
                if is_main {
                    GOLD
                } else if is_own && matches!(handle.target, Target::Pair("hitbox")) {
                    RED
                } else if is_own {
                    CYAN
                } else {
                    DIM
                },
                Stroke::new(1.5, WELL),
            );
        }
        if let Some(handle) = hovered {
            let library = &editor.project.library;
            let note = if library.is_own(&handle.place.path) || handle.named_by.is_none() {
                ""
            } else {
                ". A drag copies it into the mod"
            };
            let text = format!("{} in {}{note}", handle.label, library.short_path(&handle.place.path));
            self.caption(self.painter.clip_rect().center_bottom() - vec2(0.0, 6.0), Align2::CENTER_BOTTOM, &text, TEXT);
        }
    }
}

/// A built-in path or formation is copied for the wave that names it.
fn make_own(editor: &mut Editor, handle: &mut Handle) -> Option<()> {
    let library = &editor.project.library;
    let ((wave, field), original) = (
        handle.named_by.as_ref()?,
        library.get(&handle.place.path).filter(|file| !library.is_own(&file.path))?.clone(),
    );
    let stage = wave.file(library).filter(|stage| editor.can_edit(stage))?.clone();
    let copied = editor.project.copy_file(&original, false);
    handle.place.path = editor.tried(copied)?;
    let id = editor.project.library.get(&handle.place.path)?.id.clone();
    editor.edit(&stage, &wave.value(&stage)?.with_field(field, &quoted(&id)));
    editor.tell(format!("{} is built in, so this wave now has its own copy, {id}.", original.id));
    Some(())
}

fn go_on(editor: &mut Editor, drag: &mut Drag, pointer: Vec2) -> Option<()> {
    let (handle, from) = match drag {
        Drag::Player(offset) => {
            let at = editor.flight.setup.field().nearest(pointer + *offset).round();
            if editor.flight.flyer != crate::editor::flight::Flyer::Held(at) {
                editor.flight.hold_at(at);
                editor.idle_seconds = 0.0;
            }
            return None;
        }
        Drag::Handle(handle, from) => (handle, from),
    };
    let new = if let Target::Turn(centre) = handle.target {
        let turned = shortest_turn(heading_of(std::mem::replace(from, pointer) - centre), heading_of(pointer - centre));
        handle.value.x += turned as f32 * handle.axes.determinant().signum();
        handle.value.round()
    } else {
        handle.value + handle.axes * (pointer - *from)
    };
    let file = handle.place.file(&editor.project.library)?.clone();
    editor.edit(&file, &handle.written(&file, new)?);
    None
}

fn use_pointer(
    ui: &Ui,
    response: &Response,
    overlay: &Overlay,
    (editor, world): (&mut Editor, &mut World),
    (guides, objects): (&Guides, &[Object]),
) {
    let handle_at = |at: Pos2| {
        // Of two in one place, the later is on top.
        let near = guides
            .handles
            .iter()
            .rev()
            .map(|handle| (overlay.handle_point(handle).distance(at), handle))
            .filter(|(distance, _)| *distance < REACH);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, handle)| handle)
    };
    let object_at = |at: Pos2| pick(objects, overlay.to_field(at), 2.0 / overlay.points_per_unit());
    let mut drag = recall::<Drag>(ui, "field drag").filter(|_| response.dragged() || response.drag_stopped());
    if let Some(press) = ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started()) {
        let at = overlay.to_field(press);
        let player =
            objects.iter().find(|object| object.is_player && object.at.distance(at) < object.size.max_element());
        drag = handle_at(press)
            .map(|handle| Drag::Handle(handle.clone().into(), at))
            .or(player.map(|player| Drag::Player(player.at - at)));
        if let Some(Drag::Handle(handle, _)) = &mut drag {
            make_own(editor, handle);
        }
    }
    if let Some((drag, pointer)) = drag.as_mut().zip(response.interact_pointer_pos()) {
        go_on(editor, drag, overlay.to_field(pointer));
    }
    let pointer = response.hover_pos().filter(|_| drag.is_none());
    let (handle, object) = (pointer.and_then(handle_at), pointer.and_then(object_at));
    overlay.paint_guides(guides, editor, if let Some(Drag::Handle(handle, _)) = &drag { Some(handle) } else { handle });
    remember(ui, "field drag", drag);
    if handle.is_some() || object.is_some_and(|object| object.is_player) {
        ui.ctx().set_cursor_icon(CursorIcon::Grab);
    }
    if let Some(object) = object.filter(|_| handle.is_none()) {
        overlay.ring(object, Color32::WHITE);
        let (mut chain, selected) =
            if response.clicked() { editor.flight.chain_of(object, world) } else { (Vec::new(), 0) };
        // A second click on a plane goes on from its wave to its own file.
        let index =
            if object.shot.is_none() && chain.first() == Some(&editor.selection) { chain.len() - 1 } else { selected };
        chain.truncate(index + 1);
        chain.retain(|link| link.file(&editor.project.library).is_some());
        if let Some(selection) = chain.pop() {
            editor.select(selection);
            (editor.chain, editor.must_reveal) = (chain, false);
        }
    }
}

fn paint_state(overlay: &Overlay, editor: &Editor, area: Rect) {
    let state = match (editor.flight.playback, &editor.run_fault) {
        (Playback::Testing, _) => Some(("Playing. Esc goes back".into(), GOLD)),
        (Playback::Recording, _) => Some(("Recording your flight. Esc stops".into(), GOLD)),
        (_, Some(cause)) => Some((format!("This is the last run that worked: {cause}"), RED)),
        _ => editor
            .flight
            .is_rough()
            .then(|| ("A rough picture, until the run has been flown this far again".into(), DIM)),
    };
    state.into_iter().for_each(|(text, colour): (String, _)| {
        overlay.caption(area.center_top() + vec2(0.0, 6.0), Align2::CENTER_TOP, &text, colour)
    });
    if let Some(text) = editor.project.save_error.as_ref().or(editor.notice.as_ref().map(|(text, _)| text)) {
        overlay.caption(area.center_bottom() - vec2(0.0, 34.0), Align2::CENTER_BOTTOM, text, GOLD);
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, world: &mut World) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
    let wheel = if response.hovered() { ui.input(|input| input.smooth_scroll_delta.y) } else { 0.0 };
    let zoom = (recall(ui, "zoom").unwrap_or(USUAL_ZOOM) + wheel / 1000.0).clamp(0.35, 1.0);
    remember(ui, "zoom", Some(zoom));
    // In steps, since each size has its own rasters. Most of what is left over goes above, where planes enter.
    let size = response.rect.size() * (zoom * 50.0).round() / 50.0;
    let corner = response.rect.min + (response.rect.size() - size) * vec2(0.5, 0.8);
    editor.field_area = bevy::math::Rect::new(corner.x, corner.y, corner.x + size.x, corner.y + size.y);
    let overlay = Overlay { painter, view: *world.resource::<View>(), pixels_per_point: ui.ctx().pixels_per_point() };
    if editor.flight.is_flown_by_author() {
        return paint_state(&overlay, editor, response.rect);
    }

    let (flight, now) = (&editor.flight, world.resource::<Clock>().tick);
    let file = editor.selected_file().and_then(|file| flight.files.get(file.kind?, &file.id).cloned());
    let made = file.as_ref().map(|file| Made::by(flight, file, &editor.selection)).unwrap_or_default();
    if file.as_ref().is_some_and(|file| matches!(file.kind, Some(Kind::Pattern | Kind::Gun)))
        && flight.playback == Playback::Paused
        && !flight.is_behind(world)
    {
        let key = (flight.revision, now, editor.selection.clone());
        let trails = recall::<Trails>(ui, "trails")
            .filter(|(known, _)| *known == key)
            .map_or_else(|| Arc::new(made.trails(flight, world)), |(_, trails)| trails);
        trails.iter().for_each(|trail| overlay.line(trail, Stroke::new(1.5, CYAN)));
        remember::<Trails>(ui, "trails", Some((key, trails)));
    }
    let objects = objects(world, &flight.setup.content);
    objects
        .iter()
        .filter(|object| made.has(object) && (object.shot.is_none() || flight.setup.field().contains(object.at)))
        .take(MAX_RINGS)
        .for_each(|object| overlay.ring(object, GOLD));
    for (_, at) in Skill::ALL
        .into_iter()
        .flat_map(|skill| editor.rating.hits(skill, &flight.log))
        .filter(|(tick, _)| tick.abs_diff(now) < HIT_TICKS)
    {
        let Pos2 { x, y } = overlay.point(at);
        [4.0, -4.0].into_iter().for_each(|lean| {
            _ = overlay.painter.line_segment([pos2(x - 4.0, y - lean), pos2(x + 4.0, y + lean)], Stroke::new(2.0, RED))
        });
    }
    let guides =
        file.map(|file| guides(flight, (&file, &editor.selection, &editor.chain), &made, world)).unwrap_or_default();
    use_pointer(ui, &response, &overlay, (editor, world), (&guides, &objects));
    paint_state(&overlay, editor, response.rect);
}
