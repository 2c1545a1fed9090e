use bevy::prelude::*;
use bevy::window::WindowMoved;

use super::rig::{BUILT_IN, Game, lab, stage};
use crate::engine::input::{Capture, KeyLabels, Layout};
use crate::engine::objects::Place;
use crate::engine::setup::RunOptions;
use crate::screens::Screen;
use crate::ui::Ui;

fn right_click(game: &mut Game) {
    for down in [true, false] {
        game.mouse_button(MouseButton::Right, down);
        game.frames(3);
    }
}

#[test]
fn a_captured_mouse_moves_the_plane_a_unit_a_count_in_any_window_and_its_cursor_never_does() {
    let mut game = Game::engine(&BUILT_IN, &stage("dawn"));
    let start = game.at();
    game.resize(1920, 1080, 1.5);
    game.cursor_to(Vec2::ZERO);
    game.cursor_to(Vec2::new(900.0, 500.0));
    game.frames(2);
    assert_eq!(game.at(), start);
    game.mouse_by(40.0, -100.0);
    game.frames(1);
    assert_eq!(game.at() - start, Vec2::new(40.0, 100.0));
    game.change::<Layout>().sensitivity = 50;
    game.mouse_by(-40.0, 0.0);
    game.frames(1);
    assert_eq!(game.at() - start, Vec2::new(20.0, 100.0));
}

#[test]
fn a_tablet_that_reports_places_steers_by_the_way_between_them() {
    let mut game = Game::engine(&BUILT_IN, &stage("dawn"));
    let start = game.at();
    for (x, y) in [(3000.0, 3000.0), (2200.0, 2200.0), (1800.0, 1400.0)] {
        game.mouse_by(x, y);
    }
    game.mouse_by(5.0, 0.0);
    game.frames(1);
    assert_eq!(game.at() - start, Vec2::new(-25.0, 40.0));
}

#[test]
fn a_remote_desktop_that_reports_pixels_steers_by_the_way_between_them() {
    let mut game = Game::engine(&BUILT_IN, &stage("dawn"));
    let start = game.at();
    for at in [Vec2::new(200.0, 300.0), Vec2::new(210.0, 280.0)] {
        game.mouse_by(at.x, at.y);
        game.cursor_to(at);
        game.frames(1);
    }
    assert_eq!(game.at() - start, Vec2::new(10.0, 20.0));
}

#[test]
fn a_window_that_moves_under_a_drag_leaves_the_plane_where_it_was() {
    let mut game = lab();
    let start = game.at();
    game.mouse_to(start);
    game.mouse(true);
    game.frames(3);
    game.mouse_to(start + 150.0);
    game.send(WindowMoved { window: Entity::PLACEHOLDER, position: IVec2::ZERO });
    game.frames(6);
    assert_eq!(game.at(), start);
}

#[test]
fn a_still_double_click_of_the_right_button_pauses_and_frees_the_mouse_but_tapping_to_focus_does_not() {
    let mut game = Game::playing(&BUILT_IN, None, &stage("dawn"));
    right_click(&mut game);
    game.mouse_by(30.0, 0.0);
    right_click(&mut game);
    game.frames(30);
    right_click(&mut game);
    assert!(game.screen() == Screen::Flying && game.get::<Capture>().on);
    right_click(&mut game);
    assert!(game.screen() == Screen::Paused && !game.get::<Capture>().confined);
}

#[test]
fn the_hints_name_keys_as_a_french_layout_marks_them() {
    let mut game = Game::whole(&BUILT_IN, None);
    game.insert_resource(KeyLabels::new(vec![(KeyCode::KeyW, 'z'), (KeyCode::KeyA, 'q')]));
    game.press(&[KeyCode::ArrowDown]);
    let hint = game.world_mut().run_system_cached(|ui: Ui| ui.translate_for_device("help-grab")).unwrap();
    assert!(hint.contains("ZQSD"), "{hint}");
}

/// The seats whose planes climb when this gamepad's stick is pushed up.
fn seats_flown_by(game: &mut Game, gamepad: Entity) -> Vec<usize> {
    let heights = |game: &mut Game| {
        [0, 1].map(|seat| {
            let plane = game.seat(seat);
            game.part::<Place>(plane).at.y
        })
    };
    let before = heights(game);
    game.lean(gamepad, Vec2::Y);
    game.frames(3);
    game.lean(gamepad, Vec2::ZERO);
    game.frames(1);
    let after = heights(game);
    (0..2).filter(|seat| after[*seat] > before[*seat]).collect()
}

#[test]
fn a_gamepad_keeps_its_seat_while_either_is_away_and_a_spare_takes_the_empty_one() {
    for away in [0, 1] {
        let mut game = Game::engine(&BUILT_IN, &RunOptions { second_ship: Some("kestrel".into()), ..stage("dawn") });
        let pads = [game.plug_in(), game.plug_in()];
        let unplug = |game: &mut Game| {
            game.world_mut().entity_mut(pads[away]).remove::<Gamepad>();
            game.frames(1);
        };
        unplug(&mut game);
        assert_eq!(seats_flown_by(&mut game, pads[1 - away]), [1 - away]);
        game.world_mut().entity_mut(pads[away]).insert(Gamepad::default());
        assert_eq!(pads.map(|pad| seats_flown_by(&mut game, pad)), [[0], [1]]);
        unplug(&mut game);
        let spare = game.plug_in();
        assert_eq!(seats_flown_by(&mut game, spare), [away]);
    }
}
