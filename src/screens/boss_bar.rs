//! Under the header bar in a boss's fight: its health, and its phase's name, timer and bonus.

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use cloudbreak_patterns::TICKS_PER_SECOND;

use crate::display::{Align, Face, Style};
use crate::engine::objects::BossStatus;
use crate::engine::space::Bounds;
use crate::ui::{GOLD, LABEL, NAVY, PALE_BLUE, RED, Ui};

const SURVIVAL: Rgba = Rgba::hex(0x3c9c_ffff);
const MAX_PIPS: u32 = 12;
/// The timer is red from here down.
const LAST_SECONDS: u32 = 5;

fn has_words(boss: &BossStatus) -> bool {
    boss.name.is_some() || boss.ticks_left.is_some() || boss.bonus.0 > 0
}

pub(super) fn height(boss: &BossStatus) -> f32 {
    if has_words(boss) { 42.0 } else { 18.0 }
}

/// `bar` is the header bar.
pub(super) fn paint(ui: &mut Ui, bar: Bounds, boss: &BossStatus) {
    let (left, right, pips) = (bar.min.x + 14.0, bar.max.x - 14.0, boss.phases_left.min(MAX_PIPS));
    if has_words(boss) {
        ui.gradient(Bounds::new(bar.min.x, bar.min.y - 50.0, bar.max.x, bar.min.y), NAVY.faded(0.7), NAVY.faded(0.0));
    }
    let track = Bounds::new(left, bar.min.y - 16.0, right - 14.0 * pips as f32, bar.min.y - 8.0);
    ui.gauge(track, boss.left, if boss.is_survival { (Rgba::WHITE, SURVIVAL) } else { (GOLD, RED) });
    for pip in 0..pips {
        let at = track.centre().with_x(track.max.x + 11.0 + 14.0 * pip as f32);
        ui.gauge(Bounds::around(at, Vec2::splat(8.0)), 1.0, (GOLD, RED));
    }
    let mut at = Vec2::new(right, bar.min.y - 31.0);
    if let Some(seconds) = boss.ticks_left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND)) {
        let colour = if seconds <= LAST_SECONDS { RED } else { Rgba::WHITE };
        ui.text(
            &seconds.to_string(),
            at,
            Style::new(20.0, Face::Display, colour).aligned(Align::Right).shadowed().max_width(36.0),
        );
        at.x -= 44.0;
    }
    if let (score @ 1.., is_open) = boss.bonus {
        let text = if is_open {
            ui.translate_with("phase-bonus", &[("score", &score)])
        } else {
            ui.translate("phase-bonus-lost")
        };
        let style = Style { size: 13.0, ..LABEL }
            .coloured(if is_open { GOLD } else { PALE_BLUE })
            .aligned(Align::Right)
            .shadowed()
            .max_width(120.0);
        ui.text(&text, at, style);
        at.x -= 128.0;
    }
    if let Some(name) = boss.name.as_deref().or(boss.is_survival.then_some("phase-survive")) {
        ui.label(
            name,
            at.with_x(left),
            Style { size: 16.0, ..LABEL }.aligned(Align::Left).shadowed().max_width(at.x - left),
        );
    }
}
