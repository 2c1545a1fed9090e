//! What release 0.1.0 made and accepted goes on working. `tests/releases/README.md` describes the files.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::{ROOT, TestDir, run_to_end};

fn release_file(name: &str) -> PathBuf {
    Path::new(ROOT).join("tests/releases/0.1.0").join(name)
}

/// The entries of a file of the release's results.
fn results(name: &str) -> Map<String, Value> {
    serde_json::from_slice(&std::fs::read(release_file(name)).unwrap()).unwrap()
}

/// A later build may print more fields than the release did.
fn assert_has_fields(found: &Value, expected: &Value, what: &str) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[field], value, "`{field}` of {what}");
    }
}

fn verify(name: &str) -> Value {
    let output = run_to_end(TestDir::new().command("replay verify --json").arg(release_file(name)));
    assert_eq!(output.status, 0, "{name}: {}", output.err);
    output.json()
}

/// Verifies every file in a folder, and gives their number.
fn verify_folder(folder: &str) -> usize {
    let expected = results("verified.json");
    let mut count = 0;
    for file in std::fs::read_dir(release_file(folder)).unwrap() {
        let name = format!("{folder}/{}", file.unwrap().file_name().to_str().unwrap());
        assert_has_fields(&verify(&name), &expected[name.trim_end_matches(".bak")], &name);
        count += 1;
    }
    count
}

#[test]
fn the_releases_mods_check_with_no_fault() {
    for name in ["mod", "data/mods/my-mod"] {
        let output = run_to_end(TestDir::new().command("check --json").arg(release_file(name)));
        assert_eq!(output.json()["faults"], json!([]), "{name}");
        assert_eq!(output.status, 0, "{name}: {}", output.err);
    }
}

#[test]
fn the_mod_plays_as_it_did_in_the_release() {
    let runs = results("simulated.json");
    assert_eq!(runs.len(), 13);
    // In this run the release's homing shots chase an intangible plane. `src/tests/release.rs` plays it by its rules.
    for (arguments, expected) in runs.iter().filter(|(arguments, _)| !arguments.contains("sampler-rounds")) {
        let output = run_to_end(
            TestDir::new().command(&format!("simulate {arguments} --json")).arg("--mod").arg(release_file("mod")),
        );
        assert_eq!(output.status, 0, "{arguments}: {}", output.err);
        assert_has_fields(&output.json(), expected, arguments);
    }
}

#[test]
fn the_mods_replays_verify() {
    assert_eq!(verify_folder("mod-replays"), 8);
}

#[test]
fn the_players_replays_verify() {
    assert_eq!(verify_folder("data/replays"), 10);
}

#[test]
fn the_suspended_runs_and_their_spare_copies_verify() {
    assert_eq!(verify_folder("data/suspended"), 8);
}

#[test]
fn a_large_shot_still_hits_as_a_square_in_an_old_replay() {
    let expected = json!({"ticks": 240, "score": 0, "hp": 8, "hits": 1, "checksum": "dfea8d2701e3aec8"});
    assert_has_fields(&verify("replays/large-radius.replay"), &expected, "the replay");
}

#[test]
fn a_shot_with_no_attack_still_hits_in_an_old_replay() {
    let expected = json!({"ticks": 240, "score": 0, "hp": 9, "hits": 1, "checksum": "9007d4904e3f572c"});
    assert_has_fields(&verify("replays/no-attack.replay"), &expected, "the replay");
}

#[test]
fn a_players_laser_still_hurts_only_once_in_an_old_replay() {
    let expected = json!({"ticks": 240, "score": 0, "hp": 9, "hits": 0, "checksum": "c5fe0bbf74fedafa"});
    assert_has_fields(&verify("replays/player-laser.replay"), &expected, "the replay");
}

#[test]
fn a_bulletml_repeat_still_runs_only_its_first_reference_in_an_old_replay() {
    let expected = json!({"ticks": 240, "score": 0, "fired": {"test": 3}, "hits": 0, "checksum": "df629f1cdb75c447"});
    assert_has_fields(&verify("replays/repeat-references.replay"), &expected, "the replay");
}
