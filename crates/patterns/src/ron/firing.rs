//! Compiles the steps that fire.

use super::Compiler;
use crate::program::{Direction, Laser, Op, Volley};
use crate::step_id::StepId;
use crate::steps::{self, Fire, Firing, Formula, Spiral, Stack};

impl Compiler<'_> {
    pub(super) fn fire(&mut self, fire: &Fire, count: Option<&Formula>, spread: Option<&Formula>) {
        let (count, spread) =
            (count.map_or(1.0.into(), |count| self.expr(count)), spread.map(|spread| self.expr(spread)));
        let one = single(self.direction(&fire.firing.direction));
        self.volley(Volley { count, spread, stack: self.expr(&fire.stack), ..one }, &fire.firing);
    }

    pub(super) fn stack(&mut self, Stack { firing, count }: &Stack) {
        self.volley(Volley { stack: self.expr(count), ..single(self.direction(&firing.direction)) }, firing);
    }

    pub(super) fn spiral(&mut self, Spiral { fire, looping, turn, arms }: &Spiral) {
        // A volley of no shots only sets the direction that the next one starts from.
        let aim_only = |direction| Op::Volley(Box::new(Volley { count: 0.0.into(), ..single(direction) }));
        self.program.push(aim_only(self.direction(&fire.firing.direction)));
        self.repeat(looping, |this| {
            let (count, stack) = (this.expr(arms), this.expr(&fire.stack));
            this.volley(Volley { count, stack, ..single(Direction::Next(0.0.into())) }, &fire.firing);
            this.program.push(aim_only(Direction::Next(this.expr(turn))));
        });
    }

    /// Adds a volley that has its direction and its counts already.
    fn volley(&mut self, mut volley: Volley, firing: &Firing) {
        (volley.step, volley.shot, volley.tint) = (self.step_id(), firing.shot.or(self.shot), firing.tint);
        volley.faster = self.per_tick(&firing.faster);
        self.names.push("n".into());
        volley.speed = firing.speed.as_ref().map(|speed| self.per_tick(speed));
        volley.radius = self.expr(&firing.radius);
        volley.offset = self.pair(&firing.x, &firing.y);
        volley.size = firing.size.as_ref().map(|size| self.expr(size));
        volley.tail = firing.tail.as_ref().map(|tail| self.pair(&tail.length, &tail.width));
        let has_script =
            firing.then.is_some() || firing.size.is_some() || firing.tint.is_some() || firing.tail.is_some();
        volley.then = has_script.then(|| self.detached(firing.then.as_ref(), false));
        self.names.pop();
        self.program.push(Op::Volley(Box::new(volley)));
    }

    pub(super) fn laser(&mut self, laser: &steps::Laser) {
        let step = self.step_id();
        let changes = laser.then.is_some() || laser.sweep.is_some() || laser.turns || laser.follows == Some(true);
        self.names.extend(["warning", "lasts"].map(String::from));
        let has_script = changes || laser.bend.is_some() || laser.tint.is_some();
        let then = has_script.then(|| self.detached(laser.then.as_ref(), false));
        self.names.truncate(self.names.len() - 2);
        let laser = Laser {
            step,
            shot: laser.shot.or(self.shot),
            direction: self.direction(&laser.direction),
            warning: self.ticks(&laser.warning),
            lasts: self.ticks(&laser.lasts),
            width: self.expr(&laser.width),
            length: self.expr(&laser.length),
            offset: self.pair(&laser.x, &laser.y),
            radius: self.expr(&laser.radius),
            sweep: laser.sweep.as_ref().map(|by| (self.expr(by), laser.ease)),
            bend: laser.bend.as_ref().map(|bend| self.expr(bend)),
            follows: laser.follows,
            turns: laser.turns,
            tint: laser.tint,
            then,
        };
        self.program.push(Op::Laser(Box::new(laser)));
    }
}

/// A volley of one plain shot.
fn single(direction: Direction) -> Volley {
    Volley {
        step: StepId::NONE,
        shot: None,
        direction,
        count: 1.0.into(),
        spread: None,
        stack: 1.0.into(),
        faster: 0.0.into(),
        speed: None,
        radius: 0.0.into(),
        offset: [0.0.into(), 0.0.into()],
        size: None,
        tint: None,
        tail: None,
        then: None,
    }
}
