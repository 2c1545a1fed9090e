//! Turns the elements that do something into ops.

use std::collections::{HashMap, VecDeque};

use roxmltree::{Node, NodeId};

use super::calls::{self, CallSite};
use super::labels::{After, Labels};
use super::reader::{Reader, Reading, VALUES};
use super::unused;
use super::values::Values;
use crate::Ease;
use crate::program::{Bullet, ChangeSpec, Direction, Fire, Goal, Op, Program, ShotOverrides};

pub(super) fn compile(reader: &Reader, program_index: u32) -> Program {
    let root = reader.root;
    if reader.name(root) != "bulletml" {
        reader.fault(root, format!("the root element is <{}>, not <bulletml>", root.tag_name().name()));
        return Program::default();
    }
    reader.mark_used(root);
    let labels = Labels::new(reader);
    let mut compiler = Compiler {
        reader,
        labels: &labels,
        values: Values::new(reader),
        program_index,
        program: Program::default(),
        is_wanted: vec![false; 1 + labels.elements.len()],
        to_compile: VecDeque::new(),
        jumped_to: HashMap::new(),
        leaving: Vec::new(),
        calls: Vec::new(),
        script_ends: Vec::new(),
    };
    compiler.file();
    unused::report(reader, &labels);
    compiler.program
}

struct Compiler<'r, 'a> {
    reader: &'r Reader<'a>,
    labels: &'r Labels<'r, 'a>,
    values: Values<'r, 'a>,
    program_index: u32,
    program: Program,
    /// By routine. One that nothing reaches isn't compiled, so its faults are no errors.
    is_wanted: Vec<bool>,
    to_compile: VecDeque<u32>,
    /// The address of the code for an element and all that the library runs after it.
    jumped_to: HashMap<NodeId, u32>,
    /// The calls and the jumps that may leave the routine or the bullet's action that is being compiled.
    leaving: Vec<(Node<'a, 'a>, u32)>,
    calls: Vec<CallSite<'a>>,
    script_ends: Vec<u32>,
}

