//! Mods as a player meets them.

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};

use super::rig::{BUILT_IN, Game, folder, modded};
use crate::engine::setup::Setup;
use crate::save::Saves;

#[test]
fn a_mod_that_lies_a_folder_deeper_can_be_switched_on_and_an_empty_one_cannot() {
    let data = folder(&[("mods/a/planes/notes.txt", ""), ("mods/b/b-main/difficulties/mild.ron", "(rank: 0.1)")]);
    let mut game = Game::whole(&BUILT_IN, Some(data.path()));
    game.press(&[ArrowUp, ArrowLeft, Enter, Enter, ArrowDown, Enter]);
    assert_eq!(game.get::<Saves>().settings.mods, ["b"]);
}

#[test]
fn practice_offers_a_mods_stage_that_has_not_been_reached() {
    let content = modded(&[("stages/seventh.ron", "(order: 7, timeline: [Wait(9)])")]);
    let mut game = Game::whole(&content, None);
    game.press(&[ArrowUp, ArrowUp, ArrowLeft, Enter]);
    // From Fly, up leads to where to start, and then to the stage.
    game.press(&[ArrowUp, ArrowUp, ArrowRight, ArrowDown, ArrowDown, Enter]);
    assert_eq!(game.get::<Setup>().options.stage.as_deref(), Some("seventh"));
}
