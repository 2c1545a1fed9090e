//! Compiles the RON pattern language.

use std::sync::Arc;

use cloudbreak_source::Value;
use cloudbreak_source::schema::Ids;

use crate::change::Ease;
use crate::expr::Expr;
use crate::formula::{self, Names};
use crate::program::{Amount, ChangeSpec, Direction, Goal, Laser, Op, Program, Volley};
use crate::steps::{self, Call, FOREVER, Fire, Firing, Formula, Looping, PatternFile, Routine, Spiral, Step, Timing};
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

/// For reading a file before the ids are known.
struct NoIds;

impl Ids for NoIds {
    fn index(&self, _: &str, _: Value) -> u32 {
        0
    }

    fn name(&self, _: &str, _: Value) -> Arc<str> {
        Arc::default()
    }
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
        shot: None,
        caller: None,
        calls: Vec::new(),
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
    shot: Option<u32>,
    /// The routine being compiled, except inside `then`, which a shot runs by itself.
    caller: Option<u32>,
    calls: Vec<CallSite>,
}

impl Compiler<'_> {
    fn routine(&mut self, routine: &Routine) {
        self.caller = Some(self.program.routines.len() as u32);
        self.program.routines.push(self.program.next_address());
        self.names = routine.params.iter().map(|parameter| parameter.name.clone()).collect();
        self.steps(&routine.steps);
        self.program.push(Op::Return);
    }

    fn expr(&self, Formula { value, range }: &Formula) -> Expr {
        if value.is_word() {
            value.fault("an expression goes in double quotes, as in \"3 + 3 * rank\"");
            return 1.0.into();
        }
        let Some(text) = value.as_text() else { return value.number(range.clone()).into() };
        match formula::parse(text, Names::Ron(&self.names)) {
            Ok(expr) => {
                if let Some(number) = expr.constant().filter(|number| !range.contains(number)) {
                    let (min, max) = (range.start(), range.end());
                    value.fault(format!("{number} is out of range: it must be from {min} to {max}"));
                }
                expr
            }
            Err((offset, cause)) => {
                value.report.fault(value.offset() + 1 + offset, cause);
                1.0.into()
            }
        }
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

    fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            match step {
                Step::Fire(fire) => self.volley(self.stacked(fire), &fire.firing),
                Step::Ring(ring) => {
                    self.volley(
                        Volley { count: self.expr(&ring.count), ..self.stacked(&ring.fire) },
                        &ring.fire.firing,
                    );
                }
                Step::Fan(fan) => {
                    let (count, spread) = (self.expr(&fan.count), Some(self.expr(&fan.spread)));
                    self.volley(Volley { count, spread, ..self.stacked(&fan.fire) }, &fan.fire.firing);
                }
                Step::Stack(stack) => {
                    let one = single(self.direction(&stack.firing.direction));
                    self.volley(Volley { stack: self.expr(&stack.count), ..one }, &stack.firing);
                }
                Step::Spiral(spiral) => self.spiral(spiral),
                Step::Laser(laser) => self.laser(laser),
                Step::Wait(seconds) => _ = self.program.push(Op::Wait(self.ticks(seconds))),
                Step::Repeat(repeat) => self.repeat(&repeat.looping, |this| this.steps(&repeat.steps)),
                Step::Together(branches) => self.together(branches),
                Step::Call(call) => self.call(call),
                Step::Speed(speed) => {
                    let to = speed.to.as_ref().map(|to| Amount::Absolute(self.per_tick(to)));
                    let by = speed.by.as_ref().map(|by| Amount::Relative(self.per_tick(by)));
                    self.timed_change(to.or(by).map(Goal::Speed), &speed.timing);
                }
                Step::Turn(turn) => {
                    let to = turn.to.as_ref().map(|to| Goal::Heading(self.direction(to)));
                    self.timed_change(to.or(turn.by.as_ref().map(|by| Goal::TurnBy(self.expr(by)))), &turn.timing);
                }
                Step::Home(home) => self.change(Goal::Home(self.per_tick(&home.turn)), &home.over, Ease::Linear),
                Step::Vanish => _ = self.program.push(Op::Vanish),
            }
        }
    }

    fn together(&mut self, branches: &[Vec<Step>]) {
        for branch in branches {
            let fork = self.program.push(Op::Fork { end: 0 });
            self.steps(branch);
            self.program.push(Op::Return);
            self.program.patch_jump(fork);
        }
        self.program.push(Op::Join);
    }

    fn call(&mut self, Call { pattern, with }: &Call) {
        let Some(name) = pattern.text().map(str::to_lowercase) else { return };
        let (to, parameters) = match self.local.iter().position(|(local, _)| *local == name) {
            Some(index) => ((self.program_index, index as u32 + 1), self.local[index].1.clone()),
            None => {
                let local: Vec<_> = self.local.iter().map(|(name, _)| name.as_str()).collect();
                let Some((program, parameters)) = self.links.pattern(*pattern, &local) else { return };
                ((program, 0), parameters)
            }
        };
        let mut arguments: Vec<Expr> = parameters.iter().map(|(_, default)| (*default).into()).collect();
        for given in with {
            match parameters.iter().position(|(name, _)| *name == given.name) {
                Some(slot) => arguments[slot] = self.expr(&given.value),
                None => given.key.unknown("parameter", &given.name, parameters.iter().map(|(name, _)| name.as_str())),
            }
        }
        self.calls.extend(self.caller.map(|from| CallSite { from, to, name, offset: pattern.offset() }));
        self.program.push_call(to.0, to.1, arguments);
    }

    fn repeat(&mut self, looping: &Looping, body: impl FnOnce(&mut Self)) {
        let times = looping.times.as_ref().map_or(FOREVER.into(), |times| self.expr(times));
        let endless = times.constant() == Some(FOREVER);
        let start = self.program.push(Op::Loop { times, end: 0 });
        // A loop has two slots: its index, and its count, which has no name.
        self.names.extend([looping.index.to_lowercase(), String::new()]);
        body(self);
        self.program.push(Op::Wait(self.ticks(&looping.every)));
        let may_wait = |op: &Op| match op {
            Op::Wait(ticks) => ticks.constant() != Some(0.0),
            op => matches!(op, Op::Call { .. }),
        };
        if endless && !self.program.ops[start as usize..].iter().any(may_wait) {
            let (how_long, remedy) = match looping.times {
                Some(_) => (format!("{FOREVER} times"), "lower `times`"),
                None => ("for ever".into(), "give it `times`"),
            };
            looping
                .place
                .fault(format!("this loops {how_long} without waiting; {remedy}, or add an `every` or a Wait above 0"));
        }
        self.names.truncate(self.names.len() - 2);
        self.program.push(Op::Next { start: start + 1 });
        self.program.patch_jump(start);
    }

    fn spiral(&mut self, Spiral { fire, looping, turn, arms }: &Spiral) {
        // A volley of no shots only sets the direction that the next one starts from.
        let aim_only = |direction| Op::Volley(Box::new(Volley { count: 0.0.into(), ..single(direction) }));
        self.program.push(aim_only(self.direction(&fire.firing.direction)));
        self.repeat(looping, |this| {
            let (count, stack) = (this.expr(arms), this.expr(&fire.stack));
            this.volley(Volley { count, stack, ..single(Direction::Next(0.0.into())) }, &fire.firing);
            this.program.push(aim_only(Direction::Next(this.expr(turn))));
        });
    }

    fn stacked(&self, fire: &Fire) -> Volley {
        Volley { stack: self.expr(&fire.stack), ..single(self.direction(&fire.firing.direction)) }
    }

    /// Adds a volley that has its direction and its counts already.
    fn volley(&mut self, mut volley: Volley, firing: &Firing) {
        volley.shot = firing.shot.or(self.shot);
        volley.faster = self.per_tick(&firing.faster);
        self.names.push("n".into());
        volley.speed = firing.speed.as_ref().map(|speed| self.per_tick(speed));
        volley.radius = self.expr(&firing.radius);
        volley.offset = [self.expr(&firing.x), self.expr(&firing.y)];
        volley.then = firing.then.as_ref().map(|steps| {
            let (jump, caller) = (self.program.push(Op::Jump(0)), self.caller.take());
            self.steps(steps);
            self.caller = caller;
            self.program.push(Op::Return);
            self.program.patch_jump(jump);
            jump + 1
        });
        self.names.pop();
        self.program.push(Op::Volley(Box::new(volley)));
    }

    fn laser(&mut self, laser: &steps::Laser) {
        let laser = Laser {
            shot: laser.shot.or(self.shot),
            direction: self.direction(&laser.direction),
            warning: self.ticks(&laser.warning),
            lasts: self.ticks(&laser.lasts),
            width: self.expr(&laser.width),
        };
        self.program.push(Op::Laser(Box::new(laser)));
    }

    /// `goal` is `None` only for a step whose fault has been reported.
    fn timed_change(&mut self, goal: Option<Goal>, timing: &Timing) {
        self.change(goal.unwrap_or(Goal::TurnBy(0.0.into())), &timing.over, timing.ease);
    }

    fn change(&mut self, goal: Goal, over: &Formula, ease: Ease) {
        self.program.push(Op::Change(Box::new(ChangeSpec { goal, over: self.ticks(over), ease, eager: true })));
    }
}

/// A volley of one plain shot.
fn single(direction: Direction) -> Volley {
    Volley {
        shot: None,
        direction,
        count: 1.0.into(),
        spread: None,
        stack: 1.0.into(),
        faster: 0.0.into(),
        speed: None,
        radius: 0.0.into(),
        offset: [0.0.into(), 0.0.into()],
        then: None,
    }
}
