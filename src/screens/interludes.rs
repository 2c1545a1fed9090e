//! The pages between two stages: the tally, and the story.

use bevy::prelude::*;
use cloudbreak_content::{Mood, Rgba};
use cloudbreak_patterns::seconds;

use super::Screen;
use super::announcements::fade_in_out;
use super::gauges::route;
use super::menu::MENU_SIZE;
use crate::display::{Align, DrawParams, Face, Style};
use crate::engine::clock::Clock;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::modes::campaign::{InterludePage, Progress, Tally};
use crate::ui::{BODY, GOLD, HEADING, LABEL, PALE_BLUE, SMALL, Ui};

/// Seconds for which a figure of the tally counts up, and from one's start to the next.
const COUNT_SECONDS: f32 = 0.5;
const FIGURE_INTERVAL: f32 = 0.22;

pub(super) fn paint(
    mut ui: Ui,
    screen: Res<State<Screen>>,
    (setup, clock, progress): (Res<Setup>, Res<Clock>, Res<Progress>),
) {
    let Some((page, since)) = progress.interlude.filter(|_| screen.shows_play()) else {
        return;
    };
    let (rule, age) = (&setup.mode().interlude, seconds(clock.tick() - since));
    let shown = fade_in_out(age, seconds(if page == InterludePage::Story { rule.story } else { rule.tally }));
    ui.set_offset_and_opacity(Vec2::Y * 16.0 * (1.0 - shown) * (1.0 - shown), shown);
    let zoom = (ui.view.field.size() / MENU_SIZE).min_element();
    ui.set_transform(Vec2::ZERO, Vec2::splat(zoom));
    let (bottom, behind) = match page {
        InterludePage::Tally(tally) => (paint_tally(&mut ui, &setup, tally, age), progress.stage + 1),
        InterludePage::Story => (paint_story(&mut ui, &setup, progress.stage), progress.stage),
    };
    if setup.stages.len() > 1 {
        route(&mut ui, Bounds::around(Vec2::Y * (bottom + 46.0), Vec2::new(220.0, 10.0)), setup.stages.len(), behind);
    }
    if age > 1.0 && **screen == Screen::Flying {
        let hint = ui.translate_for_device("go-on");
        ui.text(&hint, Vec2::Y * (bottom + 20.0), SMALL);
    }
    ui.set_offset_and_opacity(Vec2::ZERO, 1.0);
    ui.set_transform(Vec2::ZERO, Vec2::ONE);
}

/// Gives the bottom of its panel, which has room there for the route and a hint.
fn paint_story(ui: &mut Ui, setup: &Setup, number: usize) -> f32 {
    let stage = setup.content.stages.name(setup.stages[number]);
    let (id, style) = (format!("story-{stage}"), Style { size: 16.0, ..BODY.coloured(Rgba::WHITE) }.max_width(380.0));
    let (story, picture) = (ui.try_translate(&id).unwrap_or_default(), Bounds::new(-208.0, 108.0, 208.0, 285.0));
    let bottom = -20.0 - ui.wrap(&story, style).len() as f32 * ui.line_height(style);
    let has_picture = ui.atlas.has(&id);
    ui.dialog_panel(Bounds::new(
        -220.0,
        bottom,
        220.0,
        if has_picture { picture.max.y + 12.0 } else { picture.min.y + 6.0 },
    ));
    if has_picture {
        ui.fit_sprite(&id, picture, Rgba::WHITE);
    }
    let (number, title) =
        (ui.translate_with("stage-number", &[("number", &(number + 1))]), ui.title_of("stage", stage));
    ui.text(&number, Vec2::Y * 91.0, Style { size: 13.0, ..LABEL }.coloured(GOLD));
    ui.text(&title, Vec2::Y * 67.0, Style { size: 24.0, ..HEADING }.max_width(390.0));
    ui.paragraph(&story, Vec2::Y * 34.0, style);
    bottom
}

