//! The labelled elements, and where the library goes on from one when it has run.
//!
//! The library doesn't call a labelled element. It jumps there, walks on through the file, and goes back to the
//! reference only at the end of a child of the root. A top action and a bullet's action have been cut loose from the
//! tree, so at their end the whole script ends.

use std::collections::{BTreeMap, HashSet};

use roxmltree::{Node, NodeId};

use super::reader::{Reader, Reading};

/// What comes after an element that was jumped to.
pub(super) enum After<'a> {
    Step(Node<'a, 'a>),
    Return,
    EndOfScript,
}

pub(super) struct Labels<'r, 'a> {
    reader: &'r Reader<'a>,
    /// The element of each routine, from routine 1.
    pub elements: Vec<Node<'a, 'a>>,
    /// The routines that the file starts with.
    pub tops: Vec<u32>,
    top_elements: HashSet<NodeId>,
    /// For each of `elements`, whether the library goes on to another step when it has run.
    has_steps_after: Vec<bool>,
    routines: BTreeMap<(&'static str, &'a str), u32>,
}

impl<'r, 'a> Labels<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>) -> Self {
        let (mut elements, mut routines) = (Vec::new(), BTreeMap::new());
        for node in reader.elements().filter(|node| matches!(reader.name(*node), "action" | "fire" | "bullet")) {
            if let Some(label) = reader.attribute(node, "label") {
                elements.push(node);
                // The last of a label wins.
                routines.insert((reader.name(node), label), elements.len() as u32);
            } else if node.parent() == Some(reader.root) {
                elements.push(node);
            }
        }
        let start = |node| reader.attribute(node, "label").filter(|_| reader.name(node) == "action")?.get(..3);
        // Another letter case counts only where nothing else would run.
        let exact = elements.iter().any(|node| start(*node) == Some("top"));
        let is_top = |node| start(node).is_some_and(|start| start == "top" || (!exact && reader.spells(start, "top")));
        let (tops, top_elements) =
            (1..).zip(&elements).filter(|(_, node)| is_top(**node)).map(|(routine, node)| (routine, node.id())).unzip();
        let labels = Self { reader, elements, tops, top_elements, has_steps_after: Vec::new(), routines };
        let has_steps_after =
            labels.elements.iter().map(|node| matches!(labels.after(*node), After::Step(_))).collect();
        Self { has_steps_after, ..labels }
    }

    pub fn element(&self, routine: u32) -> Node<'a, 'a> {
        self.elements[routine as usize - 1]
    }

    /// The routine that a reference names.
    pub fn find(&self, reference: Node<'a, 'a>) -> Option<u32> {
        let kind = self.reader.name(reference).trim_end_matches("Ref");
        let Some(label) = self.reader.attribute(reference, "label") else {
            self.reader.fault(reference, format!("<{kind}Ref> needs a label"));
            return None;
        };
        let Some(&routine) = self.routines.get(&(kind, label)) else {
            let known = self.routines.range((kind, "")..).take_while(|((of, _), _)| *of == kind);
            self.reader.unknown(reference, &format!("{kind} label"), label, known.map(|((_, label), _)| *label));
            return None;
        };
        if self.reader.reading == Reading::Library {
            self.warn_if_nested(reference, routine);
        }
        Some(routine)
    }

    fn warn_if_nested(&self, reference: Node, routine: u32) {
        let target = self.element(routine);
        let outermost = self.path_out(target).last().unwrap_or(target);
        let leads_into_bullet = self.path_out(target).skip(1).any(|node| self.reader.name(node) == "bullet")
            || (self.is_bullets_action(outermost) && !reference.ancestors().any(|node| node == outermost));
        let what = if !self.runs_on(target) && target.parent() != Some(self.reader.root) {
            "inside a <repeat>, from where libbulletml can't find its way back; here it runs alone"
        } else if leads_into_bullet {
            "inside a <bullet>, where libbulletml's way on depends on whether that bullet was ever fired; \
             here the script ends with the bullet's action"
        } else if self.has_steps_after[routine as usize - 1] {
            "inside another, so as in libbulletml the steps that follow it there run too"
        } else {
            return;
        };
        self.reader.warn(reference, format!("this names an element {what}. Move it directly under <bulletml>"));
    }

    /// Whether a later element has taken this one's label.
    pub fn is_shadowed(&self, node: Node<'a, 'a>) -> bool {
        let routine =
            self.reader.attribute(node, "label").and_then(|label| self.routines.get(&(self.reader.name(node), label)));
        routine.is_some_and(|routine| self.element(*routine) != node)
    }

    fn is_bullets_action(&self, node: Node) -> bool {
        matches!(self.reader.name(node), "action" | "actionRef")
            && node.parent().is_some_and(|parent| self.reader.name(parent) == "bullet")
            && !self.top_elements.contains(&node.id())
    }

    /// Whether the script ends when this element does.
    pub fn ends_script(&self, node: Node) -> bool {
        self.reader.reading == Reading::Library
            && (self.top_elements.contains(&node.id()) || self.is_bullets_action(node))
    }

    /// The element and those around it, as far as one that returns or ends the script.
    fn path_out(&self, node: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
        let outer = |node: &Node<'a, 'a>| {
            node.parent().filter(|parent| *parent != self.reader.root && !self.ends_script(*node))
        };
        std::iter::successors(Some(node), outer)
    }

    /// Whether a reference to this element goes on as [`Self::after`] says. Otherwise it returns at once.
    pub fn runs_on(&self, node: Node<'a, 'a>) -> bool {
        self.reader.reading == Reading::Library
            && (node.parent() != Some(self.reader.root) || self.ends_script(node))
            && !self.path_out(node).skip(1).any(|outer| self.reader.name(outer) == "repeat")
    }

    pub fn after(&self, node: Node<'a, 'a>) -> After<'a> {
        for node in self.path_out(node) {
            if self.ends_script(node) {
                return After::EndOfScript;
            } else if node.parent() != Some(self.reader.root)
                && let Some(next) = self.reader.elements_from(node.next_sibling()).next()
            {
                return After::Step(next);
            }
        }
        After::Return
    }
}
