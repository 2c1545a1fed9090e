//! Plays its way to every screen, and stops at each.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use KeyCode::{ArrowDown as DOWN, ArrowRight as RIGHT, Enter as ENTER};
use bevy::prelude::*;
use cloudbreak_content::{Cause, Content};

use super::rig::{Game, folder};
use crate::autopilot::Pilot;
use crate::display::Quads;
use crate::display::marks::Drawn;
use crate::engine::input::Device;
use crate::engine::objects::{Plane, Presentation};
use crate::engine::run::Run;
use crate::engine::setup::RunOptions;
use crate::engine::view::Handheld;
use crate::modes::campaign::{InterludePage, Progress};
use crate::platform::storage_faults::StorageFault;
use crate::platform::time::utc_date;
use crate::save::Saves;
use crate::screens::{Screen, apply_transition, show_menu};

struct Tour<'a> {
    game: Game,
    device: Device,
    seen: BTreeSet<usize>,
    visit: &'a mut dyn FnMut(&str, &mut Game),
}

/// The pixels of the last text that holds these words.
fn place_of(game: &Game, words: &str) -> Option<Rect> {
    let mut marks = game.get::<Quads>().marks.iter();
    marks.rfind(|mark| matches!(&mark.drawn, Drawn::Text { text, .. } if text.contains(words))).map(|mark| mark.pixels)
}

