//! A player's data moves to another device, and adds to what is there.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use KeyCode::{ArrowDown as DOWN, ArrowLeft as LEFT, ArrowUp as UP, Enter as ENTER, Escape as ESCAPE};
use bevy::prelude::*;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::rig::{BUILT_IN, Game, copy_folder, folder};
use crate::engine::setup::RunOptions;
use crate::replay::Replay;
use crate::save::{Archive, Saves, pack};
use crate::screens::Screen;

fn played_in_the_release() -> TempDir {
    let data = folder(&[]);
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0/data"), data.path());
    data
}

fn open(data: &TempDir) -> Saves {
    let mut saves = Saves::open(Some(data.path().into()));
    saves.flush();
    saves
}

fn export(data: &TempDir) -> Vec<u8> {
    pack(open(data).store().unwrap()).unwrap()
}

fn import(bytes: &[u8], data: &TempDir) {
    let mut saves = open(data);
    saves.import(Archive::read(bytes).unwrap(), None);
    saves.flush();
}

fn replays(data: &TempDir) -> BTreeMap<String, Vec<u8>> {
    let files = std::fs::read_dir(data.path().join("replays")).unwrap().map(|file| file.unwrap());
    let files = files.map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap()));
    files.filter(|(name, _)| name.ends_with(".replay")).collect()
}

/// Flies the campaign for a while longer, and pauses.
fn fly_on(game: &mut Game) -> Replay {
    game.frames(200);
    game.press(&[ESCAPE]);
    game.change::<Saves>().flush();
    game.get::<Saves>().suspended[0].clone()
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_settings_page_exports_all_and_a_new_device_imports_it() {
    let (old, new) = (played_in_the_release(), folder(&[]));
    let mut game = Game::whole(&BUILT_IN, Some(old.path()));
    game.press(&[UP, ENTER, LEFT, DOWN, ENTER]);
    game.change::<Saves>().flush();
    copy_folder(&old.path().join("transfer"), &new.path().join("transfer"));
    let mut game = Game::whole(&BUILT_IN, Some(new.path()));
    game.press(&[UP, ENTER, LEFT, DOWN, DOWN, ENTER]);
    game.change::<Saves>().flush();

    let (before, after) = (open(&old), open(&new));
    assert_eq!(
        (after.scores.entries.len(), replays(&new).len(), after.suspended.len()),
        (before.scores.entries.len(), 10, 4)
    );
    assert!(after.scores == before.scores && after.progress == before.progress && replays(&new) == replays(&old));
    assert!(before.suspended.iter().all(|run| after.suspended.contains(run)));
    assert_eq!((&*after.settings.name, &after.settings.layout), ("Wren 7", &before.settings.layout));
    assert_eq!((after.settings.frame_cap, after.settings.mods.len()), (0, 0), "these belong to the old device");
}

#[test]
fn an_import_overwrites_nothing_and_a_second_changes_nothing() {
    let (other, own) = (played_in_the_release(), folder(&[("settings.toml", "name = \"Mine\"\n")]));
    let mut game = Game::playing(&BUILT_IN, Some(own.path()), &RunOptions::new("classic", 3));
    game.until_screen(Screen::Results);
    crate::app::play(game.world_mut(), &RunOptions::new("campaign", 1)).unwrap();
    let (run, score) = (fly_on(&mut game), open(&own).scores.entries[0].clone());
    drop(game);
    let taken = replays(&other).into_keys().next().unwrap();
    std::fs::write(own.path().join("replays").join(&taken), run.encode().unwrap()).unwrap();
    let own_replays = replays(&own);

    import(&export(&other), &own);
    let (saves, all) = (open(&own), replays(&own));
    assert_eq!((&*saves.settings.name, saves.settings.music_volume), ("Mine", 30));
    assert!(saves.suspended.contains(&run) && saves.scores.entries.contains(&score));
    assert_eq!(saves.scores.entries.len(), open(&other).scores.entries.len() + 1);
    assert!(own_replays.iter().all(|(name, bytes)| all[name] == *bytes));
    let their_campaign = std::fs::read(other.path().join("suspended/campaign-5b53.replay")).unwrap();
    assert!(replays(&other).values().chain([&their_campaign]).all(|theirs| all.values().any(|kept| kept == theirs)));

    let once = export(&own);
    import(&export(&other), &own);
    assert!(export(&own) == once);
}

#[test]
fn a_run_that_went_on_elsewhere_goes_on_here_and_never_goes_back() {
    let (phone, desk) = (folder(&[]), folder(&[]));
    let mut game = Game::playing(&BUILT_IN, Some(phone.path()), &RunOptions::new("campaign", 1));
    fly_on(&mut game);
    let early = export(&phone);
    game.press(&[ENTER]);
    let later = fly_on(&mut game);
    for archive in [&early, &export(&phone), &early] {
        import(archive, &desk);
    }
    assert_eq!(open(&desk).suspended, [later]);
}

#[test]
fn a_folder_zipped_by_hand_is_read_and_its_names_are_never_paths() {
    let replay = include_bytes!("../../tests/replays/classic.replay");
    let bytes = zip_of(&[
        ("My data\\Settings.TOML", "\u{feff}name = \"Ada\"\r\n".as_bytes()),
        ("__MACOSX/._scores.json", b"\0"),
        ("replays/../../CON.replay", replay),
        ("replays/1-cut.replay", &replay[..20]),
        ("scores.json", b"{\n\"version\": 1,,"),
    ]);
    let faults = Archive::read(&bytes).unwrap().faults;
    assert!(faults.len() == 2 && faults[0].starts_with("replays/1-cut.replay: "), "{faults:?}");
    assert!(faults[1].starts_with("scores.json: ") && faults[1].contains("line 2"), "{faults:?}");
    let data = folder(&[]);
    import(&bytes, &data);
    let names: Vec<_> = replays(&data).into_keys().collect();
    assert!(names.len() == 1 && names[0].contains("-classic-"), "{names:?}");
    assert_eq!(open(&data).settings.name, "Ada");
    assert!(Archive::read(&zip_of(&[("holiday.jpg", b"")])).is_err_and(|cause| cause.contains("holds no settings")));
}
