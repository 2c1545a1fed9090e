//! Sums up the flights of a stage, flags its faults, and lays them out as a table.

use std::collections::BTreeMap;
use std::fmt;

use bevy::math::Vec2;
use cloudbreak_patterns::TICKS_PER_SECOND;
use serde::Serialize;

use crate::autopilot::Skill;
use crate::autopilot::rated_flight::PartLog;

const IDLE_SECONDS: f64 = 5.0;
/// A spike has at least this many hits a minute, and this many times as many as the parts round it.
const SPIKE: f64 = 3.0;

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// With Wilson's 95% interval.
#[derive(Serialize)]
pub(super) struct Chance {
    chance: f64,
    low: f64,
    high: f64,
}

impl Chance {
    pub fn of(successes: usize, tries: usize) -> Self {
        const Z: f64 = 1.96;
        let tries = tries as f64;
        let (chance, widening) = (successes as f64 / tries, Z * Z / tries);
        let middle = (chance + widening / 2.0) / (1.0 + widening);
        let spread = Z * ((chance * (1.0 - chance) + widening / 4.0) / tries).sqrt() / (1.0 + widening);
        Self { chance: rounded(chance), low: rounded((middle - spread).max(0.0)), high: rounded(middle + spread) }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [chance, low, high] = [self.chance, self.low, self.high].map(|share| share * 100.0);
        f.pad(&format!("{chance:3.0}% ({low:.0}-{high:.0})"))
    }
}

#[derive(Serialize)]
struct PilotRating {
    flights: usize,
    #[serde(flatten)]
    unhit: Chance,
    hits: f64,
    hits_deviation: f64,
    hits_a_minute: f64,
}

impl PilotRating {
    fn of(logs: &[&PartLog]) -> Self {
        let mean = |value: &dyn Fn(&PartLog) -> f64| logs.iter().map(|log| value(log)).sum::<f64>() / logs.len() as f64;
        let hits = mean(&|log| log.hits.len() as f64);
        let variance = mean(&|log| (log.hits.len() as f64 - hits) * (log.hits.len() as f64 - hits));
        Self {
            flights: logs.len(),
            unhit: Chance::of(logs.iter().filter(|log| log.hits.is_empty()).count(), logs.len()),
            hits: rounded(hits),
            hits_deviation: rounded(variance.sqrt()),
            hits_a_minute: rounded(60.0 * hits / mean(&|log| seconds(log.ticks))),
        }
    }
}

#[derive(Serialize)]
pub(super) struct PartRating {
    name: String,
    kind: &'static str,
    pub seconds: f64,
    flags: Vec<&'static str>,
    idle_seconds: f64,
    safe_spots: Vec<Vec2>,
    pilots: BTreeMap<Skill, PilotRating>,
}

impl PartRating {
    /// `logs` has at least one flight for each of its pilots.
    pub fn new(name: String, kind: &'static str, logs: &BTreeMap<Skill, Vec<&PartLog>>, safe_spots: Vec<Vec2>) -> Self {
        let mut all: Vec<_> = logs.values().flatten().collect();
        all.sort_by_key(|log| log.idle_ticks);
        let idle_seconds = seconds(all[(all.len() - 1) / 2].idle_ticks);
        let flags = [
            (idle_seconds >= IDLE_SECONDS, "idle"),
            (!safe_spots.is_empty(), "safe spot"),
            (all.iter().any(|log| log.is_unfinished), "unfinished"),
        ];
        Self {
            name,
            kind,
            seconds: rounded(all.iter().map(|log| seconds(log.ticks)).sum::<f64>() / all.len() as f64),
            flags: flags.into_iter().filter_map(|(is_raised, flag)| is_raised.then_some(flag)).collect(),
            idle_seconds,
            safe_spots,
            pilots: logs.iter().map(|(skill, logs)| (*skill, PilotRating::of(logs))).collect(),
        }
    }

    fn hits_a_minute(&self) -> f64 {
        self.pilots.values().map(|pilot| pilot.hits_a_minute).sum::<f64>() / self.pilots.len() as f64
    }
}

pub(super) fn flag_spikes(parts: &mut [PartRating]) {
    for index in 0..parts.len() {
        let round_it = (index.saturating_sub(2)..parts.len().min(index + 2)).filter(|other| *other != index);
        let (hits, time) = round_it
            .map(|other| &parts[other])
            .fold((0.0, 0.0), |(hits, time), part| (hits + part.hits_a_minute() * part.seconds, time + part.seconds));
        if time > 0.0 && parts[index].hits_a_minute() >= SPIKE * (hits / time).max(1.0) {
            parts[index].flags.insert(0, "spike");
        }
    }
}

#[derive(Serialize)]
pub(in crate::cli::check) struct Rating {
    pub(super) stage: String,
    pub(super) difficulty: String,
    pub(super) ship: String,
    pub(super) seeds: u32,
    pub(super) picture: String,
    pub(super) cleared: BTreeMap<Skill, Chance>,
    pub(super) parts: Vec<PartRating>,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [stage, difficulty, ship] = [&self.stage, &self.difficulty, &self.ship].map(|id| id.escape_debug());
        writeln!(f, "\n{stage} at {difficulty}, in {ship}, with {} seeds", self.seeds)?;
        writeln!(f, "  For each pilot: the chance of no hit, its 95% interval, and hits a minute")?;
        let width = self.parts.iter().map(|part| part.name.chars().count()).fold(11, usize::max);
        let mut skills: Vec<_> = self.parts.iter().flat_map(|part| part.pilots.keys()).collect();
        skills.sort();
        skills.dedup();
        let mut row = |start: [&str; 3], cell: &dyn Fn(&Skill) -> Option<String>, end: &str| {
            let cells: String =
                skills.iter().map(|skill| format!("  {:20}", cell(skill).unwrap_or_default())).collect();
            writeln!(
                f,
                "{}",
                format!("  {:width$}  {:7}  {:>5}{cells}  {end}", start[0], start[1], start[2]).trim_end()
            )
        };
        row(["part", "kind", "time"], &|skill| Some(skill.name().into()), "flags")?;
        for part in &self.parts {
            let flags = part.flags.iter().map(|flag| match (*flag, &part.safe_spots[..]) {
                ("idle", _) => format!("idle for {:.0} s", part.idle_seconds),
                ("safe spot", [at]) => format!("safe spot at {},{}", at.x, at.y),
                ("safe spot", [at, more @ ..]) => format!("safe spot at {},{} and {} more", at.x, at.y, more.len()),
                _ => flag.to_string(),
            });
            row(
                [&part.name.escape_debug().to_string(), part.kind, &format!("{:.0} s", part.seconds)],
                &|skill| part.pilots.get(skill).map(|pilot| format!("{:13} {:4.1}", pilot.unhit, pilot.hits_a_minute)),
                &flags.collect::<Vec<_>>().join("; "),
            )?;
        }
        if !self.cleared.is_empty() {
            row(["stage clear", "", ""], &|skill| self.cleared.get(skill).map(Chance::to_string), "")?;
        }
        write!(f, "  picture  {}", self.picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let ends = |successes, tries| {
            let Chance { low, high, .. } = Chance::of(successes, tries);
            (low, high)
        };
        assert_eq!([ends(0, 20), ends(10, 20), ends(20, 20)], [(0.0, 0.161), (0.299, 0.701), (0.839, 1.0)]);
    }
}
