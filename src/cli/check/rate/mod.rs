//! `check --rate`: pilots that fly like people fly many seeds of each stage.

mod report;
mod scout;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;

use bevy::prelude::*;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cloudbreak_patterns::{TICKS_PER_SECOND, fraction, mix};
use cloudbreak_source::unknown;

use self::report::{Chance, PartRating, flag_spikes};
use self::scout::{ScoutedPart, scout};
use super::stages::names;
use crate::autopilot::rated_flight::{FlightLog, PartLog, fly};
use crate::autopilot::{Part, Skill};
use crate::cli::output::{Failure, progress, write_picture};
use crate::cli::parallel::map_on_all_cores;
use crate::cli::pictures::{PartHits, picture_of_hits};
use crate::engine::objects::{Place, Player};
use crate::engine::reseed;
use crate::engine::setup::Setup;
use crate::engine::snapshot::restore;
use crate::modes::headless;

pub(super) use report::Rating;

/// A part that is over sooner, such as the moment before a first bookmark, is left out unless it has hits.
const LEAST_SECONDS: f64 = 1.0;
/// By default, a pilot flies one part with as many seeds as fit in these ticks, within this range.
const PART_TICKS: u32 = 600 * TICKS_PER_SECOND;
const SEEDS: RangeInclusive<u32> = 4..=20;
const SCATTER: f32 = 60.0;

#[derive(Args)]
pub(super) struct RateFlags {
    /// Rate with this pilot alone
    #[arg(long, requires = "rate", ignore_case = true, value_parser = skill())]
    pilot: Option<Skill>,
    /// Rate only this section or attack
    #[arg(long, value_name = "NAME", requires = "rate")]
    part: Option<String>,
    /// How many seeds each pilot flies [default: 20, or fewer for a long --part]
    #[arg(long, value_name = "N", requires = "rate")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    seeds: Option<u32>,
    /// The first of those seeds
    #[arg(long, value_name = "N", requires = "rate", default_value_t = 0)]
    first_seed: u64,
}

impl RateFlags {
    fn seeds(&self, only: Option<&ScoutedPart>) -> u32 {
        let affordable = only.map_or(u32::MAX, |part| PART_TICKS / part.ticks.max(1));
        self.seeds.unwrap_or(affordable.clamp(*SEEDS.start(), *SEEDS.end()))
    }
}

fn skill() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::name))
        .try_map(|name| Skill::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(&name)).ok_or("no pilot"))
}

fn with_seed(setup: &Setup, seed: u64) -> Setup {
    let mut seeded = setup.clone();
    seeded.options.seed = seed;
    seeded
}

/// Moves the plane a little to one side, since flights that start alike would stay much alike.
fn scatter(world: &mut World, setup: &Setup, seed: u64) {
    let (shift, room) = ((fraction(mix(seed)) as f32 * 2.0 - 1.0) * SCATTER, setup.player_bounds(setup.ship().size));
    for mut place in world.query_filtered::<&mut Place, With<Player>>().iter_mut(world) {
        place.at = room.nearest(place.at + Vec2::X * shift);
    }
}

/// Each pilot's flight with each seed: of the whole stage, or else of one part from where the scout found it.
fn flights(setup: &Setup, flags: &RateFlags, only: Option<&ScoutedPart>) -> Vec<(Skill, FlightLog)> {
    let skills = Skill::ALL.into_iter().filter(|skill| flags.pilot.is_none_or(|pilot| pilot == *skill));
    let seeds = (0..flags.seeds(only)).map(|nth| flags.first_seed.wrapping_add(nth.into()));
    let jobs: Vec<_> = skills.flat_map(|skill| seeds.clone().map(move |seed| (skill, seed))).collect();
    let bar = progress(jobs.len() as u64, "flights").with_message(names(setup)[2].clone());
    let logs = map_on_all_cores(&jobs, |&(skill, seed)| {
        let log = if let Some(scouted) = only {
            let mut world = headless(setup);
            restore(&mut world, &scouted.start);
            reseed(&mut world, seed);
            scatter(&mut world, setup, seed);
            fly(&mut world, (skill, seed), |_, part| !scouted.part.is_over_at(part))
        } else {
            fly(&mut headless(&with_seed(setup, seed)), (skill, 0), |_, _| true)
        };
        bar.inc(1);
        (skill, log)
    });
    bar.finish_and_clear();
    logs
}

