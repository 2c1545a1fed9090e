use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, LAB, lab, stage};
use crate::engine::input::{Bind, Layout, PointerAction, PointerEvent};
use crate::engine::objects::{Gun, Place, Plane, Player};
use crate::engine::setup::RunOptions;
use crate::screens::Screen;

const START: Vec2 = Vec2::new(0.0, -240.0);

#[test]
fn a_drag_centres_the_plane_on_the_pointer_and_keeps_it_in_the_field() {
    let mut game = lab();
    game.mouse_to(START + 20.0);
    game.mouse(true);
    game.frames(3);
    assert_eq!(game.at(), START + 20.0);
    game.mouse_to(Vec2::new(900.0, 100.0));
    game.frames(3);
    assert_eq!(game.at(), Vec2::new(212.0, 100.0));
    game.mouse(false);
    game.mouse_to(Vec2::ZERO);
    game.frames(6);
    assert_eq!(game.at(), Vec2::new(212.0, 100.0), "a release outside the window ends it");
}

#[test]
fn a_press_beside_the_plane_drags_nothing() {
    let mut game = lab();
    game.mouse_to(START + Vec2::X * 29.0);
    game.mouse(true);
    game.mouse_to(START + Vec2::X * 10.0);
    game.frames(6);
    assert_eq!(game.at(), START);
}

