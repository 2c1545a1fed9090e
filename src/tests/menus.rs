use KeyCode::{
    ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter as ENTER, Escape as ESCAPE,
};
use bevy::prelude::*;
use cloudbreak_content::ContentStack;

use super::rig::{BUILT_IN, Game, folder, stage, write_files};
use crate::director::{Director, RunPurpose};
use crate::engine::objects::{Plane, Player};
use crate::engine::setup::{RunOptions, Setup};
use crate::save::Saves;
use crate::screens::Screen;
use crate::workshop::ContentWatcher;

const BACK: Vec2 = Vec2::new(0.0, -324.0);

#[test]
fn the_autopilot_plays_behind_the_title() {
    let mut game = Game::whole(&BUILT_IN, None);
    game.frames(1200);
    assert!(
        game.screen() == Screen::Title && game.get::<Director>().purpose == RunPurpose::Demo && game.run().score > 0
    );
}

#[test]
fn a_mouse_that_has_not_moved_takes_no_button_when_the_window_gets_the_focus() {
    let (mut game, settings) = (Game::whole(&BUILT_IN, None), Vec2::new(0.0, -200.0));
    game.mouse_to(settings);
    game.frames(2);
    game.press(&[UP]);
    game.gain_focus();
    game.mouse_to(settings);
    game.frames(2);
    game.press(&[ENTER]);
    assert_eq!(game.screen(), Screen::Scores);
}

#[test]
fn every_menu_opens_and_closes_with_each_device_alone() {
    let mut game = Game::whole(&BUILT_IN, None);
    let gamepad = game.plug_in();
    let menus: [(_, _, &[KeyCode]); 6] = [
        (Screen::Briefing, (0.0, 75.0), &[]),
        (Screen::Briefing, (-140.0, -145.0), &[DOWN, DOWN, DOWN]),
        (Screen::Scores, (0.0, -145.0), &[DOWN, DOWN, DOWN, RIGHT]),
        (Screen::Replays, (140.0, -145.0), &[DOWN, DOWN, DOWN, LEFT]),
        (Screen::Mods, (-140.0, -200.0), &[UP, LEFT]),
        (Screen::Settings, (0.0, -200.0), &[UP]),
    ];
    for (screen, place, keys) in menus {
        let mut check = |open: &dyn Fn(&mut Game), close: &dyn Fn(&mut Game)| {
            open(&mut game);
            assert_eq!(game.screen(), screen);
            close(&mut game);
            assert_eq!(game.screen(), Screen::Title);
        };
        check(&|game| game.click(place.into()), &|game| game.click(BACK));
        check(&|game| game.tap(place.into()), &|game| game.tap(BACK));
        check(&|game| game.press(&[keys, &[ENTER]].concat()), &|game| game.press(&[ESCAPE]));
        let by_gamepad = |game: &mut Game| {
            for key in keys {
                let ways = [(UP, Vec2::Y), (DOWN, Vec2::NEG_Y), (LEFT, Vec2::NEG_X), (RIGHT, Vec2::X)];
                for way in [ways.iter().find(|(known, _)| known == key).unwrap().1, Vec2::ZERO] {
                    game.lean(gamepad, way);
                    game.frames(1);
                }
            }
            game.push(gamepad, GamepadButton::South);
        };
        check(&by_gamepad, &|game| game.push(gamepad, GamepadButton::East));
    }
}

#[test]
fn the_briefing_chooses_ship_weapon_difficulty_and_players() {
    let mut game = Game::whole(&BUILT_IN, None);
    game.plug_in();
    game.press(&[ENTER, UP, RIGHT, UP, RIGHT, UP, RIGHT, UP, RIGHT, DOWN, RIGHT]);
    game.tap(Vec2::new(0.0, -248.0));
    let RunOptions { ship, second_ship, difficulty, .. } = game.get::<Setup>().options.clone();
    assert_eq!([ship, second_ship, difficulty].map(Option::unwrap), ["kestrel-b", "kestrel", "hard"]);
}

