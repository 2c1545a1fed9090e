//! `completions` and `manual`: the command line, described for shells and for `man`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use cloudbreak_content::Content;

use super::commands::Arguments;
use super::output::{CommandResult, ignore_broken_pipe};

const FILES: &str = r".SH FILES
These are in the data folder, which on Linux is \fI~/.local/share/cloudbreak\fR. \fB\-\-data\-dir\fR names another.
.TP
.I settings.toml
The settings, with the values that each can take.
.TP
.I scores.json, progress.json, logbook.json
What the player has achieved. A \fI.bak\fR file beside each is a spare copy.
.TP
.I replays/, suspended/
Finished runs, and those that can be continued.
.TP
.I mods/
Mods, as folders or zips.
.TP
.I crash.log
The details of a crash, if there has been one.
";

pub(super) fn completions(shell: Shell) -> CommandResult {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_ids(Arguments::command(), &Content::built_in()),
        "cloudbreak",
        &mut script,
    );
    ignore_broken_pipe(io::stdout().write_all(&script))
}

/// Offers the built-in ids. The real parser takes any, since mods add more.
fn with_ids(command: Command, content: &Content) -> Command {
    let offer = |flag: Arg| {
        let ids: Vec<_> = match flag.get_id().as_str() {
            "mode" => content.modes.iter().map(|(_, id, _)| id).collect(),
            "stage" => content.stages.iter().map(|(_, id, _)| id).collect(),
            "difficulty" => content.difficulties.iter().map(|(_, id, _)| id).collect(),
            "ship" | "second_ship" => {
                content.planes.iter().filter(|(.., plane)| plane.selectable).map(|(_, id, _)| id).collect()
            }
            _ => return flag,
        };
        flag.value_parser(PossibleValuesParser::new(ids.into_iter().map(|id| &*id.to_string().leak())))
    };
    command.mut_args(offer).mut_subcommands(|command| with_ids(command, content))
}

/// One page, with a section for each command.
pub(super) fn manual() -> CommandResult {
    let (mut game, out) = (Arguments::command().disable_help_subcommand(true), &mut io::stdout().lock());
    game.build();
    let page = Man::new(game.clone()).section("6");
    let parts = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    let written = parts.iter().try_for_each(|part| part(&page, out)).and_then(|()| describe_commands(&game, out));
    ignore_broken_pipe(written.and_then(|()| out.write_all(FILES.as_bytes())))
}

fn describe_commands(parent: &Command, out: &mut dyn Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            describe_commands(command, out)?;
            continue;
        }
        let own = command.clone().mut_args(|flag| {
            let shared = flag.is_global_set() || flag.get_id() == "help";
            flag.hide(shared)
        });
        let (page, mut text) = (Man::new(own), Vec::new());
        page.render_synopsis_section(&mut text)?;
        writeln!(text, ".PP")?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;
        writeln!(out, ".SH {}", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        let text = String::from_utf8_lossy(&text);
        text.lines().filter(|line| !line.starts_with(".SH")).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(())
}
