//! The game on one thread, as a browser has it.

use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, folder};
use crate::director::Director;
use crate::display::{Atlas, Ghost};
use crate::engine::setup::RunOptions;
use crate::platform::run_jobs_in_slices;
use crate::replay::Replay;
use crate::save::Saves;
use crate::screens::Screen;

#[test]
fn art_saves_and_the_ghost_are_all_made_in_slices() {
    run_jobs_in_slices();
    let (data, options) = (folder(&[]), RunOptions::new("canyon", 4));
    let mut game = Game::playing(&BUILT_IN, Some(data.path()), &options);
    game.press(&[KeyCode::Space]);
    game.until_screen(Screen::Results);
    let ticks = game.tick() as usize;
    assert!(data.path().join("scores.json").exists());

    crate::app::play(game.world_mut(), &options).unwrap();
    game.until(|game| game.get::<Ghost>().ticks.len() == ticks + 1);
    game.resize(960, 1440, 2.0);
    assert!(!game.get::<Atlas>().is_current());
    game.until(|game| game.get::<Atlas>().is_current());
}

#[test]
fn continue_and_a_seek_take_many_frames_and_reach_the_same_tick() {
    run_jobs_in_slices();
    let whole = Replay::decode(include_bytes!("../../tests/replays/campaign.replay")).unwrap();
    let mut game = Game::whole(&BUILT_IN, None);
    crate::app::watch(game.world_mut(), whole).unwrap();
    game.change::<Director>().seeking_to = Some(30_000);
    game.frames(1);
    assert!((1..30_000).contains(&game.tick()));
    game.until(|game| game.get::<Director>().seeking_to.is_none());
    let moment = (game.tick(), game.checksum());
    let run = game.get::<Director>().recording.ending_at(moment.0, game.run(), moment.1);
    assert_eq!(moment.0, 30_000);

    let mut game = Game::whole(&BUILT_IN, None);
    game.shows_resuming = true;
    game.change::<Saves>().suspend(run.clone());
    game.press(&[KeyCode::Enter]);
    assert_eq!(game.screen(), Screen::Resuming);
    game.lose_focus();
    game.press(&[KeyCode::Escape]);
    assert_eq!((game.screen(), &game.get::<Saves>().suspended), (Screen::Title, &vec![run]), "leaving loses nothing");
    game.press(&[KeyCode::Enter]);
    game.until_screen(Screen::Paused);
    assert_eq!((game.tick(), game.checksum()), moment);
}
