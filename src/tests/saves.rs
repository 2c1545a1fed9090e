use std::fs;
use std::path::Path;

use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, folder, stage};
use crate::engine::run::Outcome;
use crate::engine::setup::RunOptions;
use crate::replay::{Header, Replay};
use crate::save::{Saves, Settings, Table};
use crate::screens::Screen;

pub fn open(folder: &Path) -> Saves {
    let mut saves = Saves::open(Some(folder.into()));
    saves.flush();
    saves
}

/// A run of less than a second, which scores a point a tick.
pub fn run(mode: &str, began: u64, ticks: u32) -> Replay {
    let header = Header { options: RunOptions::new(mode, began), began, ticks, score: ticks.into(), ..default() };
    let mut run = Replay { header, ..default() };
    (0..ticks).for_each(|_| run.controls.push(default()));
    run
}

pub fn finish(saves: &mut Saves, run: Replay, has_course: bool) {
    saves.save_finished_run(run, Some(Table::default()), has_course);
}

pub fn score(saves: &mut Saves, score: u64) {
    let header =
        Header { options: RunOptions::new("classic", 0), began: score, score, outcome: Outcome::Lost, ..default() };
    finish(saves, Replay { header, ..default() }, false);
    saves.flush();
}

pub fn scores(saves: &Saves) -> Vec<u64> {
    saves.scores.entries.iter().map(|entry| entry.score).collect()
}

/// When each began, and its ticks.
pub fn suspended(saves: &Saves) -> Vec<(u64, u32)> {
    let mut runs: Vec<_> = saves.suspended.iter().map(|run| (run.header.began, run.header.ticks)).collect();
    runs.sort_unstable();
    runs
}

pub fn told(saves: &Saves) -> Vec<&str> {
    saves.notices.iter().map(|notice| notice.text).collect()
}

