//! Reads the elements that hold an expression.

use roxmltree::Node;

use super::reader::{Reader, Reading, is_text};
use crate::expr::Expr;
use crate::formula::{self, Names};
use crate::program::{Amount, Direction, ShotOverrides};

const MAX_PARAMETERS: usize = 99;

pub(super) struct Values<'r, 'a> {
    reader: &'r Reader<'a>,
    horizontal: bool,
    /// The highest parameter used anywhere. Every call passes this many.
    parameters: usize,
    /// Whether every call passes `$0` after them.
    passes_zero: bool,
}

impl<'r, 'a> Values<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>) -> Self {
        let texts = reader.root.descendants().filter(Node::is_text).filter_map(|node| node.text());
        let variables = texts.flat_map(|text| text.split('$').skip(1));
        let numbers =
            variables.clone().filter_map(|after| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
        let is_zero = |after: &str| !after.starts_with("ran") && !after.starts_with(|c| matches!(c, '1'..='9'));
        Self {
            reader,
            horizontal: is_horizontal(reader),
            parameters: numbers.fold(0, usize::max).min(MAX_PARAMETERS),
            passes_zero: reader.reading == Reading::Library && variables.clone().any(is_zero),
        }
    }

    /// The arguments of a reference, or those that a top action starts with.
    pub fn arguments(&self, reference: Option<Node<'a, 'a>>) -> Vec<Expr> {
        let children = reference.into_iter().flat_map(|node| self.reader.children(node));
        let params = children.filter(|child| self.reader.name(*child) == "param");
        let mut arguments: Vec<_> = params.map(|param| self.expr(param)).collect();
        let zero = f64::from(arguments.is_empty());
        arguments.resize(self.parameters, 1.0.into());
        arguments.extend(self.passes_zero.then(|| zero.into()));
        arguments
    }

    fn expr(&self, node: Node<'a, 'a>) -> Expr {
        self.reader.mark_used(node);
        let (text, first, names) = if self.reader.reading == Reading::Library {
            let first = node.children().find(is_text);
            let text = first.map_or("", |first| self.first_text(first)).to_string();
            (text, first, Names::Library { zero_slot: self.parameters })
        } else {
            let text = node.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
            (text, node.first_child(), Names::BulletMl)
        };
        let start = first.unwrap_or(node).range().start + text.len() - text.trim_start().len();
        let mut warnings = Vec::new();
        let parsed = formula::parse_and_warn(text.trim(), names, &mut warnings);
        warnings.into_iter().for_each(|(offset, cause)| self.reader.note(start + offset, cause, false));
        if parsed.is_ok() && !text.is_ascii() {
            self.reader.warn(node, "libbulletml can't read the wide or unbreakable space in this expression");
        }
        parsed.unwrap_or_else(|(offset, cause)| {
            self.reader.note(start + offset, cause, true);
            0.0.into()
        })
    }

    /// What the library takes for the expression: up to a comment, an element, or either end of a CDATA section.
    fn first_text(&self, first: Node<'a, 'a>) -> &'a str {
        let whole = first.text().unwrap_or_default();
        let source = first.document().input_text()[first.range().start..].trim_ascii_start();
        let text = match (source.strip_prefix("<![CDATA["), source.find('<')) {
            // In there, the end of a line is the end of the expression.
            (Some(data), _) => data.split("]]>").next().and_then(|data| data.trim_ascii().lines().next()).unwrap_or(""),
            (None, Some(end)) if source[end..].starts_with("<![CDATA[") => &source[..end],
            _ => whole,
        };
        if text.trim() != whole.trim() || first.next_siblings().skip(1).any(|later| is_text(&later)) {
            let message =
                format!("as in libbulletml, the expression ends after `{}`; write it in one piece", text.trim());
            self.reader.warn(first, message);
        }
        text
    }

    pub fn whole_number(&self, node: Node<'a, 'a>) -> Expr {
        let number = self.expr(node).then(f64::trunc);
        let written = node.text().and_then(|text| text.trim().parse::<f64>().ok());
        if written.is_some_and(|written| written > f64::from(i32::MAX)) {
            self.reader.warn(node, "this overflows in libbulletml; here it counts as 1000000000");
        }
        number
    }

    /// The whole number in the child of that name.
    pub fn required_number(&self, node: Node<'a, 'a>, wanted: &str) -> Expr {
        self.reader.require_child(node, &[wanted]).map_or(0.0.into(), |child| self.whole_number(child))
    }

    /// The `type` attribute; the first of `known` by default.
    fn kind(&self, node: Node<'a, 'a>, known: &[&'static str]) -> &'static str {
        let Some(word) = self.reader.attribute(node, "type") else { return known[0] };
        known.iter().copied().find(|kind| self.reader.spells(word, kind)).unwrap_or_else(|| {
            if word == "aim" && self.reader.reading != Reading::Dtd {
                self.reader.warn(node, "only a <direction> can have the type `aim`; this counts as `absolute`");
            } else {
                self.reader.unknown(node, "type", word, known.iter().copied());
            }
            known[0]
        })
    }

    pub fn direction(&self, node: Node<'a, 'a>) -> Direction {
        let angle = self.expr(node);
        match self.kind(node, &["aim", "absolute", "relative", "sequence"]) {
            "absolute" if self.horizontal => Direction::Fixed(angle.then(|angle| angle - 90.0)),
            "absolute" => Direction::Fixed(angle),
            "relative" => Direction::Ahead(angle),
            "sequence" => Direction::Sequence(angle),
            _ => Direction::Aim(angle),
        }
    }

    pub fn amount(&self, node: Node<'a, 'a>, negated: bool) -> Amount {
        let value = if negated { self.expr(node).then(|value| -value) } else { self.expr(node) };
        match self.kind(node, &["absolute", "relative", "sequence"]) {
            "relative" => Amount::Relative(value),
            "sequence" => Amount::Sequence(value),
            _ => Amount::Absolute(value),
        }
    }

    pub fn overrides(&self, node: Node<'a, 'a>) -> ShotOverrides {
        ShotOverrides {
            speed: self.reader.child(node, "speed").map(|speed| self.amount(speed, false)),
            direction: self.reader.child(node, "direction").map(|direction| self.direction(direction)),
        }
    }

    /// What an `accel` does to x and to y.
    pub fn axes(&self, node: Node<'a, 'a>) -> [Option<Amount>; 2] {
        let axis = |wanted, negated| self.reader.child(node, wanted).map(|child| self.amount(child, negated));
        if self.horizontal {
            [axis("vertical", false), axis("horizontal", true)]
        } else {
            [axis("horizontal", false), axis("vertical", false)]
        }
    }
}

fn is_horizontal(reader: &Reader) -> bool {
    let word = reader.attribute(reader.root, "type").unwrap_or("none");
    let known = ["none", "vertical", "horizontal"];
    if !known.iter().any(|kind| reader.spells(word, kind)) {
        let message = cloudbreak_source::unknown("type", word, known);
        reader.note(reader.root.range().start, message, reader.reading == Reading::Dtd);
    }
    // The library doesn't look at the attribute's name.
    let by_any_name =
        reader.reading != Reading::Dtd && reader.root.attributes().any(|found| found.value() == "horizontal");
    by_any_name || reader.spells(word, "horizontal")
}
