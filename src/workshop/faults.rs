//! The panel that shows what is wrong with the content, until it is fixed.

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use cloudbreak_source::Fault;

use crate::display::{Align, Face, Style};
use crate::engine::objects::limit_faults;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::engine::view::HUD_BAR_HEIGHT;
use crate::ui::{GOLD, LABEL, NAVY, SMALL, Ui};

const MAX_SHOWN: usize = 3;
const BACKGROUND: Rgba = Rgba::hex(0x6a10_20f4);

#[derive(Resource, Default)]
pub(crate) struct Faults {
    pub errors: Vec<Fault>,
    /// A pattern that was stopped outside any run.
    pub runaway: Option<Fault>,
    /// Set in each frame by a screen whose top must stay in view. The panel then lies low, with one fault.
    pub keep_top_clear: bool,
    /// Set in each frame by a screen that shows the faults itself.
    pub is_hidden: bool,
    /// How much longer the "reloaded" message is shown.
    toast_seconds: f32,
}

impl Faults {
    pub fn new(mut faults: Vec<Fault>) -> Self {
        faults.iter().for_each(|fault| eprintln!("{fault}"));
        faults.retain(Fault::is_error);
        Self { errors: faults, ..default() }
    }

    pub(super) fn reloaded() -> Self {
        Self { toast_seconds: 1.2, ..default() }
    }
}

pub(super) fn paint(
    mut ui: Ui,
    mut faults: ResMut<Faults>,
    time: Res<Time<Real>>,
    run: Res<Run>,
    setup: Option<Res<Setup>>,
) {
    let (field, low) = (ui.view.field, std::mem::take(&mut faults.keep_top_clear));
    let shown = if low { 1 } else { MAX_SHOWN };
    faults.toast_seconds -= time.delta_secs();
    if faults.toast_seconds > 0.0 {
        let (pill, shade) =
            (Bounds::around(Vec2::Y * (field.max.y - HUD_BAR_HEIGHT - 40.0), Vec2::new(110.0, 26.0)), NAVY.faded(0.8));
        ui.panel(pill, 13.0, shade, shade);
        ui.label("reloaded", pill.centre(), SMALL.coloured(GOLD).max_width(100.0));
    }
    if std::mem::take(&mut faults.is_hidden) {
        return;
    }
    let stopped = setup.map(|setup| limit_faults(&setup, &run)).unwrap_or_default();
    let all: Vec<_> = faults.errors.iter().chain(&faults.runaway).chain(&stopped).collect();
    if all.is_empty() {
        return;
    }
    let plain = Style::new(14.0, Face::Regular, Rgba::WHITE).aligned(Align::Left).max_width(field.size().x - 48.0);
    let title = if faults.errors.is_empty() { "faults-stopped" } else { "faults-title" };
    let mut lines = vec![(ui.translate(title), Style { face: LABEL.face, ..plain })];
    for fault in all.iter().take(shown) {
        let place = format!("{}:{}:{}", fault.file, fault.line, fault.column);
        let source = Style { size: 12.0, ..plain.coloured(Rgba::hex(0xffc8_c8ff)) };
        lines.push((String::new(), Style { size: 5.0, ..plain }));
        for (text, style) in [(&*place, plain.coloured(GOLD)), (&fault.message, plain), (fault.source.trim(), source)] {
            lines.extend(ui.wrap(text, style).into_iter().take(4).map(|line| (line, style)));
        }
    }
    if all.len() > shown {
        lines.push((ui.translate_with("faults-more", &[("count", &(all.len() - shown))]), plain));
    }
    let top = if low { field.min.y * 0.42 } else { field.max.y - HUD_BAR_HEIGHT - 8.0 };
    let (mut y, height) = (top, lines.iter().map(|(_, style)| ui.line_height(*style)).sum::<f32>());
    ui.panel(Bounds::new(field.min.x + 10.0, y - height - 24.0, field.max.x - 10.0, y), 10.0, BACKGROUND, BACKGROUND);
    y -= 12.0;
    for (line, style) in lines {
        let pitch = ui.line_height(style);
        ui.text(&line, Vec2::new(field.min.x + 24.0, y - pitch / 2.0), style);
        y -= pitch;
    }
}
