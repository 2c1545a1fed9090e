//! `new-mod`: a small mod to start from.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use include_dir::{Dir, include_dir};

use super::output::{CommandResult, Failure, print};

pub(super) const USUAL_PREFIX: &str = "my";
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples/starter-mod");

/// Quotes text for a shell, if it needs quoting.
fn quoted(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "/._-+:".contains(c) || (cfg!(windows) && c == '\\')) {
        text.into()
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', "'\\''"))
    }
}

/// A prefix becomes part of files' names and of Fluent's ids, which allow the least.
pub(super) fn prefix(name: &str) -> Result<String, String> {
    let name = name.trim_end_matches('-');
    if (1..=40).contains(&name.len())
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    {
        Ok(name.to_ascii_lowercase())
    } else {
        Err("use up to 40 of the letters a to z and digits, with - or _ between them".into())
    }
}

/// Gives the number of files.
pub(super) fn write(folder: &Path, prefix: &str) -> Result<usize, Failure> {
    let mut title = prefix.replace(['-', '_'], " ");
    title[..1].make_ascii_uppercase();
    let renamed = |text: &str| {
        // Only where a word begins: `enemy-shoot` is the game's own.
        let words = text.split_inclusive(|c: char| !c.is_alphabetic());
        let text: String = words.map(|word| if word == "my-" { format!("{prefix}-") } else { word.into() }).collect();
        text.replace("= My ", &format!("= {title} "))
    };
    let file = |file: &include_dir::File| {
        (folder.join(renamed(&file.path().to_string_lossy())), renamed(&String::from_utf8_lossy(file.contents())))
    };
    let files: Vec<_> = STARTER.dirs().flat_map(Dir::files).map(file).collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::Wrong(format!(
            "{} exists already, so nothing was written; name another folder",
            path.display()
        )));
    }
    for (path, text) in &files {
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()));
        written.map_err(|error| Failure::Wrong(format!("{}: this file can't be written: {error}", path.display())))?;
    }
    Ok(files.len())
}

pub(super) fn run(folder: &Path, prefix: &str) -> CommandResult {
    let count = write(folder, prefix)?;
    eprintln!("Wrote {count} files to {}. This plays the mod, and shows each change as you save it:", folder.display());
    // scripts/play says how it was called.
    let program = std::env::var_os("CLOUDBREAK_COMMAND").or(std::env::args_os().next()).unwrap_or("cloudbreak".into());
    let folder = if folder.to_string_lossy().starts_with('-') { &Path::new(".").join(folder) } else { folder };
    let (program, folder) = (quoted(&program.to_string_lossy()), quoted(&folder.to_string_lossy()));
    print(format_args!("{program} --mod {folder} --mode campaign --stage {prefix}-stage --debug"))
}
