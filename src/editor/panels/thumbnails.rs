//! A small picture of anything that has an id.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::math::Vec2;
use bevy_egui::egui::{
    Align2, Color32, ColorImage, FontId, Pos2, Rect, Stroke, TextureHandle, TextureOptions, Ui, pos2, vec2,
};
use cloudbreak_content::{Content, Key, Kind, Name, PatternPreview, Rgba, Timeline, TimelineEntry};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::theme::{CYAN, DIM};
use super::widgets::{recall, remember};
use crate::editor::state::Editor;
use crate::engine::objects::Route;

/// The longer side of a picture's texture, in pixels.
const SIDE: f32 = 96.0;
const MAX_DOTS: usize = 300;

enum Thumbnail {
    Picture(TextureHandle),
    Sky(Vec<Rgba>),
    /// In field units, and whether they are joined.
    Points(Vec<Vec2>, bool),
    None,
}

/// With the generation of the content that they are of.
type Cache = Arc<Mutex<(u64, HashMap<Key, Arc<Thumbnail>>)>>;

fn first_plane(content: &Content, timeline: &Timeline) -> Option<Key> {
    timeline.entries().find_map(|(_, entry)| {
        if let TimelineEntry::Wave(wave) = entry {
            Some((Kind::Plane, content.planes.name(wave.plane).to_string()))
        } else {
            None
        }
    })
}

fn shots_of(content: &Content, pattern: &str) -> Option<Vec<Vec2>> {
    let preview = PatternPreview::new(pattern, 0.5);
    let (mut sandbox, mut most) = (preview.sandbox(content).ok()?, Vec::new());
    while sandbox.tick < 4 * TICKS_PER_SECOND
        && sandbox.shots.len() < MAX_DOTS
        && preview.step(content, &mut sandbox).is_ok()
    {
        if sandbox.tick.is_multiple_of(TICKS_PER_SECOND) && sandbox.shots.len() > most.len() {
            most = sandbox.shots.iter().map(|shot| shot.flight.at).collect();
        }
    }
    Some(if most.is_empty() { sandbox.shots.iter().take(MAX_DOTS).map(|shot| shot.flight.at).collect() } else { most })
}

fn make(ui: &Ui, content: &Content, (kind, id): &Key) -> Option<Thumbnail> {
    let of = |kind, id: &str| make(ui, content, &(kind, id.into()));
    let art = |name: &Name, tint: Option<Rgba>| {
        let art = content.art.get(name)?;
        let size = (art.size * SIDE / art.size.max_element()).ceil().as_uvec2();
        let mut pixels = art.rasterise(size.x, size.y)?;
        for (pixel, tint) in pixels.data_mut().as_chunks_mut::<4>().0.iter_mut().zip(tint.iter().cycle()) {
            *pixel = tint.dye(pixel.map(f32::from).into()).to_array().map(|part| part as u8);
        }
        let image = ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], pixels.data());
        Some(Thumbnail::Picture(ui.ctx().load_texture(&**name, image, TextureOptions::LINEAR)))
    };
    match kind {
        Kind::Art => art(&id.as_str().into(), None),
        Kind::Plane => {
            content.planes.find(id).ok().and_then(|id| art(&content.planes[id].art, content.planes[id].tint))
        }
        Kind::Shot => content.shots.find(id).ok().and_then(|id| art(&content.shots[id].art, content.shots[id].tint)),
        Kind::Pickup => art(&content.pickups[content.pickups.find(id).ok()?].art, None),
        Kind::Boss => of(Kind::Plane, content.planes.name(content.bosses[content.bosses.find(id).ok()?].plane)),
        Kind::Mode => of(Kind::Plane, content.planes.name(content.modes[content.modes.find(id).ok()?].ship)),
        Kind::Gun => {
            let gun = &content.guns[content.guns.find(id).ok()?];
            gun.pattern.map_or_else(
                || of(Kind::Shot, content.shots.name(gun.shot)),
                |pattern| of(Kind::Pattern, content.patterns.name(pattern)),
            )
        }
        Kind::Group => {
            make(ui, content, &first_plane(content, &content.groups[content.groups.find(id).ok()?].timeline)?)
        }
        Kind::Stage => of(Kind::Scenery, content.stages[content.stages.find(id).ok()?].scenery.as_ref()?),
        Kind::Mission => of(Kind::Stage, content.stages.name(content.missions[content.missions.find(id).ok()?].stage)),
        Kind::Scenery => Some(Thumbnail::Sky(content.sceneries.get(id.as_str())?.sky.clone())),
        Kind::Pattern => Some(Thumbnail::Points(shots_of(content, id)?, false)),
        Kind::Formation => {
            // As it would look at an even speed, flying down.
            let members = &content.formations[content.formations.find(id).ok()?].members;
            Some(Thumbnail::Points(
                members.iter().map(|member| member.at + Vec2::Y * 2.0 * member.delay as f32).collect(),
                false,
            ))
        }
        Kind::Path => {
            let mut route = Route::new(content.paths.find(id).ok(), Vec2::ZERO, 0);
            let own = &content.paths[route.path?];
            let ticks =
                own.legs.iter().chain(&own.repeat).map(|leg| leg.ticks()).sum::<u32>().clamp(1, 60 * TICKS_PER_SECOND);
            let places = (1..=ticks).map(|tick| route.fly(content, tick..=tick, Vec2::ONE, Vec2::NEG_Y * 500.0));
            Some(Thumbnail::Points(places.collect::<Vec<_>>().into_iter().step_by(4).collect(), true))
        }
        _ => None,
    }
}

