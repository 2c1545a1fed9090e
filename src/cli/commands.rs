//! The commands. The doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::flags::{Folders, Play, WindowFlags};

/// A plane shoot-'em-up. With no command, it opens the game.
///
/// Exit status: 0 for success, 1 where the input was found wrong or the work couldn't be done, 2 for wrong usage.
#[derive(Parser)]
#[command(name = "cloudbreak", version)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub folders: Folders,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Run a game with no window, and print how it stands
    Simulate(super::simulate::Simulate),
    /// Draw moments of a run side by side, with no window
    Sheet(super::sheet::Sheet),
    /// Report every fault in the content, or in the given files and mods
    Check(super::check::Check),
    /// Print the ids of the content, by kind
    List(super::schema::Selection),
    /// Print every kind of file, with its fields, defaults, ranges and help
    Schema(super::schema::Selection),
    /// Write a small mod to start from
    NewMod {
        /// Its folder; no file in it is ever overwritten
        dir: PathBuf,
        /// Begin its ids with this in place of `my`, so that it replaces no other mod's files
        #[arg(long, value_name = "NAME", default_value = super::new_mod::USUAL_PREFIX, value_parser = super::new_mod::prefix)]
        prefix: String,
    },
    /// Change a mod by hand, in the running game
    Edit(super::edit::Edit),
    /// Serve a text editor as a language server, on standard input and output
    Lsp {
        /// Some clients pass it; there is no other way to connect
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Check a mod, and write it as one zip
    Pack(super::pack::Pack),
    /// Look at one shot pattern, in RON or BulletML
    #[command(subcommand)]
    Pattern(super::pattern::Pattern),
    /// Render a tune or a sound effect to a WAV file
    Sound(super::sound::Sound),
    /// Watch, verify or study a replay, or save a clip of it
    #[command(subcommand)]
    Replay(super::replay::Replay),
    /// Open a link to a run or a replay, as the web page would
    Open {
        /// The link, or its end from `?` or `#`
        link: String,
        #[command(flatten)]
        window: WindowFlags,
    },
    /// Move all of a player's data to or from another device
    #[command(subcommand)]
    Data(super::data::Data),
    /// Measure the game's speed against baselines
    Bench(super::bench::Bench),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Manual,
}
