//! What each element of an SVG points to, by its attributes, its style and the style sheets.

use std::cell::Cell;
use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};
use simplecss::{AttributeOperator, DeclarationTokenizer, Element, PseudoClass, StyleSheet};

use super::xml::{href, svg_name};

/// The properties that may point to an element, and that children inherit.
const INHERITED: [&str; 5] = ["fill", "stroke", "marker-start", "marker-end", "marker-mid"];
/// The place in `INHERITED` of the marker that is drawn at every corner.
pub(super) const MARKER_MID: usize = 4;

/// What each property of `INHERITED` points to.
pub(super) type Paints = [Option<NodeId>; 5];

#[derive(Default)]
pub(super) struct Links {
    /// Those that the element sets itself.
    pub paints: Paints,
    /// Those that it has from its ancestors.
    pub inherited: Paints,
    /// Its clip path, mask and filters, and what its `href` names.
    pub others: Vec<NodeId>,
    /// The work of matching it with the style sheets, and of applying them.
    pub style_steps: u64,
}

pub(super) fn inherit(own: Paints, inherited: Paints) -> Paints {
    std::array::from_fn(|property| own[property].or(inherited[property]))
}

/// The links of every node, by its number. `None` if the style sheets take more than `max_steps` to match.
pub(super) fn find(document: &Document, max_steps: u64) -> Option<Vec<Links>> {
    let mut ids = HashMap::new();
    for (id, node) in document.descendants().filter_map(|node| Some((node.attribute("id")?, node))) {
        ids.entry(id).or_insert(node.id());
    }
    let sheets: Vec<String> = (document.descendants().filter(|node| node.has_tag_name("style")))
        .map(|style| style.children().filter(Node::is_text).filter_map(|part| part.text()).collect())
        .collect();
    let mut sheet = StyleSheet::new();
    sheet.rules.extend(sheets.iter().flat_map(|text| StyleSheet::parse(text).rules));
    sheet.rules.sort_by_cached_key(|rule| rule.selector.specificity());
    // The SVG parser sorts all the rules again after each sheet.
    let steps_left = Cell::new(max_steps.checked_sub(sheets.len() as u64 * sheet.rules.len() as u64)?);
    let mut all: Vec<Links> = Vec::new();
    for node in document.descendants() {
        let parent = node.parent().map(|parent| &all[parent.id().get_usize()]);
        let inherited = parent.map(|parent| inherit(parent.paints, parent.inherited)).unwrap_or_default();
        let mut links = Links { inherited, ..Links::default() };
        if let Some(name) = svg_name(node) {
            let (element, before) = (Styled { node, steps_left: &steps_left }, steps_left.get());
            node.attributes().for_each(|attribute| links.add(attribute.name(), attribute.value(), &ids));
            let rules = sheet.rules.iter().filter(|rule| element.spend(1) && rule.selector.matches(&element));
            let declarations = rules.flat_map(|rule| rule.declarations.iter().copied());
            let declarations = declarations.take_while(|declaration| element.spend(8 + declaration.value.len() / 2));
            for declaration in declarations.chain(DeclarationTokenizer::from(node.attribute("style").unwrap_or(""))) {
                links.add(declaration.name, declaration.value, &ids);
            }
            let target = href(node).filter(|_| name != "a").and_then(|href| ids.get(href.strip_prefix('#')?));
            links.others.extend(target);
            links.style_steps = before - Some(steps_left.get()).filter(|left| *left > 0)?;
        }
        all.push(links);
    }
    Some(all)
}

/// What the `url(...)`s of a value say.
pub(super) fn urls(value: &str) -> impl Iterator<Item = &str> {
    let inside = value.split("url(").skip(1).filter_map(|url| url.split(')').next());
    inside.map(|url| url.trim().trim_matches(['"', '\'']).trim())
}

impl Links {
    fn add(&mut self, property: &str, value: &str, ids: &HashMap<&str, NodeId>) {
        let targets = || urls(value).filter_map(|url| ids.get(url.strip_prefix('#')?).copied());
        if matches!(property, "clip-path" | "mask" | "filter") {
            self.others.extend(targets());
        }
        for (name, paint) in INHERITED.iter().zip(&mut self.paints) {
            if property == *name || (property == "marker" && name.starts_with(property)) {
                *paint = targets().next().or(*paint);
            }
        }
    }
}

/// An element that counts the steps of a selector, and matches nothing once they have run out.
struct Styled<'a, 'input> {
    node: Node<'a, 'input>,
    steps_left: &'a Cell<u64>,
}

impl Styled<'_, '_> {
    fn spend(&self, steps: usize) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps as u64));
        self.steps_left.get() > 0
    }
}

impl Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.node.parent_element().filter(|_| self.spend(1)).map(|node| Self { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let node = self.node.prev_siblings().skip(1).take_while(|_| self.spend(1)).find(Node::is_element)?;
        Some(Self { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| self.spend(value.len() / 16) && operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        matches!(class, PseudoClass::FirstChild) && self.prev_sibling_element().is_none()
    }
}
