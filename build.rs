//! The starter mod is compiled in, so a file added there must rebuild the game.

fn main() {
    println!("cargo::rerun-if-changed=examples/starter-mod");
}
