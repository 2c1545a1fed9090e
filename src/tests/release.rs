//! The data folder of each release, and the ids of 0.1.0, go on working. `tests/releases/README.md` describes the files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::{KeyCode, Vec2};
use cloudbreak_source::RulesVersion;
use tempfile::TempDir;

use super::rig::{BUILT_IN, Game, copy_folder};
use crate::engine::setup::{RunOptions, Setup};
use crate::replay::Replay;
use crate::save::{Saves, Settings, Table};
use crate::screens::Screen;

/// The mode, day, stage, ship, second ship and difficulty of each score, and then its run. A dash is none.
const SCORES: [&str; 8] = [
    "campaign - - kestrel - easy: Wren 7, seed 635856, score 33950, 2464 ticks, Lost, 2 continues, speed -",
    "campaign - - kestrel - easy: Wren 7, seed 635856, score 29290, 3211 ticks, Lost, 1 continues, speed -",
    "campaign - - kestrel - easy: Wren 7, seed 635856, score 12720, 4158 ticks, Lost, 0 continues, speed -",
    CANYON_BEST,
    "classic - - skylark-classic - -: Wren 7, seed 112549, score 2920, 1323 ticks, Lost, 0 continues, speed -",
    "daily 20261226 - skylark - normal: Wren 7, seed 20261226, score 15670, 2003 ticks, Lost, 0 continues, speed -",
    "endless - - petrel - storm: Wren 7, seed 419897, score 32020, 3488 ticks, Lost, 0 continues, speed -",
    "endless - sea skylark petrel hard: Wren 7, seed 146573, score 182900, 7395 ticks, Lost, 0 continues, speed 90",
];
const CANYON_BEST: &str = "canyon - - swift - -: Wren 7, seed 242405, score 1, 332 ticks, Lost, 0 continues, speed -";

/// The mode, ticks, score and checksum of each suspended run.
const SUSPENDED: [(&str, u32, u64, u64); 4] = [
    ("campaign", 5284, 96_900, 0x0c4b_406e_7ef0_17a8),
    ("canyon", 53, 0, 0xc9e5_690e_bdfe_b485),
    ("classic", 440, 1460, 0x7f15_68a0_bfac_b7f7),
    ("endless", 513, 2100, 0xfd16_4d74_cb26_661d),
];

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0").join(name)
}

/// The game writes to any folder that it opens, so the tests open a copy.
fn copy_of_data() -> TempDir {
    let copy = TempDir::new().unwrap();
    copy_folder(&kept("data"), copy.path());
    copy
}

fn open_with_no_notice(data: &TempDir) -> Saves {
    let mut saves = Saves::open(Some(data.path().into()));
    saves.flush();
    assert!(saves.notices.is_empty(), "{:?}", saves.notices);
    saves
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "-".to_string(), |value| value.to_string())
}

fn describe_table(table: &Table) -> String {
    let ids = [&table.stage, &table.ship, &table.second_ship, &table.difficulty].map(|id| or_dash(id.as_deref()));
    format!("{} {} {}", table.mode, or_dash(table.day), ids.join(" "))
}

/// The scores, and the best run on each course, in the form of [`SCORES`].
fn describe_entries(saves: &Saves) -> [Vec<String>; 2] {
    [&saves.scores.entries, &saves.progress.courses].map(|entries| {
        let mut lines = Vec::new();
        for entry in entries {
            lines.push(format!(
                "{}: {}, seed {}, score {}, {} ticks, {:?}, {} continues, speed {}",
                describe_table(&entry.table),
                entry.name,
                entry.seed,
                entry.score,
                entry.ticks,
                entry.outcome,
                entry.continues,
                or_dash(entry.slowed),
            ));
        }
        lines
    })
}

fn assert_settings(settings: &Settings) {
    assert_eq!(settings.language, "en");
    assert_eq!(settings.name, "Wren 7");
    assert_eq!((settings.music_volume, settings.sound_volume), (30, 90));
    assert_eq!((settings.fullscreen, settings.vsync, settings.frame_cap), (false, false, 30));
    assert_eq!(settings.window, [280, 420]);
    assert_eq!((settings.layout.dead_zone, settings.layout.sensitivity), (25, 120));
    assert_eq!((settings.left_handed, settings.vibration), (true, false));
    assert_eq!((settings.speed, settings.auto_break), (90, true));
    assert_eq!((settings.dim_background, settings.high_contrast), (true, true));
    assert_eq!((settings.shake, settings.flashes), (false, false));
    assert_eq!(settings.mods, ["my-mod"]);
    assert_eq!(settings.layout.keys, ["KeyX", "KeyC", "Tab", "KeyI", "KeyK", "KeyJ", "KeyL"]);
    assert_eq!(settings.layout.buttons, ["South", "RightTrigger", "Start"]);
}

