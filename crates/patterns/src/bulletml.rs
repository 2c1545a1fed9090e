//! Compiles BulletML 0.21, with the meaning that its reference library gives it.

use std::collections::BTreeMap;

use cloudbreak_source::{Report, unknown, xml};
use roxmltree::Node;

use crate::Ease;
use crate::expr::Expr;
use crate::formula::{self, Names};
use crate::program::{Amount, Bullet, ChangeSpec, Direction, Fire, Goal, Op, Program, ShotOverrides};

const STEPS: [&str; 10] =
    ["repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish", "action", "actionRef"];

/// Compiles the file as the program numbered `program_index`.
pub fn compile(report: &Report, program_index: u32) -> Program {
    let Some((document, skipped)) = xml::parse(report) else { return Program::default() };
    let root = document.root_element();
    let mut compiler = Compiler {
        report,
        skipped,
        program_index,
        horizontal: false,
        labels: BTreeMap::new(),
        slots: 0,
        program: Program::default(),
    };
    if name(root) != "bulletml" {
        compiler.fault(root, format!("the root element is <{}>, not <bulletml>", root.tag_name().name()));
        return Program::default();
    }
    compiler.horizontal = compiler.kind(root, &["none", "vertical", "horizontal"]) == "horizontal";
    compiler.file(root);
    compiler.program
}

/// An element's name as the format spells it, whatever its letter case.
fn name(node: Node) -> &'static str {
    let others =
        ["bulletml", "bullet", "bulletRef", "direction", "speed", "times", "term", "horizontal", "vertical", "param"];
    STEPS.into_iter().chain(others).find(|known| known.eq_ignore_ascii_case(node.tag_name().name())).unwrap_or("")
}

fn attribute<'a>(node: Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    node.attributes().find(|found| found.name().eq_ignore_ascii_case(wanted)).map(|found| found.value().trim())
}

fn child<'a, 'i>(node: Node<'a, 'i>, wanted: &[&str]) -> Option<Node<'a, 'i>> {
    node.children().find(|child| wanted.contains(&name(*child)))
}

struct Compiler<'a> {
    report: &'a Report<'a>,
    skipped: usize,
    program_index: u32,
    horizontal: bool,
    /// The routine of each labelled action, fire and bullet.
    labels: BTreeMap<(&'static str, &'a str), u32>,
    /// The highest parameter used anywhere. Every call passes this many.
    slots: usize,
    program: Program,
}

impl<'a> Compiler<'a> {
    fn fault(&self, node: Node, message: impl Into<String>) {
        self.report.fault(self.skipped + node.range().start, message);
    }

