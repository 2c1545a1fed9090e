//! The language on screen, and names in any script.

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::rig::{BUILT_IN, Game, folder, stage};
use crate::display::Quads;
use crate::display::marks::Drawn;
use crate::engine::objects::Plane;
use crate::platform::DeviceEvent;
use crate::save::Saves;
use crate::screens::Screen;

fn shown(game: &Game) -> String {
    let texts = game
        .get::<Quads>()
        .marks
        .iter()
        .filter_map(|mark| if let Drawn::Text { text, .. } = &mark.drawn { Some(&**text) } else { None });
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_change_of_language_shows_in_the_next_frame_and_in_the_details_of_notices() {
    let mut game = Game::whole(&BUILT_IN, None);
    game.change::<Saves>().change_settings(|settings| settings.language = "pt_PT".into());
    game.world_mut().write_message(DeviceEvent::File { name: "a.replay".into(), bytes: Ok(vec![1]), tick: None });
    game.frames(1);
    let cause = BUILT_IN.texts.tell("pt-br", &Cause::new("cause-not-a-replay", &[]));
    assert!(
        shown(&game).contains("Campanha") && shown(&game).contains(&cause) && !cause.contains("this"),
        "{}",
        shown(&game)
    );
}

#[test]
fn a_name_is_typed_with_an_input_method_and_counted_in_graphemes() {
    let data = folder(&[]);
    let mut game = Game::playing(&BUILT_IN, Some(data.path()), &stage("dawn"));
    let takes_input = |game: &mut Game| game.world_mut().query::<&Window>().single(game.world()).unwrap().ime_enabled;
    game.own::<Plane>().hp = 0;
    game.until_screen(Screen::Results);
    assert!(!takes_input(&mut game));
    game.change::<NextState<Screen>>().set(Screen::Name);
    game.frames(30);
    let window = Entity::PLACEHOLDER;
    game.send(Ime::Preedit { window, value: "ひこ".into(), cursor: None });
    game.frames(1);
    assert!(takes_input(&mut game) && shown(&game).contains("[ひこ]"));
    game.send(Ime::Commit { window, value: "飛行e\u{301}👩‍✈️한글567🇧🇷x".into() });
    game.frames(1);
    game.press(&[KeyCode::Backspace, KeyCode::Enter]);
    assert!(!takes_input(&mut game));
    game.change::<Saves>().flush();
    assert_eq!(super::saves::open(data.path()).settings.name, "飛行e\u{301}👩‍✈️한글567");
}
