//! A panic leaves a log in the data folder, and the next start says so.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};

use super::Store;

const LOG: &str = "crash.log";
/// There while the player hasn't been told: a game that was started from a menu has no terminal.
const UNTOLD: &str = "crash.untold";

/// From now on, the first panic of any thread is logged. Later ones only follow from it.
pub(crate) fn log_panics(folder: PathBuf) {
    let (usual, first) = (std::panic::take_hook(), std::sync::Once::new());
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        first.call_once(|| {
            let log = folder.join(LOG);
            // Not `eprintln`, which would panic again if standard error is closed.
            _ = match write_log(&folder, panic) {
                Ok(()) => writeln!(
                    io::stderr(),
                    "Cloudbreak has crashed. Please send {} with a report. Any saved run is under Continue.",
                    log.display()
                ),
                Err(error) => writeln!(io::stderr(), "{}: the log can't be written: {error}", log.display()),
            };
        });
    }));
}

fn write_log(folder: &Path, panic: &PanicHookInfo) -> io::Result<()> {
    use std::env::consts::{ARCH, OS};
    let (version, now, trace) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now(), Backtrace::force_capture());
    fs::create_dir_all(folder)?;
    let mut log = File::options().create(true).append(true).open(folder.join(LOG))?;
    log.write_all(format!("Cloudbreak {version} on {OS} {ARCH}, at {now}\n{panic}\n{trace}\n").as_bytes())?;
    File::create(folder.join(UNTOLD)).map(drop)
}

pub(super) fn tell_of_last(store: &Store) {
    if fs::remove_file(store.folder.join(UNTOLD)).is_ok() {
        store.tell("notice-crashed", LOG.as_ref(), format!("this log of a crash is in {}", store.folder.display()));
    }
}