    fn unknown<'k>(&self, node: Node, what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) {
        if !self.report.is_full() {
            self.fault(node, unknown(what, name, known));
        }
    }

    /// Reports unknown children, and duplicates of those listed in `once`.
    fn check_children(&self, node: Node, once: &[&str], many: &[&str]) {
        let mut seen = Vec::new();
        for child in node.children().filter(Node::is_element) {
            if once.contains(&name(child)) {
                if seen.contains(&name(child)) {
                    self.fault(child, format!("<{}> may have only one <{}>", name(node), name(child)));
                } else {
                    seen.push(name(child));
                }
            } else if !many.contains(&name(child)) {
                let what = format!("element in <{}>:", name(node));
                self.unknown(child, &what, child.tag_name().name(), once.iter().chain(many).copied());
            }
        }
    }

    /// The `type` attribute; the first of `known` by default.
    fn kind(&self, node: Node, known: &[&'static str]) -> &'static str {
        let Some(word) = attribute(node, "type") else { return known[0] };
        known.iter().copied().find(|kind| kind.eq_ignore_ascii_case(word)).unwrap_or_else(|| {
            self.unknown(node, "type", word, known.iter().copied());
            known[0]
        })
    }

    fn file(&mut self, root: Node<'a, 'a>) {
        self.check_children(root, &[], &["action", "fire", "bullet"]);
        let mut routines = Vec::new();
        for node in root.descendants().filter(|node| matches!(name(*node), "action" | "fire" | "bullet")) {
            if let Some(label) = attribute(node, "label") {
                routines.push(node);
                // As in the reference library, the last of a label wins.
                self.labels.insert((name(node), label), routines.len() as u32);
            } else if node.parent() == Some(root) {
                routines.push(node);
            }
        }
        self.slots = (root.descendants().filter_map(|node| node.is_text().then(|| node.text()).flatten()))
            .flat_map(|text| text.split('$').skip(1))
            .filter_map(|after| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
            .fold(0, usize::max)
            .min(99);
        self.program.routines.push(0);
        let start =
            |node: Node| attribute(node, "label").filter(|_| name(node) == "action")?.get(..3).map(String::from);
        // Another letter case counts only where nothing else would run.
        let exact = routines.iter().any(|node| start(*node).as_deref() == Some("top"));
        let is_top = |node: Node| {
            start(node).is_some_and(|start| start == "top" || (!exact && start.eq_ignore_ascii_case("top")))
        };
        let tops: Vec<_> =
            (1..).zip(&routines).filter(|(_, node)| is_top(**node)).map(|(routine, _)| routine).collect();
        match tops[..] {
            [] => self.fault(root, "no <action> has a label that starts with \"top\", so nothing would run"),
            // A single top action needs no task of its own.
            [routine] => self.call(routine, Vec::new()),
            _ => {
                for routine in tops {
                    let fork = self.program.push(Op::Fork { end: 0 });
                    self.call(routine, Vec::new());
                    self.program.push(Op::Return);
                    self.program.patch_jump(fork);
                }
                self.program.push(Op::Join);
            }
        }
        self.program.push(Op::Return);
        self.program.bullets.resize_with(1 + routines.len(), Bullet::default);
        for (routine, node) in (1..).zip(routines) {
            self.program.routines.push(self.program.next_address());
            if name(node) == "bullet" {
                self.program.bullets[routine] = self.bullet(node);
            } else {
                self.body(node);
                self.program.push(Op::Return);
            }
        }
        // A call that ends a routine shares that routine's return. Replays depend on the exact count of steps.
        for place in 1..self.program.ops.len() {
            if let [Op::Fire(fire), Op::Return] = &mut self.program.ops[place - 1..=place] {
                fire.steps -= u32::from(fire.arguments.is_some());
            }
        }
    }

    fn padded(&self, mut arguments: Vec<Expr>) -> Vec<Expr> {
        arguments.resize(self.slots, 1.0.into());
        arguments
    }

    fn call(&mut self, routine: u32, arguments: Vec<Expr>) {
        self.program.push(Op::Call { program: self.program_index, routine, arguments: self.padded(arguments) });
    }

    fn expr(&self, node: Node) -> Expr {
        self.check_children(node, &[], &[]);
        let text: String = node.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
        formula::parse(text.trim(), Names::BulletMl).unwrap_or_else(|(offset, cause)| {
            let start = node.first_child().unwrap_or(node).range().start + text.len() - text.trim_start().len();
            self.report.fault(self.skipped + start + offset, cause);
            0.0.into()
        })
    }

    fn require_child<'n, 'i>(&self, node: Node<'n, 'i>, wanted: &[&str]) -> Option<Node<'n, 'i>> {
        let found = child(node, wanted);
        if found.is_none() {
            self.fault(node, format!("<{}> needs a <{}>", name(node), wanted.join("> or <")));
        }
        found
    }

    fn whole_number(&self, node: Node, wanted: &str) -> Expr {
        self.require_child(node, &[wanted]).map_or(0.0.into(), |child| self.expr(child).then(f64::trunc))
    }

    fn direction(&self, node: Node) -> Direction {
        let angle = self.expr(node);
        match self.kind(node, &["aim", "absolute", "relative", "sequence"]) {
            "absolute" if self.horizontal => Direction::Fixed(angle.then(|angle| angle - 90.0)),
            "absolute" => Direction::Fixed(angle),
            "relative" => Direction::Ahead(angle),
            "sequence" => Direction::Sequence(angle),
            _ => Direction::Aim(angle),
        }
    }

    fn amount(&self, node: Node, negated: bool) -> Amount {
        let value = if negated { self.expr(node).then(|value| -value) } else { self.expr(node) };
        match self.kind(node, &["absolute", "relative", "sequence"]) {
            "relative" => Amount::Relative(value),
            "sequence" => Amount::Sequence(value),
            _ => Amount::Absolute(value),
        }
    }

    fn overrides(&self, node: Node) -> ShotOverrides {
        let speed = child(node, &["speed"]).map(|speed| self.amount(speed, false));
        ShotOverrides { speed, direction: child(node, &["direction"]).map(|direction| self.direction(direction)) }
    }

    /// Compiles a bullet, and emits its script at the current address.
    fn bullet(&mut self, node: Node) -> Bullet {
        self.check_children(node, &["direction", "speed"], &["action", "actionRef"]);
        let of = |wanted| node.children().filter(move |child| name(*child) == wanted);
        let actions: Vec<_> = of("action").chain(of("actionRef")).collect();
        let (overrides, then) = (self.overrides(node), (!actions.is_empty()).then(|| self.program.next_address()));
        for (index, action) in actions.iter().enumerate() {
            self.element(*action);
            self.program.push(if index + 1 < actions.len() { Op::Yield } else { Op::Return });
        }
        Bullet { steps: overrides.steps() + u32::from(then.is_some()), overrides, then }
    }

    fn fire(&mut self, node: Node) {
        self.check_children(node, &["direction", "speed", "bullet", "bulletRef"], &[]);
        let overrides = self.overrides(node);
        let Some(bullet) = self.require_child(node, &["bullet", "bulletRef"]) else { return };
        let (number, arguments) = if name(bullet) == "bullet" {
            self.program.bullets.push(Bullet::default());
            (self.program.bullets.len() as u32 - 1, None)
        } else {
            let Some((routine, arguments)) = self.reference(bullet) else { return };
            (routine, Some(arguments))
        };
        // The op itself is one step already. A label counts as a call and its return.
        let (is_inside, steps) = (arguments.is_none(), overrides.steps() - 1 + 2 * u32::from(arguments.is_some()));
        let fire = self.program.push(Op::Fire(Box::new(Fire { overrides, bullet: number, arguments, steps, end: 0 })));
        if is_inside {
            self.program.bullets[number as usize] = self.bullet(bullet);
        }
        self.program.patch_jump(fire);
    }

    /// The routine that a reference names, and its arguments.
    fn reference(&self, node: Node) -> Option<(u32, Vec<Expr>)> {
        self.check_children(node, &[], &["param"]);
        let arguments = node.children().filter(|child| name(*child) == "param").map(|param| self.expr(param));
        let (arguments, kind) = (self.padded(arguments.collect()), name(node).trim_end_matches("Ref"));
        let Some(label) = attribute(node, "label") else {
            self.fault(node, format!("<{kind}Ref> needs a label"));
            return None;
        };
        let routine = self.labels.get(&(kind, label)).copied();
        if routine.is_none() {
            let known = self.labels.keys().filter(|(of, _)| *of == kind).map(|(_, label)| *label);
            self.unknown(node, &format!("{kind} label"), label, known);
        }
        Some((routine?, arguments))
    }

    fn change(&mut self, node: Node, goal: Goal) {
        let spec = ChangeSpec { goal, over: self.whole_number(node, "term"), ease: Ease::Linear, eager: false };
        self.program.push(Op::Change(Box::new(spec)));
    }

    /// Compiles what an action or a fire does.
    fn body(&mut self, node: Node) {
        if name(node) == "fire" {
            return self.fire(node);
        }
        // Real files leave a <direction> or <speed> in an action, where the library ignores it.
        self.check_children(node, &[], &[&STEPS[..], &["direction", "speed"]].concat());
        node.children().filter(|child| STEPS.contains(&name(*child))).for_each(|child| self.element(child));
    }

    fn element(&mut self, node: Node) {
        match name(node) {
            "actionRef" | "fireRef" => {
                if let Some((routine, arguments)) = self.reference(node) {
                    self.call(routine, arguments);
                }
            }
            "repeat" => {
                self.check_children(node, &["times"], &["action", "actionRef"]);
                let times = self.whole_number(node, "times").then(|times| times.max(1.0));
                let start = self.program.push(Op::Loop { times, end: 0 });
                if let Some(action) =
                    child(node, &["action"]).or_else(|| self.require_child(node, &["action", "actionRef"]))
                {
                    self.element(action);
                }
                self.program.push(Op::Next { start: start + 1 });
                self.program.patch_jump(start);
            }
            "wait" => {
                self.program.push(Op::Wait(self.expr(node).then(f64::trunc)));
            }
            "vanish" => {
                self.program.push(Op::Vanish);
            }
            "changeSpeed" => {
                self.check_children(node, &["speed", "term"], &[]);
                if let Some(speed) = self.require_child(node, &["speed"]) {
                    self.change(node, Goal::Speed(self.amount(speed, false)));
                }
            }
            "changeDirection" => {
                self.check_children(node, &["direction", "term"], &[]);
                match self.require_child(node, &["direction"]).map(|direction| self.direction(direction)) {
                    Some(Direction::Sequence(each)) => self.change(node, Goal::Spin(each)),
                    Some(direction) => self.change(node, Goal::Heading(direction)),
                    None => {}
                }
            }
            "accel" => {
                self.check_children(node, &["horizontal", "vertical", "term"], &[]);
                let axis = |wanted, negated| child(node, &[wanted]).map(|child| self.amount(child, negated));
                let axes = if self.horizontal {
                    [axis("vertical", false), axis("horizontal", true)]
                } else {
                    [axis("horizontal", false), axis("vertical", false)]
                };
                self.change(node, Goal::Drift(axes));
            }
            _ => self.body(node),
        }
    }
}
