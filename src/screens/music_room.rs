//! Plays the tunes that medals have opened.

use bevy::prelude::*;
use cloudbreak_content::Name;

use super::menu::{LIST_WIDTH, back, heading, list_row};
use super::screen::{Screen, add_screen};
use crate::save::Saves;
use crate::ui::{ScrollList, Ui};

/// Heard in place of the menus' own, until the room is left.
#[derive(Resource, Default)]
pub(super) struct ChosenTune(pub Option<Name>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenTune>()
        .add_systems(OnExit(Screen::MusicRoom), |mut chosen: ResMut<ChosenTune>| chosen.0 = None);
    add_screen(app, Screen::MusicRoom, music_room);
}

fn music_room(
    mut ui: Ui,
    (saves, mut chosen, mut scroll): (Res<Saves>, ResMut<ChosenTune>, Local<ScrollList>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (content, mut column) = (ui.loaded_content.0.clone(), heading(&mut ui, "music-room", LIST_WIDTH));
    let tunes = content.rewards.items.iter().flat_map(|reward| reward.music.iter().map(|tune| (reward.medals, tune)));
    let (mut tunes, medals): (Vec<_>, _) = (tunes.collect(), saves.medal_count(&content));
    tunes.sort_by_key(|(needed, _)| *needed);
    if !tunes.is_empty() {
        scroll.show(&mut ui, column.skip(7.0).row(550.0), (tunes.len(), 48.0, 6.0), |ui, number, place| {
            let (needed, tune) = tunes[number];
            let (title, detail) = if needed <= medals {
                (ui.title_of("music", tune), ui.try_translate(&format!("music-{tune}-about")).unwrap_or_default())
            } else {
                ("?".into(), ui.translate_with("medals-needed", &[("count", &needed)]))
            };
            let playing = if chosen.0.as_ref() == Some(tune) { ui.translate("playing") } else { String::new() };
            if list_row(ui, place, &title, &detail, &playing) && needed <= medals {
                chosen.0 = Some(tune.clone());
            }
        });
    }
    if back(&mut ui) {
        next.set(Screen::Medals);
    }
}