#[test]
fn the_pointer_is_true_in_any_window() {
    // The logical pixels of the plane, and of (100, 100), worked out by hand.
    let windows = [
        ((480, 720, 1.0), (240.0, 600.0), (340.0, 260.0)),
        ((1920, 1080, 1.0), (960.0, 900.0), (1110.0, 390.0)),
        ((1920, 1080, 1.5), (640.0, 600.0), (740.0, 260.0)),
        ((960, 1528, 2.0), (240.0, 644.0), (340.0, 304.0)),
    ];
    for ((width, height, scale), plane, goal) in windows {
        let mut game = lab();
        game.resize(width, height, scale);
        game.cursor_to(plane.into());
        game.mouse(true);
        game.cursor_to(goal.into());
        game.frames(3);
        assert_eq!(game.at(), Vec2::splat(100.0), "{width}x{height} at {scale}");
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<(PointerAction, Vec2)>);

#[test]
fn mouse_and_touch_give_a_binding_the_same_events_until_it_is_removed() {
    let (mut game, to) = (lab(), Vec2::splat(5.0));
    let enemy = game.enemy("plain", Vec2::ZERO, Vec2::ZERO);
    game.mouse_to(Vec2::ZERO);
    game.frames(1);
    let listen = |event: On<PointerEvent>, mut heard: ResMut<Heard>| heard.0.push((event.action, event.at));
    let binding = game.init_resource::<Heard>().world_mut().commands().bind(enemy, listen);
    game.world_mut().flush();
    game.mouse(true);
    game.mouse_to(to);
    game.mouse(false);
    [(Started, Vec2::ZERO), (Moved, to), (Ended, to)].into_iter().for_each(|(phase, at)| game.touch(4, phase, at));
    game.frames(1);
    let once = [
        (PointerAction::Press, Vec2::ZERO),
        (PointerAction::Move, to),
        (PointerAction::Release, to),
        (PointerAction::Click, to),
    ];
    assert_eq!(game.get::<Heard>().0, [once, once].concat());
    game.world_mut().commands().unbind(binding);
    game.world_mut().flush();
    game.click(to);
    assert_eq!(game.get::<Heard>().0.len(), 8);
}

#[test]
fn a_second_finger_does_not_steal_the_drag_and_a_cancel_ends_it() {
    let mut game = lab();
    game.touch(1, Started, START);
    game.touch(2, Started, START + 5.0);
    game.touch(2, Moved, Vec2::ZERO);
    game.touch(1, Moved, START + 50.0);
    game.frames(3);
    game.touch(1, Canceled, Vec2::ZERO);
    game.touch(1, Moved, Vec2::ZERO);
    game.frames(6);
    assert_eq!(game.at(), START + 50.0);
}

#[test]
fn arrows_wasd_and_a_stick_fly_alike_and_diagonals_are_no_faster() {
    let flown = |steer: &dyn Fn(&mut Game)| {
        let mut game = lab();
        steer(&mut game);
        game.frames(30);
        game.at() - START
    };
    let keys = |keys: &[KeyCode]| flown(&|game| keys.iter().for_each(|key| game.key(*key, true)));
    let stick = |way: Vec2| {
        flown(&|game| {
            let gamepad = game.plug_in();
            game.lean(gamepad, way);
        })
    };
    assert!(keys(&[KeyCode::ArrowRight]).distance(Vec2::X * 180.0) < 0.01);
    assert_eq!([keys(&[KeyCode::KeyD]), stick(Vec2::X)], [keys(&[KeyCode::ArrowRight]); 2]);
    assert!((175.0..=180.0).contains(&keys(&[KeyCode::KeyA, KeyCode::ArrowUp]).length()));
    assert_eq!(stick(Vec2::X * 0.19), Vec2::ZERO);
}

#[test]
fn a_press_between_two_steps_is_not_lost() {
    let mut game = lab();
    game.press(&[KeyCode::ArrowUp]);
    game.frames(1);
    assert!(game.at().y > START.y);
}

#[test]
fn escape_p_start_and_loss_of_focus_pause_and_leave_no_key_stuck() {
    let mut game = Game::playing(&LAB, None, &RunOptions::new("classic", 0));
    let gamepad = game.plug_in();
    let ways: [&dyn Fn(&mut Game); 4] = [
        &|game| game.press(&[KeyCode::Escape]),
        &|game| game.press(&[KeyCode::KeyP]),
        &|game| game.push(gamepad, GamepadButton::Start),
        &|game| {
            game.key(KeyCode::ArrowLeft, true);
            game.lose_focus();
        },
    ];
    for pause in ways {
        let tick = game.tick();
        pause(&mut game);
        game.frames(10);
        assert_eq!((game.screen(), game.tick()), (Screen::Paused, tick));
        game.press(&[KeyCode::Escape]);
        game.frames(10);
        assert!(game.tick() > tick && game.at() == START);
    }
    game.world_mut().despawn(gamepad);
    game.frames(1);
    assert_eq!(game.screen(), Screen::Paused, "losing a gamepad pauses");
}

#[test]
fn a_click_enter_or_south_restarts_but_the_release_of_the_last_drag_does_not() {
    let mut game = Game::playing(&LAB, None, &RunOptions::new("classic", 0));
    let gamepad = game.plug_in();
    let ways: [&dyn Fn(&mut Game); 4] = [
        &|game| game.click(Vec2::ZERO),
        &|game| game.tap(Vec2::splat(200.0)),
        &|game| game.press(&[KeyCode::Enter]),
        &|game| game.push(gamepad, GamepadButton::South),
    ];
    for restart in ways {
        game.mouse_to(START);
        game.mouse(true);
        game.mouse_to(Vec2::ZERO);
        game.frames(3);
        game.own::<Plane>().hp = 0;
        game.until_screen(Screen::Results);
        game.mouse(false);
        game.frames(5);
        assert_eq!(game.screen(), Screen::Results);
        restart(&mut game);
        assert!(game.screen() == Screen::Flying && game.tick() < 5 && game.run().hp[0] == 6);
    }
}

#[test]
fn outside_classic_a_drag_is_relative_and_reverses_at_an_edge_at_once() {
    let mut game = Game::engine(&BUILT_IN, &stage("dawn"));
    game.change::<Layout>().sensitivity = 200;
    game.touch(1, Started, Vec2::splat(100.0));
    game.touch(1, Moved, Vec2::new(110.0, 120.0));
    game.touch(1, Ended, Vec2::new(110.0, 120.0));
    game.touch(2, Started, Vec2::new(-200.0, 0.0));
    game.frames(1);
    assert_eq!(game.at(), START + Vec2::new(20.0, 40.0));
    game.touch(2, Moved, Vec2::new(200.0, 0.0));
    game.frames(1);
    let edge = game.at().x;
    game.touch(2, Moved, Vec2::new(195.0, 0.0));
    game.frames(1);
    assert_eq!(game.at().x, edge - 10.0);
    assert!(game.own::<Player>().charge > 0, "one finger never Breaks");
    game.touch(3, Started, Vec2::ZERO);
    game.frames(1);
    assert_eq!((game.at().x, game.own::<Player>().charge), (edge - 10.0, 0));
}

#[test]
fn a_mouse_steers_with_no_button_breaks_with_the_left_and_focuses_with_the_right() {
    let mut game = Game::engine(&BUILT_IN, &stage("dawn"));
    game.mouse_by(-60.0, 0.0);
    game.frames(1);
    assert_eq!(game.at().x, -60.0);
    let gun = game.own::<Gun>().kind;
    game.mouse_button(MouseButton::Right, true);
    game.mouse_by(-60.0, 0.0);
    game.mouse(true);
    game.frames(1);
    assert!((-90.0..-70.0).contains(&game.at().x) && game.own::<Gun>().kind != gun);
    assert_eq!(game.own::<Player>().charge, 0);
}

#[test]
fn the_newest_gamepad_flies_the_second_plane() {
    for gamepads in 1..=2 {
        let mut game = Game::engine(&BUILT_IN, &RunOptions { second_ship: Some("kestrel".into()), ..stage("dawn") });
        let pads: Vec<_> = (0..gamepads).map(|_| game.plug_in()).collect();
        if gamepads == 1 {
            game.key(KeyCode::ArrowUp, true)
        } else {
            game.lean(pads[0], Vec2::Y)
        }
        game.lean(pads[gamepads - 1], Vec2::NEG_Y);
        game.frames(10);
        game.push(pads[gamepads - 1], GamepadButton::South);
        let second = game.seat(1);
        assert!(game.at().y > START.y + 40.0 && game.part::<Place>(second).at.y < START.y - 40.0);
        assert!(game.own::<Player>().charge > 0 && game.part::<Player>(second).charge == 0);
    }
}
