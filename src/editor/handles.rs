//! The points on the field that can be dragged, for a wave, a path, a formation, a plane, a gun or a boss.

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_authoring::{Cursor, SourceFile, number_text};
use cloudbreak_content::{Content, FlightPath, Id, Kind, Leg, TimelineEntry, Wave};

use super::flight::Flight;
use super::pointing::Made;
use super::selection::Selection;
use super::survey::timeline_of;
use crate::engine::clock::Clock;
use crate::engine::objects::{Armament, Gun, Life, Place, Plane, Player, Playing, Route};
use crate::engine::space::Bounds;
use crate::modes::campaign::Progress;

/// A path is drawn for at most so many ticks, and for so many of a wave's planes.
const MAX_PATH_TICKS: u32 = 3600;
const MAX_PATHS: usize = 12;

/// Where a handle's value is written, in the value at its address.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// A field that is a pair. One with no name is the value itself.
    Pair(&'static str),
    /// A field for x and one for y. One with no name isn't there.
    Numbers(&'static str, &'static str),
    /// An arc's `turn`, which follows the pointer round this centre.
    Turn(Vec2),
}

#[derive(Clone)]
pub(super) struct Handle {
    pub at: Vec2,
    pub label: String,
    /// The point that it is measured from.
    pub from: Option<Vec2>,
    pub place: Selection,
    pub target: Target,
    pub value: Vec2,
    /// From a move on the field to a change of the value.
    pub axes: Mat2,
    /// The wave and its field, if they led here. A file that isn't the mod's is then copied for that wave.
    pub named_by: Option<(Selection, &'static str)>,
}

impl Handle {
    /// The file's text once the value is `new`. A half that hasn't changed stays as it is written.
    pub fn written(&self, file: &SourceFile, new: Vec2) -> Option<String> {
        let (mut document, address) = (file.document()?.reparsed(file.text.as_deref()?.into()), &self.place.address);
        let is_size = matches!(self.target, Target::Pair("size" | "hitbox") | Target::Numbers("radius", _));
        let new = if is_size { new.max(Vec2::ONE) } else { new };
        let text = |axis: usize| {
            number_text(f64::from(if new[axis] == self.value[axis] { new[axis] } else { new[axis].round() }))
        };
        for axis in 0..2 {
            let value = document.at(address);
            let (name, half) = match self.target {
                Target::Pair(name) => (
                    name,
                    if name.is_empty() { value.get(axis) } else { value.field(name).and_then(|pair| pair.get(axis)) },
                ),
                Target::Numbers(x, y) => ([x, y][axis], value.field([x, y][axis])),
                Target::Turn(_) => (["turn", ""][axis], value.field(["turn", ""][axis])),
            };
            let changed = match half {
                Some(half) if half.number().map(number_text) == Some(text(axis)) => continue,
                Some(half) => half.replaced(&text(axis)),
                None if name.is_empty() || new[axis].round() == self.value[axis].round() => continue,
                None if matches!(self.target, Target::Pair(_)) => {
                    value.with_field(name, &format!("({}, {})", text(0), text(1)))
                }
                None => value.with_field(name, &text(axis)),
            };
            document = document.reparsed(changed);
        }
        Some(document.text.to_string())
    }
}

/// What is drawn over the field for the selection.
#[derive(Default)]
pub(super) struct Guides {
    pub handles: Vec<Handle>,
    pub lines: Vec<Vec<Vec2>>,
    /// Each with a radius round it.
    pub shapes: Vec<(Bounds, f32)>,
}

/// How offsets in a file lie on the field.
#[derive(Clone, Copy)]
struct Frame {
    origin: Vec2,
    to_field: Mat2,
}

impl Frame {
    fn mirrored(origin: Vec2, is_mirrored: bool) -> Self {
        Self { origin, to_field: Mat2::from_diagonal(Vec2::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0)) }
    }

    fn of_plane(plane: &Plane, origin: Vec2) -> Self {
        Self { origin, to_field: Mat2::from_cols(plane.to_field(Vec2::X), plane.to_field(Vec2::Y)) }
    }

    fn place(self, offset: Vec2) -> Vec2 {
        self.origin + self.to_field * offset
    }

    fn at(self, origin: Vec2) -> Self {
        Self { origin, ..self }
    }

    fn scaled(self, scale: f32) -> Self {
        Self { to_field: self.to_field * scale, ..self }
    }
}

