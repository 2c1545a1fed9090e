//! `patterns`: BulletML files in many guns, through the game's five schedules, against libbulletml with the same guns.

use std::collections::BTreeMap;

use bevy::math::DVec2;
use bevy::prelude::*;
use cloudbreak_content::Id;
use cloudbreak_patterns::{Sandbox, mix};

use super::Case;
use super::libbulletml::{Driver, FileResult};
use super::report::Times;
use super::samples::Sample;
use super::scene::{setup_of_files, spawn_turret};
use super::shot_rain::{LIMIT, PLAYER, RADIUS, player_files};
use crate::engine::objects::{Life, Place, Shot};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::tick::step;
use crate::modes::headless;

const SHOTS: usize = 20_000;
/// As many planes as play allows.
const MAX_GUNS: usize = 2000;
/// A gun starts its file again this many ticks after it has ended.
const RELOAD: u32 = 6;
/// Guns enter over the first ticks, so that they don't all fire at once. Those after the warm-up are timed.
const ENTRY_TICKS: usize = 60;
const WARM_UP: usize = 600;
const TICKS: usize = 1200;
/// The two sides take turns, each a whole run.
const TURNS: usize = 4;
/// The farthest apart that the mean places of a file's last shots may be.
const MAX_GAP: f32 = 0.5;
/// These are exact in binary, so both sides truncate the same numbers.
const RANK: f64 = 0.59375;
const RAND: &str = "0.34375";

struct Scene {
    setup: Setup,
    /// For each file: the ticks from one start to the next.
    cycles: Vec<usize>,
}

/// The place of the guns that enter together, one for each file, and the ticks that pass before they do.
fn battery(number: usize, count: usize) -> (Vec2, usize) {
    let across = 320.0 * (number as f32 + 0.5) / count as f32 - 160.0;
    (Vec2::new(across.round(), 160.0 + (number * 37 % 120) as f32), number * ENTRY_TICKS / count)
}

