//! Runs patterns, guns, stages and modes, to find what would pass a limit in play.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::math::Vec2;
use cloudbreak_content::{Content, Files, GunKind, Kind, PatternPreview};
use cloudbreak_patterns::TICKS_PER_SECOND;
use cloudbreak_source::{Fault, RulesVersion};

use crate::cli::parallel::map_on_all_cores;
use crate::engine::objects::limit_faults;
use crate::engine::run::Run;
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::space::Bounds;
use crate::engine::tick::step_without_rendering;
use crate::modes::campaign::{self, Progress};
use crate::modes::headless;
use crate::replay::fly;

/// How long a pattern, a gun, one wait of a stage or one phase of a boss is tried for.
const TRIAL_TICKS: u32 = 20 * TICKS_PER_SECOND;
const MODE_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// How much of a stage is tried, with its waits cut short.
const STAGE_MINUTES: u32 = 20;

/// With `is_of_a_mod`, the game's own patterns are left untried.
pub(super) fn faults(content: &Arc<Content>, is_of_a_mod: bool) -> Vec<Fault> {
    // Each file is reported once. A trial that fails ends early, so the slowest, of a pattern alone, come later.
    let mut found = BTreeSet::new();
    let played = map_on_all_cores(&runs(content), try_run).into_iter().flatten();
    let mut faults: Vec<_> = played.filter(|fault| found.insert(fault.file.clone())).collect();
    let untold = content.patterns.iter().filter(|(_, name, _)| !found.contains(content.path_of(Kind::Pattern, name)));
    let is_modded = |kind, id: &str| content.depends_on_a_mod([(kind, id.to_string())]);
    let untold = untold.filter(|(_, name, _)| !is_of_a_mod || is_modded(Kind::Pattern, name));
    faults.extend(untold.filter_map(|(_, name, _)| try_pattern(content, name, None)));
    found.extend(faults.iter().map(|fault| fault.file.clone()));
    for (_, name, gun) in content.guns.iter() {
        let Some(pattern) = gun.pattern.map(|pattern| content.patterns.name(pattern)) else { continue };
        if found.contains(content.path_of(Kind::Pattern, pattern))
            || !is_modded(Kind::Gun, name)
            || is_built_in(&content.gameplay_files([(Kind::Gun, name.to_string())]))
        {
            continue;
        }
        // Only a warning, as no plane may live so long.
        let context = format!("if the gun `{name}` keeps firing");
        faults.extend(try_pattern(content, pattern, Some(gun)).map(|fault| in_context(fault, &context).warning()));
    }
    faults
}

/// The game's own tests fly what is built in.
fn is_built_in(files: &BTreeMap<String, String>) -> bool {
    Files::of_replay(files, RulesVersion::LATEST).are_built_in()
}

fn in_context(mut fault: Fault, context: &str) -> Fault {
    fault.message = format!("{context}, {}", fault.message);
    fault
}

/// Runs a pattern from a boss's post, at the highest and the lowest rank. A gun starts it again after each reload.
fn try_pattern(content: &Content, pattern: &str, gun: Option<&GunKind>) -> Option<Fault> {
    let field = Bounds::around(Vec2::new(0.0, -210.0), Vec2::new(500.0, 740.0));
    let shot = gun.map(|gun| content.shots.name(gun.shot).to_string());
    let trial = |rank: f64| {
        let preview = PatternPreview { shot: shot.clone(), ..PatternPreview::new(pattern, rank) };
        let (mut sandbox, mut reloading) = (preview.sandbox(content).ok()?, 0);
        sandbox.surroundings.centre = field.centre();
        while sandbox.tick < TRIAL_TICKS {
            if let Err(fault) = preview.step(content, &mut sandbox) {
                return Some(fault);
            }
            sandbox.shots.retain(|shot| field.contains(shot.flight.at));
            reloading = if sandbox.emitter_is_done() { reloading + 1 } else { 0 };
            match gun {
                Some(&GunKind { pattern: Some(pattern), shot, reload, .. }) if reloading >= reload => {
                    sandbox.fire_again(&content.patterns.items, pattern.0, shot.0);
                    reloading = 0;
                }
                None if reloading > 0 && sandbox.shots.is_empty() => break,
                _ => {}
            }
        }
        None
    };
    trial(1.0).or_else(|| trial(0.0))
}

/// Each stage, mission and mode that isn't all built in, at the highest difficulty, with a player who can't be hurt.
fn runs(content: &Arc<Content>) -> Vec<Setup> {
    let hardest = content.difficulties.iter().max_by(|a, b| a.2.rank.total_cmp(&b.2.rank));
    let options = |mode: &str| RunOptions {
        difficulty: hardest.map(|(_, name, _)| name.to_string()),
        invulnerable: true,
        ..RunOptions::new(mode, 0)
    };
    let stages = content.campaign_mode().into_iter().flat_map(|mode| {
        let stages = content.listed_stages().into_iter().map(|id| Some(content.stages.name(id).to_string()));
        stages.map(move |stage| RunOptions { stage, ..options(mode) })
    });
    let missions =
        content.missions.iter().map(|(_, id, _)| RunOptions { invulnerable: true, ..RunOptions::of_mission(id) });
    let all = stages.chain(missions).chain(content.modes.iter().map(|(_, mode, _)| options(mode)));
    let setups = all.filter_map(|options| Setup::new(content.clone(), &options).ok());
    setups.filter(|setup| content.depends_on_a_mod(setup.roots()) && !is_built_in(&setup.files())).collect()
}

/// Plays a stage to its end, or a mode for a minute, with no controls.
fn try_run(setup: &Setup) -> Vec<Fault> {
    let (mut world, mut since) = (headless(setup), (campaign::Position::default(), 0));
    let (RunOptions { mode, stage, .. }, mut is_too_long) = (&setup.options, false);
    fly(&mut world, step_without_rendering, None, |world, tick| {
        if stage.is_none() {
            return (tick < MODE_TICKS).then(Default::default);
        }
        is_too_long = tick >= STAGE_MINUTES * 60 * TICKS_PER_SECOND;
        if is_too_long {
            return None;
        }
        let position = world.resource::<Progress>().position();
        if position != since.0 {
            since = (position, tick);
        } else if tick - since.1 >= TRIAL_TICKS {
            campaign::skip_ahead(world);
        }
        world.resource::<Progress>().interlude.is_none().then(Default::default)
    });
    let context = stage.as_ref().map_or(format!("in the mode `{mode}`"), |stage| format!("in the stage `{stage}`"));
    let untried = stage.as_ref().filter(|_| is_too_long).map(|stage| {
        let cause = format!("only the first {STAGE_MINUTES} minutes of this stage were tried against the limits");
        Fault::in_file(setup.content.path_of(Kind::Stage, stage), cause).warning()
    });
    let faults = limit_faults(setup, world.resource::<Run>()).into_iter();
    faults.map(|fault| in_context(fault, &context)).chain(untried).collect()
}
