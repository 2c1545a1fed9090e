//! `check`: every fault in the content, in one run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use cloudbreak_content::{Content, ContentStack, Kind, PatternPreview};
use cloudbreak_patterns::TICKS_PER_SECOND;
use cloudbreak_source::Fault;
use serde::Serialize;

use super::flags::Folders;
use super::fly::{self, Flight};
use super::output::{CommandResult, Failure, must_exist, print, print_json};
use crate::platform::storage::SystemDisk;

/// How long each pattern is tried for, to see whether it passes a limit.
const TRIAL_TICKS: u32 = 20 * TICKS_PER_SECOND;

#[derive(Args)]
pub(super) struct Check {
    /// Files or mods [default: all content]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also have the autopilot prove that each stage can be beaten at each difficulty
    #[arg(long)]
    fly: bool,
    /// Where --fly writes its replays and pictures [default: fly/ in the data folder]
    #[arg(long, value_name = "DIR", requires = "fly")]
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
}

fn errors_in(stack: &ContentStack, file: &Path) -> usize {
    let file = file.display().to_string();
    Content::read(stack.files(&SystemDisk))
        .err()
        .map_or(0, |faults| faults.iter().filter(|fault| fault.is_error() && fault.file == file).count())
}

/// The kind that a file's folder gives it, and the mod that the folder is in.
fn kind_and_mod_of(file: &Path) -> Option<(Kind, PathBuf)> {
    let named = |folder: &Path| {
        Some((
            Kind::of_folder(folder.file_name()?.to_str()?).filter(|kind| kind.matches_extension(file))?,
            folder.parent()?.into(),
        ))
    };
    std::path::absolute(file).ok()?.ancestors().skip(1).take(4).find_map(named)
}

/// Lays one file over a stack. If the file needs the rest of the mod that it lies in, that comes too.
pub(super) fn with_file(mut stack: ContentStack, kind: Kind, file: &Path) -> ContentStack {
    stack.single_files.push((kind, file.into()));
    let Some((_, root)) = kind_and_mod_of(file).filter(|(_, root)| !stack.mods.contains(root)) else { return stack };
    let (alone, mut whole) = (errors_in(&stack, file), stack.clone());
    whole.mods.push(root);
    // A file with a misspelt name gets better suggestions with its mod loaded, if the mod has no other errors.
    let elsewhere = || {
        Content::read(whole.files(&SystemDisk))
            .err()
            .is_some_and(|faults| faults.iter().any(|fault| fault.is_error() && Path::new(&fault.file) != file))
    };
    if alone > 0 && (errors_in(&whole, file) < alone || !elsewhere()) { whole } else { stack }
}

/// A file outside any kind's folder is treated as the kind that gives the fewest errors.
fn kind_of(stack: &ContentStack, file: &Path) -> Option<Kind> {
    let patterns_first = [Kind::Pattern].into_iter().chain(Kind::all().filter(|kind| *kind != Kind::Pattern));
    let kinds: Vec<_> = kind_and_mod_of(file)
        .map_or_else(|| patterns_first.filter(|kind| kind.matches_extension(file)).collect(), |(kind, _)| vec![kind]);
    let mut best = None;
    for kind in kinds.iter().copied() {
        let errors = if kinds.len() > 1 {
            errors_in(&ContentStack { single_files: vec![(kind, file.into())], ..stack.clone() }, file)
        } else {
            0
        };
        best = best.filter(|(fewest, _)| *fewest <= errors).or(Some((errors, kind)));
        if errors == 0 {
            break;
        }
    }
    best.map(|(_, kind)| kind)
}

fn is_mod(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten().take(5000);
    entries.any(|entry| entry.path().is_dir() && Kind::of_folder(&entry.file_name().to_string_lossy()).is_some())
}

/// The content files directly in a folder that isn't a mod, such as a collection of BulletML.
fn loose_files(folder: &Path) -> Vec<PathBuf> {
    let entries: BTreeSet<_> =
        folder.read_dir().into_iter().flatten().flatten().take(5000).map(|entry| entry.path()).collect();
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_mod = is_mod(folder);
    let is_content = |path: &PathBuf| {
        !path.is_symlink() && !name(path).starts_with('.') && Kind::all().any(|kind| kind.matches_extension(path))
    };
    entries.into_iter().filter(|path| !is_mod && is_content(path)).collect()
}