impl Scene {
    /// Each file has a gun, a plane and a kind of shot, all named by its number. Shots go through the player.
    fn new(texts: &[String]) -> Result<Self, String> {
        let mut files = BTreeMap::from(player_files(r#"difficulty: "bench""#));
        files.insert("difficulties/bench.ron".into(), format!("(rank: {RANK})"));
        for (number, text) in texts.iter().enumerate() {
            let (id, reload) = (id_of(number), RELOAD as f32 / 60.0);
            files.extend([
                (format!("patterns/{id}.xml"), text.clone()),
                (format!("guns/{id}.ron"), format!(r#"(shot: "{id}", pattern: "{id}", reload: {reload}, delay: 0)"#)),
                (format!("planes/{id}.ron"), format!(r#"(art: "orb", size: (8, 8), speed: 0, gun: "{id}")"#)),
                (format!("shots/{id}.ron"), format!(r#"(art: "orb", speed: 60, radius: {RADIUS}, hp: 2)"#)),
            ]);
        }
        let setup = setup_of_files(&files)?;
        let cycle = |number| {
            let (mut sandbox, content) = (Sandbox::empty(), &setup.content);
            (sandbox.rank, sandbox.reach) = (RANK, 0.0);
            sandbox.start(&content.patterns.items, content.patterns.find(&id_of(number))?.0, 0);
            let mut has_ended =
                || sandbox.step(&content.patterns.items, &content.shot_speeds).is_err() || sandbox.emitter_is_done();
            Ok((0..TICKS).position(|_| has_ended()).unwrap_or(TICKS) + RELOAD as usize)
        };
        Ok(Self { cycles: (0..texts.len()).map(cycle).collect::<Result<_, String>>()?, setup })
    }

    /// Returns the fewest shots that lived in a timed tick, each file's result, and how the run stands.
    fn fly(&self, batteries: usize, times: &mut Times) -> (usize, Vec<FileResult>, Run) {
        let (mut world, mut fewest) = (headless(&self.setup), usize::MAX);
        let mut shots = world.query::<(&Shot, &Place, &Life)>();
        for tick in 0..TICKS {
            for (at, _) in (0..batteries).map(|number| battery(number, batteries)).filter(|(_, entry)| *entry == tick) {
                (0..self.cycles.len()).for_each(|file| spawn_turret(&mut world, &id_of(file), at));
            }
            if tick < WARM_UP {
                step(&mut world);
            } else {
                times.add(|| step(&mut world));
                fewest = fewest.min(shots.iter(&world).filter(|(.., life)| !life.is_dead()).count());
            }
        }
        let mut sums = vec![(0, DVec2::ZERO); self.cycles.len()];
        for (shot, place, _) in shots.iter(&world).filter(|(.., life)| !life.is_dead()) {
            let (count, sum) = &mut sums[shot.kind.0 as usize];
            (*count, *sum) = (*count + 1, *sum + place.at.as_dvec2());
        }
        let run = world.resource::<Run>().clone();
        let result = |(&fired, (living, sum)): (_, (u64, DVec2))| FileResult {
            fired,
            living,
            mean_place: (sum / living.max(1) as f64).as_vec2(),
        };
        (fewest, run.fired.iter().zip(sums).map(result).collect(), run)
    }

    /// For the driver, with these of the files.
    fn arguments(&self, driver: &Driver, batteries: usize, files: std::ops::Range<usize>) -> Vec<String> {
        let setting = [TICKS as f64, RANK, PLAYER.x.into(), PLAYER.y.into(), LIMIT.x.into(), LIMIT.y.into()];
        let guns = (0..batteries).map(|number| battery(number, batteries));
        let numbers = guns.flat_map(|(at, entry)| [at.x.into(), at.y.into(), entry as f64]);
        let numbers = setting.into_iter().chain([batteries as f64]).chain(numbers).map(|number| number.to_string());
        let file = |file: usize| [driver.files[file].display().to_string(), self.cycles[file].to_string()];
        numbers.chain(files.flat_map(file)).collect()
    }
}

/// Ids sort as their numbers do.
fn id_of(file: usize) -> String {
    format!("file-{file:06}")
}

pub(crate) fn run(files: &[Sample]) -> Result<Vec<Case>, String> {
    // The game has no way to fix its random numbers, so both sides are given files that draw none.
    let texts: Vec<_> = files.iter().map(|file| file.content.pattern_text(Id::new(0)).replace("$rand", RAND)).collect();
    let (work, scene) = (tempfile::tempdir().map_err(|error| error.to_string())?, Scene::new(&texts)?);
    let driver = Driver::build(work.path(), &texts)?;

    // Ours goes first, since it stops a pattern that would hang the library.
    let (mut batteries, most) = (1, (MAX_GUNS / files.len()).max(1));
    let fewest = loop {
        let (fewest, _, run) = scene.fly(batteries, &mut Times::default());
        if let Some((file, cause)) = run.stopped.first_key_value() {
            return Err(format!("{}: {cause}", files[*file as usize].path.display()));
        } else if fewest >= SHOTS || batteries == most {
            break fewest;
        }
        batteries = (batteries * SHOTS).div_ceil(fewest.max(1)).min(most);
    };
    if fewest < SHOTS {
        eprintln!("warning: {MAX_GUNS} guns keep only {fewest} shots of these files alive, so the ratio means little");
    }
    let run_driver = || {
        driver.run(&scene.arguments(&driver, batteries, 0..files.len())).map_err(|cause| {
            let fails = |file: &usize| driver.run(&scene.arguments(&driver, 1, *file..file + 1)).is_err();
            let named = (0..files.len()).filter(fails).map(|file| format!("\n  {}", files[file].path.display()));
            let cause = cause.lines().next().unwrap_or_default();
            format!("libbulletml can't run these files ({cause}), so leave them out:{}", named.collect::<String>())
        })
    };

    let (mut times, mut results) = ([Times::default(), Times::default()], [Vec::new(), Vec::new()]);
    for _ in 0..TURNS {
        results[0] = scene.fly(batteries, &mut times[0]).1;
        let (their_times, theirs) = run_driver()?;
        times[1].0.extend(their_times.iter().skip(WARM_UP));
        results[1] = theirs;
    }
    let mut widest_gap = 0f32;
    for ((ours, theirs), file) in results[0].iter().zip(&results[1]).zip(files) {
        let (gap, counts) =
            (ours.mean_place.distance(theirs.mean_place), [ours, theirs].map(|it| (it.fired, it.living)));
        if gap > MAX_GAP || counts[0] != counts[1] {
            eprintln!("{}: the shots fired and living are {counts:?}, {gap} units apart", file.path.display());
        }
        widest_gap = widest_gap.max(gap);
    }
    let side = |times: Times, name, files: &[FileResult]| {
        let checksum = files.iter().fold(0, |hash, file| mix(mix(hash ^ file.fired) ^ file.living));
        times.side(name, files.iter().map(|file| file.living).sum(), checksum)
    };
    let ([ours, theirs], plural) = (times, if files.len() == 1 { "" } else { "s" });
    let case = format!("a tick of {} file{plural} in {} guns", files.len(), batteries * files.len());
    let case = Case::new(case, side(ours, "ours", &results[0]), side(theirs, "libbulletml", &results[1]));
    let case = case.agreeing_if(widest_gap <= MAX_GAP).with("widest_gap_in_units", f64::from(widest_gap));
    Ok(vec![case.with("fewest_living_shots", fewest as f64)])
}
