//! The crash log, of panics and of the GPU's faults. After a panic, the next start says where it is.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cloudbreak_content::Cause;

use super::Store;
use super::store::CRASH_LOG;
use crate::platform::{storage, time};

/// Exists until the player has been told of the crash: a game that was started from a menu has no terminal.
const UNREPORTED_MARKER: &str = "crash.untold";

/// From now on, the first panic of any thread is logged. Later ones only follow from it.
///
/// A shipped program has no names. `scripts/name-frames` finds them from the frames' addresses and this function's own.
#[inline(never)]
pub(crate) fn log_panics(folder: PathBuf) {
    let (previous_hook, first) = (std::panic::take_hook(), std::sync::Once::new());
    std::panic::set_hook(Box::new(move |panic| {
        previous_hook(panic);
        first.call_once(|| {
            let (anchor, frames) = (log_panics as fn(PathBuf), Backtrace::force_capture());
            let (log, entry) = (folder.join(CRASH_LOG), format!("{panic}\nlog_panics is at {anchor:p}\n{frames:#}"));
            // Not `eprintln`, which would panic again if standard error is closed.
            _ = match append(&folder, &entry).and_then(|()| storage::append(&folder.join(UNREPORTED_MARKER), b"")) {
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

pub(super) fn log_fault(folder: &Path, cause: &str) -> PathBuf {
    let log = folder.join(CRASH_LOG);
    if let Err(error) = append(folder, cause) {
        eprintln!("{}: the log can't be written: {error}", log.display());
    }
    log
}

fn append(folder: &Path, entry: &str) -> io::Result<()> {
    use std::env::consts::{ARCH, OS};
    let (version, now) = (env!("CARGO_PKG_VERSION"), time::in_utc(time::now()));
    storage::append(
        &folder.join(CRASH_LOG),
        format!("Cloudbreak {version} on {OS} {ARCH}, at {now}\n{entry}\n\n").as_bytes(),
    )
}

pub(super) fn notify_of_last_crash(store: &Store) {
    // Release 0.1.0 wrote the marker to the private folder.
    if [&store.shared, &store.folder]
        .map(|folder| storage::remove(&folder.join(UNREPORTED_MARKER)).is_ok())
        .contains(&true)
    {
        store.notify(
            "notice-crashed",
            CRASH_LOG.as_ref(),
            Cause::new("cause-crash-log", &[("folder", &store.shared.display())]),
        );
    }
}
