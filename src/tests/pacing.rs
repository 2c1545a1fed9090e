//! Frames and ticks at other rates than 60, and frames that aren't drawn.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy::winit::{UpdateMode, WinitSettings};

use super::drawing::settle;
use super::rig::{BUILT_IN, FRAME, Game, stage};
use crate::director::Director;
use crate::display::{Cosmetics, Detail, DrawnInstant};
use crate::engine::objects::Side;
use crate::platform::WindowState;
use crate::save::Saves;
use crate::screens::Screen;
use crate::window::rest_plugin;

fn flying() -> Game {
    Game::playing(&BUILT_IN, None, &stage("dawn"))
}

#[test]
fn on_a_fast_display_a_shot_moves_as_far_in_each_frame() {
    for rate in [75, 90, 120, 144, 165, 240] {
        let mut game = flying();
        game.shot("orb", Side::Enemy, Vec2::new(-200.0, 200.0), Vec2::X * 300.0);
        game.frames(3);
        let place = |instant: DrawnInstant| {
            let shot = instant.scene.shots.iter().find(|shot| shot.side == Side::Enemy).unwrap();
            shot.position.at(instant.interpolation()).x
        };
        let places = (0..rate).map(|_| {
            game.frame(Duration::from_secs(1) / rate);
            game.world_mut().run_system_cached(place).unwrap()
        });
        let places: Vec<_> = places.collect();
        assert!(
            places.windows(2).all(|two| (two[1] - two[0] - 300.0 / rate as f32).abs() < 0.001),
            "{rate}: {places:?}"
        );
    }
}

#[test]
fn a_slow_device_loses_effects_and_keeps_the_pace() {
    let mut game = flying();
    (0..100).for_each(|_| game.frame(4 * FRAME));
    assert_eq!((game.get::<Cosmetics>().detail, game.tick()), (Detail::Low, 400));
}

fn rests_after_a_second(game: &mut Game) -> bool {
    settle(game);
    // This takes the new art, as a GPU would.
    game.picture();
    game.frames(60);
    let is_slowed = game.get::<WinitSettings>().focused_mode != UpdateMode::Continuous;
    let has_rested = (0..2).any(|_| {
        let is_resting = game.get::<WindowState>().is_resting;
        game.frame(Duration::ZERO);
        is_resting
    });
    assert_eq!(has_rested, is_slowed, "one frame in a second is drawn all the same");
    is_slowed
}

#[test]
fn a_pause_is_drawn_only_until_it_stands_still_and_again_for_any_change() {
    let mut game = flying();
    rest_plugin(&mut game);
    game.frames(300);
    assert!(!rests_after_a_second(&mut game));
    game.press(&[KeyCode::Escape]);
    game.frames(120);
    assert!(game.screen() == Screen::Paused && rests_after_a_second(&mut game));
    // Neither of these comes as an event of the window.
    let gamepad = game.plug_in();
    game.push(gamepad, GamepadButton::DPadDown);
    assert!(!game.get::<WindowState>().is_resting && rests_after_a_second(&mut game));
    game.change::<Saves>().notify_first("notice-saved", default(), default());
    game.frames(2);
    assert!(!game.get::<WindowState>().is_resting);
}

#[test]
fn the_timelines_pause_stands_still_however_uneven_its_frames_are() {
    let mut game = flying();
    rest_plugin(&mut game);
    game.frames(300);
    game.press(&[KeyCode::F3]);
    game.frames(2);
    game.press(&[KeyCode::KeyK]);
    assert!(rests_after_a_second(&mut game));
    (0..20).for_each(|frame| game.frame(Duration::from_millis(20 + frame % 2 * 100)));
    assert_eq!((game.screen(), game.get::<Director>().timeline_paused), (Screen::Flying, true));
    assert!(game.get::<WindowState>().still_for > Duration::from_secs(1));
}

#[test]
fn a_covered_window_neither_draws_nor_flies_until_it_is_seen_again() {
    let mut game = Game::whole(&BUILT_IN, None);
    rest_plugin(&mut game);
    let cover = |game: &mut Game, occluded| {
        game.send(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
        game.frames(2);
        let tick = game.tick();
        (rests_after_a_second(game), game.tick() - tick)
    };
    assert_eq!([true, false].map(|occluded| cover(&mut game, occluded)), [(true, 0), (false, 60)]);
}

#[test]
fn covering_a_flight_pauses_it() {
    let mut game = flying();
    rest_plugin(&mut game);
    game.send(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    game.frames(3);
    assert_eq!(game.screen(), Screen::Paused);
}
