//! What a timeline is made of.

use cloudbreak_patterns::Condition;
use cloudbreak_source::schema::{
    self, Declared, Reader, Type, argument, argument_or, flag, non_empty_list, number, record_or, text, whole,
};
use cloudbreak_source::{choice, literal, record};
use serde::{Deserialize, Serialize};

use crate::bosses::BossKind;
use crate::characters::Mood;
use crate::colour::{Rgba, colour};
use crate::difficulties::{Difficulties, difficulties};
use crate::formations::Formation;
use crate::guns::GunKind;
use crate::kind::Kind;
use crate::paths::FlightPath;
use crate::pickups::PickupKind;
use crate::planes::PlaneKind;
use crate::readers::{PLACE, TIME, art_id, id, name_of, ticks};
use crate::table::{Id, Name};

/// What a stage's conditions see, in this order.
pub const STAGE_FACTS: [&str; 8] = ["time", "enemies", "kills", "hits", "score", "chain", "power", "boss"];

/// Entries, each with its byte offset.
pub type Entries = Vec<(TimelineEntry, usize)>;

pub(crate) fn entries<'a>() -> Reader<'a, Entries> {
    non_empty_list(TimelineEntry::reader().with_place().map(|(entry, place)| (entry, place.offset())), 5000)
}

fn condition<'a>() -> Reader<'a, Condition> {
    Condition::reader(&STAGE_FACTS)
}

choice! {
    pub enum TimelineEntry as "timeline entry" {
        /// Sends planes, and goes straight on
        Wave(Wave) = Wave::reader();
        /// Waits
        Wait(u32) = argument(ticks(TIME));
        /// Waits until no enemy is left, but at most this long
        Clear(u32) = argument_or(ticks(TIME), literal!(30));
        /// Waits until the boss is dead or gone
        Boss(Id<BossKind>) = argument(id());
        /// Marks a place for the timeline, a checkpoint for a continue, and the start of a section for Endless. Names
        /// are unique in a stage
        Bookmark(Name) = argument(text().map(Name::from));
        /// Shows a caption, and goes straight on
        Say(Name) = argument(name_of(Kind::Text));
        /// Shows an alarm, with the mode's `warning` sound
        Warn(Name) = argument(name_of(Kind::Text));
        /// Changes the tune
        Music(Name) = argument(name_of(Kind::Music));
        /// Plays a sound
        Sound(Name) = argument(name_of(Kind::Sound));
        /// Fades to another sky
        Scenery(Name) = argument(name_of(Kind::Scenery));
        /// Changes the speed of the scroll
        Scroll(Scroll) = Scroll::reader();
        /// Sends a picture by, under the planes
        Landmark(Landmark) = Landmark::reader();
        /// Shows a line with a portrait, after any that are waiting, and goes straight on
        Radio(Radio) = Radio::reader();
        /// Plays entries at some difficulties, or if a condition holds
        If(If) = If::reader();
        /// Plays entries over and over
        Repeat(Repeat) = Repeat::reader();
        /// Plays timelines side by side, and waits until all have ended
        Together(Vec<Entries>) = argument(non_empty_list(entries(), 16));
        /// Starts a timeline beside this one, and goes straight on
        Meanwhile(Entries) = argument(entries());
        /// Plays a group, and waits until its timeline has ended
        Group(GroupCall) = record_or(GroupCall::reader(), GroupCall::short());
        /// Waits until a condition holds
        WaitUntil(WaitUntil) =
            record_or(WaitUntil::reader(), argument(condition()).map(|when| WaitUntil { when, most: USUAL_WAIT }));
        /// Waits for a signal
        WaitFor(WaitFor) = record_or(
            WaitFor::reader(),
            argument(schema::signal(false)).map(|signal| WaitFor { signal, most: USUAL_WAIT, timeline: None }),
        );
        /// Sends a signal to every plane, shot and timeline
        Signal(Name) = argument(schema::signal(true));
    }
}

record! {
    pub struct Wave as "Wave" {
        /// The enemy
        plane: Id<PlaneKind> = id();
        /// Where and when each enters. Without one, it is one plane
        formation: Option<Id<Formation>> = id().optional();
        /// How each flies. Without one, that is straight down
        path: Option<Id<FlightPath>> = id().optional();
        /// In place of the plane's own
        gun: Option<Id<GunKind>> = id().optional();
        /// Where across the field the formation is placed
        x: f32 = number(PLACE), or 0;
        /// Its height. Without one, that is just above the field
        y: Option<f32> = number(PLACE).optional();
        /// Mirrors the formation, path and patterns, but not `x`
        mirror: bool = flag(), or false;
        /// A pickup that the last plane carries
        drop: Option<Id<PickupKind>> = id().optional();
        /// It is sent only at these
        difficulties: Difficulties = difficulties();
    }
}

