//! Runs and replays that leave as links and files, and arrive as them.

use KeyCode::{ArrowDown as DOWN, Enter as ENTER, Escape as ESCAPE};
use bevy::prelude::*;

use super::rig::{BUILT_IN, Game, folder};
use crate::director::{Director, RunPurpose};
use crate::engine::objects::Player;
use crate::engine::setup::{RunOptions, Setup};
use crate::platform::DeviceEvent;
use crate::replay::Replay;
use crate::save::Saves;
use crate::screens::{Screen, SharedRun};

const SHARE: Vec2 = Vec2::new(140.0, -256.0);

fn deliver(game: &mut Game, event: DeviceEvent) {
    game.world_mut().write_message(event);
    game.frames(3);
}

fn open(game: &mut Game, link: &str) {
    // With no address, a link is copied as a command.
    deliver(game, DeviceEvent::Link(link.trim_end_matches('"').into()));
}

fn opened(link: &str) -> Game {
    let mut game = Game::whole(&BUILT_IN, None);
    open(&mut game, link);
    game
}

fn lost_classic(data: Option<&std::path::Path>) -> Game {
    let mut game = Game::playing(&BUILT_IN, data, &RunOptions::new("classic", 5));
    game.until_screen(Screen::Results);
    game.frames(20);
    game
}

#[test]
fn a_linked_run_waits_for_the_player_whose_first_press_spends_nothing() {
    let mut game = opened("?mode=campaign&stage=sea&seed=7&ship=petrel");
    game.frames(30);
    let options = game.get::<Setup>().options.clone();
    assert_eq!((game.screen(), game.tick(), options.seed), (Screen::Ready, 0, 7));
    assert_eq!([options.stage, options.ship].map(Option::unwrap), ["sea", "petrel"]);
    let charge = game.own::<Player>().charge;
    game.press(&[KeyCode::Space]);
    game.frames(10);
    assert_eq!((game.screen(), game.own::<Player>().charge), (Screen::Flying, charge));
}

#[test]
fn no_link_takes_the_place_of_a_saved_run_unasked() {
    let mut game = Game::playing(&BUILT_IN, None, &RunOptions::new("campaign", 1));
    game.frames(1200);
    for link in ["?mode=campaign&seed=2", "?mode=campaign&seed=3"] {
        open(&mut game, link);
        assert_eq!(game.screen(), Screen::Confirm);
    }
    game.press(&[ESCAPE]);
    let saved = game.get::<Saves>().suspended.clone();
    assert_eq!((game.screen(), saved[0].header.ticks), (Screen::Paused, game.tick()));
    open(&mut game, "?mode=campaign&pilot=auto");
    game.frames(400);
    assert_eq!((game.screen(), game.get::<Director>().purpose), (Screen::Flying, RunPurpose::Practice));
    assert_eq!(game.get::<Saves>().suspended, saved);
}

#[test]
fn the_results_share_the_run_and_its_replay_and_the_viewer_its_moment() {
    let mut game = lost_classic(None);
    let end = (game.tick(), game.checksum());
    game.tap(SHARE);
    let (run, replay) =
        (game.get::<SharedRun>().run_link.clone(), game.get::<SharedRun>().replay_link.clone().unwrap());
    assert_eq!(opened(&run).get::<Setup>().options, game.get::<Setup>().options);

    let mut friend = opened(&replay);
    friend.until(|friend| friend.tick() >= 100);
    friend.press(&[KeyCode::Space]);
    let moment = (friend.tick(), friend.checksum());
    friend.click(Vec2::new(190.0, -200.0));
    assert_eq!(friend.screen(), Screen::Share);

    let passed_on = friend.get::<SharedRun>().replay_link.clone().unwrap();
    assert_eq!(passed_on.split('#').nth(1), replay.split('#').nth(1), "watching leaves the replay as it was");

    let mut third = opened(&passed_on);
    assert_eq!((third.screen(), (third.tick(), third.checksum())), (Screen::Viewer, moment));
    third.press(&[KeyCode::Space]);
    third.until(|third| third.tick() == end.0);
    assert_eq!(third.checksum(), end.1);
}

#[test]
fn a_shared_replay_is_saved_as_a_file_that_opens_when_it_is_dropped() {
    let data = folder(&[]);
    let mut game = lost_classic(Some(data.path()));
    game.tap(SHARE);
    game.press(&[DOWN, DOWN, ENTER]);
    game.change::<Saves>().flush();
    let path_buf = std::fs::read_dir(data.path().join("transfer")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(Replay::load(&path_buf).unwrap().header.score, game.run().score);

    let mut friend = Game::whole(&BUILT_IN, None);
    friend.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    friend.frames(3);
    assert_eq!((friend.screen(), friend.get::<Setup>().options.seed), (Screen::Viewer, 5));
}

#[test]
fn a_bad_link_or_file_gives_its_cause_as_text_on_the_title() {
    let file =
        |bytes: &[u8]| DeviceEvent::File { name: "{ $a }<b>.replay".into(), bytes: Ok(bytes.into()), tick: None };
    for (event, cause) in [
        (DeviceEvent::Link("?mode=daly".into()), "`daily`"),
        (DeviceEvent::Link("?mode=campaign&stage=%7B%24x%7D".into()), "{$x}"),
        (file(b"<html>"), "{ $a }<b>.replay: "),
        (file(b"PK\x03\x04"), "this zip is damaged"),
    ] {
        let mut game = Game::whole(&BUILT_IN, None);
        deliver(&mut game, event);
        let notice = &game.get::<Saves>().notices[0];
        assert!(game.screen() == Screen::Title && notice.cause.contains(cause), "{}", notice.cause);
    }
}
