//! The debug overlay: the broad phase, every box, and counts.

use bevy::prelude::*;
use cloudbreak_content::{BroadPhase, Name, Rgba, Table};

use super::Debugging;
use crate::display::{Align, Canvas, DrawParams, DrawnInstant};
use crate::engine::objects::{Chunk, CollisionProbe, Life, Place, Plane, Side};
use crate::engine::pace::TickPacer;
use crate::engine::rendering::Scene;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::engine::view::HUD_BAR_HEIGHT;
use crate::ui::{GOLD, NAVY, SMALL, Ui};

const BOX: Rgba = Rgba::hex(0xff00_00ff);
const CELL: Rgba = Rgba::hex(0xffff_ff50);

pub(super) fn paint_boxes(
    mut canvas: Canvas,
    debugging: Res<Debugging>,
    instant: DrawnInstant,
    chunks: Query<(&Chunk, &Place)>,
) {
    if !debugging.0 {
        return;
    }
    let (scene, t, content, field) =
        (&*instant.scene, instant.interpolation(), &instant.setup.content, canvas.view.field);
    // Chunks are drawn interpolated, so they lag their simulated position.
    let lag = Vec2::X * (scene.scroll[1] - scene.scroll[0]) as f32 * (1.0 - t);
    let origin = chunks.iter().next().map_or(field.min, |(chunk, place)| chunk.area.min + place.at + lag);
    match instant.setup.mode().broad_phase {
        BroadPhase::AllPairs => {}
        BroadPhase::Lanes(lanes) => paint_cells(&mut canvas, field.min, field.size() / Vec2::new(lanes as f32, 1.0)),
        BroadPhase::Grid(cell) => paint_cells(&mut canvas, origin, cell),
    }
    let tiles = chunks
        .iter()
        .flat_map(|(chunk, place)| chunk.tiles.iter().filter_map(move |tile| Some(tile.solid?.moved(place.at + lag))));
    let solid = scene.planes.iter().filter(|drawn| !drawn.is_wreck && !drawn.plane.is_wingman);
    let (boxes, circles): (Vec<_>, Vec<_>) = solid
        .flat_map(|drawn| drawn.plane.hit_shapes(content, instant.place(drawn)))
        .partition(|(_, radius)| *radius == 0.0);
    for (centre, radius) in circles {
        canvas.draw_sprite(
            "mark",
            DrawParams { dye: Some(BOX), ..DrawParams::at(centre.min) }.sized(Vec2::splat(2.0 * radius)),
        );
    }
    let planes = boxes.into_iter().map(|(bounds, _)| bounds);
    let pickups =
        scene.pickups.iter().map(|(position, kind)| Bounds::around(position.at(t), content.pickups[*kind].hitbox));
    let shots = scene
        .shots
        .iter()
        .map(|shot| (shot, 1.0))
        .chain(scene.restyled_shots.iter().map(|(shot, look)| (shot, look.size)));
    let shots = shots.map(|(shot, size)| {
        let kind = &content.shots[shot.kind];
        Bounds::around(
            shot.position.at(t) + shot.direction * kind.lead * size,
            Vec2::splat(2.0 * (kind.radius * size).max(1.0)),
        )
    });
    let is_square = instant.setup.rules.has_square_shots();
    for disc in shots.clone().filter(|bounds| !is_square && field.contains(bounds.centre())) {
        canvas.panel(disc, disc.size().x / 2.0, BOX.faded(0.7), BOX.faded(0.7));
    }
    for bounds in
        tiles.chain(planes).chain(pickups).chain(shots.filter(|_| is_square)).filter(|bounds| bounds.overlaps(field))
    {
        canvas.outline(Bounds::between(field.nearest(bounds.min), field.nearest(bounds.max)), BOX);
    }
}

fn paint_cells(canvas: &mut Canvas, origin: Vec2, cell: Vec2) {
    let (field, width) = (canvas.view.field, 1.0 / canvas.view.pixels_per_unit);
    let first = field.min + (origin - field.min).rem_euclid(cell);
    let lines = |from: f32, step: f32, to: f32| {
        (0u16..).map(move |n| from + step * f32::from(n)).take_while(move |at| *at < to)
    };
    lines(first.x, cell.x, field.max.x)
        .for_each(|x| canvas.fill(Bounds::new(x, field.min.y, x + width, field.max.y), CELL));
    lines(first.y, cell.y, field.max.y)
        .for_each(|y| canvas.fill(Bounds::new(field.min.x, y, field.max.x, y + width), CELL));
}

fn by_kind<'a, T>(table: &'a Table<T>, counts: &'a [u64]) -> impl Iterator<Item = (String, Rgba)> {
    let line = |((_, name, _), count): ((_, &Name, _), &u64)| (format!("{name}  {count}"), Rgba::WHITE);
    table.iter().zip(counts).filter(|(_, count)| **count > 0).take(12).map(line)
}

pub(super) fn paint_counts(
    mut ui: Ui,
    (debugging, time, pace): (Res<Debugging>, Res<Time<Real>>, Res<TickPacer>),
    (setup, run, probe, scene): (Res<Setup>, Res<Run>, Res<CollisionProbe>, Res<Scene>),
    planes: Query<(&Plane, &Life)>,
    mut frame_seconds: Local<f32>,
) {
    // A pause keeps the last rate, or the picture would never stand still.
    if !pace.paused {
        *frame_seconds += (time.delta_secs() - *frame_seconds) * 0.1;
    }
    if !debugging.0 {
        return;
    }
    let enemies = planes.iter().filter(|(plane, life)| plane.side == Side::Enemy && !life.is_dead()).count();
    let figures = [
        ("debug-fps", frame_seconds.max(0.001).recip().round() as usize),
        ("debug-enemies", enemies),
        ("debug-shots", scene.shots.len() + scene.restyled_shots.len()),
        ("debug-tests", probe.tests as usize),
    ];
    let mut lines = Vec::from(figures.map(|(id, value)| (ui.translate_with(id, &[("value", &value)]), Rgba::WHITE)));
    lines.push((ui.translate("debug-kills"), GOLD));
    lines.extend(by_kind(&setup.content.planes, &run.killed));
    lines.push((ui.translate("debug-fired"), GOLD));
    lines.extend(by_kind(&setup.content.shots, &run.fired));
    let corner = Vec2::new(ui.view.field.min.x + 4.0, ui.view.field.max.y - HUD_BAR_HEIGHT - 22.0);
    let (size, shade) = (Vec2::new(160.0, -15.0 * lines.len() as f32 - 10.0), NAVY.faded(0.6));
    ui.panel(Bounds::between(corner, corner + size), 6.0, shade, shade);
    for (number, (line, colour)) in (0u8..).zip(lines) {
        let style = SMALL.coloured(colour).aligned(Align::Left).max_width(size.x - 14.0);
        ui.text(&line, corner + Vec2::new(7.0, -12.0 - 15.0 * f32::from(number)), style);
    }
}
