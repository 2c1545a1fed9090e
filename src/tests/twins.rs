//! A file that is damaged or missing is restored from its twin.

use std::fs;

use bevy::prelude::*;

use super::rig::folder;
use super::saves::{finish, open, run, score, scores, suspended, told};
use crate::replay::Replay;
use crate::save::Saves;

#[test]
fn a_damaged_file_is_set_aside_and_its_last_good_copy_used() {
    let data = folder(&[]);
    score(&mut open(data.path()), 5);
    for (number, damage) in [(1, "{\"version\": 1, \"ent"), (2, "")] {
        fs::write(data.path().join("scores.json"), damage).unwrap();
        let saves = open(data.path());
        assert_eq!((scores(&saves), told(&saves)), (vec![5], vec!["notice-restored"]));
        assert_eq!(fs::read_to_string(data.path().join(format!("scores.json.damaged-{number}"))).unwrap(), damage);
    }
}

#[test]
fn a_missing_file_of_any_kind_is_restored_from_its_twin_unless_both_are_deleted() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    saves.change_settings(|settings| settings.music_volume = 10);
    finish(&mut saves, run("canyon", 1, 10), true);
    saves.suspend(run("classic", 2, 10));
    saves.flush();
    let store = saves.store().unwrap();
    let [replay, suspended] = ["replays", "suspended"].map(|folder| format!("{folder}/{}", store.list(folder)[0]));
    let paths =
        ["settings.toml", "scores.json", "progress.json", &replay, &suspended].map(|name| data.path().join(name));
    let counts = |saves: &Saves| {
        let (own_settings, replays) = (saves.settings != default(), saves.store().unwrap().list("replays"));
        [own_settings.into(), scores(saves).len(), saves.progress.courses.len(), replays.len(), saves.suspended.len()]
    };
    for path in &paths {
        let bytes = fs::read(path).unwrap();
        fs::remove_file(path).unwrap();
        let saves = open(data.path());
        assert_eq!((counts(&saves), told(&saves)), ([1; 5], vec!["notice-missing"]), "{path:?}");
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
    for path in paths.iter().flat_map(|path| [path.clone(), path.with_added_extension("bak")]) {
        fs::remove_file(path).unwrap();
    }
    let saves = open(data.path());
    assert_eq!((counts(&saves), told(&saves)), ([0; 5], vec![]));
}

#[test]
fn scores_that_go_missing_while_the_game_runs_are_restored_before_the_next_is_added() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    score(&mut saves, 5);
    fs::remove_file(data.path().join("scores.json")).unwrap();
    score(&mut saves, 6);
    assert_eq!(scores(&open(data.path())), [6, 5]);
}

#[test]
fn a_damaged_twin_of_a_missing_file_is_set_aside_too() {
    let data = folder(&[("scores.json.bak", "{")]);
    let mut saves = open(data.path());
    score(&mut saves, 5);
    assert_eq!(told(&saves), ["notice-damaged"]);
    assert_eq!(fs::read_to_string(data.path().join("scores.json.bak.damaged-1")).unwrap(), "{");
}

#[test]
fn a_damaged_replay_is_restored_when_it_is_opened() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    score(&mut saves, 5);
    let (store, name) = (saves.store().unwrap(), &saves.scores.entries[0].replay);
    fs::write(store.replay_path(name), "CLOUD").unwrap();
    assert_eq!(store.load_replay(name).unwrap().header.score, 5);
    assert!(Replay::load(&store.replay_path(name)).is_ok());
}

#[test]
fn a_run_that_was_finished_or_given_up_does_not_come_back_from_a_stale_file() {
    for (finishes, extension) in [(true, "bak"), (true, ""), (false, "bak"), (false, "")] {
        let data = folder(&[]);
        let mut saves = open(data.path());
        saves.suspend(run("classic", 1, 10));
        saves.flush();
        let path = data.path().join("suspended").join(&saves.store().unwrap().list("suspended")[0]);
        let stale = fs::read(&path).unwrap();
        if !finishes {
            saves.suspend(run("classic", 2, 10));
        }
        finish(&mut saves, run("classic", if finishes { 1 } else { 2 }, 20), false);
        saves.flush();
        fs::write(path.with_added_extension(extension), stale).unwrap();
        let saves = open(data.path());
        assert_eq!((suspended(&saves), told(&saves)), (vec![], vec![]));
        assert_eq!(fs::read_dir(data.path().join("suspended")).unwrap().count(), 0);
    }
}