record! {
    pub struct If as "stage's If" {
        /// What must hold
        when: Option<Condition> = condition().optional();
        /// The difficulty must be one of these
        difficulties: Difficulties = difficulties();
        /// Played if so
        timeline: Entries = entries();
        /// Played if not
        otherwise as "else": Option<Entries> = entries().optional();
    }
    then(fields) {
        if when.is_none() && difficulties.is_none() {
            fields.whole.fault("If needs `when`, `difficulties` or both");
        }
    }
}

record! {
    pub struct Repeat as "stage's Repeat" {
        /// What to repeat
        timeline: Entries = entries();
        /// Passes
        times: Option<u32> = whole(1..=10_000).optional();
        /// Tested before each pass. Give this, `times` or both
        only_while as "while": Option<Condition> = condition().optional();
        /// The wait after each pass. A pass takes a tick at least
        every: u32 = ticks(TIME), or 0;
    }
    then(fields) {
        if times.is_none() && only_while.is_none() {
            fields.whole.fault("Repeat needs `times`, `while` or both");
        }
    }
}

record! {
    pub struct WaitUntil as "stage's WaitUntil" {
        /// What must hold
        when: Condition = condition();
        /// The longest wait
        most: u32 = ticks(TIME), or 60;
    }
}

record! {
    pub struct WaitFor as "stage's WaitFor" {
        /// From any plane, shot or timeline
        signal: Name = schema::signal(false);
        /// The longest wait
        most: u32 = ticks(TIME), or 60;
        /// Played if the signal comes in that time
        timeline: Option<Entries> = entries().optional();
    }
}

/// The `most` of a wait that is written with one value.
const USUAL_WAIT: u32 = 60 * cloudbreak_patterns::TICKS_PER_SECOND;

fn group_id<'a>() -> Reader<'a, u32> {
    Reader::new(Type::Id { kind: Kind::Group.folder() }, |id, ids| ids.index(Kind::Group.folder(), id))
}

record! {
    #[derive(Default)]
    pub struct GroupCall as "Group" {
        /// The group
        group: u32 = group_id();
        /// Moves its waves and landmarks right
        x: f32 = number(PLACE), or 0;
        /// Moves them up
        y: f32 = number(PLACE), or 0;
        /// Mirrors them whole, before they are moved
        mirror: bool = flag(), or false;
        /// In place of the plane of each of its waves
        plane: Option<Id<PlaneKind>> = id().optional();
    }
    also {
        /// Where the file names the group, for reporting a cycle.
        offset: usize,
    }
    then(fields) { let offset = fields.place_of("group").offset(); }
}

impl GroupCall {
    fn short<'a>() -> Reader<'a, Self> {
        argument(group_id().with_place()).map(|(group, place)| Self {
            group,
            offset: place.offset(),
            ..Self::default()
        })
    }
}

record! {
    pub struct Scroll as "Scroll" {
        /// Units a second, where a stage starts at 100. Below 0 it runs backward
        speed: f32 = number(-2000.0..=2000.0);
        /// How long the change takes
        over: u32 = ticks(TIME), or 2;
    }
}

record! {
    #[derive(Clone, Serialize, Deserialize)]
    pub struct Landmark as "Landmark" {
        /// It enters with its lower edge at the top of the field
        art: Name = art_id();
        /// Its centre, across the field
        x: f32 = number(PLACE), or 0;
        /// How much farther up it starts
        y: f32 = number(PLACE), or 0;
        /// Its speed, as a multiple of the scroll's. It lies over the scenery's layers that are no faster
        parallax: f32 = number(0.01..=10.0), or 1;
        /// Multiplies its size
        scale: f32 = number(0.05..=8.0), or 1;
        /// Flips it
        mirror: bool = flag(), or false;
        /// Multiplies its colour, as a layer's does
        tint: Rgba = colour(), or "#ffffff";
        /// It adds its light, as a layer's does
        glows: bool = flag(), or false;
    }
}

record! {
    #[derive(Clone, Serialize, Deserialize)]
    pub struct Radio as "Radio" {
        /// The line
        says: Name = name_of(Kind::Text);
        /// The speaker's name
        who: Option<Name> = name_of(Kind::Text).optional();
        /// Fitted into a square
        portrait: Option<Name> = art_id().optional();
        /// The player's pilot speaks, in this mood. `who` and `portrait` stand in for a ship that has none
        pilot: Option<Mood> = Mood::reader().optional();
        /// How long it is shown
        time: u32 = ticks(0.5..=60.0), or 4;
    }
}
