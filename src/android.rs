//! Android's entry point.

use bevy::prelude::*;
use cloudbreak_content::{Content, ContentStack};

use crate::app::{self, Launch, WindowOptions};
use crate::audio::Soundtrack;
use crate::platform::{self, ACTIVITY};

#[bevy_main]
fn main() {
    if let Err(cause) = play() {
        eprintln!("error: {cause}");
        let content = Content::built_in();
        let language = content.texts.negotiate(sys_locale::get_locales());
        let translate = |id| content.texts.get(language, id, &[("cause", &cause)]).unwrap_or_default();
        ACTIVITY.show_dialog(["graphics-failed", "graphics-failed-on-phone", "close"].map(translate));
    }
    ACTIVITY.finish();
}

fn play() -> Result<AppExit, String> {
    let launch = Launch::new(ContentStack::default(), app::open_saves(platform::data_folders()));
    // Android sizes the window itself.
    let mut game = launch.game(WindowOptions { handheld: true, size: None, fit_monitor: false })?;
    // The first frame runs before there is a window, and the player may leave before then.
    game.world_mut().resource_mut::<Soundtrack>().silenced = true;
    app::show_title(game.world_mut());
    app::run(game)
}
