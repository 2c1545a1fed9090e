//! Content from real folders. `crates/content` tests the rest.

use super::rig::folder;
use crate::Content;

const PLANE: &str = r#"(art: "wasp", size: (9, 9))"#;

#[test]
fn a_mod_reads_nothing_outside_its_folder() {
    let folder = folder(&[("outside/x.ron", PLANE), ("mod/planes/y.ron", PLANE)]);
    for (target, link) in [("outside/x.ron", "mod/planes/x.ron"), ("outside", "mod/guns")] {
        std::os::unix::fs::symlink(folder.path().join(target), folder.path().join(link)).unwrap();
    }
    let found = Content::load([folder.path().join("mod")]).err().unwrap();
    assert!(found.len() == 2 && found.iter().all(|fault| fault.message.contains("leads outside")));
}
