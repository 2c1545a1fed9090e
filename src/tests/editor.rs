//! The editor's run follows each change from a keyframe, and comes to what a rerun from the start does.

use std::path::Path;

use bevy::prelude::*;
use cloudbreak_authoring::{Cursor, Library, number_text};
use cloudbreak_content::{Files, Kind};
use cloudbreak_patterns::mix;

use super::rig::{BUILT_IN, stage};
use crate::autopilot::Part;
use crate::editor::flight::Flight;
use crate::editor::subject::Subject;
use crate::editor::survey::traced_world;
use crate::engine::checksum;
use crate::engine::setup::Setup;
use crate::platform::Deadline;
use crate::platform::storage::SystemDisk;

struct Session {
    library: Library,
    subject: Subject,
    flight: Flight,
    world: World,
}

impl Session {
    fn of(id: &str) -> Self {
        let library = Library::new(Path::new("no mod"), &Files::built_in(), &SystemDisk, &default());
        let (subject, setup) =
            (Subject::of_run(&BUILT_IN, stage(id)), Setup::new(BUILT_IN.clone(), &stage(id)).unwrap());
        let (mut world, mut flight) = (traced_world(&setup), Flight::new(setup));
        // So that what is rough doesn't depend on the machine.
        flight.rerun_time = std::time::Duration::MAX;
        flight.follow(&library, &subject, &mut world).unwrap();
        flight.wait_for_survey();
        Self { library, subject, flight, world }
    }

    /// Changes a file. Gives the tick of the last keyframe that was kept, unless the change is a fault.
    fn change(&mut self, (kind, id): (Kind, &str), change: impl Fn(Cursor) -> Option<String>) -> Option<u32> {
        let file = self.library.find(kind, id)?.clone();
        self.library.set_text(&file.path, &change(file.document()?.root())?);
        if self.flight.follow(&self.library, &self.subject, &mut self.world).is_err() {
            self.library.set_text(&file.path, file.text.as_ref()?);
            return None;
        }
        Some(self.flight.last_log().tick)
    }

    fn shown(&mut self) -> u64 {
        self.flight.catch_up(&mut self.world, &Deadline::NEVER);
        checksum(&mut self.world)
    }

    fn rerun_from_the_start(&self) -> u64 {
        let (mut whole, mut world) = (self.flight.without_keyframes(), traced_world(&self.flight.setup));
        whole.catch_up(&mut world, &Deadline::NEVER);
        checksum(&mut world)
    }
}

fn scaled(value: Cursor) -> Option<String> {
    Some(value.replaced(&number_text((value.number()? * 1.5).round() + 1.0)))
}

#[test]
fn any_change_comes_to_what_a_rerun_from_the_start_does() {
    let mut session = Session::of("dawn");
    let files: Vec<_> = session
        .library
        .files()
        .filter_map(|file| file.key())
        .filter(|(kind, id)| session.flight.files.get(*kind, id).is_some())
        .collect();
    let kinds = [
        Kind::Stage,
        Kind::Boss,
        Kind::Pattern,
        Kind::Plane,
        Kind::Gun,
        Kind::Path,
        Kind::Formation,
        Kind::Group,
        Kind::Shot,
    ];
    let (mut kept_some, mut mattered) = (0, 0);
    for seed in 0..36 {
        let (kind, pick) = (kinds[seed % kinds.len()], |count: usize| mix(seed as u64) as usize % count.max(1));
        let of_kind: Vec<_> = files.iter().filter(|(own, _)| *own == kind).collect();
        session.flight.goal = session.flight.log.tick - 900;
        let before = session.shown();
        let kept = session.change((kind, &of_kind[pick(of_kind.len())].1), |root| {
            // Every fourth takes an item out of a list.
            let values: Vec<_> = root
                .descendants()
                .filter(|value| if seed % 4 == 3 { value.is_in_list() } else { value.number().is_some() })
                .collect();
            let value = values.get(pick(values.len()))?.clone();
            if seed % 4 == 3 { Some(value.removed()) } else { scaled(value) }
        });
        // The rough picture of a long rerun must do no harm either.
        session.shown();
        session.flight.wait_for_survey();
        let after = session.shown();
        assert_eq!((after, session.flight.is_rough()), (session.rerun_from_the_start(), false), "{seed}");
        (kept_some, mattered) = (kept_some + u32::from(kept > Some(600)), mattered + u32::from(after != before));
    }
    assert!(kept_some > 12 && mattered > 12, "{kept_some}, {mattered}");
}

#[test]
fn every_change_of_a_drag_is_shown_rough_where_the_rerun_is_too_long() {
    let mut session = Session::of("dawn");
    let attacks = session.flight.log.parts().filter(|(part, ..)| matches!(part, Part::Attack(..)));
    let Some((Part::Attack(boss, phase, _), _, to)) = attacks.last() else { panic!() };
    let boss = session.flight.setup.content.bosses.name(boss).clone();
    (session.flight.goal, session.flight.rerun_time) = (to - 60, default());
    for _ in 0..3 {
        session.change((Kind::Boss, &boss), |root| scaled(root.field("phases")?.get(phase)?.field("hp")?)).unwrap();
        session.shown();
        assert!(session.flight.is_rough());
    }
}

#[test]
fn a_change_to_the_last_attack_is_rerun_from_just_before_it() {
    let mut session = Session::of("dawn");
    let content = session.flight.setup.content.clone();
    let Some((Part::Attack(boss, phase, _), from, to)) =
        session.flight.log.parts().filter(|(part, ..)| matches!(part, Part::Attack(..))).last()
    else {
        panic!()
    };
    let pattern = content.patterns.name(content.guns[content.bosses[boss].phases[phase].gun.unwrap()].pattern.unwrap());
    session.flight.goal = (from + to) / 2;
    let before = session.shown();
    let is_speed = |value: &Cursor| {
        value.own_field().is_some_and(|field| ["speed", "every"].contains(&field.name)) && value.number().is_some()
    };
    let kept = session.change((Kind::Pattern, pattern), |root| scaled(root.descendants().find(is_speed)?)).unwrap();
    assert!((from - 120..from).contains(&kept), "{kept} for {from}");
    let after = session.shown();
    assert!(after != before && !session.flight.is_rough() && after == session.rerun_from_the_start());

    let hp = |root: Cursor| scaled(root.field("phases")?.get(phase)?.field("hp")?);
    session.flight.wait_for_survey();
    assert_eq!(session.change((Kind::Boss, content.bosses.name(boss)), hp), Some(kept));
}
