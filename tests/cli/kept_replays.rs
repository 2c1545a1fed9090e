//! These replays check that the released rules haven't changed. They are never recorded again.

use crate::{ROOT, TestDir, run_to_end};

#[test]
fn a_replay_of_each_mode_under_each_version_of_the_rules_still_verifies() {
    let mut modes = std::collections::BTreeSet::new();
    for file in std::fs::read_dir(format!("{ROOT}/tests/replays")).unwrap() {
        let path = file.unwrap().path();
        let output = run_to_end(TestDir::new().command("replay verify --json").arg(&path));
        assert!(output.status == 0 && output.json()["score"].as_u64() > Some(0), "{}", output.err);
        // The version follows the file's magic bytes and that of its format.
        modes.insert((std::fs::read(path).unwrap()[10], output.json()["mode"].as_str().unwrap().to_string()));
    }
    let all = |rules| ["campaign", "canyon", "classic", "daily", "endless"].map(|mode| (rules, mode.to_string()));
    assert_eq!(Vec::from_iter(modes), [all(1), all(2)].concat());
}
