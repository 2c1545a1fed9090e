//! A file's elements and attributes as one reading sees them, and what that reading has found wrong.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

use cloudbreak_source::unknown;
use roxmltree::{Attribute, Node, NodeId};

pub(super) const STEPS: [&str; 10] =
    ["repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish", "action", "actionRef"];
/// The elements that hold an expression for their parent.
pub(super) const VALUES: [&str; 7] = ["direction", "speed", "times", "term", "horizontal", "vertical", "param"];
/// A report keeps no more errors than about this, and the search for a suggestion is slow.
const MAX_SUGGESTIONS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    /// As libbulletml: letter case matters, text hides the elements after it, and a reference doesn't always return.
    Library,
    /// For files that the library can't play: its order of running, without those three habits.
    Loose,
    /// As rules version 1: loose, but with each element only where the DTD allows it, and no warnings.
    Dtd,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Note {
    pub offset: usize,
    pub message: String,
    pub is_error: bool,
}

pub(super) struct Reader<'a> {
    pub root: Node<'a, 'a>,
    pub reading: Reading,
    /// A set, as an element may be compiled more than once.
    notes: RefCell<BTreeSet<Note>>,
    used: RefCell<HashSet<NodeId>>,
}

pub(super) fn element_names() -> impl Iterator<Item = &'static str> {
    STEPS.into_iter().chain(VALUES).chain(["bullet", "bulletRef", "bulletml"])
}

/// Whether it is text other than white space.
pub(super) fn is_text(node: &Node) -> bool {
    node.is_text() && node.text().is_some_and(|text| !text.trim_ascii().is_empty())
}

impl<'a> Reader<'a> {
    pub fn new(root: Node<'a, 'a>, reading: Reading) -> Self {
        Self { root, reading, notes: RefCell::default(), used: RefCell::default() }
    }

    pub fn into_notes(self) -> Vec<Note> {
        self.notes.into_inner().into_iter().collect()
    }

    pub fn note(&self, offset: usize, message: impl Into<String>, is_error: bool) {
        if is_error || self.reading != Reading::Dtd {
            self.notes.borrow_mut().insert(Note { offset, message: message.into(), is_error });
        }
    }

    pub fn fault(&self, node: Node, message: impl Into<String>) {
        self.note(node.range().start, message, true);
    }

    pub fn warn(&self, node: Node, message: impl Into<String>) {
        self.note(node.range().start, message, false);
    }

    pub fn unknown<'k>(&self, node: Node, what: &str, name: &str, known: impl Iterator<Item = &'k str>) {
        let suggests = self.notes.borrow().len() < MAX_SUGGESTIONS;
        self.fault(node, unknown(what, name, known.take(if suggests { usize::MAX } else { 0 })));
    }

    /// Records that the element has had its effect on the program.
    pub fn mark_used(&self, node: Node) {
        self.used.borrow_mut().insert(node.id());
    }

    pub fn is_used(&self, node: Node) -> bool {
        self.used.borrow().contains(&node.id())
    }

    pub fn spells(&self, word: &str, known: &str) -> bool {
        if self.reading == Reading::Library { word == known } else { word.eq_ignore_ascii_case(known) }
    }

    /// An element's name as the format spells it, or "" if the format has no such element.
    pub fn name(&self, node: Node) -> &'static str {
        element_names().find(|known| self.spells(node.tag_name().name(), known)).unwrap_or("")
    }

    pub fn find_attribute(&self, node: Node<'a, 'a>, wanted: &str) -> Option<Attribute<'a, 'a>> {
        let is_plain = |found: &Attribute| self.reading != Reading::Library || found.namespace().is_none();
        node.attributes().find(|found| is_plain(found) && self.spells(found.name(), wanted))
    }

    pub fn attribute(&self, node: Node<'a, 'a>, wanted: &str) -> Option<&'a str> {
        let value = self.find_attribute(node, wanted)?.value();
        Some(if self.reading == Reading::Library { value } else { value.trim() })
    }

    /// The elements from `first` to the end of its parent.
    pub fn elements_from(&self, first: Option<Node<'a, 'a>>) -> impl Iterator<Item = Node<'a, 'a>> + use<'a> {
        let text_hides = self.reading == Reading::Library;
        let nodes = std::iter::successors(first, Node::next_sibling);
        nodes.take_while(move |node| !(text_hides && is_text(node))).filter(Node::is_element)
    }

    pub fn children(&self, node: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> + use<'a> {
        self.elements_from(node.first_child())
    }

    /// Every element under the root, in the order of the file.
    pub fn elements(&self) -> impl Iterator<Item = Node<'a, 'a>> {
        std::iter::successors(self.children(self.root).next(), |node| {
            let mut outward = node.ancestors().take_while(|ancestor| *ancestor != self.root);
            let after = |ancestor: Node<'a, 'a>| self.elements_from(ancestor.next_sibling()).next();
            self.children(*node).next().or_else(|| outward.find_map(after))
        })
    }

    pub fn child(&self, node: Node<'a, 'a>, wanted: &str) -> Option<Node<'a, 'a>> {
        self.children(node).find(|child| self.name(*child) == wanted)
    }

    /// The first child with the first of these names that any child has.
    pub fn require_child(&self, node: Node<'a, 'a>, wanted: &[&str]) -> Option<Node<'a, 'a>> {
        let found = wanted.iter().find_map(|name| self.child(node, name));
        if found.is_none() {
            self.fault(node, format!("<{}> needs a <{}>", self.name(node), wanted.join("> or <")));
        }
        found
    }
}
