//! The real binary, as a script would use it.
#![expect(clippy::disallowed_methods, reason = "tests set up files")]

mod bench;
mod commands;
mod docs;
mod flights;
mod kept_replays;
mod language_server;
mod layers;
mod limits;
mod mods;
mod ratings;
mod reference;
mod release;
mod replays;
mod sheets;
mod transfer;

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct CommandOutput {
    status: i32,
    out: String,
    err: String,
}

impl CommandOutput {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

/// A folder to work in, which holds the data folder too.
struct TestDir(TempDir);

impl TestDir {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(self.path().join(name), text).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cloudbreak"));
        command
            .current_dir(self.path())
            .args(line.split_whitespace())
            .args(["--data-dir", "data"])
            .env_remove("CLOUDBREAK_COMMAND");
        command
    }

    /// With no display.
    fn run(&self, line: &str) -> CommandOutput {
        run_to_end(self.command(line).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
    }
}

fn run_to_end(command: &mut Command) -> CommandOutput {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    CommandOutput { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
