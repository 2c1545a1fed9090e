//! `check`: every fault in the content, in one run.

mod fly;
mod missions;
mod paths;
mod rate;
mod stages;
mod trials;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgGroup, Args};
use cloudbreak_content::Content;
use cloudbreak_source::Fault;
use serde::Serialize;

use self::fly::Flight;
use self::missions::MissionFlights;
use self::rate::{RateFlags, Rating};
use self::stages::Narrowing;
use super::flags::Folders;
use super::output::{CommandResult, Failure, must_exist, print, print_json};
use crate::platform::storage::SystemDisk;

pub(super) use paths::with_file;

/// The faults of a mod that show only when it is played, for the editor and the language server.
pub(super) fn try_mod(content: &Arc<Content>) -> Vec<Fault> {
    trials::faults(content, true)
}

#[derive(Args)]
#[command(group(ArgGroup::new("flying").args(["fly", "rate"]).multiple(true)))]
pub(super) struct Check {
    /// Files, mods or zips of mods [default: all content]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also have the autopilot prove that each stage can be beaten at each difficulty, and each mission's top grade won
    #[arg(long)]
    fly: bool,
    /// Also have pilots that fly like people rate how hard each section and attack is
    #[arg(long)]
    rate: bool,
    #[command(flatten)]
    only: Narrowing,
    #[command(flatten)]
    rate_flags: RateFlags,
    /// Where --fly and --rate write their replays and pictures [default: fly/ in the data folder]
    #[arg(long, value_name = "DIR", requires = "flying")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Findings {
    ok: bool,
    faults: BTreeSet<Fault>,
    flights: Vec<Flight>,
    missions: Vec<MissionFlights>,
    ratings: Vec<Rating>,
}

type Checked = (BTreeSet<Fault>, Vec<Arc<Content>>);

/// With `keeps_content`, it also gives the content of each stack that loads.
pub(super) fn find_faults(folders: &Folders, paths: &[PathBuf], keeps_content: bool) -> Result<Checked, Failure> {
    paths.iter().try_for_each(|path| must_exist(path))?;
    let (mut found, mut valid) = (BTreeSet::new(), Vec::new());
    for stack in paths::stacks(folders.stack(), paths, &mut found) {
        match Content::read(stack.files(&SystemDisk)) {
            Ok(content) => {
                let content = Arc::new(content);
                found.extend(trials::faults(&content, false).into_iter().chain(content.warnings.iter().cloned()));
                valid.extend(keeps_content.then_some(content));
            }
            Err(faults) => {
                let rest = Content::read_without_faulty_files(&stack, &SystemDisk, &faults).map(Arc::new);
                found.extend(rest.iter().flat_map(|rest| trials::faults(rest, false)));
                found.extend(faults);
            }
        }
    }
    // A folder with no content is an error when it is named, and a warning when it is loaded.
    let errors: BTreeSet<_> = found.iter().filter(|fault| fault.is_error()).map(|f| f.clone().warning()).collect();
    found.retain(|fault| !errors.contains(fault));
    Ok((found, valid))
}

pub(super) fn print_faults(faults: &BTreeSet<Fault>) -> CommandResult {
    faults.iter().try_for_each(print)?;
    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    let count = |count: usize, word: &str| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
    print(format_args!("{}, {}", count(errors, "error"), count(faults.len() - errors, "warning")))
}

pub(super) fn run(folders: &Folders, check: &Check) -> CommandResult {
    let Check { paths, fly, rate, only, rate_flags, out, json } = check;
    let (faults, valid) = find_faults(folders, paths, *fly || *rate)?;
    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    if !json {
        print_faults(&faults)?;
    }
    let mut findings = Findings { faults, ..Findings::default() };
    if (*fly || *rate) && errors == 0 {
        let out = out.clone().or_else(|| Some(folders.data()?.join("fly")));
        let out = out.ok_or(Failure::Usage("there is no data folder; name a folder with --out".into()))?;
        let (mut setups, mut missions) = (Vec::new(), Vec::new());
        for content in &valid {
            setups.extend(stages::setups(content, paths, only)?);
            missions.extend(stages::missions(content, paths, only)?.into_iter().filter(|_| *fly));
        }
        if setups.is_empty() && missions.is_empty() {
            eprintln!("no stage uses these files, so nothing was flown");
        }
        if *fly {
            findings.flights = fly::fly_stages(&setups, &out)?;
            findings.missions = missions::fly_missions(&missions, &out)?;
        }
        if *rate {
            findings.ratings = rate::rate_stages(&setups, rate_flags, &out)?;
        }
    }
    let mut proofs = findings
        .flights
        .iter()
        .map(|flight| flight.proven)
        .chain(findings.missions.iter().map(|flights| flights.proven));
    findings.ok = errors == 0 && proofs.all(|is_proven| is_proven);
    if *json {
        print_json(&findings)?
    } else {
        findings.flights.iter().try_for_each(print)?;
        findings.missions.iter().try_for_each(print)?;
        findings.ratings.iter().try_for_each(print)?
    }
    if findings.ok { Ok(()) } else { Err(Failure::Reported) }
}
