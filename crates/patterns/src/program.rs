//! The compiled form of a pattern.

use std::sync::Arc;

use cloudbreak_source::RulesVersion;
use serde::{Deserialize, Serialize};

use crate::Ease;
use crate::expr::Expr;
use crate::pool::{List, pooled};
use crate::request::SignShape;
use crate::step_id::StepId;

/// One pattern file, compiled.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(crate) ops: Vec<Op>,
    /// Where each routine starts. The first is the pattern itself.
    pub(crate) routines: Vec<u32>,
    /// BulletML's bullets. One with a label has the same index here as in `routines`.
    pub(crate) bullets: Vec<Bullet>,
    /// The first routine's parameters when nobody passes any.
    pub(crate) defaults: Vec<f64>,
    pub(crate) rules: RulesVersion,
    /// Whether its tasks act on one another, as the branches of a `Together` do. BulletML's top actions don't.
    pub(crate) links_branches: bool,
    /// The byte offset of the first of its own steps that does nothing unless a shot runs it.
    pub first_shot_step: Option<usize>,
    /// The byte offset of each step that fires a shot or calls in a plane. A [`StepId`] has an index of this.
    pub firing_steps: Vec<usize>,
}

impl Program {
    pub(crate) fn add_firing_step(&mut self, program: u32, offset: usize) -> StepId {
        self.firing_steps.push(offset);
        StepId { program, step: self.firing_steps.len() as u32 - 1 }
    }

    pub(crate) fn next_address(&self) -> u32 {
        self.ops.len() as u32
    }

    /// Adds an op and returns its address.
    pub(crate) fn push(&mut self, op: Op) -> u32 {
        self.ops.push(op);
        self.next_address() - 1
    }

    /// Adds a call that returns to the op after it, and returns its address.
    pub(crate) fn push_call(&mut self, program: u32, routine: u32, arguments: Vec<Expr>) -> u32 {
        self.push(Op::Call { program, routine, arguments, resume: self.next_address() + 1 })
    }

    /// Sets the jump target of the op at `place` to the end of the code so far.
    pub(crate) fn patch_jump(&mut self, place: u32) {
        let next_address = self.next_address();
        match &mut self.ops[place as usize] {
            Op::Loop { end, .. } | Op::Fork { end } | Op::Jump(end) => *end = next_address,
            Op::Unless { end, .. } | Op::Leave { end, .. } => *end = next_address,
            Op::Fire(fire) => fire.end = next_address,
            _ => {}
        }
    }
}

// An explicit tag is faster to dispatch on than one packed into a field's niche.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Op {
    Wait(Expr),
    /// The gap between two actions of a BulletML bullet: the second starts a tick after the first
    /// last did something, and that tick counts toward its first wait.
    Yield,
    /// Pushes the index and the count, or skips to `end` when the count is under one.
    Loop {
        times: Expr,
        end: u32,
    },
    Next {
        start: u32,
    },
    Jump(u32),
    Call {
        program: u32,
        routine: u32,
        arguments: Vec<Expr>,
        /// The address to continue at afterwards.
        resume: u32,
    },
    Return,
    /// Runs the code up to `end` as a task of its own.
    Fork {
        end: u32,
    },
    /// Waits for the tasks that this one forked.
    Join,
    /// The start of a BulletML fire whose bullet is fired by another routine.
    Prepare(Box<ShotOverrides>),
    Fire(Box<Fire>),
    Volley(Box<Volley>),
    Laser(Box<Laser>),
    Change(Box<ChangeSpec>),
    Vanish,
    Set(Arc<str>, Expr),
    /// Skips to `end` if the condition doesn't hold.
    Unless {
        condition: Expr,
        end: u32,
    },
    /// Takes one of the `count` jumps that follow it.
    Choose {
        by: Expr,
        count: u32,
    },
    /// Ends the innermost loop, if the test passes.
    Leave {
        test: Test,
        end: u32,
    },
    NextTick,
    Steer(Box<Steer>),
    Ask(Box<Ask>),
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    Holds(Expr),
    Fails(Expr),
    Heard(Arc<str>),
}

/// A step that sets how a shot flies or looks. Its times and rates are in ticks.
#[derive(Clone, Debug)]
pub(crate) enum Steer {
    /// `edges` has a bit for each, and `steps` is an address.
    Edges {
        action: EdgeAction,
        edges: u8,
        times: Expr,
        steps: Option<u32>,
    },
    AtDeath(u32),
    Orbit {
        centre: Centre,
        turn: Expr,
        radius: Option<Expr>,
        speed: Expr,
        over: Expr,
    },
    Fall {
        direction: Direction,
        gravity: Expr,
        most: Expr,
    },
    Weave {
        reach: Expr,
        period: Expr,
    },
    /// `across` and `along` see the time in one more slot.
    Curve {
        direction: Direction,
        formulas: [Expr; 2],
        over: Expr,
    },
    Become {
        shot: Option<u32>,
        tint: Option<[u8; 4]>,
    },
}

