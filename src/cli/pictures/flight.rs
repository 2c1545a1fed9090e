//! What `check --fly` draws: a stage's pacing, and the place where a flight failed.

use bevy::prelude::*;
use cloudbreak_content::{Rgba, TimelineEntry};
use cloudbreak_patterns::TICKS_PER_SECOND;
use serde::Serialize;
use tiny_skia::Pixmap;

use super::render::render;
use crate::app;
use crate::autopilot::{Autopilot, danger};
use crate::display::{Align, DrawParams};
use crate::engine::clock::{Clock, Rendering};
use crate::engine::objects::{ControlFeed, Controls, Life, Place, Player, SeatControls, Shot, Side};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::engine::start::begin;
use crate::engine::tick::step_without_rendering;
use crate::modes::campaign::Progress;
use crate::modes::headless;
use crate::replay::fly;
use crate::ui::{BODY, GOLD, LABEL, NAVY, PALE_BLUE, RED, SMALL, Ui, clock_time};

const CHART_SIZE: Vec2 = Vec2::new(960.0, 480.0);
/// A failed flight continues, invulnerable, up to this tick, so that the plot shows the rest of the stage.
const MAX_PLOT_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

/// A flight, sampled once a second.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Pacing {
    /// Enemy shots on the field.
    shots: Vec<f32>,
    /// From 0 to 1.
    danger: Vec<f32>,
    #[serde(skip)]
    bookmarks: Vec<(String, u32)>,
}

fn player(world: &mut World) -> Option<Vec2> {
    world.query_filtered::<&Place, With<Player>>().iter(world).next().map(|place| place.at)
}

impl Pacing {
    pub fn measure(setup: &Setup, controls: &[SeatControls]) -> Self {
        let (mut world, mut pacing, mut pilot) = (headless(setup), Self::default(), Autopilot::default());
        let mut shots = world.query::<(&Shot, &Place, &Life)>();
        world.resource_mut::<ControlFeed>().forced_buttons = Controls::INVULNERABLE;
        fly(&mut world, step_without_rendering, None, |world, tick| {
            // A sample follows the first tick of each second.
            if tick % TICKS_PER_SECOND == 1 {
                let hostile = shots.iter(world).filter(|(shot, _, life)| shot.side == Side::Enemy && !life.is_dead());
                pacing.shots.push(hostile.filter(|(_, place, _)| setup.field().contains(place.at)).count() as f32);
                let target = player(world).unwrap_or_default();
                pacing.danger.push(danger(world, target));
            }
            controls.get(tick as usize).copied().or_else(|| (tick < MAX_PLOT_TICKS).then(|| pilot.controls(world)))
        });
        let named =
            |&(beat, tick): &(usize, u32)| match setup.content.stages[*setup.stages.first()?].timeline.entry(beat)? {
                TimelineEntry::Bookmark(name) => Some((name.to_string(), tick)),
                _ => None,
            };
        pacing.bookmarks = world.resource::<Progress>().bookmarks.iter().filter_map(named).collect();
        pacing
    }

    pub fn plot(&self, setup: &Setup, title: String, failed_at: Option<u32>) -> Pixmap {
        let pacing = self.clone();
        render(app::picture(setup.content.clone(), CHART_SIZE), move |mut ui: Ui| {
            let (field, ticks) = (ui.view.field, pacing.shots.len().max(1) as u32 * TICKS_PER_SECOND);
            let (left, right) = (field.min.x + 30.0, field.max.x - 30.0);
            let x = |tick: u32| left + (right - left) * tick as f32 / ticks as f32;
            let most = |values: &[f32]| values.iter().copied().fold(0.0, f32::max);
            ui.fill(field, NAVY);
            ui.text(&title, Vec2::new(left, 214.0), LABEL.aligned(Align::Left).max_width(right - left));
            // The scales have a floor, so that plots of different difficulties can be compared.
            let charts = [
                ("plot-shots", &pacing.shots, 1.0, 200.0, 0.0, Rgba::hex(0x6cc4_ffff)),
                ("plot-danger", &pacing.danger, 100.0, 0.4, -200.0, Rgba::hex(0xff8a_5aff)),
            ];
            for (id, values, unit, full, base, colour) in charts {
                ui.fill(Bounds::new(left, base, right, base + 150.0), PALE_BLUE.faded(0.08));
                let label = ui.translate_with(id, &[("most", &((most(values) * unit).round() as u64))]);
                ui.text(
                    &label,
                    Vec2::new(left, base + 163.0),
                    BODY.coloured(colour).aligned(Align::Left).max_width(right - left),
                );
                let scale = 150.0 / most(values).max(full);
                for (tick, value) in (0..).step_by(TICKS_PER_SECOND as usize).zip(values) {
                    ui.fill(Bounds::new(x(tick), base, x(tick + TICKS_PER_SECOND), base + value * scale), colour);
                }
                let marks = pacing
                    .bookmarks
                    .iter()
                    .map(|(_, tick)| (*tick, GOLD.faded(0.5)))
                    .chain(failed_at.map(|tick| (tick, RED)));
                marks.for_each(|(tick, colour)| {
                    ui.fill(Bounds::new(x(tick), base, x(tick) + 1.5, base + 150.0), colour)
                });
            }
            for (name, tick) in &pacing.bookmarks {
                ui.text(name, Vec2::new(x(*tick) + 4.0, 140.0), SMALL.coloured(GOLD).aligned(Align::Left));
            }
            for tick in (0..ticks).step_by((ticks / 12).next_multiple_of(10 * TICKS_PER_SECOND).max(1) as usize) {
                ui.text(&clock_time(tick), Vec2::new(x(tick), -216.0), SMALL);
            }
        })
    }
}

/// The field at the end of a flight, with a ring round the plane.
pub(crate) fn picture_of_failure(setup: &Setup, controls: &[SeatControls]) -> Pixmap {
    let mut picture_app = app::picture(setup.content.clone(), setup.mode().field);
    let world = picture_app.world_mut();
    begin(world, setup.clone());
    // Stops one tick early, since a hit clears the shots that caused it.
    let before_last = &controls[..controls.len().saturating_sub(1)];
    fly(world, step_without_rendering, None, |_, tick| before_last.get(tick as usize).copied());
    world.run_schedule(Rendering);
    let at = player(world).unwrap_or_default();
    render(picture_app, move |mut ui: Ui, clock: Res<Clock>| {
        ui.draw_sprite("shockwave", DrawParams::at(at).sized(Vec2::splat(110.0)).tinted(RED));
        let (tick, top) = (ui.translate_with("tick", &[("tick", &clock.tick().to_string())]), ui.view.field.max.y);
        ui.text(&format!("{}   {tick}", clock_time(clock.tick())), Vec2::Y * (top - 20.0), LABEL.shadowed());
    })
}
