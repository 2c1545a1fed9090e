//! `list` and `schema`: what content there is, and what a file of each kind may say.

use std::collections::BTreeMap;

use clap::Args;
use cloudbreak_content::{Kind, Schema};
use cloudbreak_source::unknown;

use super::flags::Folders;
use super::output::{CommandResult, load, print, print_json};

#[derive(Args)]
pub(super) struct Selection {
    /// Only this kind, by its folder's name, such as planes [default: every kind]
    #[arg(value_parser = kind)]
    kind: Option<Kind>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn kind(name: &str) -> Result<Kind, String> {
    let found =
        Kind::of_folder(name.trim_end_matches('/')).or(Kind::all().find(|kind| kind.word().eq_ignore_ascii_case(name)));
    found.ok_or_else(|| unknown("kind", name, Kind::all().map(Kind::folder)))
}

impl Selection {
    fn kinds(&self) -> impl Iterator<Item = Kind> {
        Kind::all().filter(|kind| self.kind.is_none_or(|wanted| wanted == *kind))
    }
}

/// With one kind, each line is an id. Otherwise it is a folder and an id, as in `planes/kite`.
pub(super) fn list(folders: &Folders, selection: &Selection) -> CommandResult {
    let content = load(&folders.stack())?;
    let ids: BTreeMap<_, _> = selection.kinds().map(|kind| (kind.folder(), content.ids(kind))).collect();
    if selection.json {
        return print_json(&ids);
    }
    for (folder, ids) in ids {
        let prefix = if selection.kind.is_some() { String::new() } else { format!("{folder}/") };
        ids.iter().try_for_each(|id| print(format_args!("{prefix}{}", id.replace(char::is_control, " "))))?;
    }
    Ok(())
}

pub(super) fn schema(selection: &Selection) -> CommandResult {
    let schema = Schema::of(selection.kinds());
    if selection.json { print_json(&schema) } else { print(schema.to_string().trim_end()) }
}
