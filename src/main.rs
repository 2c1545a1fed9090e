//! The game's binary.

fn main() -> std::process::ExitCode {
    cloudbreak::main()
}
