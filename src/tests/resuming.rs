//! Continue starts from a snapshot where it can, and comes to the same run with none or with a bad one.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, folder, modded};
use crate::director::{Director, fast_forward, suspend_and_wait};
use crate::engine::setup::RunOptions;
use crate::engine::tick::run_now;
use crate::save::Saves;
use crate::screens::{RunOverrides, Screen};

const TICKS: u32 = 2500;
/// The oldest of the coach's snapshots at that tick.
const SNAPSHOT_TICK: u32 = 1800;

/// The tick, the checksum, the ticks of the hits, and that of the one that the coach would explain.
fn state(game: &mut Game) -> (u32, u64, Vec<u32>, Option<u32>) {
    let Director { hits, history, .. } = game.get::<Director>();
    let (hits, last) = (hits.clone(), history.last.as_ref().map(|case| case.tick));
    (game.tick(), game.checksum(), hits, last)
}

fn endless(data: &Path, seed: u64) -> Game {
    let mut game = Game::whole(&BUILT_IN, Some(data));
    game.change::<RunOverrides>().invulnerable = true;
    let options = RunOptions { difficulty: Some("storm".into()), ..RunOptions::new("endless", seed) };
    crate::app::play(game.world_mut(), &options).unwrap();
    game
}

fn fly_and_suspend(game: &mut Game) {
    fast_forward(game.world_mut(), TICKS);
    run_now(game.world_mut(), suspend_and_wait);
}

fn snapshot_file(data: &Path) -> PathBuf {
    fs::read_dir(data.join("cache")).unwrap().next().unwrap().unwrap().path()
}

/// With the tick of the snapshot that it started from.
fn continued(data: &Path) -> (Game, u32) {
    let mut game = Game::whole(&BUILT_IN, Some(data));
    game.press(&[KeyCode::Enter]);
    assert_eq!((game.screen(), &game.get::<Saves>().notices), (Screen::Paused, &Vec::new()));
    let from = game.get::<Director>().resumed_from.unwrap_or_default();
    (game, from)
}

#[test]
fn a_snapshot_gives_the_same_run_with_its_hits_and_the_same_future() {
    let data = folder(&[]);
    let mut first = endless(data.path(), 3);
    fly_and_suspend(&mut first);
    let (mut second, from) = continued(data.path());
    assert!(state(&mut first).2.iter().any(|hit| *hit < SNAPSHOT_TICK));
    assert_eq!((from, state(&mut second)), (SNAPSHOT_TICK, state(&mut first)));
    [&mut first, &mut second].into_iter().for_each(|game| game.ticks(600));
    assert_eq!(first.checksum(), second.checksum());
}

#[test]
fn a_snapshot_that_is_damaged_or_of_another_build_or_run_is_passed_over() {
    let [data, other] = [folder(&[]), folder(&[])];
    let mut game = endless(data.path(), 3);
    fly_and_suspend(&mut game);
    fly_and_suspend(&mut endless(other.path(), 4));
    let (expected, file) = (state(&mut game), snapshot_file(data.path()));
    let good = fs::read(&file).unwrap();
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    for bytes in [Vec::new(), flipped(0), flipped(good.len() / 2), fs::read(snapshot_file(other.path())).unwrap()] {
        fs::write(&file, bytes).unwrap();
        let (mut game, from) = continued(data.path());
        assert_eq!((from, &state(&mut game)), (0, &expected));
    }
}

#[test]
fn a_snapshot_that_leads_away_from_the_replay_is_given_up() {
    let [data, other] = [folder(&[]), folder(&[])];
    let (mut game, mut twin) = (endless(data.path(), 3), endless(other.path(), 3));
    twin.change::<Director>().recording.header.began = game.get::<Director>().recording.header.began;
    fast_forward(twin.world_mut(), SNAPSHOT_TICK - 1);
    // No checksum covers this, and it shows only when the plane next fires.
    twin.own::<crate::Gun>().set_reload(9.0);
    [&mut game, &mut twin].into_iter().for_each(fly_and_suspend);
    assert_ne!(game.checksum(), twin.checksum());
    fs::copy(snapshot_file(other.path()), snapshot_file(data.path())).unwrap();
    let (mut again, from) = continued(data.path());
    assert_eq!((from, state(&mut again)), (0, state(&mut game)));
}

#[test]
fn a_snapshot_is_passed_over_once_a_mod_has_moved_the_ids_or_changed_the_runs_files() {
    let data = folder(&[]);
    let mut first = endless(data.path(), 3);
    fly_and_suspend(&mut first);
    for file in ["shots/aaa.ron", "shots/orb.ron"] {
        let mut game = Game::whole(&modded(&[(file, r#"(art: "orb")"#)]), Some(data.path()));
        game.press(&[KeyCode::Enter]);
        assert_eq!((game.get::<Director>().resumed_from, state(&mut game)), (None, state(&mut first)), "{file}");
    }
}
