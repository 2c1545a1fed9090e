//! Counts what an SVG comes to once its clones, markers and patterns are copied out, before that is done.

use roxmltree::{Document, Node, NodeId};
use svgtypes::{PathParser, PointsParser};

use super::links::{self, Links, MARKER_MID, Paints, inherit};
use super::xml::{Problem, svg_name};

const MAX_ELEMENTS: u64 = 500_000;
/// Of attributes, which hold the outlines and the embedded pictures.
const MAX_BYTES: u64 = 128 << 20;
const MAX_LETTERS: u64 = 20_000;
const MAX_STYLE_STEPS: u64 = 100_000_000;
/// Through children and links alike.
const MAX_DEPTH: usize = 130;

/// The totals of a picture, and of the pictures embedded in it.
#[derive(Default)]
pub(super) struct Expansion {
    elements: u64,
    bytes: u64,
    letters: u64,
    style_steps: u64,
}

impl Expansion {
    pub fn add(&mut self, document: &Document) -> Result<(), Problem> {
        let root = document.root_element();
        let links = links::find(document, MAX_STYLE_STEPS).ok_or_else(|| (root.range().start, too_many_styles()))?;
        Walk { totals: self, links, path: Vec::new() }.visit(root, Paints::default(), 1)
    }

    fn excess(&self) -> Option<String> {
        let amount = if self.elements > MAX_ELEMENTS {
            format!("{MAX_ELEMENTS} elements")
        } else if self.bytes > MAX_BYTES {
            format!("{} MB of outlines and embedded pictures", MAX_BYTES >> 20)
        } else if self.letters > MAX_LETTERS {
            format!("{MAX_LETTERS} letters of text")
        } else {
            return (self.style_steps > MAX_STYLE_STEPS).then(too_many_styles);
        };
        Some(format!(
            "counting each clone, marker and pattern, this picture has more than {amount}; export it as a PNG"
        ))
    }
}

fn too_many_styles() -> String {
    "this picture has too many style rules for its number of elements; save it with inline styles".into()
}

struct Walk<'a> {
    totals: &'a mut Expansion,
    links: Vec<Links>,
    /// The elements that lead to the present one.
    path: Vec<NodeId>,
}

impl Walk<'_> {
    /// Counts `times` copies of an element.
    fn visit(&mut self, node: Node, inherited: Paints, times: u64) -> Result<(), Problem> {
        let Some(name) = svg_name(node) else { return Ok(()) };
        let (here, number) = (node.range().start, node.id().get_usize());
        if let Some(start) = self.path.iter().position(|id| *id == node.id()) {
            // The SVG parser breaks other rings, such as that of a shape that is clipped by its own clone.
            let mut ring = self.path[start..].iter().filter_map(|id| svg_name(node.document().get_node(*id)?));
            let is_broken = ring.any(|name| matches!(name, "clipPath" | "mask" | "filter" | "pattern" | "marker"));
            return if is_broken { Ok(()) } else { Err((here, "this element refers to itself".into())) };
        }
        if self.path.len() >= MAX_DEPTH {
            return Err((here, format!("elements and their links nest more than {MAX_DEPTH} deep")));
        }
        self.count(node, name, times);
        if let Some(cause) = self.totals.excess() {
            return Err((here, cause));
        }
        self.path.push(node.id());
        let paints = inherit(self.links[number].paints, inherited);
        node.children().try_for_each(|child| self.visit(child, paints, times))?;
        for index in 0..self.links[number].others.len() {
            let Some(target) = node.document().get_node(self.links[number].others[index]) else { continue };
            match name {
                "use" => self.visit(target, paints, times)?,
                "tref" => {
                    add(&mut self.totals.letters, target.descendants().map(|part| 1 + letters(part)).sum(), times)
                }
                _ => self.visit(target, self.links[target.id().get_usize()].inherited, times)?,
            }
        }
        if matches!(name, "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon" | "text" | "tspan") {
            for (property, target) in paints.into_iter().enumerate() {
                let Some(target) = target.and_then(|target| node.document().get_node(target)) else { continue };
                let copies = if property == MARKER_MID { corners(node) } else { 1 };
                self.visit(target, self.links[target.id().get_usize()].inherited, times.saturating_mul(copies))?;
            }
        }
        self.path.pop();
        Ok(())
    }

    fn count(&mut self, node: Node, name: &str, times: u64) {
        let totals = &mut *self.totals;
        // An embedded picture is held once, and only read again.
        let size = |value: &str| if value.starts_with("data:") { value.len() / 8 } else { value.len() };
        let attributes: usize = node.attributes().map(|attribute| 4 + size(attribute.value())).sum();
        add(&mut totals.bytes, attributes + 4 * node.children().count(), times);
        // Shapes share their gradients.
        if !matches!(name, "stop" | "linearGradient" | "radialGradient") {
            add(&mut totals.elements, 1, times);
        }
        add(&mut totals.style_steps, self.links[node.id().get_usize()].style_steps as usize, times);
        if matches!(name, "text" | "tspan" | "textPath" | "a") {
            add(&mut totals.letters, node.children().map(letters).sum(), times);
        }
    }
}

fn add(total: &mut u64, amount: usize, times: u64) {
    *total = total.saturating_add(times.saturating_mul(amount as u64));
}

fn letters(node: Node) -> usize {
    node.text().filter(|_| node.is_text()).map_or(0, |text| text.trim().chars().count())
}

fn corners(shape: Node) -> u64 {
    let attribute = |name| shape.attribute(name).unwrap_or_default();
    (PathParser::from(attribute("d")).map_while(Result::ok).count() + PointsParser::from(attribute("points")).count())
        .max(4) as u64
}
