//! Tells Cargo what is compiled in, and gives the game a fingerprint of the code that its snapshots depend on.
#![expect(clippy::disallowed_methods, reason = "it runs on the builder's machine")]

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

/// All that says what a run's state is, or how it goes on.
const SIMULATION: [&str; 8] = [
    "Cargo.lock",
    "crates/content/src",
    "crates/patterns/src",
    "crates/source/src",
    "src/autopilot/coach/history.rs",
    "src/director/resume_point.rs",
    "src/engine",
    "src/modes",
];

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        return fs::read(path).map(|bytes| bytes.hash(hasher));
    }
    let mut paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| hash(path, hasher))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=examples/starter-mod");
    let mut hasher = DefaultHasher::new();
    for path in SIMULATION {
        println!("cargo::rerun-if-changed={path}");
        hash(path.as_ref(), &mut hasher)?;
    }
    println!("cargo::rustc-env=SIMULATION_FINGERPRINT={:016x}", hasher.finish());
    Ok(())
}
