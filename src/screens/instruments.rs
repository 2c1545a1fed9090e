//! The instruments that a wide window has on each side of the field.

use bevy::prelude::*;
use cloudbreak_content::{Mood, Rgba};
use cloudbreak_patterns::seconds;

use super::gauges::{chain_gauge, hearts, meter, route};
use super::hud::{self, panels};
use super::labels;
use crate::director::Director;
use crate::display::{Align, Face, Style};
use crate::engine::clock::Clock;
use crate::engine::objects::{Life, Plane, Player, Presentation};
use crate::engine::pace::TickPacer;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::modes::campaign::{Progress, StageStats};
use crate::ui::{BODY, GOLD, LABEL, PALE_BLUE, SMALL, Ui, clock_time};

/// Between two plates.
const GAP: f32 = 9.0;
const PADDING: f32 = 14.0;
/// After this the controls are shown only in a pause.
const HELP_SECONDS: f32 = 25.0;

/// Draws a plate at the top of what is left of a panel, and gives its inside.
fn plate(ui: &mut Ui, left: &mut Bounds, height: f32) -> Bounds {
    let area = Bounds { min: left.min.with_y(left.max.y - height - 2.0 * PADDING), ..*left };
    left.max.y = area.min.y - GAP;
    ui.glass(area);
    area.grown(-PADDING)
}

/// A line in a plate, so far below its top.
fn line(ui: &mut Ui, area: Bounds, down: f32, text: &str, style: Style) {
    let x = if style.align == Align::Right { area.max.x } else { area.min.x };
    ui.text(text, Vec2::new(x, area.max.y - down), style.max_width(style.max_width.min(area.size().x)));
}

const fn left(style: Style) -> Style {
    style.aligned(Align::Left)
}

pub(super) fn left_panel(
    mut ui: Ui,
    (setup, run, progress, clock): (Res<Setup>, Res<Run>, Res<Progress>, Res<Clock>),
    players: Query<(&Player, &Plane, &Life)>,
) {
    let Some([mut panel, _]) = panels(&ui.view) else { return };
    let (options, mode) = (&setup.options, setup.mode());
    let stage = progress.stage_id(&setup).filter(|_| setup.is_campaign()).map(|stage| setup.content.stages.name(stage));
    let has_route = stage.is_some() && setup.stages.len() > 1;
    let area = plate(&mut ui, &mut panel, if has_route { 58.0 } else { 36.0 });
    let level = options.difficulty.as_ref().map(|id| ui.title_of("difficulty", id));
    let (mode_title, twist) = (labels::run_title(&ui, options), setup.twist().and_then(|twist| twist.name.as_ref()));
    let level = twist.map(|name| ui.translate(name)).or(level);
    let (title, about) = match stage {
        Some(stage) => {
            (ui.title_of("stage", stage), [mode_title].into_iter().chain(level).collect::<Vec<_>>().join(" · "))
        }
        None => (mode_title, level.or(ui.try_translate(&format!("mode-{}-about", options.mode))).unwrap_or_default()),
    };
    line(&mut ui, area, 8.0, &title, left(Style { size: 17.0, ..LABEL }));
    line(&mut ui, area, 30.0, &about, left(SMALL));
    if has_route {
        route(
            &mut ui,
            Bounds::new(area.min.x + 6.0, area.min.y, area.max.x - 6.0, area.min.y + 10.0),
            setup.stages.len(),
            progress.stage,
        );
    }
    for (seat, ship) in setup.ships.iter().enumerate().filter(|_| mode.course.is_none()) {
        let (kind, id) = (&setup.content.planes[*ship], setup.content.planes.name(*ship));
        let own = players.iter().find(|(player, _, life)| player.seat == seat && !life.is_dead());
        let side = if setup.ships.len() > 1 { 52.0 } else { (panel.size().x * 0.36).floor() };
        let area = plate(&mut ui, &mut panel, side + if mode.the_break.is_some() { 66.0 } else { 36.0 });
        let picture = Bounds::new(area.min.x, area.max.y - side, area.min.x + side, area.max.y);
        let was_hit =
            own.is_none_or(|(_, plane, _)| plane.last_hit.is_some_and(|hit| clock.tick() < hit.tick + mode.safety));
        match &kind.pilot {
            Some(pilot) => ui.portrait(
                pilot.portrait_in(if was_hit || run.hp[seat] == 1 { Mood::Worried } else { Mood::Calm }),
                picture,
                0.0,
            ),
            None => ui.fit_sprite(&kind.art, picture.grown(-8.0), Rgba::WHITE),
        }
        let words = Bounds { min: picture.min.with_x(picture.max.x + 12.0), ..area };
        let name =
            kind.pilot.as_ref().map(|pilot| ui.translate(&pilot.name)).or(ui.try_translate(&format!("plane-{id}")));
        line(&mut ui, words, side / 2.0 - 19.0, &name.unwrap_or_default(), left(LABEL));
        let weapon = ui.try_translate(&format!("weapon-{id}")).unwrap_or_default();
        line(&mut ui, words, side / 2.0 + 2.0, &weapon, left(SMALL));
        let (power, levels) = (own.map_or(0, |(_, plane, _)| plane.power), kind.highest_power() + 1);
        let width = (words.size().x / levels as f32).min(24.0);
        for level in (0..levels).filter(|_| levels > 1) {
            let corner = Vec2::new(words.min.x + width * level as f32, picture.centre().y - 22.0);
            ui.gauge(
                Bounds::between(corner, corner + Vec2::new(width - 6.0, 5.0)),
                f32::from(level <= power),
                (Rgba::WHITE, GOLD),
            );
        }
        let scale = (area.size().x / 22.0 / setup.full_hp(seat).min(8) as f32).min(1.3);
        hearts(&mut ui, Vec2::new(area.min.x, picture.min.y - 24.0), scale, (run.hp[seat], setup.full_hp(seat)), 8);
        if let Some(rule) = &mode.the_break {
            meter(
                &mut ui,
                Bounds { max: area.max.with_y(area.min.y + 13.0), ..area },
                own.map_or(0, |(player, ..)| player.charge),
                rule,
            );
        }
    }
}

