//! What can't be written is kept and tried again, and the player is warned before quitting without it.

use std::path::Path;
use std::time::Duration;

use KeyCode::{ArrowDown as DOWN, Enter as ENTER, Escape as ESCAPE};
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowCloseRequested};

use super::rig::{BUILT_IN, Game, folder};
use super::saves::{finish, open, run, score, scores, suspended, told};
use crate::engine::objects::Plane;
use crate::engine::setup::{RunOptions, Start};
use crate::engine::view::Handheld;
use crate::platform::storage_faults::StorageFault;
use crate::save::Saves;
use crate::screens::Screen;

fn retry(saves: &mut Saves) {
    saves.retry();
    saves.flush();
}

#[test]
fn a_failed_write_is_tried_again_ever_more_slowly_and_the_player_hears_of_each_change_once() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    for points in [5, 6] {
        let fault = StorageFault::of_everything(data.path());
        score(&mut saves, points);
        let notices = told(&saves).len();
        let mut is_retried = || {
            let before = fault.operations().len();
            saves.update(Duration::from_secs(1));
            saves.flush();
            fault.operations().len() > before
        };
        assert_eq!((1..=100).filter(|_| is_retried()).collect::<Vec<_>>(), [1, 3, 7, 15, 31, 61, 91]);
        assert!(told(&saves).contains(&"notice-unsaved") && told(&saves).len() == notices && !saves.can_write());
        drop(fault);
        saves.update(Duration::from_secs(30));
        saves.flush();
        assert!(told(&saves) == ["notice-saved"] && saves.can_write());
        assert_eq!(scores(&open(data.path()))[0], points);
    }
}

#[test]
fn a_score_from_a_full_disk_is_written_when_the_game_ends() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    let fault = StorageFault::of_everything(data.path());
    score(&mut saves, 5);
    drop(fault);
    drop(saves);
    assert_eq!(scores(&open(data.path())), [5]);
}

#[test]
fn late_writes_merge_with_what_another_copy_has_saved_meanwhile() {
    let data = folder(&[]);
    let mut late = open(data.path());
    let fault = StorageFault::of_everything(data.path());
    late.change_settings(|settings| settings.music_volume = 10);
    score(&mut late, 5);
    late.suspend(run("campaign", 1, 10));
    late.suspend(run("endless", 2, 10));
    late.flush();
    drop(fault);

    let mut other = open(data.path());
    other.change_settings(|settings| settings.sound_volume = 20);
    other.suspend(run("campaign", 1, 20));
    other.suspend(run("endless", 3, 10));
    score(&mut other, 6);
    retry(&mut late);

    let saves = open(data.path());
    assert_eq!((saves.settings.music_volume, saves.settings.sound_volume), (10, 20));
    assert_eq!((scores(&saves), suspended(&saves)), (vec![6, 5], vec![(1, 20), (3, 10)]));
    assert_eq!(saves.store().unwrap().list("replays")[2..], ["0000000000002-endless-unfinished.replay"]);
}

#[test]
fn files_that_could_not_be_read_at_the_start_are_added_to_and_not_replaced() {
    let data = folder(&[]);
    let mut saves = open(data.path());
    saves.change_settings(|settings| settings.music_volume = 10);
    finish(&mut saves, run("canyon", 1, 10), true);
    saves.flush();
    let fault = StorageFault::of_everything(data.path());
    let mut saves = open(data.path());
    assert!(saves.scores.entries.is_empty() && told(&saves).contains(&"notice-unreadable"));
    drop(fault);
    saves.change_settings(|settings| settings.sound_volume = 20);
    finish(&mut saves, run("canyon", 2, 20), true);
    saves.flush();
    let saves = open(data.path());
    assert_eq!((saves.settings.music_volume, scores(&saves), saves.progress.courses.len()), (10, vec![20, 10], 2));
}

fn flying(data: &Path) -> Game {
    let mut game = Game::playing(&BUILT_IN, Some(data), &RunOptions::new("classic", 1));
    game.frames(10);
    game
}

/// On the title screen, after a run that could not be saved.
fn with_unsaved_score(data: &Path) -> (Game, StorageFault) {
    let mut game = flying(data);
    let fault = StorageFault::of_everything(data);
    game.own::<Plane>().hp = 0;
    game.until_screen(Screen::Results);
    game.press(&[ESCAPE]);
    game.change::<Saves>().flush();
    (game, fault)
}

fn close_window(game: &mut Game) {
    game.send(WindowCloseRequested { window: Entity::PLACEHOLDER });
    game.frames(1);
}

fn is_warning(game: &Game) -> bool {
    game.screen() == Screen::Unsaved && game.should_exit().is_none()
}

#[test]
fn every_way_of_quitting_warns_of_an_unsaved_score_and_can_go_ahead() {
    let data = folder(&[]);
    let (mut game, _fault) = with_unsaved_score(data.path());
    let ways: [fn(&mut Game); 3] = [
        |game| game.press(&[KeyCode::ArrowUp, KeyCode::ArrowRight, ENTER]),
        close_window,
        |game| {
            game.insert_resource(Handheld);
            game.back();
        },
    ];
    for quit in ways {
        assert_eq!(game.screen(), Screen::Title);
        quit(&mut game);
        assert!(is_warning(&game));
        assert_eq!(game.get::<Saves>().unsaved().unwrap().kinds, ["replays", "scores"]);
        game.back();
    }
    close_window(&mut game);
    game.press(&[DOWN, DOWN, ENTER]);
    assert_eq!(game.should_exit(), Some(AppExit::Success));
}

#[test]
fn closing_the_window_in_flight_warns_pauses_and_saves_on_a_second_try() {
    let data = folder(&[]);
    let mut game = flying(data.path());
    let (fault, tick) = (StorageFault::of_everything(data.path()), game.tick());
    close_window(&mut game);
    close_window(&mut game);
    game.press(&[ENTER]);
    assert!(is_warning(&game) && game.get::<Saves>().unsaved().is_some());
    game.press(&[ESCAPE]);
    assert_eq!((game.screen(), game.tick()), (Screen::Paused, tick));

    close_window(&mut game);
    drop(fault);
    game.press(&[ENTER]);
    assert!(is_warning(&game) && told(game.get::<Saves>()) == ["notice-saved"]);
    assert_eq!(open(data.path()).suspended[0].header.ticks, tick);
    game.press(&[ENTER]);
    assert_eq!(game.should_exit(), Some(AppExit::Success));
}

#[test]
fn the_replay_of_a_practice_run_is_warned_of_too() {
    let data = folder(&[]);
    let options = RunOptions { start: Some(Start::default()), ..RunOptions::new("campaign", 1) };
    let mut game = Game::playing(&BUILT_IN, Some(data.path()), &options);
    game.frames(5);
    let _fault = StorageFault::of_everything(data.path());
    close_window(&mut game);
    assert!(is_warning(&game) && game.get::<Saves>().unsaved().unwrap().kinds == ["replays"]);
}

#[test]
fn once_the_fault_has_passed_quitting_or_going_to_the_background_saves_with_no_warning() {
    for quits in [true, false] {
        let data = folder(&[]);
        let (mut game, fault) = with_unsaved_score(data.path());
        drop(fault);
        if quits {
            close_window(&mut game);
        } else {
            game.send(AppLifecycle::Suspended);
            game.frames(1);
        }
        assert_eq!((game.screen(), game.should_exit().is_some()), (Screen::Title, quits));
        assert_eq!(open(data.path()).scores.entries.len(), 1);
    }
}
