//! Compiles the RON pattern language.

mod effects;
mod firing;
mod flow;
mod motion;

use std::sync::Arc;

use cloudbreak_source::Value;
use cloudbreak_source::schema::{Ids, NoIds};

use crate::expr::Expr;
use crate::formula::{self, Names};
use crate::program::EdgeAction;
use crate::program::{Ask, Direction, Op, Program, Test};
use crate::step_id::StepId;
use crate::steps::{self, Formula, PatternFile, Routine, Step, Steps};
use crate::time::TICKS_PER_SECOND;

const RATE: f64 = TICKS_PER_SECOND as f64;

/// Parameters' names and defaults.
pub type Parameters = Vec<(String, f64)>;

/// How a pattern finds the things that it names in other files.
pub trait Links: Ids {
    /// Another file's number and parameters. `local` lists this file's own sub-patterns, for suggestions.
    fn pattern(&self, name: Value, local: &[&str]) -> Option<(u32, Parameters)>;
}

/// A call that its routine always waits for. A cycle of these never ends.
pub struct CallSite {
    pub from: u32,
    /// The program and the routine.
    pub to: (u32, u32),
    pub name: String,
    pub offset: usize,
}

fn parameters_of(routine: &Routine) -> Parameters {
    routine.params.iter().map(|parameter| (parameter.name.clone(), parameter.value)).collect()
}

/// The parameters of a file, for the files that call it. Its faults are reported again when it is compiled.
pub fn parameters(file: Value) -> Parameters {
    if file.is_record() { parameters_of(&steps::file().read(file, &NoIds).main) } else { Vec::new() }
}

/// Compiles the file as the program numbered `program_index`.
pub fn compile(file: Value, program_index: u32, links: &dyn Links) -> (Program, Vec<CallSite>) {
    if file.is_word() {
        file.fault("a pattern is a list of steps: put this in square brackets");
        return Default::default();
    }
    let PatternFile { main, patterns } = steps::file().read(file, links);
    let rules = file.report.rules;
    let mut compiler = Compiler {
        links,
        program_index,
        program: Program { rules, links_branches: !rules.keeps_branches_apart(), ..Program::default() },
        local: patterns.iter().map(|sub| (sub.name.clone(), parameters_of(&sub.value))).collect(),
        names: Vec::new(),
        variables: Vec::new(),
        is_at_death: false,
        shot: None,
        caller: None,
        calls: Vec::new(),
        offset: 0,
    };
    compiler.program.defaults = main.params.iter().map(|parameter| parameter.value).collect();
    for routine in [&main].into_iter().chain(patterns.iter().map(|sub| &sub.value)) {
        compiler.shot = routine.shot.or(main.shot);
        compiler.routine(routine);
    }
    (compiler.program, compiler.calls)
}

struct Compiler<'a> {
    links: &'a dyn Links,
    program_index: u32,
    program: Program,
    local: Vec<(String, Parameters)>,
    /// The name of each slot in use.
    names: Vec<String>,
    /// Those that the file has set so far.
    variables: Vec<Arc<str>>,
    /// Set inside `AtDeath`, where there is no time to wait.
    is_at_death: bool,
    shot: Option<u32>,
    /// The routine being compiled, except inside `then`, which a shot runs by itself.
    caller: Option<u32>,
    calls: Vec<CallSite>,
    /// Of the step that was last begun.
    offset: usize,
}