/// Its figures count up one after another. Gives the bottom of its panel.
fn paint_tally(
    ui: &mut Ui,
    setup: &Setup,
    Tally { kills, best_chain, grazes, broken, hits, bonus }: Tally,
    age: f32,
) -> f32 {
    let rays = DrawParams { tilt: Vec2::from_angle(age * 0.12), ..DrawParams::at(Vec2::Y * 215.0) };
    ui.draw_sprite("rays", rays.sized(Vec2::splat(520.0)).glowing(GOLD.faded(0.55)));
    ui.dialog_panel(Bounds::new(-200.0, -112.0, 200.0, 262.0));
    let (title, x) = (Style { size: 32.0, ..HEADING }, if setup.ship().pilot.is_some() { 50.0 } else { 0.0 });
    if let Some(pilot) = &setup.ship().pilot {
        ui.portrait(pilot.portrait_in(Mood::Glad), Bounds::around(Vec2::new(-138.0, 200.0), Vec2::splat(84.0)), age);
    }
    ui.label("stage-clear", Vec2::new(x, 214.0), title.max_width(260.0));
    let counted = |place: u8, value: u64| {
        let done = ((age - 0.3 - FIGURE_INTERVAL * f32::from(place)) / COUNT_SECONDS).clamp(0.0, 1.0);
        (value as f64 * f64::from(done)) as u64
    };
    let deeds = [("tally-grazes", grazes), ("tally-broken", broken)]
        .map(|(id, count)| format!("{} {}", ui.translate(id), ui.number(counted(0, count.into()))));
    ui.text(&deeds.join(" · "), Vec2::new(x, 178.0), Style { size: 14.0, ..BODY }.max_width(260.0));
    // Each with what it pays, and whether it is perfect.
    let (rule, percent) =
        (&setup.mode().interlude, ui.translate_with("percent", &[("value", &counted(0, kills.into()))]));
    let rows = [
        ("tally-kills", percent, u64::from(kills) * u64::from(rule.kills_bonus), kills == 100),
        (
            "tally-chain",
            ui.number(counted(1, best_chain.into())),
            u64::from(best_chain) * u64::from(rule.chain_bonus),
            false,
        ),
        (
            "tally-hits",
            ui.number(counted(2, hits.into())),
            u64::from(hits == 0) * u64::from(rule.unhurt_bonus),
            hits == 0,
        ),
    ];
    for (place, (label, figure, pay, is_perfect)) in (0u8..).zip(rows) {
        let row = Bounds::around(Vec2::Y * (120.0 - 47.0 * f32::from(place)), Vec2::new(364.0, 41.0));
        let (colour, y) = (if is_perfect { GOLD } else { PALE_BLUE }, row.centre().y);
        ui.panel(row, 10.0, colour.faded(0.2), colour.faded(0.07));
        ui.label(label, Vec2::new(row.min.x + 14.0, y), BODY.coloured(colour).aligned(Align::Left).max_width(130.0));
        ui.text(
            &figure,
            Vec2::new(50.0, y),
            Style::new(24.0, Face::Display, Rgba::WHITE).aligned(Align::Right).max_width(84.0),
        );
        let style =
            Style { size: 17.0, ..LABEL }.coloured(if pay > 0 { GOLD } else { PALE_BLUE }).aligned(Align::Right);
        let pay = format!("+{}", ui.number(counted(place + 1, pay)));
        ui.text(&pay, Vec2::new(row.max.x - 14.0, y), style.max_width(106.0));
    }
    ui.label("tally-bonus", Vec2::new(-168.0, -26.0), LABEL.aligned(Align::Left).max_width(130.0));
    let style = Style::new(34.0, Face::Display, GOLD).aligned(Align::Right).max_width(210.0);
    let bonus = format!("+{}", ui.number(counted(4, bonus)));
    ui.text(&bonus, Vec2::new(168.0, -26.0), style);
    -112.0
}
