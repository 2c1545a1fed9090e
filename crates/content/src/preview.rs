//! One pattern, set up to run alone: for the `pattern` commands and for `check`.

use cloudbreak_patterns::Sandbox;
use cloudbreak_source::Fault;
use glam::Vec2;

use crate::checked::Content;

/// Shots are dropped this far from the emitter, which is well outside the field.
const MAX_DISTANCE: f32 = 640.0;

#[derive(Clone)]
pub struct PatternPreview {
    pub pattern: String,
    /// The kind of the shots for which the pattern names none. By default, that of a gun that uses it.
    pub shot: Option<String>,
    pub rank: f64,
    pub fixed_rand: Option<f64>,
    pub target: Vec2,
}

impl PatternPreview {
    pub fn new(pattern: &str, rank: f64) -> Self {
        Self { pattern: pattern.into(), shot: None, rank, fixed_rand: None, target: Sandbox::empty().target }
    }

    pub fn sandbox(&self, content: &Content) -> Result<Sandbox, String> {
        let pattern = content.patterns.find(&self.pattern)?;
        let gun_shot = content.guns.items.iter().find(|gun| gun.pattern == Some(pattern)).map(|gun| gun.shot);
        let shot = match (&self.shot, gun_shot) {
            (Some(name), _) => content.shots.find(name)?,
            (None, Some(shot)) => shot,
            (None, None) => content.shots.find("pellet")?,
        };
        let mut sandbox = Sandbox::empty();
        sandbox.start(&content.patterns.items, pattern.0, shot.0);
        (sandbox.rank, sandbox.fixed_rand, sandbox.target, sandbox.reach) =
            (self.rank, self.fixed_rand, self.target, MAX_DISTANCE);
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
}