impl<'a> Compiler<'_, 'a> {
    fn file(&mut self) {
        let count = self.is_wanted.len();
        self.program.routines.resize(count, 0);
        self.program.bullets.resize_with(count, Bullet::default);
        if self.by_dtd() {
            (1..count as u32).for_each(|routine| self.want(routine));
        }
        self.start();
        while let Some(routine) = self.to_compile.pop_front() {
            self.program.routines[routine as usize] = self.program.next_address();
            let node = self.labels.element(routine);
            if self.labels.runs_on(node) {
                self.run_on_from(node);
            } else if self.reader.name(node) == "bullet" {
                self.program.bullets[routine as usize] = self.bullet(node);
            } else {
                self.step(node);
                self.exit(0, Op::Return);
            }
        }
        // A call that ends a routine shares that routine's return. Replays depend on the exact count of steps.
        for place in 1..self.program.ops.len() {
            if let [Op::Fire(fire), Op::Return] = &mut self.program.ops[place - 1..=place] {
                fire.steps -= u32::from(fire.arguments.is_some());
            }
        }
        if !self.by_dtd() {
            calls::skip_callers(self.reader, &mut self.program, &self.calls, &self.script_ends);
        }
    }

    fn by_dtd(&self) -> bool {
        self.reader.reading == Reading::Dtd
    }

    fn want(&mut self, routine: u32) {
        if !std::mem::replace(&mut self.is_wanted[routine as usize], true) {
            self.to_compile.push_back(routine);
        }
    }

    /// The first routine, which runs the top actions.
    fn start(&mut self) {
        let tops = &self.labels.tops;
        if tops.is_empty() {
            self.reader
                .fault(self.reader.root, "no <action> has a label that starts with \"top\", so nothing would run");
        }
        for &routine in tops {
            // A single top action needs no task of its own.
            let fork = (tops.len() > 1).then(|| self.program.push(Op::Fork { end: 0 }));
            self.want(routine);
            self.program.push_call(self.program_index, routine, self.values.arguments(None));
            if let Some(fork) = fork {
                self.program.push(Op::Return);
                self.program.patch_jump(fork);
            }
        }
        if tops.len() > 1 {
            self.program.push(Op::Join);
        }
        self.program.push(Op::Return);
    }

    /// Compiles an element that is jumped to, and what the library runs after it.
    fn run_on_from(&mut self, mut node: Node<'a, 'a>) {
        loop {
            if let Some(&address) = self.jumped_to.get(&node.id()) {
                self.program.push(Op::Jump(address));
                break;
            }
            self.jumped_to.insert(node.id(), self.program.next_address());
            self.step(node);
            match self.labels.after(node) {
                After::Step(next) => node = next,
                After::Return => break,
                After::EndOfScript => {
                    self.script_ends.push(self.program.next_address());
                    break;
                }
            }
        }
        self.exit(0, Op::Return);
    }

    /// Ends a routine or a bullet's action with `op`. Its own entries in `leaving` start at `first`.
    fn exit(&mut self, first: usize, op: Op) {
        let exit = self.program.next_address();
        for (reference, address) in self.leaving.drain(first..) {
            match &mut self.program.ops[address as usize] {
                Op::Jump(to) => *to = exit,
                _ => self.calls.push(CallSite { reference, address, exit }),
            }
        }
        self.program.push(op);
    }

    /// Compiles a bullet, and emits its script at the current address.
    fn bullet(&mut self, node: Node<'a, 'a>) -> Bullet {
        let reader = self.reader;
        reader.mark_used(node);
        let of = |wanted| reader.children(node).filter(move |child| reader.name(*child) == wanted);
        let actions: Vec<_> = of("action").chain(of("actionRef")).collect();
        let (overrides, then) =
            (self.values.overrides(node), (!actions.is_empty()).then(|| self.program.next_address()));
        for (index, action) in actions.iter().enumerate() {
            let first = self.leaving.len();
            self.step(*action);
            self.exit(first, if index + 1 < actions.len() { Op::Yield } else { Op::Return });
        }
        Bullet { steps: overrides.steps() + u32::from(then.is_some()), overrides, then }
    }

    fn fire(&mut self, node: Node<'a, 'a>) {
        let (reader, overrides) = (self.reader, self.values.overrides(node));
        let Some(mut bullet) = reader.require_child(node, &["bullet", "bulletRef"]) else { return };
        if self.by_dtd() {
            bullet = reader.children(node).find(|child| reader.name(*child).starts_with("bullet")).unwrap_or(bullet);
        }
        self.shot(bullet, Some(overrides));
        self.steps_after(bullet);
    }

    /// Fires a `bullet` or a `bulletRef`. `overrides` are its fire's, if it has one.
    fn shot(&mut self, node: Node<'a, 'a>, overrides: Option<ShotOverrides>) {
        self.reader.mark_used(node);
        let (bullet, arguments) = if self.reader.name(node) == "bullet" {
            self.program.bullets.push(Bullet::default());
            (self.program.bullets.len() as u32 - 1, None)
        } else {
            let arguments = self.values.arguments(Some(node));
            let Some(routine) = self.labels.find(node) else { return };
            if self.labels.runs_on(self.labels.element(routine)) {
                if let Some(overrides) = overrides {
                    self.program.push(Op::Prepare(Box::new(overrides)));
                }
                return self.call(node);
            }
            self.want(routine);
            (routine, Some(arguments))
        };
        let (continues, overrides) = (overrides.is_none(), overrides.unwrap_or_default());
        // The op itself is one step already. A label counts as a call and its return.
        let (is_inside, steps) = (arguments.is_none(), overrides.steps() - 1 + 2 * u32::from(arguments.is_some()));
        let step = self.program.add_firing_step(self.program_index, node.range().start);
        let fire = self.program.push(Op::Fire(Box::new(Fire {
            step,
            overrides,
            continues,
            bullet,
            arguments,
            steps,
            end: 0,
        })));
        if is_inside {
            self.program.bullets[bullet as usize] = self.bullet(node);
        }
        self.program.patch_jump(fire);
    }

    fn call(&mut self, reference: Node<'a, 'a>) {
        let arguments = self.values.arguments(Some(reference));
        if let Some(routine) = self.labels.find(reference) {
            self.want(routine);
            self.leaving.push((reference, self.program.push_call(self.program_index, routine, arguments)));
        }
    }

    fn repeat(&mut self, node: Node<'a, 'a>) {
        let times = self.values.required_number(node, "times").then(|times| times.max(1.0));
        let start = self.program.push(Op::Loop { times, end: 0 });
        if let Some(action) = self.reader.require_child(node, &["action", "actionRef"]) {
            self.inner_step(action);
            self.steps_after(action);
        }
        self.program.push(Op::Next { start: start + 1 });
        self.program.patch_jump(start);
    }

    fn change(&mut self, node: Node<'a, 'a>, goal: Goal) {
        let spec =
            ChangeSpec { goal, over: self.values.required_number(node, "term"), ease: Ease::Linear, eager: false };
        self.program.push(Op::Change(Box::new(spec)));
    }

    /// The library goes on to the next element after a fire's bullet and a repeat's action, as it does in an action.
    fn steps_after(&mut self, node: Node<'a, 'a>) {
        if !self.by_dtd() {
            self.reader.elements_from(node.next_sibling()).for_each(|next| self.inner_step(next));
        }
    }

    /// A step that is run as part of the element around it.
    fn inner_step(&mut self, node: Node<'a, 'a>) {
        self.step(node);
        if self.labels.ends_script(node) {
            self.reader.warn(
                node,
                "as in libbulletml, this top action runs by itself too, and the one around it ends with it",
            );
            self.script_ends.push(self.program.next_address());
            self.leaving.push((node, self.program.push(Op::Jump(0))));
        }
    }

    fn step(&mut self, node: Node<'a, 'a>) {
        let (reader, name) = (self.reader, self.reader.name(node));
        match name {
            "action" => {
                reader.children(node).for_each(|child| self.inner_step(child));
                // Doing nothing is doing something, which delays a bullet's next action.
                if reader.children(node).next().is_none() && !self.by_dtd() {
                    self.program.push(Op::Wait(0.0.into()));
                }
            }
            "actionRef" | "fireRef" => self.call(node),
            "fire" => self.fire(node),
            "repeat" => self.repeat(node),
            "wait" => _ = self.program.push(Op::Wait(self.values.whole_number(node))),
            "vanish" => _ = self.program.push(Op::Vanish),
            "changeSpeed" => {
                if let Some(speed) = reader.require_child(node, &["speed"]) {
                    self.change(node, Goal::Speed(self.values.amount(speed, false)));
                }
            }
            "changeDirection" => {
                match reader.require_child(node, &["direction"]).map(|direction| self.values.direction(direction)) {
                    Some(Direction::Sequence(each)) => self.change(node, Goal::Spin(each)),
                    Some(direction) => self.change(node, Goal::Heading(direction)),
                    None => {}
                }
            }
            "accel" => self.change(node, Goal::Drift(self.values.axes(node))),
            _ if self.by_dtd() => return,
            "bullet" | "bulletRef" => self.shot(node, None),
            _ if VALUES.contains(&name) => {
                return reader
                    .warn(node, format!("libbulletml takes a <{name}> in this place for a step, and crashes"));
            }
            _ => return,
        }
        reader.mark_used(node);
    }
}
