//! What lies on the timeline: the stage's entries and the bosses' phases, at the ticks at which they were played.

use cloudbreak_authoring::SourceFile;
use cloudbreak_content::{Key, Kind, TimelineEntry, is_among};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::flight::Flight;
use super::selection::{Selection, summary};
use super::survey::timeline_of;
use crate::autopilot::Part;
use crate::engine::objects::TimelineId;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlockKind {
    Wave,
    /// One that isn't sent at this difficulty.
    SkippedWave,
    Group,
    Phase,
    Bookmark,
    Other,
}

pub(super) struct Block {
    pub place: Selection,
    pub kind: BlockKind,
    pub from: u32,
    pub to: u32,
    pub label: String,
    pub picture: Option<Key>,
    /// A phase, and a later pass of a loop, have no time of their own to change.
    pub is_movable: bool,
}

/// In order. The entries of a group are among them while it is the `open` file.
pub(super) fn blocks(flight: &Flight, open: Option<&SourceFile>) -> Vec<Block> {
    let (content, mut blocks) = (&*flight.setup.content, Vec::new());
    for (id, playings) in &flight.log.beats {
        let Some((timeline, file)) = timeline_of(id.timeline, content, &flight.files) else { continue };
        let is_shown = matches!(id.timeline, TimelineId::Stage(_)) || open.is_some_and(|open| open.path == file.path);
        let Some(entry) = timeline.entry(id.beat as usize).filter(|_| is_shown) else { continue };
        let Some(written) = file.at_loaded(timeline.offsets[id.beat as usize]) else { continue };
        let (kind, ticks, label, picture) = match entry {
            TimelineEntry::Wave(wave) => {
                let members = wave.formation.into_iter().flat_map(|id| &content.formations[id].members);
                let kind = if is_among(&wave.difficulties, flight.setup.difficulty) {
                    BlockKind::Wave
                } else {
                    BlockKind::SkippedWave
                };
                let plane = content.planes.name(wave.plane).to_string();
                (
                    kind,
                    members.map(|member| member.delay).max().unwrap_or(0) + TICKS_PER_SECOND,
                    plane.clone(),
                    Some((Kind::Plane, plane)),
                )
            }
            TimelineEntry::Group(_) => {
                let group = written.field("group").and_then(|id| id.text()).unwrap_or_default();
                (BlockKind::Group, TICKS_PER_SECOND, group.clone(), Some((Kind::Group, group)))
            }
            TimelineEntry::Bookmark(name) => (BlockKind::Bookmark, 0, name.to_string(), None),
            TimelineEntry::Wait(_) | TimelineEntry::Clear(_) | TimelineEntry::WaitUntil(_) | TimelineEntry::Boss(_) => {
                continue;
            }
            _ => (BlockKind::Other, 0, summary(&written), None),
        };
        blocks.extend(playings.iter().enumerate().map(|(pass, playing)| {
            let (place, from, label, picture) =
                (Selection::of(file, &written), playing.tick, label.clone(), picture.clone());
            Block { place, kind, from, to: from + ticks, label, picture, is_movable: pass == 0 }
        }));
    }
    for (part, from, to) in flight.log.parts() {
        let Part::Attack(boss, phase, _) = part else { continue };
        let (label, picture) = (
            part.names(&flight.setup).swap_remove(0),
            Some((Kind::Plane, content.planes.name(content.bosses[boss].body(phase)).to_string())),
        );
        blocks.extend(flight.place_of_phase(boss, phase).map(|place| Block {
            place,
            kind: BlockKind::Phase,
            from,
            to,
            label,
            picture,
            is_movable: false,
        }));
    }
    blocks.sort_by_key(|block| block.from);
    blocks
}
