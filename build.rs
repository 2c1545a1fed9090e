//! `assets/` and the starter mod are compiled in, so a file added there must rebuild the game.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=examples/starter-mod");
}