fn assert_stages(saves: &Saves) {
    let progress = &saves.progress;
    assert_eq!(format!("{:?}", progress.reached), r#"{"dawn": {"albatross": 3, "barge": 2}, "sea": {}}"#);
    assert_eq!(format!("{:?}", progress.cleared), r#"{"dawn": {"easy"}}"#);
}

#[test]
fn the_releases_settings_and_keys_are_read() {
    let data = copy_of_data();
    let saves = open_with_no_notice(&data);
    assert_settings(&saves.settings);
    assert_eq!(saves.active_mods().mods, [data.path().join("mods").join("my-mod")]);
}

#[test]
fn changing_one_setting_keeps_the_releases_others() {
    let data = copy_of_data();
    let mut saves = open_with_no_notice(&data);
    saves.change_settings(|settings| settings.music_volume = 70);
    saves.flush();
    let mut settings = open_with_no_notice(&data).settings.clone();
    assert_eq!(settings.music_volume, 70);
    settings.music_volume = 30;
    assert_settings(&settings);
}

#[test]
fn the_releases_scores_and_progress_are_read() {
    let data = copy_of_data();
    let saves = open_with_no_notice(&data);
    let [scores, courses] = describe_entries(&saves);
    assert_eq!(scores, SCORES);
    assert_eq!(courses, [CANYON_BEST]);
    assert_eq!(saves.scores.tables().count(), 6);
    assert_stages(&saves);
}

#[test]
fn each_of_the_releases_scores_leads_to_its_replay() {
    let data = copy_of_data();
    let saves = open_with_no_notice(&data);
    let store = saves.store().unwrap();
    assert_eq!(store.list("replays").len(), 10);
    for entry in saves.scores.entries.iter().chain(&saves.progress.courses) {
        let replay = Replay::load(&store.replay_path(&entry.replay)).unwrap();
        assert_eq!((replay.header.began, replay.header.score), (entry.began, entry.score));
    }
}

#[test]
fn the_releases_suspended_runs_are_read() {
    let data = copy_of_data();
    let saves = open_with_no_notice(&data);
    let headers = saves.suspended.iter().map(|run| &run.header);
    let mut runs: Vec<_> = headers.map(|run| (run.options.mode.as_str(), run.ticks, run.score, run.checksum)).collect();
    // Their order goes by the files' dates, which git doesn't keep.
    runs.sort_unstable();
    assert_eq!(runs, SUSPENDED);
}

#[test]
fn continue_returns_to_the_tick_that_the_release_saved_and_goes_on_under_its_rules() {
    for (mode, ticks, score, checksum) in SUSPENDED {
        let data = copy_of_data();
        let mut game = Game::whole(&BUILT_IN, Some(data.path()));
        game.change::<Saves>().suspended.retain(|run| run.header.options.mode == mode);
        game.press(&[KeyCode::Enter]);
        game.frames(10);
        assert_eq!((game.screen(), game.tick(), game.run().score), (Screen::Paused, ticks, score), "{mode}");
        assert_eq!(game.checksum(), checksum, "{mode}");
        game.press(&[KeyCode::Enter; 2]);
        game.frames(5);
        crate::engine::tick::run_now(game.world_mut(), crate::screens::pause_and_save);
        assert!(game.get::<Saves>().notices.is_empty(), "{mode}");
        let saved = Saves::open(Some(data.path().into()))
            .suspended
            .into_iter()
            .find(|run| run.header.options.mode == mode)
            .unwrap();
        assert!(saved.header.rules == RulesVersion(1) && saved.header.ticks > ticks, "{mode}");
        assert_eq!(saved.verify(|_| {}).unwrap().1, Ok(()), "{mode}");
    }
}

#[test]
fn finishing_another_run_keeps_all_that_the_release_saved() {
    let data = copy_of_data();
    let mut game = Game::playing(&BUILT_IN, Some(data.path()), &RunOptions::new("canyon", 1));
    game.tap(Vec2::ZERO);
    game.until_screen(Screen::Results);
    game.change::<Saves>().flush();

    let saves = open_with_no_notice(&data);
    let [mut scores, mut courses] = describe_entries(&saves);
    assert_eq!((scores.len(), courses.len()), (9, 2));
    scores.retain(|line| !line.contains("seed 1,"));
    courses.retain(|line| !line.contains("seed 1,"));
    assert_eq!(scores, SCORES);
    assert_eq!(courses, [CANYON_BEST]);
    assert_stages(&saves);
    assert_settings(&saves.settings);
    for folder in ["replays", "suspended"] {
        for file in fs::read_dir(kept("data").join(folder)).unwrap() {
            let name = file.unwrap().file_name();
            // The new run may take the place of the suspended run of its own mode.
            if !name.to_string_lossy().starts_with("canyon") {
                assert!(data.path().join(folder).join(&name).is_file(), "{name:?} is gone");
            }
        }
    }
}

fn is_built_in(kind: &str, id: &str) -> bool {
    match kind {
        "art" => BUILT_IN.art.contains_key(id),
        "bosses" => BUILT_IN.bosses.find(id).is_ok(),
        "difficulties" => BUILT_IN.difficulties.find(id).is_ok(),
        "formations" => BUILT_IN.formations.find(id).is_ok(),
        "guns" => BUILT_IN.guns.find(id).is_ok(),
        "modes" => BUILT_IN.modes.find(id).is_ok(),
        "music" => BUILT_IN.music.contains_key(id),
        "paths" => BUILT_IN.paths.find(id).is_ok(),
        "patterns" => BUILT_IN.patterns.find(id).is_ok(),
        "pickups" => BUILT_IN.pickups.find(id).is_ok(),
        "planes" => BUILT_IN.planes.find(id).is_ok(),
        "scenery" => BUILT_IN.sceneries.contains_key(id),
        "shots" => BUILT_IN.shots.find(id).is_ok(),
        "sounds" => BUILT_IN.sounds.contains_key(id),
        "stages" => BUILT_IN.stages.find(id).is_ok(),
        "text" => BUILT_IN.texts.has(id),
        _ => panic!("`{kind}` is not a kind of content"),
    }
}

#[test]
fn every_built_in_id_of_the_release_still_exists() {
    let ids: BTreeMap<String, Vec<String>> = serde_json::from_slice(&fs::read(kept("ids.json")).unwrap()).unwrap();
    assert_eq!(ids.values().map(Vec::len).sum::<usize>(), 837);
    for (kind, ids) in &ids {
        let gone: Vec<_> = ids.iter().filter(|id| !is_built_in(kind, id)).collect();
        assert!(gone.is_empty(), "{kind} has lost {gone:?}");
    }
}

#[test]
fn a_round_shot_misses_where_the_releases_square_one_hit_and_a_saved_run_keeps_its_rules() {
    let old = Replay::load(&kept("replays/large-radius.replay")).unwrap();
    let hits = |rules| {
        let mut world = crate::modes::headless(&old.setup().unwrap().under(rules));
        while old.feed(&mut world) && crate::step(&mut world) {}
        world.resource::<crate::Run>().hits_taken
    };
    assert_eq!([old.header.rules, RulesVersion::LATEST].map(hits), [1, 0]);
    assert_eq!(Replay::decode(&old.encode().unwrap()).unwrap().header.rules, RulesVersion(1));
}

#[test]
fn the_mods_run_that_a_correction_changes_is_the_releases_under_its_rules() {
    let results: serde_json::Value = serde_json::from_slice(&fs::read(kept("simulated.json")).unwrap()).unwrap();
    let expected = &results["--mode sampler-rounds --stage sampler-waves --seed 20260101 --ticks 3000"];
    let content = crate::Content::load([kept("mod")]).unwrap().0;
    let options = RunOptions { stage: Some("sampler-waves".into()), ..RunOptions::new("sampler-rounds", 20_260_101) };
    let mut world = crate::modes::headless(&Setup::new(content, &options).unwrap().under(RulesVersion(1)));
    (0..3000).for_each(|_| _ = crate::step(&mut world));
    assert_eq!(format!("{:016x}", crate::checksum(&mut world)), expected["checksum"]);
}

#[test]
fn what_the_second_release_stored_is_read_and_its_mission_goes_on() {
    let data = TempDir::new().unwrap();
    copy_folder(&kept("../0.2.0/data"), data.path());
    let saves = open_with_no_notice(&data);
    let Settings { language, name, text_size, music_volume, .. } = &saves.settings;
    assert_eq!((&**language, &**name, *text_size, *music_volume), ("fr", "Odo 云", 115, 40));
    let scores: BTreeMap<_, _> = saves.scores.entries.iter().map(|entry| (&*entry.table.mode, entry.score)).collect();
    let expected = [("campaign", 5600), ("canyon", 0), ("classic", 3850), ("daily", 12_420), ("endless", 6390)];
    assert_eq!(scores, expected.into());
    for entry in &saves.scores.entries {
        let replay = saves.store().unwrap().load_replay(&entry.replay).unwrap();
        assert_eq!((replay.header.score, replay.verify(|_| {}).unwrap().1), (entry.score, Ok(())));
    }
    let (logbook, progress) = (&saves.logbook, &saves.progress);
    assert_eq!((logbook.days[&20_261_231].score, logbook.drills.len(), logbook.missions["streaming"]), (12_420, 9, 0));
    assert!(progress.reached.contains_key("dusk") && progress.courses.len() == 1);

    let mut game = Game::whole(&BUILT_IN, Some(data.path()));
    game.press(&[KeyCode::Enter]);
    assert_eq!((game.screen(), game.tick(), game.checksum()), (Screen::Paused, 2286, 0x90a6_cbbe_3940_40ac));
}
