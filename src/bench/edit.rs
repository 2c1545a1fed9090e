//! How soon the editor's moment follows a number that is dragged, on the last boss of the busiest stage.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_authoring::{Library, number_text};
use cloudbreak_content::{Content, ContentStack, Kind};

use super::campaign::busiest;
use super::report::{Case, Times};
use crate::autopilot::Part;
use crate::editor::flight::Flight;
use crate::editor::subject::Subject;
use crate::editor::survey::traced_world;
use crate::engine::checksum;
use crate::engine::setup::Setup;
use crate::platform::Deadline;
use crate::platform::storage::SystemDisk;

/// Changes at each moment, as in as many frames of a drag.
const CHANGES: usize = 5;

/// Adds to the first number in a file that a field of one of these names has.
fn nudge(library: &mut Library, (kind, id): (Kind, &str), names: &[&str]) -> Option<()> {
    let file = library.find(kind, id)?.clone();
    let mut values = file
        .document()?
        .root()
        .descendants()
        .filter(|value| value.own_field().is_some_and(|field| names.contains(&field.name)));
    let (value, number) = values.find_map(|value| Some((value.clone(), value.number()?)))?;
    library.set_text(&file.path, &value.replaced(&number_text(number + 1.0)));
    Some(())
}

struct Session {
    library: Library,
    subject: Subject,
    flight: Flight,
    world: World,
    /// The changes that were first shown rough.
    rough: usize,
}

impl Session {
    /// The times are of each change until it shows, and of the same by a rerun from the start.
    fn drag(
        &mut self,
        tick: u32,
        file: (Kind, &str),
        names: &[&str],
        times: &mut [Times; 2],
        sums: &mut [u64; 2],
    ) -> Result<(), String> {
        let Self { library, subject, flight, world, rough } = self;
        flight.goal = tick;
        flight.wait_for_survey();
        flight.catch_up(world, &Deadline::NEVER);
        for change in 1..=CHANGES {
            if nudge(library, file, names).is_none() {
                return Ok(());
            }
            times[0]
                .add(|| flight.follow(library, subject, world).map(|()| flight.catch_up(world, &Deadline::NEVER)))?;
            *rough += usize::from(flight.is_rough());
            if change == CHANGES {
                flight.wait_for_survey();
                flight.catch_up(world, &Deadline::NEVER);
                sums[0] ^= checksum(world);
                let mut whole = flight.without_keyframes();
                times[1]
                    .add(|| whole.follow(library, subject, world).map(|()| whole.catch_up(world, &Deadline::NEVER)))?;
                sums[1] ^= checksum(world);
            }
        }
        Ok(())
    }
}

pub(crate) fn run(content: &Arc<Content>, stack: &ContentStack) -> Result<Vec<Case>, String> {
    let ((replay, name), library) =
        (busiest(content)?, Library::new(Path::new("."), &stack.files(&SystemDisk), &SystemDisk, &default()));
    let (subject, setup) =
        (Subject::of_run(content, replay.header.options.clone()), Setup::new(content.clone(), &replay.header.options)?);
    let (mut world, mut flight) = (traced_world(&setup), Flight::new(setup));
    flight.follow(&library, &subject, &mut world)?;
    flight.wait_for_survey();
    let content = flight.setup.content.clone();
    let attacks: Vec<_> = flight
        .log
        .parts()
        .filter_map(
            |(part, _, to)| if let Part::Attack(boss, phase, _) = part { Some((boss, phase, to)) } else { None },
        )
        .collect();
    let &(last_boss, _, end) = attacks.last().ok_or("the busiest stage has no boss")?;
    let mut session = Session { library, subject, flight, world, rough: 0 };
    let case = |what: &str, [mut ours, baseline]: [Times; 2], sums: [u64; 2], rough: usize| {
        let share = rough as f64 / ours.0.len().max(1) as f64;
        let (work, worst) = (baseline.0.len() as u64, ours.quantile_ms(1000));
        Case::new(
            format!("{what}, on the last boss of {name}"),
            ours.side("ours", work, sums[0]),
            baseline.side("from the start", work, sums[1]),
        )
        .with("worst_ms", worst)
        .with("share_first_shown_rough", share)
    };

    // The last come first, so that no change moves a moment that is yet to be measured.
    let (mut times, mut sums) = default();
    for &(boss, phase, end) in attacks.iter().rev().filter(|(boss, ..)| *boss == last_boss) {
        let own = &content.bosses[boss].phases[phase];
        let mut guns = own.gun.into_iter().chain(own.guns.iter().flatten().map(|mounted| mounted.gun));
        let pattern = guns.find_map(|gun| content.guns[gun].pattern);
        if let Some(pattern) = pattern {
            session.drag(
                end - 2,
                (Kind::Pattern, content.patterns.name(pattern)),
                &["speed", "turn", "count", "every"],
                &mut times,
                &mut sums,
            )?;
        }
    }
    let of_attacks = case("a number of each attack, at its end", times, sums, std::mem::take(&mut session.rough));
    let (mut times, mut sums) = default();
    session.drag(
        end - 2,
        (Kind::Plane, content.planes.name(session.flight.setup.ships[0])),
        &["speed"],
        &mut times,
        &mut sums,
    )?;
    Ok(vec![case("a number that matters from the first tick", times, sums, session.rough), of_attacks])
}
