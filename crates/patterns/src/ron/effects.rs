//! Compiles the steps that ask something of the game.

use super::Compiler;
use crate::expr::Expr;
use crate::program::{Ask, Launch, Op};
use crate::request::SignShape;
use crate::steps::{self, Charge, Formula, Mark, Move};

/// Covers any field, from any place on it.
const WHOLE_FIELD: f64 = 4000.0;

impl Compiler<'_> {
    pub(super) fn ask(&mut self, step: Ask) {
        self.program.push(Op::Ask(Box::new(step)));
    }

    pub(super) fn move_to(&mut self, Move { x, y, timing }: &Move) {
        let to = [x, y].map(|axis| axis.as_ref().map(|axis| self.expr(axis)));
        self.ask(Ask::Move { to, over: self.ticks(&timing.over), ease: timing.ease });
    }

    pub(super) fn launch(&mut self, launch: &steps::Launch) {
        let step = self.step_id();
        self.ask(Ask::Launch(Launch {
            step,
            plane: launch.plane,
            offset: self.pair(&launch.x, &launch.y),
            path: launch.path,
            direction: self.direction(&launch.direction),
            speed: launch.speed.as_ref().map(|speed| self.expr(speed)),
            gun: launch.gun,
            mirror: launch.mirror,
        }));
    }

    pub(super) fn charge(&mut self, Charge { lasts, radius, tint }: &Charge) {
        let (size, lasts) = (self.diameter(radius), self.ticks(lasts));
        self.ask(Ask::Show { shape: SignShape::Charge, at: None, size, lasts, tint: *tint });
    }

    pub(super) fn mark(&mut self, Mark { x, y, radius, width, height, lasts, tint }: &Mark) {
        let side = |side: &Option<Formula>| side.as_ref().map_or(WHOLE_FIELD.into(), |side| self.expr(side));
        let (shape, size) = match radius {
            Some(radius) => (SignShape::Circle, self.diameter(radius)),
            None => (SignShape::Box, [side(width), side(height)]),
        };
        self.ask(Ask::Show { shape, at: Some(self.pair(x, y)), size, lasts: self.ticks(lasts), tint: *tint });
    }

    fn diameter(&self, radius: &Formula) -> [Expr; 2] {
        let diameter = self.expr(radius).then(|radius| 2.0 * radius);
        [diameter.clone(), diameter]
    }
}