impl Tour<'_> {
    fn look(&mut self, name: &str) {
        println!("{name}");
        self.seen.insert(self.game.screen() as usize);
        *self.game.change::<Device>() = self.device;
        (self.visit)(name, &mut self.game);
        self.game.change::<crate::display::Language>().0 = "en".into();
        self.game.frame(default());
    }

    fn stop(&mut self, name: &str, screen: Screen) {
        self.game.frames(40);
        assert_eq!(self.game.screen(), screen, "at {name}");
        self.look(name);
    }

    /// Waits for a text that holds these words, and clicks it.
    fn click(&mut self, words: &str) {
        self.game.frames(40);
        self.game.wait_for(|game| place_of(game, words).is_some());
        let at = place_of(&self.game, words).unwrap().center() / if self.device == Device::Touch { 2.0 } else { 1.0 };
        self.game.cursor_to(at);
        [true, false].into_iter().for_each(|is_down| self.game.mouse(is_down));
        self.game.frames(2);
    }

    fn go(&mut self, screen: Screen) {
        self.game.change::<NextState<Screen>>().set(screen);
        apply_transition(self.game.world_mut());
    }

    fn open(&mut self, name: &str, screen: Screen) {
        self.go(screen);
        self.stop(name, screen);
    }

    fn leave(&mut self) {
        self.game.world_mut().run_system_cached_with(show_menu, Screen::Title).unwrap();
        self.game.frames(2);
    }

    fn play(&mut self, options: RunOptions) {
        crate::app::play(self.game.world_mut(), &options).unwrap();
        self.game.frames(2);
    }

    fn fly_until(&mut self, is_there: impl Fn(&Game) -> bool) {
        while !is_there(&self.game) {
            assert_eq!(self.game.screen(), Screen::Flying);
            self.game.fly_as(Pilot::Auto, 30);
        }
    }

    /// With a score of many digits.
    fn lose(&mut self, name: &str) {
        self.game.change::<Run>().score += 12_345_678;
        self.game.own::<Plane>().hp = 1;
        self.game.fly_to_results(Pilot::Idle);
        self.stop(name, Screen::Results);
    }

    fn campaign(&mut self) {
        self.play(RunOptions::new("campaign", 1));
        self.game.frames(40);
        self.stop("story", Screen::Flying);
        let is_new = |game: &Game, since: u32| (since..since + 40).contains(&game.tick());
        let caption = |game: &Game| game.get::<Presentation>().caption.as_ref().map(|own| (own.since, own.alarm));
        self.fly_until(|game| game.get::<Presentation>().radio.iter().any(|(_, start)| is_new(game, *start)));
        self.stop("radio", Screen::Flying);
        self.fly_until(|game| caption(game).is_some_and(|(since, _)| is_new(game, since)));
        self.stop("lesson", Screen::Flying);
        self.fly_until(|game| caption(game).is_some_and(|(_, is_alarm)| is_alarm));
        self.stop("warning", Screen::Flying);
        self.fly_until(|game| !game.get::<Progress>().attacks.is_empty());
        self.game.fly_as(Pilot::Auto, 120);
        self.stop("boss", Screen::Flying);
        self.fly_until(|game| matches!(game.get::<Progress>().interlude, Some((InterludePage::Tally(_), _))));
        self.game.frames(60);
        self.stop("tally", Screen::Flying);
        self.game.fly_as(Pilot::Auto, 900);
        self.open("paused", Screen::Paused);
        self.go(Screen::Countdown);
        self.game.frames(12);
        self.look("countdown");
        self.leave();
        self.stop("title-with-a-run", Screen::Title);
        self.game.press(&[DOWN, ENTER]);
        self.stop("briefing", Screen::Briefing);
        self.game.press(&[ENTER]);
        self.stop("confirm", Screen::Confirm);
        self.game.press(&[DOWN, ENTER]);
        self.game.fly_as(Pilot::Auto, 900);
        self.game.fly_to_results(Pilot::Idle);
        self.stop("results", Screen::Results);
    }

    fn after_a_run(&mut self) {
        self.open("name", Screen::Name);
        self.go(Screen::Results);
        self.click("Coach");
        self.game.wait_for(|game| place_of(game, "Finding that").is_none());
        self.stop("coach", Screen::Coach);
        for _ in 0..4000 {
            if place_of(&self.game, "way out").is_some() {
                break;
            }
            self.game.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
        self.look("way-out");
        self.click("Try it");
        self.stop("retry", Screen::Retry);
        self.leave();
        self.open("drills", Screen::Drills);
        self.game.press(&[ENTER]);
        self.game.wait_for(|game| game.screen() == Screen::Drill);
        self.stop("drill", Screen::Drill);
        self.leave();
    }

    fn other_modes(&mut self) {
        self.play(RunOptions::new("canyon", 1));
        self.stop("ready", Screen::Ready);
        self.game.press(&[ENTER]);
        self.game.fly_to_results(Pilot::Idle);
        self.stop("canyon-results", Screen::Results);
        self.play(RunOptions::new("daily", utc_date()));
        self.game.fly_as(Pilot::Auto, 600);
        self.open("daily-paused", Screen::Paused);
        self.go(Screen::Flying);
        self.lose("daily-results");
        self.click("Share");
        self.stop("share", Screen::Share);
        self.go(Screen::Ending);
        self.game.frames(40);
        self.stop("ending", Screen::Ending);
        self.game.press(&[ENTER; 3]);
        self.stop("credits", Screen::Ending);
        self.play(RunOptions::of_mission("convoy"));
        self.go(Screen::Flying);
        self.game.fly_as(Pilot::Auto, 300);
        self.stop("in-a-mission", Screen::Flying);
        self.lose("mission-results");
        self.leave();
    }

    fn menus(&mut self, data: &Path) {
        self.game.change::<Saves>().flush();
        self.click("Daily");
        self.stop("daily", Screen::Daily);
        let lists = [
            ("scores", Screen::Scores),
            ("book", Screen::Book),
            ("chart", Screen::Chart),
            ("medals", Screen::Medals),
            ("liveries", Screen::Liveries),
            ("music-room", Screen::MusicRoom),
            ("keys", Screen::Keys),
            ("missions", Screen::Missions),
        ];
        lists.into_iter().for_each(|(name, screen)| self.open(name, screen));
        self.game.press(&[ENTER]);
        self.stop("mission", Screen::Mission);
        self.open("mods", Screen::Mods);
        self.click("Storm chasers");
        self.stop("mod", Screen::Mod);
        self.go(Screen::Title);
        self.click("Practice");
        self.stop("practice", Screen::Briefing);
        self.go(Screen::Settings);
        for page in ["general", "controls", "accessibility", "data"] {
            self.stop(page, Screen::Settings);
            self.game.press(&[RIGHT]);
        }
        self.go(Screen::Replays);
        self.game.wait_for(|game| place_of(game, "Canyon").is_some());
        self.stop("replays", Screen::Replays);
        self.game.press(&[DOWN, DOWN, RIGHT]);
        self.stop("replay", Screen::Replay);
        self.click("Watch");
        self.game.press(&[KeyCode::KeyK]);
        self.stop("viewer", Screen::Viewer);
        self.leave();

        let fault = StorageFault::of_everything(data);
        self.game.change::<Saves>().change_settings(|settings| settings.shake = false);
        self.game.change::<Saves>().flush();
        self.game.change::<Saves>().notices.clear();
        self.open("unsaved", Screen::Unsaved);
        drop(fault);
        let cause = Cause::new("cause-link-other-content", &[]);
        self.game.change::<Saves>().notify_first("notice-restored", "settings.toml".into(), cause);
        self.go(Screen::Title);
        self.stop("notice", Screen::Title);
    }
}

/// `size` is in real pixels. A phone has two to a logical one.
pub fn take_tour(content: &Arc<Content>, size: UVec2, is_phone: bool, visit: &mut dyn FnMut(&str, &mut Game)) {
    let manifest = r#"(name: "Storm chasers", author: "Wren", about: "Three more stages.")"#;
    let data =
        folder(&[("mods/chasers/mod.ron", manifest), ("mods/chasers/stages/chase.ron", "(timeline: [Wait(9)])")]);
    let mut game = Game::whole(content, Some(data.path()));
    if is_phone {
        game.insert_resource(Handheld);
    }
    game.resize(size.x, size.y, if is_phone { 2.0 } else { 1.0 });
    let mut tour =
        Tour { game, device: if is_phone { Device::Touch } else { Device::Keyboard }, seen: default(), visit };
    tour.stop("title", Screen::Title);
    tour.campaign();
    tour.after_a_run();
    tour.other_modes();
    tour.menus(data.path());
    // These two are a heading over a bar, and last only while their work does.
    tour.seen.extend([Screen::Resuming as usize, Screen::Clip as usize]);
    assert_eq!(tour.seen, (0..=Screen::Unsaved as usize).collect(), "a screen was left out");
}
