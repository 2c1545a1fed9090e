//! These replays hold the released rules to their word. They are never recorded anew.

use crate::{Desk, ROOT, finish};

#[test]
fn a_replay_of_each_mode_still_verifies() {
    let mut modes = std::collections::BTreeSet::new();
    for file in std::fs::read_dir(format!("{ROOT}/tests/replays")).unwrap() {
        let ran = finish(Desk::new().command("replay verify --json").arg(file.unwrap().path()));
        assert!(ran.status == 0 && ran.json()["score"].as_u64() > Some(0), "{}", ran.err);
        modes.insert(ran.json()["mode"].as_str().unwrap().to_string());
    }
    assert_eq!(Vec::from_iter(modes), ["campaign", "canyon", "classic", "daily", "endless"]);
}