pub(super) fn right_panel(
    mut ui: Ui,
    (director, stats, presentation): (Res<Director>, Res<StageStats>, Res<Presentation>),
    (setup, clock, run, pace): (Res<Setup>, Res<Clock>, Res<Run>, Res<TickPacer>),
) {
    let Some([_, mut panel]) = panels(&ui.view) else { return };
    let best = director.best().unwrap_or(0).max(if director.recording.header.ranked { run.score } else { 0 });
    let mut figures = vec![("best", ui.number(best)), ("time", clock_time(clock.tick()))];
    figures.extend(hud::distance(&ui, &setup, &presentation).map(|distance| ("distance", distance)));
    let area = plate(&mut ui, &mut panel, 54.0 + 22.0 * figures.len() as f32);
    let (label, figure) = (ui.translate("score"), Style::new(34.0, Face::Display, hud::score_colour(&director, &run)));
    line(&mut ui, area, 5.0, &label, left(SMALL));
    let score = ui.number(run.score);
    line(&mut ui, area, 32.0, &score, figure.aligned(Align::Right));
    for (row, (label, value)) in (0u8..).zip(figures) {
        let (label, down) = (ui.translate(label), 69.0 + 22.0 * f32::from(row));
        line(&mut ui, area, down, &label, left(SMALL));
        line(
            &mut ui,
            area,
            down,
            &value,
            Style { size: 15.0, ..LABEL }.aligned(Align::Right).max_width(area.size().x * 0.65),
        );
    }
    if let Some(rule) = &setup.mode().chain {
        let (area, count) = (plate(&mut ui, &mut panel, 66.0), ui.translate_with("chain", &[("count", &stats.chain)]));
        let style = Style::new(46.0, Face::Display, if run.extra_multiplier > 0 { GOLD } else { PALE_BLUE });
        line(&mut ui, area, 5.0, &count, left(SMALL));
        line(&mut ui, area, 30.0, &format!("×{}", run.extra_multiplier + 1), style.aligned(Align::Right));
        chain_gauge(&mut ui, Bounds { max: area.max.with_y(area.min.y + 6.0), ..area }, &stats, rule);
    }
    ui.set_offset_and_opacity(Vec2::ZERO, if pace.paused { 1.0 } else { HELP_SECONDS - seconds(clock.tick()) });
    let style = left(Style { size: 13.0, ..BODY }).max_width(panel.size().x - 2.0 * PADDING);
    let help = format!("{}\n{}", ui.translate_for_device(hud::help(&setup)), ui.translate_for_device("help-pause"));
    let height = ui.wrap(&help, style).len() as f32 * ui.line_height(style);
    panel.max.y = panel.min.y + height + 2.0 * PADDING;
    let area = plate(&mut ui, &mut panel, height);
    ui.paragraph(&help, Vec2::new(area.min.x, area.max.y - 9.0), style);
    ui.set_offset_and_opacity(Vec2::ZERO, 1.0);
}