fn pair(value: &Cursor) -> Option<Vec2> {
    Some(Vec2::new(value.get(0)?.number()? as f32, value.get(1)?.number()? as f32))
}

fn pair_in(record: &Cursor, name: &str) -> Option<Vec2> {
    pair(&record.field(name)?)
}

fn items<'a>(record: &Cursor<'a>, name: &str) -> Vec<Cursor<'a>> {
    record.field(name).map(|list| list.items().collect()).unwrap_or_default()
}

struct Builder<'a> {
    flight: &'a Flight,
    content: &'a Content,
    guides: Guides,
    named_by: Option<(Selection, &'static str)>,
    /// Where the player is, for a path that follows.
    target: Vec2,
}

impl<'a> Builder<'a> {
    fn add(
        &mut self,
        label: &str,
        (file, record): (&SourceFile, &Cursor),
        target: Target,
        value: Vec2,
        frame: Frame,
    ) -> &mut Handle {
        let place = Selection { path: file.path.clone(), address: record.address.clone() };
        let (at, axes, named_by) = (frame.place(value), frame.to_field.inverse(), self.named_by.clone());
        self.guides.handles.push_mut(Handle {
            at,
            label: label.into(),
            from: None,
            place,
            target,
            value,
            axes,
            named_by,
        })
    }

    fn root(&self, kind: Kind, id: &str) -> Option<(&'a Arc<SourceFile>, Cursor<'a>)> {
        let file = self.flight.files.get(kind, id)?;
        Some((file, file.document()?.root()))
    }

    /// Its place in each tick, until one lap is done.
    fn course(&self, path: Id<FlightPath>, frame: Frame) -> Vec<Vec2> {
        let (own, mut route) = (&self.content.paths[path], Route::new(Some(path), frame.origin, 0));
        let ticks = own.legs.iter().chain(&own.repeat).map(Leg::ticks).sum::<u32>().min(MAX_PATH_TICKS);
        let places =
            (1..=ticks).map(|tick| route.fly(self.content, tick..=tick, frame.to_field * Vec2::ONE, self.target));
        [frame.origin].into_iter().chain(places).collect()
    }

    fn path(&mut self, path: Id<FlightPath>, frame: Frame) -> Option<()> {
        let (course, own, mut tick) = (self.course(path, frame), &self.content.paths[path], 0);
        self.guides.lines.push(course.clone());
        let (file, root) = self.root(Kind::Path, self.content.paths.name(path))?;
        let legs = [("legs", &own.legs), ("repeat", &own.repeat)]
            .into_iter()
            .flat_map(|(name, legs)| legs.iter().enumerate().map(move |(index, leg)| (name, index, leg)));
        for (name, index, leg) in legs {
            let (start, end) = (*course.get(tick)?, *course.get(tick + leg.ticks() as usize)?);
            tick += leg.ticks() as usize;
            let Some(written) = root.field(name).and_then(|list| list.get(index)) else { continue };
            let (own, from_start) = ((&**file, &written), frame.at(start));
            match leg {
                Leg::Move(leg) => {
                    self.add("via", own, Target::Pair("via"), leg.via, from_start).from = Some(start);
                    self.add("by", own, Target::Pair("by"), leg.by, from_start);
                }
                Leg::Arc(leg) => {
                    self.add("around", own, Target::Pair("around"), leg.around, from_start).from = Some(start);
                    self.add("turn", own, Target::Turn(from_start.place(leg.around)), Vec2::X * leg.turn, frame).at =
                        end;
                }
                Leg::GoTo(leg) => _ = self.add("to", own, Target::Pair("to"), leg.to, frame.at(Vec2::ZERO)),
                Leg::Spline(_) => {
                    for point in items(&written, "through") {
                        self.add("through", (file, &point), Target::Pair(""), pair(&point)?, from_start);
                    }
                }
                Leg::Hold(_) | Leg::Follow(_) => {}
            }
        }
        Some(())
    }