#[test]
fn one_bad_setting_costs_only_itself_however_the_file_was_saved() {
    let text = "# mine\r\nversion = 1\r\nMusic_Volume = 500\r\nsound_volume = 10 # quiet\r\n\r\nshake = FALSE\r\nkey_up = \"Nope\"\r\n???\r\nname = \"A # 中\"\r\n";
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let data = folder(&[]);
        fs::write(data.path().join("settings.toml"), bytes).unwrap();
        let mut saves = open(data.path());
        assert_eq!(saves.settings, Settings { sound_volume: 10, shake: false, name: "A # 中".into(), ..default() });
        assert_eq!(
            saves.notices.iter().map(|notice| &notice.cause[..7]).collect::<Vec<_>>(),
            ["line 3:", "line 7:", "line 8:"]
        );
        saves.change_settings(|settings| settings.sound_volume = 20);
        saves.flush();
        let text = fs::read_to_string(data.path().join("settings.toml")).unwrap();
        assert!(text.contains("# mine\n") && text.contains("sound_volume = 20 # quiet\n"), "{text}");
    }
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let files = [
        ("scores.json", r#"{"version": 2}"#),
        ("settings.toml", "version = 2"),
        ("progress.json", r#"{"version": 9}"#),
    ];
    let data = folder(&files);
    let mut saves = open(data.path());
    saves.change_settings(|settings| settings.shake = false);
    score(&mut saves, 5);
    assert_eq!(told(&saves), ["notice-newer"; 3]);
    assert_eq!(saves.unsaved().unwrap().kinds, ["scores", "settings"]);
    files.iter().for_each(|(name, text)| assert_eq!(&fs::read_to_string(data.path().join(name)).unwrap(), text));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_the_game_goes_on() {
    let data = folder(&[("file", "")]);
    let mut game = Game::playing(&BUILT_IN, Some(&data.path().join("file/data")), &RunOptions::new("classic", 0));
    game.frames(600);
    game.change::<Saves>().flush();
    assert!(game.tick() == 600 && !game.get::<Saves>().can_write());
    assert_eq!(told(&open(&data.path().join("file/data"))), ["notice-unsaved"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_a_notice_and_leaves_the_old_file_whole() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    score(&mut saves, 5);
    std::os::unix::fs::symlink("/dev/full", data.path().join("scores.json.draft")).unwrap();
    score(&mut saves, 6);
    assert_eq!(
        (told(&saves), scores(&saves), scores(&open(data.path()))),
        (vec!["notice-unsaved"], vec![6, 5], vec![5])
    );
    saves.retry();
    saves.flush();
    assert_eq!((told(&saves), scores(&open(data.path()))), (vec!["notice-saved"], vec![6, 5]));
}

#[test]
fn two_copies_keep_each_others_scores_each_with_its_replay() {
    let data = folder(&[]);
    std::thread::scope(|scope| {
        for (first, mut saves) in [1, 2].map(|first| (first, open(data.path()))) {
            scope.spawn(move || (first..=10).step_by(2).for_each(|points| score(&mut saves, points)));
        }
    });
    let saves = open(data.path());
    assert_eq!(scores(&saves), (1..=10).rev().collect::<Vec<_>>());
    assert!(
        saves
            .scores
            .entries
            .iter()
            .all(|entry| Replay::load(&saves.store().unwrap().replay_path(&entry.replay)).is_ok())
    );
}

#[test]
fn a_run_is_saved_as_it_goes_and_on_pause_suspend_and_quit_and_continues_paused() {
    let stops: [&dyn Fn(&mut Game); 4] = [
        &|game| game.frames(40),
        &|game| game.press(&[KeyCode::Escape]),
        &|game| {
            game.send(bevy::window::AppLifecycle::Suspended);
            game.frames(1);
        },
        &|game| {
            game.world_mut().write_message(AppExit::Success);
            game.frames(1);
        },
    ];
    let runs =
        [stage("sea"), RunOptions::new("classic", 1), RunOptions::new("endless", 1), RunOptions::new("canyon", 1)];
    for (stop, options) in stops.into_iter().zip(runs) {
        let data = folder(&[]);
        let mut game = Game::playing(&BUILT_IN, Some(data.path()), &options);
        for _ in 0..4 {
            game.press(&[KeyCode::ArrowUp]);
            game.frames(33);
        }
        stop(&mut game);
        game.change::<Saves>().flush();
        let mut next = Game::whole(&BUILT_IN, Some(data.path()));
        next.press(&[KeyCode::Enter]);
        next.frames(10);
        assert_eq!(
            (next.screen(), next.tick(), next.checksum()),
            (Screen::Paused, game.tick(), game.checksum()),
            "{}",
            options.mode
        );
    }
}

#[test]
fn a_suspended_run_that_a_new_one_displaces_joins_the_replays() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    [1, 1, 2]
        .into_iter()
        .for_each(|began| saves.suspend(Replay { header: Header { began, ..default() }, ..default() }));
    saves.flush();
    assert_eq!((saves.store().unwrap().list("replays").len(), open(data.path()).suspended[0].header.began), (1, 2));
}

/// The hook is the whole process's, so the test runs itself again to panic there.
#[test]
fn a_panic_leaves_a_log_says_where_and_the_run_can_be_continued() {
    if let Some(data) = std::env::var_os("PANIC_IN") {
        crate::save::log_panics(data.clone().into());
        let mut game = Game::playing(&BUILT_IN, Some(data.as_ref()), &super::rig::stage("dawn"));
        game.frames(200);
        game.change::<Saves>().flush();
        game.add_systems(crate::schedules::Movement, || -> () { panic!("a wing came off") });
        return game.frames(2);
    }
    let data = folder(&[]);
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let said =
        again.args(["a_panic_leaves_a_log", "--nocapture"]).env("PANIC_IN", data.path()).output().unwrap().stderr;
    let log = data.path().join("crash.log");
    assert!(String::from_utf8(said).unwrap().contains(log.to_str().unwrap()));
    assert!(std::fs::read_to_string(log).unwrap().contains("a wing came off"));
    for notices in [1, 0] {
        let mut saves = Saves::open(Some(data.path().into()));
        saves.flush();
        assert_eq!((saves.suspended[0].header.ticks, saves.notices.len()), (180, notices));
    }
}
