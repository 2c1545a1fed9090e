//! No slip of a finger costs a player a run.

use KeyCode::{ArrowDown as DOWN, ArrowUp as UP, Enter as ENTER, Escape as ESCAPE};
use bevy::prelude::*;

use super::rig::{BUILT_IN, Game};
use crate::app;
use crate::director::{Director, RunPurpose};
use crate::engine::objects::Plane;
use crate::engine::setup::RunOptions;
use crate::replay::Replay;
use crate::save::Saves;
use crate::screens::Screen;

/// A campaign that is paused, and so saved, after twenty seconds.
fn paused_campaign() -> Game {
    let mut game = Game::playing(&BUILT_IN, None, &RunOptions::new("campaign", 1));
    game.frames(1200);
    game.press(&[ESCAPE]);
    game
}

fn saved(game: &Game) -> Replay {
    game.get::<Saves>().suspended[0].clone()
}

fn lose(game: &mut Game) {
    game.own::<Plane>().hp = 0;
    game.until_screen(Screen::Results);
}

#[test]
fn restarting_or_flying_anew_asks_first() {
    let mut game = paused_campaign();
    let run = saved(&game);
    game.press(&[DOWN, ENTER]);
    assert_eq!(game.screen(), Screen::Confirm);
    game.press(&[ENTER, UP, ENTER, DOWN, ENTER, ENTER]);
    assert_eq!((game.screen(), saved(&game)), (Screen::Confirm, run));
    game.press(&[DOWN, ENTER]);
    assert!(game.screen() == Screen::Flying && game.tick() < 5);
}

#[test]
fn restarting_after_a_take_over_goes_back_to_that_moment_as_practice() {
    let mut game = paused_campaign();
    let run = saved(&game);
    app::watch(game.world_mut(), run.clone()).unwrap();
    game.press(&[KeyCode::KeyL, KeyCode::KeyT]);
    let instant = (game.tick(), game.checksum());
    game.press(&[ENTER, UP]);
    game.frames(400);
    game.press(&[ESCAPE, DOWN, ENTER]);
    assert_eq!((game.screen(), game.get::<Director>().purpose), (Screen::Paused, RunPurpose::Practice));
    assert_eq!(((game.tick(), game.checksum()), saved(&game)), (instant, run));
}

#[test]
fn back_from_a_lost_runs_replay_is_its_results_with_their_continue() {
    let mut game = Game::playing(&BUILT_IN, None, &RunOptions::new("campaign", 1));
    game.until_screen(Screen::Results);
    let end = (game.tick(), game.checksum());
    game.frames(30);
    game.click(Vec2::Y * -312.0);
    assert_eq!(game.screen(), Screen::Viewer);
    game.frames(30);
    game.press(&[ESCAPE]);
    assert_eq!(
        (game.screen(), game.get::<Director>().purpose, (game.tick(), game.checksum())),
        (Screen::Results, RunPurpose::Play, end)
    );
}

#[test]
fn a_key_that_is_held_from_play_leaves_the_end_screen_alone() {
    let mut game = Game::playing(&BUILT_IN, None, &RunOptions::new("classic", 1));
    game.key(UP, true);
    game.frames(5);
    lose(&mut game);
    game.frames(1);
    game.repeat(UP);
    game.press(&[ENTER]);
    assert_eq!(game.screen(), Screen::Flying);
}

#[test]
fn steady_tapping_does_not_skip_canyons_end_screen() {
    let mut game = Game::playing(&BUILT_IN, None, &RunOptions::new("canyon", 1));
    game.tap(Vec2::ZERO);
    game.until_screen(Screen::Results);
    for (gap, screen) in [(16, Screen::Results); 6].into_iter().chain([(30, Screen::Flying)]) {
        game.frames(gap);
        game.tap(Vec2::ZERO);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn pause_can_be_bound_to_a_key_that_menus_use() {
    let mut game = Game::playing(&BUILT_IN, None, &RunOptions::new("campaign", 1));
    game.change::<Saves>().change_settings(|settings| settings.layout.keys[2] = "Enter".into());
    game.frames(1);
    for screen in [Screen::Paused, Screen::Flying] {
        game.press(&[ENTER]);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn the_viewer_says_when_a_replay_does_not_play_as_recorded() {
    let mut game = paused_campaign();
    let mut run = saved(&game);
    run.header.score += 1;
    app::watch(game.world_mut(), run).unwrap();
    super::workshop::wait(&mut game, |game| {
        game.get::<Saves>().notices.iter().any(|notice| notice.text == "notice-altered")
    });
}

#[test]
fn a_tap_on_the_viewers_faded_controls_only_brings_them_back() {
    let mut game = paused_campaign();
    let run = saved(&game);
    app::watch(game.world_mut(), run).unwrap();
    game.frames(300);
    for screen in [Screen::Viewer, Screen::Paused] {
        game.tap(Vec2::new(100.0, -312.0));
        assert_eq!(game.screen(), screen);
    }
}
