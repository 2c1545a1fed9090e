//! These replays check that the released rules haven't changed. They are never recorded again.

use crate::{ROOT, TestDir, run_to_end};

#[test]
fn a_replay_of_each_mode_still_verifies() {
    let mut modes = std::collections::BTreeSet::new();
    for file in std::fs::read_dir(format!("{ROOT}/tests/replays")).unwrap() {
        let output = run_to_end(TestDir::new().command("replay verify --json").arg(file.unwrap().path()));
        assert!(output.status == 0 && output.json()["score"].as_u64() > Some(0), "{}", output.err);
        modes.insert(output.json()["mode"].as_str().unwrap().to_string());
    }
    assert_eq!(Vec::from_iter(modes), ["campaign", "canyon", "classic", "daily", "endless"]);
}
