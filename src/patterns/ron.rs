//! Compiles the RON pattern language.

use std::ops::RangeInclusive;

use super::expr::Expr;
use super::formula::{self, Names};
use super::program::{Amount, ChangeOrder, Direction, Goal, Laser, Op, Program, Volley};
use super::{Ease, TICKS_PER_SECOND};
use crate::source::{Fields, Value};

const STEPS: [&str; 14] = [
    "Fire", "Ring", "Fan", "Stack", "Spiral", "Laser", "Wait", "Repeat", "Together", "Call", "Speed", "Turn", "Home",
    "Vanish",
];
const RATE: f64 = TICKS_PER_SECOND as f64;
const FOREVER: f64 = 1e9;
const MAX_PARAMETERS: usize = 16;

const SECONDS: RangeInclusive<f64> = 0.0..=3600.0;
const SPEED: RangeInclusive<f64> = -10_000.0..=10_000.0;
const DEGREES: RangeInclusive<f64> = -100_000.0..=100_000.0;
const DISTANCE: RangeInclusive<f64> = -10_000.0..=10_000.0;
const COUNT: RangeInclusive<f64> = 0.0..=10_000.0;
const ANY: RangeInclusive<f64> = -FOREVER..=FOREVER;

/// Parameters' names and defaults.
pub(crate) type Parameters = Vec<(String, f64)>;

/// How a pattern finds the things that it names in other files.
pub(crate) trait Links {
    fn shot(&self, name: Value) -> u32;
    /// `local` lists the file's own sub-patterns, for suggestions.
    fn pattern(&self, name: Value, local: &[&str]) -> Option<(u32, Parameters)>;
}

/// A call that a routine is sure to wait for. A ring of these never ends.
pub(crate) struct CallSite {
    pub from: u32,
    /// The program and the routine.
    pub to: (u32, u32),
    pub name: String,
    pub offset: usize,
}

/// The parameters of a file or a sub-pattern. Faults are reported again when it is compiled.
pub(crate) fn parameters(pattern: Value) -> Parameters {
    let fields = if pattern.is_record() { pattern.entries() } else { Vec::new() };
    let Some((.., list)) = fields.iter().find(|(name, ..)| name == "params") else { return Vec::new() };
    let entries = list.entries();
    if entries.len() > MAX_PARAMETERS {
        list.fault(format!("a pattern may have {MAX_PARAMETERS} parameters at most"));
    }
    let read = |(name, key, value): (String, Value, Value)| {
        if name.starts_with(|c: char| c.is_ascii_digit()) || !name.chars().all(|c| c == '_' || c.is_alphanumeric()) {
            key.fault("a parameter's name is made of letters, digits and `_`, and doesn't start with a digit");
        }
        (name, value.exact(ANY))
    };
    entries.into_iter().take(MAX_PARAMETERS).map(read).collect()
}

/// Compiles the file as the program numbered `own`.
pub(crate) fn compile(file: Value, own: u32, links: &dyn Links) -> (Program, Vec<CallSite>) {
    let mut compiler = Compiler {
        links,
        own,
        program: Program::default(),
        local: Vec::new(),
        names: Vec::new(),
        shot: None,
        caller: None,
        calls: Vec::new(),
    };
    compiler.program.defaults = parameters(file).into_iter().map(|(_, default)| default).collect();
    if file.is_list() {
        compiler.routine(file, file);
    } else if file.is_word() {
        file.fault("a pattern is a list of steps: put this in square brackets");
    } else {
        file.record(|fields| {
            let subs = fields.get("patterns").map(Value::entries).unwrap_or_default();
            compiler.local = subs.iter().map(|(name, _, sub)| (name.clone(), parameters(*sub))).collect();
            let shot = fields.get("shot").map(|name| links.shot(name));
            fields.get("params");
            compiler.shot = shot;
            compiler.routine(file, fields.need("steps"));
            for (.., sub) in subs {
                compiler.shot = shot;
                if sub.is_list() {
                    compiler.routine(sub, sub);
                } else {
                    sub.record(|fields| {
                        fields.get("params");
                        compiler.shot = fields.get("shot").map(|name| links.shot(name)).or(shot);
                        compiler.routine(sub, fields.need("steps"));
                    });
                }
            }
        });
    }
    (compiler.program, compiler.calls)
}