    fn wave(&mut self, wave: &Wave, (file, written): (&SourceFile, &Cursor), playing: Playing, selected: Kind) {
        let y = wave.y.unwrap_or(self.flight.setup.field().max.y + self.content.planes[wave.plane].size.y / 2.0);
        let (placing, place) = (Frame::mirrored(playing.offset, playing.mirrored), Selection::of(file, written));
        let frame = Frame::mirrored(placing.place(Vec2::new(wave.x, y)), playing.mirrored != wave.mirror);
        let (alone, formation) = ([default()], wave.formation.map(|id| &self.content.formations[id]));
        let members = formation.map_or(&alone[..], |formation| &formation.members);
        for (number, member) in members.iter().enumerate() {
            let own = Frame::mirrored(frame.place(member.at), (playing.mirrored != wave.mirror) != member.mirror);
            self.guides.shapes.push((Bounds::around(own.origin, Vec2::ZERO), 5.0));
            self.named_by = Some((place.clone(), "path"));
            match wave.path {
                Some(path) if number == 0 && selected != Kind::Formation => _ = self.path(path, own),
                Some(path) if number < MAX_PATHS => self.guides.lines.push(self.course(path, own)),
                _ => {}
            }
        }
        self.named_by = Some((place, "formation"));
        let written_formation =
            wave.formation.and_then(|id| self.root(Kind::Formation, self.content.formations.name(id)));
        if let Some((formation, (file, root))) = formation.zip(written_formation).filter(|_| selected != Kind::Path) {
            for (member, written) in formation.shape.iter().zip(items(&root, "members")) {
                self.add("member", (file, &written), Target::Pair("at"), member.at, frame);
            }
            if formation.count > 1 {
                // It is on the last copy, since copies may lie close together.
                let from_first = frame.at(frame.place(members[0].at)).scaled((formation.count - 1) as f32);
                self.add("step", (file, &root), Target::Pair("step"), formation.step, from_first);
            }
        }
        self.named_by = None;
        if matches!(selected, Kind::Stage | Kind::Group) {
            self.add("wave", (file, written), Target::Numbers("x", "y"), Vec2::new(wave.x, y), placing);
        }
    }

    /// A handle on the `at` of each record in a list.
    fn offsets(&mut self, label: &str, (file, record): (&SourceFile, &Cursor), list: &str, frame: Frame) {
        for item in items(record, list) {
            self.add(label, (file, &item), Target::Pair("at"), pair_in(&item, "at").unwrap_or_default(), frame);
        }
    }

    fn mounted_guns(&mut self, (file, record): (&SourceFile, &Cursor), frame: Frame) {
        for mounted in items(record, "guns") {
            let gun = mounted.field("gun").and_then(|id| self.content.guns.find(&id.text()?).ok());
            let muzzle = pair_in(&mounted, "muzzle").or(gun.map(|gun| self.content.guns[gun].muzzle));
            self.add("muzzle", (file, &mounted), Target::Pair("muzzle"), muzzle.unwrap_or_default(), frame);
        }
    }

    fn gun(&mut self, gun: &Gun, frame: Frame) {
        if let Some((file, root)) = self.root(Kind::Gun, self.content.guns.name(gun.kind)) {
            self.add("muzzle", (file, &root), Target::Pair("muzzle"), self.content.guns[gun.kind].muzzle, frame);
        }
    }

    fn plane(&mut self, plane: &Plane, at: Vec2, own: (&SourceFile, &Cursor)) {
        let (frame, kind) = (Frame::of_plane(plane, at), &self.content.planes[plane.kind]);
        // Boxes stay upright. The two are held by different corners, since they are often the same size.
        let corner = |at, sign: Vec2| Frame { origin: at, to_field: Mat2::from_diagonal(sign * plane.scale / 2.0) };
        self.guides.shapes.extend(plane.hit_shapes(self.content, at));
        self.add("size", own, Target::Pair("size"), kind.size, corner(at, Vec2::ONE));
        if kind.shapes.is_empty() {
            self.add("hitbox", own, Target::Pair("hitbox"), kind.hitbox, corner(at, Vec2::new(1.0, -1.0)));
        }
        for (shape, written) in kind.shapes.iter().zip(items(own.1, "shapes")) {
            let (centre, own) = (frame.place(shape.at), (own.0, &written));
            _ = match written.name() {
                "Circle" => self.add(
                    "radius",
                    own,
                    Target::Numbers("radius", ""),
                    Vec2::X * shape.radius,
                    corner(centre, Vec2::splat(2.0)),
                ),
                _ => self.add("box", own, Target::Pair("size"), shape.size, corner(centre, Vec2::new(1.0, -1.0))),
            };
        }
        for (label, list) in
            [("shape", "shapes"), ("trim", "trim"), ("light", "lights"), ("wingman", "wingmen"), ("part", "parts")]
        {
            self.offsets(label, own, list, frame);
        }
        self.mounted_guns(own, frame);
    }
}

