//! `assets/` is compiled in, so a file added there must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=../../assets");
}