/// The parts in the scout's order, with any that only other flights came to after the part that they followed.
fn parts_in_order(scouted: &[ScoutedPart], logs: &[(Skill, FlightLog)]) -> Vec<Part> {
    let mut parts: Vec<_> = scouted.iter().map(|scouted| scouted.part).collect();
    for (_, log) in logs {
        let mut next = 0;
        for (part, _) in &log.parts {
            next = 1 + parts.iter().position(|known| known == part).unwrap_or_else(|| {
                parts.insert(next, *part);
                next
            });
        }
    }
    parts
}

fn rate(setup: &Setup, flags: &RateFlags, scouted: &[ScoutedPart], out: &Path) -> Result<Rating, Failure> {
    let only = scouted.first().filter(|_| flags.part.is_some());
    let logs = flights(setup, flags, only);
    let (mut parts, mut hits) = (Vec::new(), Vec::new());
    for part in only.map_or_else(|| parts_in_order(scouted, &logs), |only| vec![only.part]) {
        let mut by_skill = BTreeMap::<_, Vec<_>>::new();
        for (skill, log) in logs.iter().filter_map(|(skill, log)| Some((*skill, log.of(part)?))) {
            by_skill.entry(skill).or_default().push(log);
        }
        if by_skill.is_empty() {
            continue;
        }
        let mut safe_spots = Vec::new();
        if let Some(scouted) = scouted.iter().find(|scouted| scouted.part == part) {
            let try_spot = |at: &_| scouted.is_safe_spot(setup, *at).then_some(*at);
            safe_spots.extend(map_on_all_cores(&scouted.likely_safe_spots(setup), try_spot).into_iter().flatten());
        }
        let name = part.names(setup).swap_remove(0);
        let rating = PartRating::new(name.clone(), part.kind(), &by_skill, safe_spots.clone());
        let of_skill = |(skill, logs): (Skill, Vec<&PartLog>)| {
            (skill, logs.iter().flat_map(|log| log.hits.iter().copied()).collect::<Vec<_>>())
        };
        let places: BTreeMap<_, _> = by_skill.into_iter().map(of_skill).collect();
        if rating.seconds >= LEAST_SECONDS || only.is_some() || places.values().any(|places| !places.is_empty()) {
            parts.push(rating);
            hits.push(PartHits { name, places, safe_spots });
        }
    }
    flag_spikes(&mut parts);
    let cleared = logs
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|_| only.is_none())
        .map(|logs| (logs[0].0, Chance::of(logs.iter().filter(|(_, log)| log.cleared).count(), logs.len())));
    let [stage, difficulty, file] = names(setup);
    let picture = out.join(format!("{file}-hits.png"));
    write_picture(&picture, &picture_of_hits(setup, format!("{stage} · {difficulty}"), hits))?;
    let (ship, picture) = (setup.content.planes.name(setup.ships[0]).to_string(), picture.display().to_string());
    Ok(Rating { stage, difficulty, ship, seeds: flags.seeds(only), picture, cleared: cleared.collect(), parts })
}

pub(super) fn rate_stages(setups: &[Setup], flags: &RateFlags, out: &Path) -> Result<Vec<Rating>, Failure> {
    let (mut ratings, mut known) = (Vec::new(), BTreeSet::new());
    for setup in setups.iter().map(|setup| with_seed(setup, flags.first_seed)) {
        let is_named = |part: Part| {
            let asked = flags.part.as_ref().map(|name| name.to_lowercase());
            part.names(&setup).iter().any(|name| Some(name.to_lowercase()) == asked)
        };
        let mut scouted = scout(&setup, is_named);
        known.extend(scouted.iter().flat_map(|scouted| scouted.part.names(&setup)));
        // A bookmark may have the name of the attack that follows it, and `start` that of the moment before it.
        if flags.part.is_some() {
            scouted = scouted.into_iter().rfind(|scouted| is_named(scouted.part)).into_iter().collect();
        }
        if !scouted.is_empty() {
            ratings.push(rate(&setup, flags, &scouted, out)?);
        }
    }
    match &flags.part {
        Some(name) if ratings.is_empty() => {
            Err(Failure::Usage(unknown("part", name, known.iter().map(String::as_str))))
        }
        _ => Ok(ratings),
    }
}