#[test]
fn a_name_is_entered_by_touch_or_typed_and_stays_text() {
    let data = folder(&[]);
    let mut game = Game::playing(&BUILT_IN, Some(data.path()), &RunOptions::new("classic", 0));
    game.own::<Plane>().hp = 0;
    game.until_screen(Screen::Results);
    [(0.0, -256.0), (-200.0, 110.0), (-200.0, 50.0), (-100.0, -210.0)]
        .into_iter()
        .for_each(|place| game.tap(place.into()));
    for letter in ["w", "{", "$", "/", "中"] {
        game.key_with_text(KeyCode::KeyW, true, Some(letter));
        game.key(KeyCode::KeyW, false);
        game.frames(1);
    }
    game.press(&[ENTER]);
    game.change::<Saves>().flush();
    let saves = Saves::open(Some(data.path().into()));
    assert_eq!(
        (game.screen(), &*saves.scores.entries[0].name, &*saves.settings.name),
        (Screen::Results, "Aw{$/中", "Aw{$/中")
    );
}

#[test]
fn a_rebound_key_works_swaps_with_its_rival_and_is_kept() {
    let data = folder(&[]);
    let mut game = Game::playing(&BUILT_IN, Some(data.path()), &stage("dawn"));
    game.press(&[ESCAPE, DOWN, DOWN, ENTER, RIGHT, UP, UP, ENTER, ENTER, KeyCode::KeyD, ESCAPE, ESCAPE, ESCAPE]);
    assert_eq!(game.screen(), Screen::Flying);
    game.press(&[KeyCode::Space]);
    assert!(game.at().x > 0.0 && game.own::<Player>().charge > 0);
    game.press(&[KeyCode::KeyD]);
    assert_eq!(game.own::<Player>().charge, 0);
    game.change::<Saves>().flush();
    assert_eq!(Saves::open(Some(data.path().into())).settings.layout.keys[0], "KeyD");
}

#[test]
fn at_half_speed_half_as_many_ticks_pass() {
    let mut game = Game::playing(&BUILT_IN, None, &stage("dawn"));
    game.change::<Saves>().change_settings(|settings| settings.speed = 50);
    game.frames(120);
    assert!(game.tick().abs_diff(60) <= 1);
}

#[test]
fn the_break_button_is_on_the_side_of_the_free_hand() {
    for left_handed in [false, true] {
        let mut game = Game::playing(&BUILT_IN, None, &stage("dawn"));
        game.change::<Saves>().change_settings(|settings| settings.left_handed = left_handed);
        game.tap(Vec2::new(180.0, -290.0));
        assert_eq!(game.own::<Player>().charge == 0, left_handed);
    }
}

#[test]
fn a_hit_shakes_the_gamepad_unless_that_is_off() {
    use bevy::input::gamepad::GamepadRumbleRequest;
    for vibration in [true, false] {
        let mut game = Game::playing(&BUILT_IN, None, &stage("dawn"));
        game.change::<Saves>().change_settings(|settings| settings.vibration = vibration);
        let (gamepad, at) = (game.plug_in(), game.at());
        game.push(gamepad, GamepadButton::North);
        game.enemy("wasp", at, Vec2::ZERO);
        game.frames(1);
        assert_eq!(game.get::<Messages<GamepadRumbleRequest>>().len(), usize::from(vibration));
    }
}

