//! The book of attacks: each named attack that has been met, with its picture and its record. A press practises it.

use bevy::prelude::*;
use cloudbreak_content::{Content, Id, Name, Phase, Stage, is_among};

use super::briefing::Choices;
use super::menu::{LIST_WIDTH, MENU_SIZE, back, beside_back, choose_level, heading};
use super::practice::{has_met, is_open};
use super::screen::{Screen, add_screen};
use super::stills::Stills;
use crate::display::{DrawParams, Style};
use crate::engine::setup::{RunOptions, Start};
use crate::engine::space::Bounds;
use crate::save::{AttackRecord, Saves};
use crate::ui::{GOLD, HEADING, LABEL, NAVY, PALE_BLUE, SMALL, Ui, WidgetState, split_right};

const COLUMNS: usize = 3;
const ROWS: usize = 3;
const CARD_HEIGHT: f32 = 162.0;
/// Under the picture.
const WORDS_HEIGHT: f32 = 50.0;

#[derive(Resource, Default)]
struct Book {
    page: usize,
    stills: Stills,
}

#[derive(Clone)]
struct Attack<'a> {
    name: &'a Name,
    phase: &'a Phase,
    start: Start,
    is_met: bool,
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app.init_resource::<Book>(), Screen::Book, book);
}

fn attacks<'a>(content: &'a Content, saves: &Saves, stage: Id<Stage>) -> Vec<Attack<'a>> {
    // A boss is met with about the power that the next stage starts with.
    let next = content.campaign().into_iter().skip_while(|other| *other != stage).nth(1).unwrap_or(stage);
    let (mut attacks, power) = (Vec::new(), Some(content.stages[next].power.max(content.stages[stage].power)));
    for (beat, boss) in content.stages[stage].bosses() {
        for (number, phase) in content.bosses[boss].phases.iter().enumerate() {
            let start = Start { beat, phase: number, power, is_one_phase: true, ..default() };
            let is_met = has_met(content, saves, content.stages.name(stage), (boss, number));
            attacks.extend(phase.name.as_ref().map(|name| Attack { name, phase, start, is_met }));
        }
    }
    attacks
}

fn paint_record(ui: &mut Ui, card: Bounds, state: WidgetState, name: &str, record: &AttackRecord) {
    let (at, width) = (Vec2::new(card.centre().x, card.min.y + WORDS_HEIGHT), card.size().x - 12.0);
    ui.label(name, at - Vec2::Y * 10.0, state.text_style(Style { size: 13.0, ..LABEL }).max_width(width));
    let (wins, tries) = (record.clean_wins.len(), record.tries.len());
    let counts = ui.translate_with("attack-counts", &[("wins", &wins), ("tries", &tries)]);
    ui.text(&counts, at - Vec2::Y * 26.0, state.text_style(SMALL).max_width(width));
    if record.best > 0 {
        let best = format!("{} {}", ui.translate("best"), ui.number(record.best));
        ui.text(&best, at - Vec2::Y * 40.0, state.text_style(SMALL.coloured(GOLD)).max_width(width));
    }
    if !record.clean_wins.is_empty() {
        ui.draw_sprite("grade-star", DrawParams::at(card.max - 15.0).sized(Vec2::splat(26.0)));
    }
}

fn paint_closed(ui: &mut Ui, card: Bounds, attack: &Attack) {
    ui.panel(card, 12.0, NAVY.faded(0.7), NAVY.faded(0.7));
    if attack.is_met {
        let (at, width) = (card.centre(), card.size().x - 12.0);
        ui.label(attack.name, at + Vec2::Y * 10.0, Style { size: 13.0, ..LABEL }.coloured(PALE_BLUE).max_width(width));
        ui.label("not-at-this-level", at - Vec2::Y * 10.0, SMALL.max_width(width));
    } else {
        ui.text("?", card.centre(), HEADING.coloured(PALE_BLUE.faded(0.35)));
    }
}

fn book(
    mut ui: Ui,
    mut commands: Commands,
    (saves, mut book, mut choices): (Res<Saves>, ResMut<Book>, ResMut<Choices>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (content, Book { page, stills }) = (ui.loaded_content.0.clone(), &mut *book);
    stills.update(&content);
    let mut pages = Vec::new();
    for stage in content.listed_stages().into_iter().filter(|stage| is_open(&content, &saves, *stage)) {
        let name = content.stages.name(stage);
        pages.extend(attacks(&content, &saves, stage).chunks(COLUMNS * ROWS).map(|attacks| (name, attacks.to_vec())));
    }
    let mut column = heading(&mut ui, "book", LIST_WIDTH).spaced(6.0);
    let [stage_place, level_place] = split_right(column.row(46.0), 170.0);
    if let Some((stage, attacks)) = pages.get(*page).or(pages.first()) {
        let title = ui.title_of("stage", stage);
        ui.chooser(stage_place, "", &title, page, pages.len());
        let level = choose_level(&mut ui, level_place, &mut choices.options.difficulty);
        let places = (0..ROWS).flat_map(|_| column.cells::<COLUMNS>(CARD_HEIGHT));
        for (attack, card) in attacks.iter().zip(places) {
            if !attack.is_met || !is_among(&attack.phase.difficulties, content.difficulties.find(&level).ok()) {
                paint_closed(&mut ui, card, attack);
                continue;
            }
            let state = ui.widget_background(card, false);
            let options = RunOptions {
                stage: Some(stage.to_string()),
                difficulty: Some(level.clone()),
                start: Some(Start { power: Some(0), ..attack.start }),
                ..RunOptions::new(content.campaign_mode().map_or("", |mode| mode), 0)
            };
            let picture = Bounds { min: card.min + Vec2::Y * (WORDS_HEIGHT - 4.0), ..card }.grown(-4.0);
            match stills.get(attack.name, &options) {
                Some(still) => still.paint(&mut ui, &content, Bounds::around(Vec2::NEG_Y * 60.0, MENU_SIZE), picture),
                None => ui.panel(picture, 8.0, NAVY, NAVY),
            }
            let record = saves.logbook.attacks.get(&**attack.name).and_then(|levels| levels.get(&level));
            paint_record(&mut ui, card, state, attack.name, record.unwrap_or(&default()));
            if state.activated() {
                choices.practise(&mut commands, &content, stage, attack.start.clone());
            }
        }
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
    if ui.button(beside_back(), "chart") {
        next.set(Screen::Chart);
    }
}
