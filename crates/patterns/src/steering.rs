//! What acts on a shot in every tick once a step has set it: a guide, a fall, a weave and the field's edges.

use glam::{Vec2, Vec2Swizzles, Vec4};
use serde::{Deserialize, Serialize};

use crate::context::ScriptContext;
use crate::glide::Glide;
use crate::heading::{heading_of, heading_vector, normalize_heading};
use crate::motion::Motion;
use crate::owner::Owner;
use crate::pool::{Boxed, List, pooled};
use crate::program::{EdgeAction, Frame, Slots};

/// Steps that run later, with the slots that they see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Handler {
    pub frame: Frame,
    pub slots: Slots,
}

/// Decides where the shot is in each tick. Afterwards it flies on as it last moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Guide {
    pub way: Way,
    pub done: u32,
    pub ticks: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Way {
    Orbit(Orbit),
    /// `op` is the step, and its last slot is the time. `axes` are `across` and `along`, on the field.
    Curve {
        op: Handler,
        origin: Vec2,
        axes: [Vec2; 2],
    },
    Glide(Glide),
}

/// Its rates are for one tick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Orbit {
    pub centre: Vec2,
    pub follows_emitter: bool,
    pub angle: f64,
    pub turn: f64,
    pub radius: f32,
    pub final_radius: f32,
    pub speed: f32,
}

impl Orbit {
    pub fn next_place(&mut self, owner: &Owner, context: &ScriptContext) -> Vec2 {
        if let Some(emitter) = context.surroundings.place_of(owner.emitter).filter(|_| self.follows_emitter) {
            self.centre = emitter + owner.muzzle;
        }
        self.angle = normalize_heading(self.angle + self.turn);
        self.radius += (self.final_radius - self.radius).clamp(-self.speed, self.speed);
        self.centre + heading_vector(self.angle) * self.radius
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fall {
    pub direction: Vec2,
    pub gravity: f32,
    pub most: f32,
}

impl Fall {
    pub fn pull(self, motion: &mut Motion) {
        let velocity = motion.velocity();
        let room = (self.most - velocity.dot(self.direction)).max(0.0);
        motion.set_velocity(velocity + self.direction * self.gravity.min(room));
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Weave {
    pub reach: f32,
    /// Degrees of the swing in a tick, and so far.
    pub rate: f64,
    pub angle: f64,
}

impl Weave {
    pub fn sway(&mut self, heading: f64) -> Vec2 {
        let before = heading_vector(self.angle).x;
        self.angle = normalize_heading(self.angle + self.rate);
        -heading_vector(heading).perp() * (heading_vector(self.angle).x - before) * self.reach
    }
}

/// The way out through each edge, in the order of their bits: left, right, top, bottom.
pub(crate) const OUTWARD: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EdgeRule {
    pub edges: u8,
    pub action: EdgeAction,
    pub times: u32,
    pub steps: Option<Handler>,
}

impl EdgeRule {
    /// Acts if this tick's move would take the shot out. Returns whether it did. A corner counts once.
    pub fn meet(&mut self, motion: &mut Motion, context: &ScriptContext) -> bool {
        let (around, velocity) = (context.surroundings, motion.velocity());
        let (here, mut met) = (context.at - around.centre, false);
        for (_, outward) in (0..).zip(OUTWARD).filter(|(bit, _)| self.edges >> bit & 1 == 1) {
            let edge = around.half_size.dot(outward.abs());
            let leaves = (here + velocity + motion.sway).dot(outward) > edge && velocity.dot(outward) > 0.0;
            // One that passes is outside for some ticks, and meets the edge only in the first.
            if !leaves || (self.action == EdgeAction::Pass && here.dot(outward) > edge) {
                continue;
            }
            met = true;
            match self.action {
                EdgeAction::Bounce => {
                    let reflected = heading_vector(motion.heading).reflect(outward);
                    motion.heading = normalize_heading(heading_of(reflected));
                }
                EdgeAction::Wrap => motion.jump -= outward * 2.0 * edge,
                EdgeAction::Pass => {}
            }
        }
        self.times -= u32::from(met);
        met
    }
}

pooled!(Vec<EdgeRule>, Box<Boxed<Steering>>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Steering {
    pub guide: Option<Guide>,
    pub fall: Option<Fall>,
    pub weave: Option<Weave>,
    /// No two share an edge.
    pub edges: List<[EdgeRule; 1]>,
    /// For a laser that moves with the shot that fired it: its place from that shot.
    pub rides_at: Option<Vec2>,
    /// For what turns with its plane: that plane's tilt at the start.
    pub first_tilt: Option<Vec2>,
    pub at_death: Option<Handler>,
}

impl Steering {
    /// Whether it needs every tick. Turning with its plane isn't counted, as that doesn't keep a gun's script going.
    pub fn moves_its_shot(&self) -> bool {
        self.pulls_its_shot() || !self.edges.is_empty()
    }

    pub fn pulls_its_shot(&self) -> bool {
        self.guide.is_some() || self.fall.is_some() || self.weave.is_some() || self.rides_at.is_some()
    }

    /// The edges that have a rule, if nothing else acts on the shot.
    pub fn only_edges(&self) -> Option<u8> {
        (!self.pulls_its_shot() && self.first_tilt.is_none())
            .then(|| self.edges.iter().fold(0, |edges, rule| edges | rule.edges))
    }
}

/// A bit for each edge that lies before a place, which is given from the field's centre.
#[inline(always)]
pub(crate) fn edges_passed(at: Vec2, half_size: Vec2) -> u8 {
    Vec4::new(-at.x, at.x, at.y, -at.y).cmpgt(half_size.xxyy()).bitmask() as u8
}