#[test]
fn a_mod_in_the_data_folder_is_switched_on_and_off() {
    let data = folder(&[("mods/我的 mod/planes/extra.ron", r#"(art: "wasp", size: (9, 9))"#)]);
    let mut game = Game::whole(&BUILT_IN, Some(data.path()));
    game.insert_resource(ContentWatcher::start(ContentStack::default(), default(), Some(0)));
    game.press(&[UP, LEFT, ENTER]);
    for on in [true, false] {
        game.press(&[ENTER]);
        super::workshop::wait(&mut game, |game| {
            game.get::<crate::engine::setup::LoadedContent>().planes.find("extra").is_ok() == on
        });
    }
}

/// The Mods screen, with thirty mods that are named by number.
fn many_mods() -> (Game, tempfile::TempDir) {
    let data = folder(&[]);
    (10..40).for_each(|number| write_files(data.path(), &[(&format!("mods/{number}/text/en.ftl"), "")]));
    let mut game = Game::whole(&BUILT_IN, Some(data.path()));
    game.press(&[UP, LEFT, ENTER]);
    (game, data)
}

const FIRST_ROW: Vec2 = Vec2::new(180.0, 225.0);

#[test]
fn a_long_list_follows_the_focus_to_its_end_and_hides_what_has_scrolled_out() {
    let (mut game, _data) = many_mods();
    game.press(&[DOWN; 29]);
    game.press(&[ENTER]);
    game.click(Vec2::new(180.0, -135.0));
    assert_eq!(game.get::<Saves>().settings.mods, [""; 0], "the last row is at the bottom");
    game.click(FIRST_ROW + Vec2::Y * 60.0);
    game.click(FIRST_ROW);
    assert_eq!(game.get::<Saves>().settings.mods, ["33"]);
    game.press(&[DOWN; 7]);
    game.press(&[UP, ENTER]);
    assert_eq!(game.get::<Saves>().settings.mods, ["33", "39"], "from Back, up leads to the last row");
}

#[test]
fn a_long_list_scrolls_by_the_wheel_and_by_a_drag_which_chooses_nothing() {
    use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
    use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
    let (mut game, _data) = many_mods();
    game.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y: -3.0, window: Entity::PLACEHOLDER, phase: Moved });
    game.frames(1);
    game.click(FIRST_ROW);
    for (phase, down) in [(Started, 120.0), (Moved, 60.0), (Moved, 0.0), (Ended, 0.0)] {
        game.touch(1, phase, FIRST_ROW - Vec2::Y * down);
        game.frames(20);
    }
    assert_eq!(game.get::<Saves>().settings.mods, ["13"]);
    game.tap(FIRST_ROW);
    assert_eq!(game.get::<Saves>().settings.mods, ["13", "15"]);
}

#[test]
fn the_focus_stays_on_a_row_that_shows_after_pages_the_bar_and_a_return() {
    use bevy::input::touch::TouchPhase::{Ended, Started};
    let (mut game, _data) = many_mods();
    game.press(&[KeyCode::PageDown, KeyCode::PageDown, ENTER]);
    assert_eq!(game.get::<Saves>().settings.mods, ["22"]);
    game.press(&[KeyCode::Escape, UP, LEFT, ENTER, DOWN, ENTER]);
    assert_eq!(game.get::<Saves>().settings.mods, ["22", "23"]);
    for phase in [Started, Ended] {
        game.touch(1, phase, Vec2::new(230.0, -150.0));
        game.frames(2);
    }
    // The one that was on when the list was opened is its first.
    game.press(&[ENTER, KeyCode::Home, ENTER]);
    assert_eq!(game.get::<Saves>().settings.mods, ["23", "33"]);
}

#[test]
fn a_tap_that_stops_a_flung_list_chooses_nothing() {
    use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
    let (mut game, _data) = many_mods();
    for (phase, down) in [(Started, 120.0), (Moved, 80.0), (Moved, 40.0), (Ended, 40.0)] {
        game.touch(1, phase, FIRST_ROW - Vec2::Y * down);
        game.frames(1);
    }
    game.frames(4);
    game.tap(FIRST_ROW - Vec2::Y * 100.0);
    assert_eq!(game.get::<Saves>().settings.mods.len(), 0);
    game.tap(FIRST_ROW - Vec2::Y * 100.0);
    assert_eq!(game.get::<Saves>().settings.mods.len(), 1);
}