/// The stacks that hold all the paths. Files of one id can't share a stack.
fn stacks(mut base: ContentStack, paths: &[PathBuf], faults: &mut BTreeSet<Fault>) -> Vec<ContentStack> {
    let mut files = Vec::new();
    for path in paths {
        match if path.is_dir() { loose_files(path) } else { vec![path.clone()] } {
            found if found.is_empty() => {
                if !is_mod(path) {
                    faults.insert(Fault::in_file(
                        path.display(),
                        "there is no content here: a mod has folders such as planes/ and patterns/",
                    ));
                }
                base.mods.push(path.clone());
            }
            found => files.extend(found),
        }
    }
    let mut stacks = vec![base.clone()];
    for file in &files {
        let Some(kind) = kind_of(&base, file) else {
            faults.insert(Fault::in_file(
                file.display(),
                "this is not content: it should end in .ron, .xml, .svg, .png, .ogg or .ftl",
            ));
            continue;
        };
        let id = |file: &Path| file.file_stem().map(std::ffi::OsStr::to_ascii_lowercase);
        let has_room = |stack: &ContentStack| {
            stack.single_files.iter().all(|(other_kind, other)| (*other_kind, id(other)) != (kind, id(file)))
        };
        let stack = stacks.pop_if(|stack| has_room(stack)).unwrap_or_else(|| base.clone());
        stacks.push(with_file(stack, kind, file));
    }
    stacks
}

/// Runs each pattern alone, at the lowest and the highest rank.
fn runaway_faults(content: &Content) -> impl Iterator<Item = Fault> {
    let trial = |pattern: &str, rank: f64| {
        let preview = PatternPreview::new(pattern, rank);
        let mut sandbox = preview.sandbox(content).ok()?;
        (0..TRIAL_TICKS).try_for_each(|_| preview.step(content, &mut sandbox)).err()
    };
    content.patterns.iter().filter_map(move |(_, name, _)| trial(name, 1.0).or_else(|| trial(name, 0.0)))
}

pub(super) fn run(folders: &Folders, Check { paths, fly, out, json }: &Check) -> CommandResult {
    paths.iter().try_for_each(|path| must_exist(path))?;
    let (mut findings, mut valid) = (Findings::default(), Vec::new());
    for stack in stacks(folders.stack(), paths, &mut findings.faults) {
        match Content::read(stack.files(&SystemDisk)) {
            Ok(content) => {
                findings.faults.extend(runaway_faults(&content).chain(content.warnings.iter().cloned()));
                valid.push(Arc::new(content));
            }
            Err(faults) => {
                findings.faults.extend(
                    Content::read_without_faulty_files(&stack, &SystemDisk, &faults).iter().flat_map(runaway_faults),
                );
                findings.faults.extend(faults);
            }
        }
    }
    let errors = findings.faults.iter().filter(|fault| fault.is_error()).count();
    if !json {
        findings.faults.iter().try_for_each(print)?;
        let count = |count: usize, word: &str| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
        print(format_args!("{}, {}", count(errors, "error"), count(findings.faults.len() - errors, "warning")))?;
    }
    if *fly && errors == 0 {
        let out = out.clone().or_else(|| Some(folders.data()?.join("fly")));
        let out = out.ok_or(Failure::Usage("there is no data folder; name a folder with --out".into()))?;
        for content in &valid {
            findings.flights.extend(fly::fly_stages(content, paths, &out)?);
        }
        if findings.flights.is_empty() {
            eprintln!("no stage uses these files, so nothing was flown");
        }
    }
    findings.ok = errors == 0 && findings.flights.iter().all(|flight| flight.proven);
    if *json {
        print_json(&findings)?
    } else {
        findings.flights.iter().try_for_each(print)?
    }
    if findings.ok { Ok(()) } else { Err(Failure::Reported) }
}