pub(super) fn paint(ui: &Ui, editor: &Editor, key: &Key, area: Rect) {
    if !ui.is_rect_visible(area) {
        return;
    }
    let shared = recall::<Cache>(ui, "thumbnails").unwrap_or_default();
    remember(ui, "thumbnails", Some(shared.clone()));
    let mut cache = shared.lock().unwrap_or_else(PoisonError::into_inner);
    if cache.0 != editor.checker.generation {
        *cache = (editor.checker.generation, HashMap::new());
    }
    let thumbnail = cache
        .1
        .entry(key.clone())
        .or_insert_with(|| Arc::new(make(ui, &editor.checker.content, key).unwrap_or(Thumbnail::None)));
    let painter = ui.painter();
    match &**thumbnail {
        Thumbnail::Picture(texture) => {
            let fitted = Rect::from_center_size(area.center(), texture.size_vec2() * area.size().min_elem() / SIDE);
            painter.image(texture.id(), fitted, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        }
        Thumbnail::Sky(colours) => {
            for (number, Rgba([r, g, b, _])) in colours.iter().enumerate() {
                painter.rect_filled(
                    area.split_top_bottom_at_fraction(number as f32 / colours.len() as f32).1,
                    0.0,
                    Color32::from_rgb(*r, *g, *b),
                );
            }
        }
        Thumbnail::Points(points, are_joined) => {
            let (low, high) =
                points.iter().fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| (low.min(*at), high.max(*at)));
            let scale = (area.size().min_elem() - 5.0) / (high - low).max_element().max(60.0);
            let points =
                points.iter().map(|at| (*at - (low + high) / 2.0) * scale).map(|at| area.center() + vec2(at.x, -at.y));
            let radius = (area.width() / if points.len() > 12 { 50.0 } else { 22.0 }).max(0.8);
            if *are_joined {
                points.clone().take(1).for_each(|start| _ = painter.circle_filled(start, 2.0, Color32::WHITE));
                painter.line(points.collect(), Stroke::new(1.2, CYAN));
            } else {
                points.for_each(|at| _ = painter.circle_filled(at, radius, CYAN));
            }
        }
        Thumbnail::None => {
            let sign = match key.0 {
                Kind::Sound => "🔊",
                Kind::Music => "🎵",
                Kind::Text => "Aa",
                _ => "·",
            };
            painter.text(area.center(), Align2::CENTER_CENTER, sign, FontId::proportional(area.height() * 0.55), DIM);
        }
    }
}
