//! The game on one thread, as a browser has it.

use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, folder};
use crate::display::{Atlas, Ghost};
use crate::engine::setup::RunOptions;
use crate::platform::run_jobs_in_slices;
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
    game.until(|game| !game.get::<Ghost>().0.is_empty());
    assert!((20..=ticks).contains(&game.get::<Ghost>().0.len()));
    game.resize(960, 1440, 2.0);
    assert!(!game.get::<Atlas>().is_current());
    game.until(|game| game.get::<Atlas>().is_current());
}