struct Compiler<'a> {
    links: &'a dyn Links,
    own: u32,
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
    fn routine(&mut self, pattern: Value, steps: Value) {
        self.caller = Some(self.program.routines.len() as u32);
        self.program.routines.push(self.program.here());
        self.names = parameters(pattern).into_iter().map(|(name, _)| name).collect();
        self.steps(steps);
        self.program.push(Op::Return);
    }

    fn expr(&self, value: Value, range: RangeInclusive<f64>) -> Expr {
        if value.is_word() {
            value.fault("an expression goes in double quotes, as in \"3 + 3 * rank\"");
            return 1.0.into();
        }
        let Some(text) = value.as_text() else { return value.exact(range).into() };
        match formula::parse(text, Names::Ron(&self.names)) {
            Ok(expr) => {
                if let Some(number) = expr.constant().filter(|number| !range.contains(number)) {
                    value.fault(format!(
                        "{number} is out of range: it must be from {} to {}",
                        range.start(),
                        range.end()
                    ));
                }
                expr
            }
            Err((offset, cause)) => {
                value.report.fault(value.offset() + 1 + offset, cause);
                1.0.into()
            }
        }
    }

    fn field(&self, fields: &mut Fields, name: &'static str, range: RangeInclusive<f64>, default: f64) -> Expr {
        fields.get(name).map_or(default.into(), |value| self.expr(value, range))
    }

    fn ticks(&self, fields: &mut Fields, name: &'static str, default_seconds: f64) -> Expr {
        self.field(fields, name, SECONDS, default_seconds).then(in_ticks)
    }

    fn direction(&self, value: Option<Value>) -> Direction {
        let Some(value) = value else { return Direction::Ahead(0.0.into()) };
        let kind = value.tag("direction", &["Aim", "Fixed", "Ahead", "Next"]);
        let angle = kind.and_then(|_| value.argument()).map_or(0.0.into(), |angle| self.expr(angle, DEGREES));
        match kind {
            Some("Aim") => Direction::Aim(angle),
            Some("Fixed") => Direction::Fixed(angle),
            Some("Next") => Direction::Next(angle),
            _ => Direction::Ahead(angle),
        }
    }

    fn steps(&mut self, list: Value) {
        for step in list.list() {
            match step.tag("step", &STEPS) {
                Some("Wait") => {
                    self.program.push(Op::Wait(self.expr(step.only(), SECONDS).then(in_ticks)));
                }
                Some("Vanish") => {
                    step.record(|_| self.program.push(Op::Vanish));
                }
                Some("Together") => self.together(step.only()),
                Some("Call") if step.is_record() => step.record(|f| self.call(f.need("pattern"), f.get("with"))),
                Some("Call") => self.call(step.only(), None),
                Some("Repeat") => step.record(|f| self.repeat(f, |this, f| this.steps(f.need("steps")))),
                Some("Spiral") => step.record(|f| self.spiral(f)),
                Some("Laser") => step.record(|f| self.laser(f)),
                Some(kind @ ("Speed" | "Turn" | "Home")) => step.record(|f| self.change(kind, f)),
                Some(kind) => step.record(|f| {
                    let direction = self.direction(f.get("direction"));
                    self.volley(kind, direction, f);
                }),
                None => {}
            }
        }
    }

    fn together(&mut self, branches: Value) {
        for branch in branches.some(32) {
            let fork = self.program.push(Op::Fork { end: 0 });
            self.steps(branch);
            self.program.push(Op::Return);
            self.program.land(fork);
        }
        self.program.push(Op::Join);
    }

    fn call(&mut self, name: Value, with: Option<Value>) {
        let Some(text) = name.text().map(str::to_lowercase) else { return };
        let (to, parameters) = match self.local.iter().position(|(local, _)| *local == text) {
            Some(index) => ((self.own, index as u32 + 1), self.local[index].1.clone()),
            None => {
                let local: Vec<_> = self.local.iter().map(|(name, _)| name.as_str()).collect();
                let Some((program, parameters)) = self.links.pattern(name, &local) else { return };
                ((program, 0), parameters)
            }
        };
        let mut arguments: Vec<Expr> = parameters.iter().map(|(_, default)| (*default).into()).collect();
        for (given, key, value) in with.map(Value::entries).unwrap_or_default() {
            match parameters.iter().position(|(name, _)| *name == given) {
                Some(slot) => arguments[slot] = self.expr(value, ANY),
                None => key.unknown("parameter", &given, parameters.iter().map(|(name, _)| name.as_str())),
            }
        }
        self.calls.extend(self.caller.map(|from| CallSite { from, to, name: text, offset: name.offset() }));
        self.program.push(Op::Call { program: to.0, routine: to.1, arguments });
    }

    fn repeat(&mut self, fields: &mut Fields, body: impl FnOnce(&mut Self, &mut Fields)) {
        let times = self.field(fields, "times", 0.0..=FOREVER, FOREVER);
        let endless = times.constant() == Some(FOREVER);
        let start = self.program.push(Op::Loop { times, end: 0 });
        let index = fields.get("index").and_then(Value::text).unwrap_or("i");
        self.names.extend([index.to_lowercase(), String::new()]);
        body(self, fields);
        let every = self.ticks(fields, "every", 0.0);
        self.program.push(Op::Wait(every));
        let may_wait = |op: &Op| match op {
            Op::Wait(ticks) => ticks.constant() != Some(0.0),
            op => matches!(op, Op::Call { .. }),
        };
        if endless && !self.program.ops[start as usize..].iter().any(may_wait) {
            fields.whole.fault("this loops for ever without waiting; give it `times`, `every` or a Wait");
        }
        self.names.truncate(self.names.len() - 2);
        self.program.push(Op::Next { start: start + 1 });
        self.program.land(start);
    }

    /// A ring, repeated, that turns a little each time.
    fn spiral(&mut self, fields: &mut Fields) {
        // A volley of no shots sets the direction that the first turn starts from.
        let direction = self.direction(fields.get("direction"));
        let aim_only = |direction| Op::Volley(Box::new(Volley { count: 0.0.into(), ..single(direction) }));
        self.program.push(aim_only(direction));
        self.repeat(fields, |this, fields| {
            this.volley("Spiral", Direction::Next(0.0.into()), fields);
            let turn = this.expr(fields.need("turn"), DEGREES);
            this.program.push(aim_only(Direction::Next(turn)));
        });
    }

    fn volley(&mut self, kind: &str, direction: Direction, fields: &mut Fields) {
        let mut volley = single(direction);
        volley.shot = fields.get("shot").map(|name| self.links.shot(name)).or(self.shot);
        match kind {
            "Ring" | "Fan" => volley.count = self.expr(fields.need("count"), COUNT),
            "Spiral" => volley.count = self.field(fields, "arms", COUNT, 1.0),
            "Stack" => volley.stack = self.expr(fields.need("count"), COUNT),
            _ => {}
        }
        if kind == "Fan" {
            volley.spread = Some(self.expr(fields.need("spread"), DEGREES));
        }
        if kind != "Stack" {
            volley.stack = self.field(fields, "stack", COUNT, 1.0);
        }
        volley.faster = self.field(fields, "faster", SPEED, 20.0).then(a_tick);
        self.names.push("n".into());
        volley.speed = fields.get("speed").map(|speed| self.expr(speed, SPEED).then(a_tick));
        volley.radius = self.field(fields, "radius", DISTANCE, 0.0);
        volley.offset = ["x", "y"].map(|axis| self.field(fields, axis, DISTANCE, 0.0));
        volley.then = fields.get("then").map(|steps| {
            let (jump, caller) = (self.program.push(Op::Jump(0)), self.caller.take());
            self.steps(steps);
            self.caller = caller;
            self.program.push(Op::Return);
            self.program.land(jump);
            jump + 1
        });
        self.names.pop();
        self.program.push(Op::Volley(Box::new(volley)));
    }

    fn laser(&mut self, fields: &mut Fields) {
        let laser = Laser {
            shot: fields.get("shot").map(|name| self.links.shot(name)).or(self.shot),
            direction: self.direction(fields.get("direction")),
            warning: self.field(fields, "warning", 0.1..=60.0, 0.8).then(in_ticks),
            lasts: self.field(fields, "lasts", 0.0..=60.0, 1.0).then(in_ticks),
            width: self.field(fields, "width", 1.0..=500.0, 16.0),
        };
        self.program.push(Op::Laser(Box::new(laser)));
    }

    fn change(&mut self, kind: &str, fields: &mut Fields) {
        let (goal, over, ease) = if kind == "Home" {
            let turn = self.expr(fields.need("turn"), 0.0..=100_000.0).then(a_tick);
            (Goal::Home(turn), self.expr(fields.need("over"), SECONDS).then(in_ticks), Ease::Linear)
        } else {
            let goal = match (kind, fields.get("to"), fields.get("by")) {
                ("Speed", Some(to), None) => Goal::Speed(Amount::Absolute(self.expr(to, SPEED).then(a_tick))),
                ("Speed", None, Some(by)) => Goal::Speed(Amount::Relative(self.expr(by, SPEED).then(a_tick))),
                (_, Some(to), None) => Goal::Heading(self.direction(Some(to))),
                (_, None, Some(by)) => Goal::TurnBy(self.expr(by, DEGREES)),
                _ => {
                    fields.whole.fault(format!("{kind} needs either `to` or `by`"));
                    Goal::TurnBy(0.0.into())
                }
            };
            (goal, self.ticks(fields, "over", 0.0), Ease::read(fields.get("ease")))
        };
        self.program.push(Op::Change(Box::new(ChangeOrder { goal, over, ease, eager: true })));
    }
}

fn in_ticks(seconds: f64) -> f64 {
    seconds * RATE
}

fn a_tick(a_second: f64) -> f64 {
    a_second / RATE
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
