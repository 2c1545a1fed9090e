//! Seeds, and starting the program again.

/// From the system's randomness, and short enough to read out to a friend.
pub(crate) fn fresh_seed() -> u64 {
    #[cfg(target_family = "wasm")]
    let random = u64::from(super::system::page::random());
    #[cfg(not(target_family = "wasm"))]
    let random = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
    random % 1_000_000
}

/// Replaces this process with one that has the same arguments and one more variable. It returns if it can't.
pub(crate) fn relaunch(variable: &str, value: &str) {
    let Ok(program) = std::env::current_exe() else { return };
    let mut command = std::process::Command::new(program);
    command.args(std::env::args_os().skip(1)).env(variable, value);
    #[cfg(all(unix, not(target_os = "android")))]
    drop(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(windows)]
    if command.spawn().is_ok() {
        std::process::exit(0);
    }
}
