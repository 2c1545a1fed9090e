//! Passes on the run that has ended, or the replay that is being watched: as a link, or as a file.

use bevy::prelude::*;
use cloudbreak_content::{Cause, Values};

use super::daily_text::day_in_words;
use super::menu::{BUTTON_WIDTH, back, heading};
use super::screen::{Screen, add_screen};
use crate::director::{Director, RunPurpose};
use crate::engine::Checksum;
use crate::engine::clock::Clock;
use crate::engine::run::Run;
use crate::engine::setup::{RunOptions, Setup};
use crate::platform::{self, IN_BROWSER};
use crate::replay::{Replay, link_to_replay, link_to_run};
use crate::save::Saves;
use crate::ui::{BODY, Ui, clock_time};

#[derive(Resource, Default)]
pub(crate) struct SharedRun {
    replay: Replay,
    /// Where the link opens the replay.
    tick: u32,
    /// What the two buttons copy. A long or modded replay fits no link.
    pub replay_link: Option<String>,
    pub run_link: String,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SharedRun>().add_systems(OnEnter(Screen::Share), prepare);
    add_screen(app, Screen::Share, share);
}

/// Where the game's page is, if this build knows.
fn address() -> Option<String> {
    #[cfg(target_family = "wasm")]
    return Some(platform::page::address());
    #[cfg(not(target_family = "wasm"))]
    option_env!("CLOUDBREAK_WEB_ADDRESS").filter(|address| !address.is_empty()).map(String::from)
}

/// A link's end is percent-encoded, so no shell acts on anything between its quotes.
fn whole_link(end: String) -> String {
    address().map_or_else(|| format!("cloudbreak open \"{end}\""), |address| format!("{address}{end}"))
}

fn prepare(
    (director, clock, run): (Res<Director>, Res<Clock>, Res<Run>),
    checksum: Checksum,
    mut shared: ResMut<SharedRun>,
) {
    let (replay, tick) = if director.purpose == RunPurpose::Watch {
        (director.recording.clone(), Some(clock.tick()).filter(|tick| *tick < director.recording.header.ticks))
    } else {
        (director.recording.ending_at(clock.tick(), &run, checksum.value()), None)
    };
    let (tick, run_link) = (tick.unwrap_or(0), whole_link(link_to_run(&replay.header.options)));
    *shared = SharedRun { replay_link: link_to_replay(&replay, tick).map(whole_link), run_link, replay, tick };
}

fn copy(saves: &mut Saves, link: &str) {
    let (text, cause) = match platform::copy_text(link) {
        Ok(()) => {
            (if address().is_some() { "notice-copied" } else { "notice-copied-command" }, format!("{link:.120}").into())
        }
        Err(cause) => ("notice-not-copied", Cause::new("cause-no-clipboard", &[]).in_english(cause)),
    };
    saves.notify_first(text, default(), cause);
}

/// Copies the first try of a day, with a link that starts the same run.
pub(super) fn copy_day(ui: &Ui, saves: &mut Saves, mode: &str, day: u64) {
    let link = whole_link(link_to_run(&RunOptions::new(mode, day)));
    let Some(result) = day_in_words(ui, saves, mode, day) else { return };
    let (text, cause) = match platform::copy_text(&format!("{result}\n{link}")) {
        Ok(()) => ("notice-result-copied", result.lines().take(2).collect::<Vec<_>>().join("\n").into()),
        Err(cause) => ("notice-not-copied", Cause::new("cause-no-clipboard", &[]).in_english(cause)),
    };
    saves.notify_first(text, default(), cause);
}

fn share(
    mut ui: Ui,
    (shared, director, setup): (Res<SharedRun>, Res<Director>, Res<Setup>),
    (mut saves, mut next): (ResMut<Saves>, ResMut<NextState<Screen>>),
) {
    let mut column = heading(&mut ui, "share", BUTTON_WIDTH);
    let card = |ui: &mut Ui, place, id: &str, values: &Values| {
        let (title, about) = (ui.translate(id), ui.translate_with(&format!("{id}-about"), values));
        ui.card(place, &title, &about)
    };
    let (options, above) = (&shared.replay.header.options, column.skip(34.0).row(68.0));
    if setup.mode().daily && saves.logbook.days.contains_key(&options.seed) && card(&mut ui, above, "share-day", &[]) {
        copy_day(&ui, &mut saves, &options.mode, options.seed);
    }
    let place = column.row(68.0);
    match &shared.replay_link {
        Some(link) if card(&mut ui, place, "share-replay", &[("time", &clock_time(shared.tick))]) => {
            copy(&mut saves, link)
        }
        Some(_) => {}
        None => {
            let text = ui.translate("share-too-long");
            ui.paragraph(&text, place.centre() + Vec2::Y * 10.0, BODY.shadowed().max_width(BUTTON_WIDTH));
        }
    }
    if card(&mut ui, column.row(68.0), "share-run", &[("seed", &shared.replay.header.options.seed.to_string())]) {
        copy(&mut saves, &shared.run_link);
    }
    if card(&mut ui, column.row(68.0), if IN_BROWSER { "download-replay" } else { "save-replay" }, &[]) {
        saves.export_replay(shared.replay.clone());
    }
    if back(&mut ui) {
        next.set(if director.purpose == RunPurpose::Watch { Screen::Viewer } else { Screen::Results });
    }
}