impl Compiler<'_> {
    fn routine(&mut self, routine: &Routine) {
        self.caller = Some(self.program.routines.len() as u32);
        self.program.routines.push(self.program.next_address());
        self.names = routine.params.iter().map(|parameter| parameter.name.clone()).collect();
        self.steps(&routine.steps);
        self.program.push(Op::Return);
    }

    /// Call it before compiling any steps inside this one.
    fn step_id(&mut self) -> StepId {
        self.program.add_firing_step(self.program_index, self.offset)
    }

    fn expr(&self, Formula { value, range }: &Formula) -> Expr {
        formula::read(*value, Names::Ron { slots: &self.names, variables: &self.variables }, range)
    }

    /// Converts seconds to ticks.
    fn ticks(&self, seconds: &Formula) -> Expr {
        self.expr(seconds).then(|seconds| seconds * RATE)
    }

    /// Converts an amount a second to an amount a tick.
    fn per_tick(&self, per_second: &Formula) -> Expr {
        self.expr(per_second).then(|per_second| per_second / RATE)
    }

    fn direction(&self, direction: &steps::Direction) -> Direction {
        match direction {
            steps::Direction::Aim(angle) => Direction::Aim(self.expr(angle)),
            steps::Direction::Fixed(angle) => Direction::Fixed(self.expr(angle)),
            steps::Direction::Ahead(angle) => Direction::Ahead(self.expr(angle)),
            steps::Direction::Next(angle) => Direction::Next(self.expr(angle)),
        }
    }

    fn pair(&self, x: &Formula, y: &Formula) -> [Expr; 2] {
        [self.expr(x), self.expr(y)]
    }

    /// Compiles steps that a shot runs by itself, and returns their address.
    fn detached(&mut self, steps: Option<&Steps>, is_at_death: bool) -> u32 {
        let (jump, caller) = (self.program.push(Op::Jump(0)), self.caller.take());
        let outer = std::mem::replace(&mut self.is_at_death, is_at_death);
        steps.into_iter().for_each(|steps| self.steps(steps));
        (self.caller, self.is_at_death) = (caller, outer);
        self.program.push(Op::Return);
        self.program.patch_jump(jump);
        jump + 1
    }

    fn steps(&mut self, steps: &Steps) {
        for (step, place) in steps {
            if self.is_at_death && step.waits() {
                place.fault("a dead shot can't wait; fire a shot whose `then` does the waiting");
            }
            if self.caller == Some(0) && step.needs_a_shot() {
                self.program.first_shot_step.get_or_insert(place.offset());
            }
            self.offset = place.offset();
            self.step(step);
        }
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Fire(fire) => self.fire(fire, None, None),
            Step::Ring(ring) => self.fire(&ring.fire, Some(&ring.count), None),
            Step::Fan(fan) => self.fire(&fan.fire, Some(&fan.count), Some(&fan.spread)),
            Step::Stack(stack) => self.stack(stack),
            Step::Spiral(spiral) => self.spiral(spiral),
            Step::Laser(laser) => self.laser(laser),
            Step::Wait(seconds) => _ = self.program.push(Op::Wait(self.ticks(seconds))),
            Step::Repeat(repeat) => self.repeat(&repeat.looping, |this| this.steps(&repeat.steps)),
            Step::Together(branches) => self.together(branches),
            Step::Call(call) => self.call(call),
            Step::Speed(speed) => self.speed(speed),
            Step::Turn(turn) => self.turn(turn),
            Step::Home(home) => self.home(home),
            Step::Vanish => _ = self.program.push(Op::Vanish),
            Step::Set(values) => values.iter().for_each(|value| self.set(value)),
            Step::If(step) => self.branch(step),
            Step::Choose(choose) => self.choose(choose),
            Step::WaitUntil(wait) => self.wait_until(Test::Holds(self.expr(&wait.when)), wait.most.as_ref()),
            Step::Signal(signal) => self.ask(Ask::Signal { name: signal.name.clone(), everyone: signal.everyone }),
            Step::WaitFor(wait) => self.wait_until(Test::Heard(wait.signal.clone()), wait.most.as_ref()),
            Step::Bounce(edges) => self.edges(EdgeAction::Bounce, edges),
            Step::Wrap(edges) => self.edges(EdgeAction::Wrap, edges),
            Step::AtEdge(edges) => self.edges(EdgeAction::Pass, edges),
            Step::AtDeath(steps) => self.at_death(steps),
            Step::Orbit(orbit) => self.orbit(orbit),
            Step::Fall(fall) => self.fall(fall),
            Step::Weave(weave) => self.weave(weave),
            Step::Curve(curve) => self.curve(curve),
            Step::Become(look) => self.change_look(look),
            Step::Move(step) => self.move_to(step),
            Step::Fly(path) => self.ask(Ask::Fly(*path)),
            Step::Launch(launch) => self.launch(launch),
            Step::Sound(name) => self.ask(Ask::Sound(name.clone())),
            Step::Charge(charge) => self.charge(charge),
            Step::Mark(mark) => self.mark(mark),
            Step::Warn(text) => self.ask(Ask::Warn(text.clone())),
        }
    }
}
