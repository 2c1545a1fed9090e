//! `pattern view`: one pattern alone, with the mouse as its target.

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, PatternPreview, Rgba};
use cloudbreak_patterns::{Sandbox, TICKS_PER_SECOND};

use super::pictures::{EMITTER, paint_pattern};
use crate::display::Align;
use crate::engine::input::Action;
use crate::engine::pace::Frame;
use crate::engine::space::Bounds;
use crate::ui::{LABEL, NAVY, SMALL, Ui, row};
use crate::workshop::Faults;
use crate::workshop::timeline::{changed_speed, speed_label};

/// A pattern that hasn't ended starts again after this long, which keeps a rerun quick.
const MAX_TICKS: usize = 30 * TICKS_PER_SECOND as usize;

#[derive(Resource)]
struct Viewer {
    preview: PatternPreview,
    content: Arc<Content>,
    sandbox: Sandbox,
    /// Where the target was in each tick so far.
    targets: Vec<Vec2>,
    target: Vec2,
    paused: bool,
    speed_x4: u32,
    pending_ticks: f32,
}

/// With `paused_at`, it opens paused at that tick.
pub(crate) fn add(app: &mut App, content: Arc<Content>, preview: PatternPreview, paused_at: Option<u32>) {
    let (sandbox, targets) = (Sandbox::empty(), vec![preview.target; MAX_TICKS.min(paused_at.unwrap_or(0) as usize)]);
    let mut viewer = Viewer {
        target: preview.target,
        preview,
        content,
        sandbox,
        targets,
        paused: paused_at.is_some(),
        speed_x4: 4,
        pending_ticks: 0.0,
    };
    let mut faults = app.world_mut().resource_mut::<Faults>();
    viewer.rerun(usize::MAX, &mut faults);
    app.insert_resource(viewer).add_systems(Update, (play, show).chain().in_set(Frame::PaintScreens));
}

impl Viewer {
    fn step(&mut self, target: Vec2, faults: &mut Faults) {
        if faults.runaway.is_none() {
            self.targets.push(target);
            self.sandbox.target = target;
            faults.runaway = self.preview.step(&self.content, &mut self.sandbox).err();
        }
    }

    /// Runs the pattern again from its start for up to `ticks`, with the current content and rank.
    fn rerun(&mut self, ticks: usize, faults: &mut Faults) {
        self.sandbox = self.preview.sandbox(&self.content).unwrap_or_else(|_| Sandbox::empty());
        faults.runaway = None;
        std::mem::take(&mut self.targets).into_iter().take(ticks).for_each(|target| self.step(target, faults));
    }
}

fn play(ui: Ui, time: Res<Time<Real>>, mut viewer: ResMut<Viewer>, mut faults: ResMut<Faults>) {
    if !Arc::ptr_eq(&viewer.content, &ui.loaded_content.0) {
        viewer.content = ui.loaded_content.0.clone();
        viewer.rerun(usize::MAX, &mut faults);
    }
    if ui.input.pointer != Vec2::ZERO && !ui.input.overlay_area.is_some_and(|panel| panel.contains(ui.input.pointer)) {
        viewer.target = ui.input.pointer - EMITTER;
    }
    if !viewer.paused {
        viewer.pending_ticks += time.delta_secs().min(0.1) * (TICKS_PER_SECOND * viewer.speed_x4) as f32 / 4.0;
    }
    while viewer.pending_ticks >= 1.0 {
        viewer.pending_ticks -= 1.0;
        let (target, ticks) = (viewer.target, viewer.targets.len());
        viewer.step(target, &mut faults);
        if ticks >= MAX_TICKS || (viewer.sandbox.emitter_is_done() && viewer.sandbox.shots.is_empty()) {
            viewer.rerun(0, &mut faults);
        }
    }
}

fn show(mut ui: Ui, mut viewer: ResMut<Viewer>, mut faults: ResMut<Faults>, mut exit: MessageWriter<AppExit>) {
    let (viewer, field) = (&mut *viewer, ui.view.field);
    paint_pattern(&mut ui, &viewer.content, &viewer.sandbox, &[], viewer.target);
    ui.cover_margins();
    ui.text(&viewer.preview.pattern, Vec2::Y * (field.max.y - 20.0), LABEL);
    let area = Bounds { max: field.max.with_y(field.min.y + 100.0), ..field };
    (ui.input.overlay_area, ui.input.in_overlay) = (Some(area), true);
    ui.fill(area, NAVY.faded(0.8));
    let band =
        |from: f32, to: f32| Bounds::new(area.min.x + 14.0, area.min.y + from, area.max.x - 14.0, area.min.y + to);

    let (slider, ticks, rank) = (band(58.0, 78.0), viewer.targets.len(), viewer.preview.rank);
    let rank_step = |x| f64::from(ui.input.take(Action::Move(IVec2::new(x, 0)))) * f64::from(x) * 0.05;
    let stepped_rank = (rank + [-1, 1].map(rank_step).iter().sum::<f64>()).clamp(0.0, 1.0);
    viewer.preview.rank =
        ui.slider(slider, rank as f32).1.map_or(stepped_rank, |part| (f64::from(part) * 100.0).round() / 100.0);
    let style = SMALL.coloured(Rgba::WHITE);
    let label = ui.translate_with("rank", &[("value", &rank)]);
    ui.text(&label, slider.max.with_x(slider.min.x) + Vec2::Y * 8.0, style.aligned(Align::Left));
    let tick = ui.translate_with("tick", &[("tick", &ticks.to_string())]);
    let shots = ui.translate_with("shots-alive", &[("count", &viewer.sandbox.shots.len())]);
    ui.text(
        &format!("{shots}    {tick}    {}", speed_label(viewer.speed_x4)),
        slider.max + Vec2::Y * 8.0,
        style.aligned(Align::Right),
    );

    let [back, pause, forward, slower, faster, restart] = row(band(22.0, 54.0));
    let back = ui.button_with_text(back, "−1") | ui.input.key(KeyCode::Comma);
    let forward = ui.button_with_text(forward, "+1") | ui.input.key(KeyCode::Period);
    let pause = ui.button(pause, if viewer.paused { "play" } else { "pause" }) | ui.input.key(KeyCode::KeyK);
    viewer.paused = (viewer.paused ^ (pause | ui.input.take(Action::Confirm))) || back || forward;
    let slower = ui.button(slower, "slower") | ui.input.key(KeyCode::Minus);
    viewer.speed_x4 =
        changed_speed(viewer.speed_x4, slower, ui.button(faster, "faster") | ui.input.key(KeyCode::Equal));
    if ui.button(restart, "restart") | ui.input.key(KeyCode::KeyR) {
        viewer.rerun(0, &mut faults);
    } else if back || viewer.preview.rank != rank {
        viewer.rerun(ticks.saturating_sub(usize::from(back)), &mut faults);
    } else if forward {
        viewer.step(viewer.target, &mut faults);
    }
    ui.label("pattern-keys", band(0.0, 22.0).centre(), SMALL);
    if ui.input.take(Action::Back) {
        exit.write(AppExit::Success);
    }
}
