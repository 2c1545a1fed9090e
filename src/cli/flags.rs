//! The flags that several commands share. The doc comments are the text of `--help`.

use std::path::{Path, PathBuf};

use bevy::math::{UVec2, Vec2};
use clap::{Args, ValueEnum};
use cloudbreak_content::ContentStack;
use cloudbreak_source::unknown;

use super::output::{CommandResult, Failure, must_exist};
use crate::app::WindowOptions;
use crate::autopilot::{Pilot, Skill};
use crate::engine::clock::Module;
use crate::engine::setup::{MAX_PERIOD, RunOptions};
use crate::platform;

#[derive(Args)]
#[command(next_help_heading = "Folders")]
pub(super) struct Folders {
    /// Read the game's content from this folder, and reload it when it changes
    #[arg(long, global = true, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Lay a mod's folder or zip over the content; repeat it to stack several
    #[arg(long = "mod", global = true, value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// Keep settings, scores and replays here [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl Folders {
    pub fn must_exist(&self) -> CommandResult {
        self.assets.iter().chain(&self.mods).try_for_each(|path| must_exist(path))?;
        if let Some(file) = self.assets.as_ref().filter(|assets| !assets.is_dir()) {
            return Err(Failure::Usage(format!("{}: this is not a folder", file.display())));
        }
        match self.mods.iter().find(|path| !path.is_dir() && !is_zip(path)) {
            Some(file) => Err(Failure::Usage(format!("{}: this is not a folder or a zip", file.display()))),
            None => Ok(()),
        }
    }

    pub fn stack(&self) -> ContentStack {
        ContentStack { assets: self.assets.clone(), mods: self.mods.clone(), ..ContentStack::default() }
    }

    pub fn data(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(|| platform::data_folders().private)
    }
}

/// By its name, or else by its first bytes, since a download may have lost its extension.
pub(super) fn is_zip(file: &Path) -> bool {
    file.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
        || platform::storage::read(file, 4).is_ok_and(|start| start == b"PK\x03\x04")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum PilotName {
    /// Touches nothing
    Idle,
    /// Dodges, aims and collects
    Auto,
    /// Does so close under its targets, for score
    Daring,
    /// Flies like a beginner
    Novice,
    /// Flies like a practised player
    Skilled,
    /// Flies like a very good player
    Expert,
}

impl From<PilotName> for Pilot {
    fn from(name: PilotName) -> Self {
        match name {
            PilotName::Idle => Self::Idle,
            PilotName::Auto => Self::Auto,
            PilotName::Daring => Self::Daring,
            PilotName::Novice => Self::Model(Skill::Novice),
            PilotName::Skilled => Self::Model(Skill::Skilled),
            PilotName::Expert => Self::Model(Skill::Expert),
        }
    }
}

#[derive(Args, Default, PartialEq)]
pub(super) struct RunFlags {
    /// The mode to play: campaign, endless, daily, classic, canyon, or a mod's
    #[arg(long, value_name = "ID")]
    pub mode: Option<String>,
    /// The mission to fly, in place of a mode
    #[arg(long, value_name = "ID", conflicts_with_all = ["mode", "seed"])]
    mission: Option<String>,
    /// The seed of the run's randomness [default: a fresh one in the window, 0 in simulate, the UTC date in daily]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play this stage alone, in a mode that has stages
    #[arg(long, value_name = "ID", requires = "mode", conflicts_with = "mission")]
    stage: Option<String>,
    /// The player's plane: skylark, kestrel, petrel, any of those with -b for its second weapon, or a mod's
    #[arg(long, value_name = "ID", requires = "mode", conflicts_with = "mission")]
    ship: Option<String>,
    /// A second player's plane; the newest gamepad flies it
    #[arg(long, value_name = "ID", requires = "mode", conflicts_with = "mission")]
    second_ship: Option<String>,
    /// The difficulty: easy, normal, hard, storm, or a mod's
    #[arg(long, value_name = "ID", requires = "mode", conflicts_with = "mission")]
    difficulty: Option<String>,
    /// Who flies in your place
    #[arg(long, ignore_case = true)]
    pilot: Option<PilotName>,
    /// Lose no hit points; the run sets no record
    #[arg(long)]
    pub invulnerable: bool,
}

impl RunFlags {
    pub fn options(&self, seed: u64) -> Option<RunOptions> {
        if let Some(mission) = &self.mission {
            return Some(RunOptions { invulnerable: self.invulnerable, ..RunOptions::of_mission(mission) });
        }
        let (stage, ship, difficulty) = (self.stage.clone(), self.ship.clone(), self.difficulty.clone());
        Some(RunOptions {
            stage,
            ship,
            difficulty,
            second_ship: self.second_ship.clone(),
            invulnerable: self.invulnerable,
            ..RunOptions::new(self.mode.as_ref()?, seed)
        })
    }

    pub fn pilot(&self) -> Pilot {
        self.pilot.map_or(Pilot::Person, Pilot::from)
    }
}

#[derive(Args, Default, PartialEq)]
pub(super) struct WindowFlags {
    /// The window's size in logical pixels [default: as it was last, or 480x720; for the editor, 1500x950]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub window: Option<UVec2>,
    /// Use the phone's layout and touch controls, with the mouse as a finger; not for the editor
    #[arg(long)]
    pub phone: bool,
    /// Run to --at-tick as fast as possible, save the frame as a PNG, and exit
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// The tick of the screenshot; there are 60 a second [default: 0]
    #[arg(long, value_name = "N", requires = "screenshot")]
    pub at_tick: Option<u32>,
}

impl WindowFlags {
    pub fn options(&self) -> WindowOptions {
        // A screenshot is the same size on any monitor.
        WindowOptions { handheld: self.phone, size: self.window, fit_monitor: self.screenshot.is_none() }
    }
}

#[derive(Args, Default, PartialEq)]
pub(super) struct Play {
    #[command(flatten)]
    pub run: RunFlags,
    /// Show hitboxes, counts and the stage's timeline (F3 toggles them)
    #[arg(long)]
    pub debug: bool,
    #[command(flatten)]
    pub window: WindowFlags,
}

pub(super) fn window_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (120..=8192).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("expected a width and a height from 120 to 8192, as in 480x720".into())
}

pub(super) fn period(text: &str) -> Result<(Module, u32), String> {
    use Module::{Cleanup, Collision, Input, Movement, Rendering};
    let modules = [
        ("input", Input),
        ("movement", Movement),
        ("collision", Collision),
        ("cleanup", Cleanup),
        ("rendering", Rendering),
    ];
    let (name, ticks) = text.split_once('=').ok_or("expected a module and its ticks, as in cleanup=60")?;
    let found = modules.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let (_, module) = found.ok_or_else(|| unknown("module", name, modules.map(|(known, _)| known)))?;
    let ticks = ticks.parse().ok().filter(|ticks| (1..=MAX_PERIOD).contains(ticks));
    Ok((*module, ticks.ok_or(format!("a period is a whole number of ticks from 1 to {MAX_PERIOD}"))?))
}

pub(super) fn fraction(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("expected a number from 0 to 1".into())
}

pub(super) fn point(text: &str) -> Result<Vec2, String> {
    let axis = |text: &str| text.trim().parse::<f32>().ok().filter(|axis| axis.abs() <= 1e6);
    text.split_once(',')
        .and_then(|(x, y)| Some(Vec2::new(axis(x)?, axis(y)?)))
        .ok_or("expected two numbers, as in 37,-300".into())
}
