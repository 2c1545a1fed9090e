//! One pattern, run alone and drawn.

use std::sync::Arc;

use bevy::prelude::*;
use tiny_skia::Pixmap;

use super::PictureApp;
use crate::content::{Content, Rgba};
use crate::engine::objects::Laser;
use crate::engine::rendering::{Canvas, Stamp};
use crate::engine::space::Bounds;
use crate::patterns::Sandbox;
use crate::source::Fault;
use crate::ui::MIST;

/// Where on the field the emitter is drawn.
pub(crate) const EMITTER: Vec2 = Vec2::new(0.0, 150.0);
const FIELD: Vec2 = Vec2::new(480.0, 720.0);
/// Shots are followed this far from the emitter, which is well outside the field.
const REACH: f32 = 640.0;
/// Dots in the trails of a plot. The oldest are dropped.
const MAX_DOTS: usize = 60_000;

#[derive(Clone)]
pub(crate) struct Specimen {
    pub pattern: String,
    /// The kind of the shots for which the pattern names none. By default, that of a gun that uses it.
    pub shot: Option<String>,
    pub rank: f64,
    pub fixed_rand: Option<f64>,
    pub target: Vec2,
}

impl Specimen {
    pub fn new(pattern: &str, rank: f64) -> Self {
        Self { pattern: pattern.into(), shot: None, rank, fixed_rand: None, target: Sandbox::empty().target }
    }

    pub fn sandbox(&self, content: &Content) -> Result<Sandbox, String> {
        let pattern = content.patterns.find(&self.pattern)?;
        let armed = content.guns.items.iter().find(|gun| gun.pattern == Some(pattern)).map(|gun| gun.shot);
        let shot = match (&self.shot, armed) {
            (Some(name), _) => content.shots.find(name)?,
            (None, Some(shot)) => shot,
            (None, None) => content.shots.find("pellet")?,
        };
        let mut sandbox = Sandbox::empty();
        sandbox.start(&content.patterns.items, pattern.0, shot.0);
        (sandbox.rank, sandbox.fixed_rand, sandbox.target, sandbox.reach) =
            (self.rank, self.fixed_rand, self.target, REACH);
        Ok(sandbox)
    }

    pub fn step(&self, content: &Content, sandbox: &mut Sandbox) -> Result<(), Fault> {
        sandbox.step(&content.patterns.items, &content.shot_speeds).map_err(|cause| {
            match content.patterns.find(&self.pattern) {
                Ok(pattern) => content.pattern_fault(pattern, cause),
                Err(unknown) => Fault::in_file(&self.pattern, unknown),
            }
        })
    }

    /// The shots after so many ticks, with the ways that they came.
    pub fn plot(&self, content: Arc<Content>, mut sandbox: Sandbox, ticks: u32) -> Result<Pixmap, Fault> {
        let mut trails = std::collections::VecDeque::new();
        while sandbox.tick < ticks {
            self.step(&content, &mut sandbox)?;
            if sandbox.tick.is_multiple_of(2) {
                trails.extend(sandbox.shots().map(|shot| shot.at));
                trails.drain(..trails.len().saturating_sub(MAX_DOTS));
            }
        }
        let (picture_app, trails) = (PictureApp::new(content.clone(), FIELD, 1.0), Vec::from(trails));
        Ok(picture_app
            .paint(move |mut canvas: Canvas| Self::paint(&mut canvas, &content, &sandbox, &trails, sandbox.target)))
    }

    pub fn paint(canvas: &mut Canvas, content: &Content, sandbox: &Sandbox, trails: &[Vec2], target: Vec2) {
        let field = canvas.view.field;
        canvas.fill(field, Rgba::hex(0x1222_46ff));
        for line in (-6i8..=6).map(|n| EMITTER + 100.0 * f32::from(n)) {
            canvas.fill(Bounds::new(line.x, field.min.y, line.x + 1.0, field.max.y), MIST.faded(0.08));
            canvas.fill(Bounds::new(field.min.x, line.y, field.max.x, line.y + 1.0), MIST.faded(0.08));
        }
        for at in trails {
            canvas.fill(Bounds::around(EMITTER + *at, Vec2::ONE), MIST.faded(0.45));
        }
        canvas.panel(Bounds::around(EMITTER, Vec2::splat(14.0)), 7.0, MIST, MIST);
        canvas.stamp("shield", Stamp::at(EMITTER + target).sized(Vec2::splat(34.0)).tinted(Rgba::hex(0x9ce8_ffff)));
        canvas.stamp("hit-dot", Stamp::at(EMITTER + target));
        for shot in sandbox.shots() {
            let mut stamp = Stamp::at(EMITTER + shot.at).pointing(shot.direction);
            if let Some((beam, born)) = shot.beam {
                let width = if sandbox.tick < born + beam.warning { 3.0 } else { beam.width };
                stamp.at += shot.direction * Laser::LENGTH / 2.0;
                stamp = stamp.sized(Vec2::new(width, Laser::LENGTH));
            }
            canvas.stamp(&content.shots.items[shot.kind as usize].art, stamp);
        }
    }
}