impl Steer {
    pub fn curve_formulas(&self) -> &[Expr] {
        if let Self::Curve { formulas, .. } = self { formulas } else { &[] }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Centre {
    Emitter,
    Origin,
    Point([Expr; 2]),
}

/// A step that becomes a [`Request`](crate::Request).
#[derive(Clone, Debug)]
pub(crate) enum Ask {
    Signal {
        name: Arc<str>,
        everyone: bool,
    },
    /// A shot does this itself.
    Move {
        to: [Option<Expr>; 2],
        over: Expr,
        ease: Ease,
    },
    Fly(u32),
    Launch(Launch),
    Sound(Arc<str>),
    /// With no `at`, it is at the emitter.
    Show {
        shape: SignShape,
        at: Option<[Expr; 2]>,
        size: [Expr; 2],
        lasts: Expr,
        tint: [u8; 4],
    },
    Warn(Arc<str>),
}

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub step: StepId,
    pub plane: u32,
    pub offset: [Expr; 2],
    pub path: Option<u32>,
    pub direction: Direction,
    /// Units a second.
    pub speed: Option<Expr>,
    pub gun: Option<u32>,
    pub mirror: bool,
}

/// The speed and direction that a BulletML fire or bullet sets.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShotOverrides {
    pub speed: Option<Amount>,
    pub direction: Option<Direction>,
}

impl ShotOverrides {
    /// Its cost in interpreter steps: one, and one for each value that it sets.
    pub fn steps(&self) -> u32 {
        1 + u32::from(self.speed.is_some()) + u32::from(self.direction.is_some())
    }
}

/// A BulletML fire.
#[derive(Clone, Debug)]
pub(crate) struct Fire {
    pub step: StepId,
    pub overrides: ShotOverrides,
    /// Whether it starts from the speed and heading of the last shot, as a bullet that has no fire of its own does.
    pub continues: bool,
    /// Its index in [`Program::bullets`].
    pub bullet: u32,
    /// For a bullet that is named by its label.
    pub arguments: Option<Vec<Expr>>,
    /// Its cost in interpreter steps, without its bullet's.
    pub steps: u32,
    /// The address to continue at: past the script of an inline bullet.
    pub end: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Bullet {
    /// Takes priority over the fire's.
    pub overrides: ShotOverrides,
    /// Where its script starts.
    pub then: Option<u32>,
    pub steps: u32,
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Direction {
    Aim(Expr),
    Fixed(Expr),
    /// From the script's own heading.
    Ahead(Expr),
    /// From the last shot fired.
    Next(Expr),
    /// From the last shot fired; for the first, the plain aim.
    Sequence(Expr),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Amount {
    Absolute(Expr),
    Relative(Expr),
    Sequence(Expr),
}

/// Shots fired together: `count` directions, each with `stack` speeds.
#[derive(Clone, Debug)]
pub(crate) struct Volley {
    pub step: StepId,
    pub shot: Option<u32>,
    pub direction: Direction,
    pub count: Expr,
    /// From the first shot to the last. A ring has none.
    pub spread: Option<Expr>,
    pub stack: Expr,
    pub faster: Expr,
    /// From here on they see the shot's number in one more slot.
    pub speed: Option<Expr>,
    pub radius: Expr,
    pub offset: [Expr; 2],
    pub size: Option<Expr>,
    pub tint: Option<[u8; 4]>,
    /// Its length and width.
    pub tail: Option<[Expr; 2]>,
    /// It has one if it has a size, a tint or a tail.
    pub then: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Laser {
    pub step: StepId,
    pub shot: Option<u32>,
    pub direction: Direction,
    pub warning: Expr,
    pub lasts: Expr,
    pub width: Expr,
    pub length: Expr,
    pub offset: [Expr; 2],
    pub radius: Expr,
    pub sweep: Option<(Expr, Ease)>,
    pub bend: Option<Expr>,
    pub follows: Option<bool>,
    pub turns: bool,
    pub tint: Option<[u8; 4]>,
    /// It has one if it needs a script for anything. That sees `warning` and `lasts` in two more slots.
    pub then: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct ChangeSpec {
    pub goal: Goal,
    pub over: Expr,
    pub ease: Ease,
    /// Whether a change that takes no time shows at once. BulletML's shows in the next tick.
    pub eager: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Goal {
    Speed(Amount),
    /// Reached the short way round.
    Heading(Direction),
    /// Degrees in all, which may be more than a half turn.
    TurnBy(Expr),
    /// Degrees a tick.
    Spin(Expr),
    /// Degrees a tick, toward the target.
    Home(Expr),
    /// BulletML's second velocity, y down.
    Drift([Option<Amount>; 2]),
    Size(Expr),
    Bend(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EdgeAction {
    Bounce,
    Wrap,
    Pass,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub program: u32,
    pub next: u32,
    /// Where this routine's slots start.
    pub base: u32,
}

/// The parameters and loop counters of the calls in progress.
pub(crate) type Slots = List<[f64; 4]>;

pooled!(Vec<Frame>, Vec<f64>);