/// `file` is the run's own, and `chain` is what led to the selection.
pub(super) fn guides(
    flight: &Flight,
    (file, selection, chain): (&SourceFile, &Selection, &[Selection]),
    made: &Made,
    world: &mut World,
) -> Guides {
    let (content, now) = (&*flight.setup.content, world.resource::<Clock>().tick);
    let target = world.query_filtered::<&Place, With<Player>>().iter(world).next().map_or(Vec2::ZERO, |place| place.at);
    let mut builder = Builder { flight, content, guides: default(), named_by: None, target };
    let (Some(value), Some(kind)) = (selection.value(file), file.kind) else { return builder.guides };
    let (root, mut planes) = (
        value.document.root(),
        world.query::<(&Plane, &Place, &Life, Option<&Gun>, Option<&Armament>, Option<&Route>)>(),
    );
    let field = flight.setup.field();
    let mut planes: Vec<_> = planes.iter(world).filter(|(_, _, life, ..)| !life.is_dead()).collect();
    planes.sort_by_key(|(plane, place, ..)| (!field.contains(place.at), plane.group));
    let mut planes = planes.into_iter();

    let played = made.beats.iter().filter_map(|id| {
        let (timeline, own) = timeline_of(id.timeline, content, &flight.files)?;
        let playing = flight
            .log
            .beats
            .get(id)
            .and_then(|all| all.iter().min_by_key(|playing| playing.tick.abs_diff(now)).copied());
        let written = own.at_loaded(timeline.offsets[id.beat as usize])?;
        Some((
            timeline.entry(id.beat as usize)?,
            own,
            written,
            playing.unwrap_or(Playing { tick: 0, offset: Vec2::ZERO, mirrored: false }),
        ))
    });
    let is_timeline = matches!(kind, Kind::Stage | Kind::Group);
    let played = played.filter(|(_, own, written, _)| !is_timeline || Selection::of(own, written) == *selection);
    let nearest = played.min_by_key(|(_, own, written, playing)| {
        (!chain.contains(&Selection::of(own, written)), playing.tick.abs_diff(now))
    });
    match (nearest, kind) {
        (Some((TimelineEntry::Wave(wave), own, written, playing)), _) => {
            builder.wave(wave, (own, &written), playing, kind)
        }
        (Some((TimelineEntry::Group(call), own, written, playing)), _) => {
            builder.add(
                "group",
                (own, &written),
                Target::Numbers("x", "y"),
                Vec2::new(call.x, call.y),
                Frame::mirrored(playing.offset, playing.mirrored),
            );
        }
        (None, Kind::Path) => {
            let path = content.paths.find(&file.id).ok();
            let flown = planes.find_map(|(plane, .., route)| {
                route.filter(|route| route.path == path).map(|route| Frame::mirrored(route.origin, plane.mirrored))
            });
            path.zip(flown).and_then(|(path, frame)| builder.path(path, frame));
        }
        (_, Kind::Plane) => {
            if let Some((plane, place, _, gun, ..)) = planes.find(|(plane, ..)| plane.kind() == file.id) {
                gun.into_iter().for_each(|gun| builder.gun(gun, Frame::of_plane(plane, place.at)));
                builder.plane(plane, place.at, (file, &root));
            }
        }
        (_, Kind::Gun) => {
            let carried = planes.find_map(|(plane, place, _, gun, more, _)| {
                let mut guns = gun.into_iter().chain(more.into_iter().flat_map(|more| &more.guns));
                Some((guns.find(|gun| **content.guns.name(gun.kind) == *file.id)?, Frame::of_plane(plane, place.at)))
            });
            carried.into_iter().for_each(|(gun, frame)| builder.gun(gun, frame));
        }
        (_, Kind::Boss) => {
            let fought =
                world.resource::<Progress>().boss_phase().filter(|(boss, _)| **content.bosses.name(*boss) == *file.id);
            let body = fought.and_then(|(boss, phase)| {
                let (boss, written) = (&content.bosses[boss], root.field("phases")?.get(phase)?);
                planes
                    .find(|(plane, ..)| plane.boss && plane.kind == boss.body(phase))
                    .map(|(plane, place, ..)| (boss.post(phase), written, Frame::of_plane(plane, place.at)))
            });
            if let Some((post, phase, frame)) = body {
                builder.offsets("part", (file, &phase), "parts", frame);
                builder.mounted_guns((file, &phase), frame);
                builder.add("post", (file, &phase), Target::Pair("post"), post, Frame::mirrored(Vec2::ZERO, false));
            }
        }
        _ => {}
    }
    builder.guides
}
