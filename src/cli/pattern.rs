//! `pattern view`, `pattern plot` and `pattern trace`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use bevy::math::Vec2;
use clap::{Args, Subcommand, value_parser};
use cloudbreak_content::{Content, ContentStack, Kind, PatternPreview};
use cloudbreak_patterns::Sandbox;

use super::check::with_file;
use super::flags::{Folders, WindowFlags, fraction, point};
use super::output::{CommandResult, Failure, ignore_broken_pipe, load, must_exist, write_picture};
use super::pictures::plot_pattern;
use super::{pattern_view, play, window};

/// An hour.
const MAX_TICKS: i64 = 216_000;

#[derive(Args)]
pub(super) struct Setting {
    /// The pattern: a .ron file, or BulletML as .xml
    file: PathBuf,
    /// The difficulty, from 0 to 1
    #[arg(long, value_name = "R", default_value = "0.5", value_parser = fraction)]
    rank: f64,
    /// Make every random draw give this, from 0 to 1
    #[arg(long, value_name = "X", value_parser = fraction)]
    rand: Option<f64>,
    /// Where the player is, from the emitter, y up
    #[arg(long, value_name = "X,Y", default_value = "0,-300", value_parser = point, allow_hyphen_values = true)]
    target: Vec2,
    /// The kind of shot, where the pattern names none [default: that of a gun that uses it, or pellet]
    #[arg(long, value_name = "ID")]
    shot: Option<String>,
}

#[derive(Subcommand)]
pub(super) enum Pattern {
    /// Play it in a window, with the mouse as the target; it reloads when saved
    View {
        #[command(flatten)]
        setting: Setting,
        #[command(flatten)]
        window: WindowFlags,
    },
    /// Draw its shots after some ticks, with the ways that they came
    Plot {
        #[command(flatten)]
        setting: Setting,
        /// How many ticks to run; there are 60 a second
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MAX_TICKS))]
        ticks: u32,
        /// The picture to write
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
    },
    /// Print the place of every shot, as CSV
    Trace {
        #[command(flatten)]
        setting: Setting,
        /// How many ticks to run; there are 60 a second
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MAX_TICKS))]
        ticks: u32,
        /// Print only every K-th tick
        #[arg(long, value_name = "K", default_value = "1", value_parser = value_parser!(u32).range(1..))]
        every: u32,
    },
}

impl Setting {
    fn resolve(&self, folders: &Folders) -> Result<(ContentStack, PatternPreview), Failure> {
        let Self { file, rank, rand, target, shot } = self;
        must_exist(file)?;
        if !Kind::Pattern.matches_extension(file) {
            return Err(Failure::Usage(format!(
                "{}: a pattern's file ends in .ron, or in .xml for BulletML",
                file.display()
            )));
        }
        let id = file.file_stem().unwrap_or_default().to_string_lossy();
        let preview = PatternPreview {
            shot: shot.clone(),
            fixed_rand: *rand,
            target: *target,
            ..PatternPreview::new(&id, *rank)
        };
        Ok((with_file(folders.stack(), Kind::Pattern, file), preview))
    }
}

pub(super) fn run(folders: &Folders, command: &Pattern) -> CommandResult {
    let (Pattern::View { setting, .. } | Pattern::Plot { setting, .. } | Pattern::Trace { setting, .. }) = command;
    let (stack, preview) = setting.resolve(folders)?;
    match command {
        Pattern::View { window: flags, .. } => {
            let start = play::launch(stack, folders, flags)?;
            if start.faults.errors.is_empty() {
                preview.sandbox(&start.content).map_err(Failure::Usage)?;
            }
            let (content, mut app) = (start.content.clone(), start.workshop(flags.options()).map_err(window::failure)?);
            pattern_view::add(
                &mut app,
                content,
                preview,
                flags.screenshot.as_ref().map(|_| flags.at_tick.unwrap_or(0)),
            );
            window::run(app, flags)
        }
        Pattern::Plot { ticks, out, .. } => {
            let content = load(&stack)?;
            let sandbox = preview.sandbox(&content).map_err(Failure::Usage)?;
            write_picture(out, &plot_pattern(&preview, content, sandbox, *ticks)?)
        }
        Pattern::Trace { ticks, every, .. } => {
            let content = load(&stack)?;
            trace(&content, &preview, preview.sandbox(&content).map_err(Failure::Usage)?, *ticks, *every)
        }
    }
}

fn trace(content: &Content, preview: &PatternPreview, mut sandbox: Sandbox, ticks: u32, every: u32) -> CommandResult {
    sandbox.reach = f32::INFINITY;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = writeln!(out, "tick,shot,x,y");
    while sandbox.tick < ticks && written.is_ok() {
        preview.step(content, &mut sandbox)?;
        if sandbox.tick.is_multiple_of(every) {
            let tick = sandbox.tick;
            written = sandbox.shots.iter().try_for_each(|shot| {
                writeln!(out, "{tick},{},{:.3},{:.3}", shot.number, shot.flight.at.x, shot.flight.at.y)
            });
        }
    }
    ignore_broken_pipe(written.and_then(|()| out.flush()))
}
