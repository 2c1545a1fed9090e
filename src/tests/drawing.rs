use std::time::Duration;

use bevy::prelude::*;

use super::rig::{FRAME, Game, LAB, flat, modded, stage};
use crate::display::Atlas;
use crate::engine::objects::{Plane, Side};
use crate::engine::rendering::Scene;
use crate::engine::setup::RunOptions;
use crate::save::Saves;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn lab() -> Game {
    let mut game = Game::playing(&LAB, None, &RunOptions::new("classic", 0));
    game.frames(300);
    game
}

pub fn settle(game: &mut Game) {
    game.frame(Duration::ZERO);
    while !game.get::<Atlas>().is_current() {
        game.frame(Duration::ZERO);
        std::thread::yield_now();
    }
}

#[test]
fn shots_lie_under_the_player_and_the_player_under_enemies() {
    let mut game = lab();
    let at = game.at();
    game.own::<Plane>().hitbox = Vec2::splat(20.0);
    game.shot("plain", Side::Player, at - Vec2::X * 20.0, Vec2::ZERO);
    game.enemy("plain", at + Vec2::X * 40.0, Vec2::ZERO);
    game.frames(6);
    assert_eq!([-50.0, 0.0, 22.0].map(|x| game.colour(at + Vec2::X * x)), [BLUE, GREEN, RED]);
}

#[test]
fn the_plane_is_drawn_under_the_pointer_before_movement_has_run() {
    let mut game = lab();
    let at = game.at();
    game.mouse_to(at);
    game.mouse(true);
    game.mouse_to(Vec2::splat(100.0));
    game.frame(Duration::ZERO);
    assert_eq!((game.at(), game.colour(Vec2::splat(100.0))), (at, GREEN));
}

#[test]
fn every_frame_draws_a_plane_a_little_farther() {
    let mut game = lab();
    game.enemy("plain", Vec2::new(-200.0, 100.0), Vec2::new(480.0, 0.0));
    game.frames(6);
    let edges = [(); 9].map(|()| {
        game.frame(FRAME / 2);
        let picture = game.picture();
        (0..480)
            .rfind(|x| picture.pixel(*x, 260).is_some_and(|pixel| pixel.red() == 255 && pixel.green() == 0))
            .unwrap()
    });
    assert!(edges.windows(2).all(|pair| (3..=5).contains(&(pair[1] - pair[0]))), "{edges:?}");
}

#[test]
fn what_is_off_the_field_is_not_drawn() {
    let mut game = lab();
    game.resize(960, 720, 1.0);
    game.enemy("plain", Vec2::new(240.0, 0.0), Vec2::ZERO);
    game.enemy("plain", Vec2::new(0.0, 440.0), Vec2::ZERO);
    game.frames(6);
    assert_eq!((game.get::<Scene>().planes.len(), game.colour(Vec2::X * 230.0)), (2, RED));
    assert_ne!(game.colour(Vec2::X * 250.0), RED);
}

#[test]
fn the_header_shows_one_icon_a_hit_point() {
    let mut game = lab();
    game.own::<Plane>().hp = 4;
    game.frames(3);
    let lit = [0u8, 1, 2, 3, 4, 5].map(|icon| game.colour(Vec2::new(-218.0 + 22.0 * f32::from(icon), 337.0))[0] > 180);
    assert_eq!(lit, [true, true, true, true, false, false]);
}

#[test]
fn f3_draws_hitboxes_in_red() {
    let mut game = lab();
    let edge = game.at() + Vec2::X * 27.5;
    assert_eq!(game.colour(edge), GREEN);
    game.press(&[KeyCode::F3]);
    assert_eq!(game.colour(edge), RED);
}

#[test]
fn art_is_rasterised_at_the_displays_density() {
    let mut game = lab();
    game.resize(1440, 2160, 3.0);
    settle(&mut game);
    assert_eq!(game.get::<Atlas>().art("red").pixels, Vec2::new(144.0, 120.0));
}

#[test]
fn tiles_are_crisp_and_without_gaps_at_every_scale_factor() {
    let tile = flat("#f00", 60, 30);
    let content = modded(&[("art/ground-top.svg", &tile), ("art/ground-fill.svg", &tile)]);
    let mut game = Game::playing(&content, None, &RunOptions { invulnerable: true, ..RunOptions::new("canyon", 0) });
    game.press(&[KeyCode::Space]);
    for scale in [1.0, 1.5, 2.0, 3.0] {
        game.resize((480.0 * scale) as u32, (720.0 * scale) as u32, scale);
        settle(&mut game);
        for _ in 0..3 {
            game.press(&[KeyCode::Space]);
            game.frame(FRAME / 3);
            let (picture, top) = (game.picture(), (660.0 * scale) as u32);
            let red = |x, y| picture.pixel(x, y).is_some_and(|pixel| [pixel.red(), pixel.green(), pixel.blue()] == RED);
            assert!((top..picture.height()).all(|y| (0..picture.width()).all(|x| red(x, y))), "at {scale}");
            assert!(picture.pixel(9, top - 1).is_some_and(|pixel| pixel.green() > 30), "at {scale}");
        }
    }
}

#[test]
fn the_background_can_be_dimmed_and_shots_given_high_contrast() {
    let content = modded(&[("art/orb.svg", &flat("#00f", 18, 18)), ("stages/calm.ron", "(timeline: [Wait(9)])")]);
    let mut game = Game::playing(&content, None, &stage("calm"));
    game.shot("orb", Side::Enemy, Vec2::X * 100.0, Vec2::ZERO);
    game.frames(3);
    let sky = game.colour(Vec2::X * -100.0);
    assert_eq!(game.colour(Vec2::X * 100.0), BLUE);
    game.change::<Saves>().change_settings(|settings| (settings.dim_background, settings.high_contrast) = (true, true));
    game.frame(Duration::ZERO);
    assert!(game.colour(Vec2::X * -100.0)[2] < sky[2] / 3 * 2 && game.colour(Vec2::X * 100.0) == [255; 3]);
}
