//! Finds what resvg can't draw, and says what to do about it.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};

use super::colours;
use super::links::urls;
use super::xml::{Problem, href, svg_name};

/// With the filters' elements, all that resvg draws.
const DRAWN: &str = "a circle clipPath defs ellipse filter g image line linearGradient marker mask path pattern polygon \
                     polyline radialGradient rect stop style svg switch symbol text textPath tref tspan use";
/// Elements that no program draws. A font is reported where text uses it.
const INVISIBLE: &str = "color-profile cursor desc font font-face metadata midPointStop script title view";

/// Each cause once, at its first place.
pub(super) fn find(document: &Document) -> Vec<Problem> {
    let is_in = |list: &str, name| list.split(' ').any(|known| known == name);
    let (mut causes, mut waiting) = (BTreeMap::new(), vec![document.root_element()]);
    // Most pictures repeat a few kinds of element.
    let mut is_drawn = BTreeMap::new();
    while let Some(node) = waiting.pop() {
        let Some(name) = svg_name(node) else { continue };
        let cause = if *is_drawn.entry(name).or_insert_with(|| is_in(DRAWN, name) || name.starts_with("fe")) {
            waiting.extend(node.children().rev());
            outside_link(node, name).or_else(|| unsupported_property(node, name))
        } else if is_in(INVISIBLE, name) {
            None
        } else {
            unsupported_element(node, name)
        };
        if let Some(cause) = cause {
            causes.entry(cause).or_insert(node.range().start);
        }
    }
    causes.into_iter().map(|(cause, offset)| (offset, cause)).collect()
}

fn unsupported_element(node: Node, name: &str) -> Option<String> {
    let has_words =
        || node.descendants().any(|part| part.is_text() && part.text().is_some_and(|t| !t.trim().is_empty()));
    // Illustrator keeps its own data in a switch, with the drawing as the next choice.
    let has_alternative = node.parent().and_then(svg_name) == Some("switch") && node.next_sibling_element().is_some();
    let (what, advice) = match name {
        _ if has_alternative => return None,
        "flowRoot" if !has_words() => return None,
        "flowRoot" => ("flowed text", "in Inkscape, use Text > Convert to Text, or Path > Object to Path"),
        "meshgradient" | "meshGradient" | "mesh" => ("a mesh gradient", "use another gradient, or export as a PNG"),
        "hatch" => ("a hatch", "use a pattern, or export as a PNG"),
        "foreignObject" => {
            ("HTML in a <foreignObject>, such as Figma's background blur", "remove it, or export as a PNG")
        }
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => ("animation", "remove it"),
        _ => return Some(format!("<{name:.40}> can't be drawn, and is left out; remove it, or export as a PNG")),
    };
    Some(format!("{what} can't be drawn, and is left out; {advice}"))
}

fn outside_link(node: Node, name: &str) -> Option<String> {
    let sheet = node.text().filter(|_| name == "style");
    if sheet.is_some_and(|sheet| sheet.contains("@import")) {
        return Some(
            "an imported style sheet is left out: an SVG reads nothing outside itself; copy its rules in".into(),
        );
    }
    let own = node.attributes().filter(|attribute| attribute.namespace().is_none() && attribute.name() != "href");
    let rules = sheet.into_iter().flat_map(|sheet| sheet.split('}')).filter(|rule| !rule.contains("@font-face"));
    let mut links =
        own.map(|attribute| attribute.value()).chain(rules).flat_map(urls).chain(href(node).filter(|_| name != "a"));
    let link = links.find(|link| !link.is_empty() && !link.starts_with('#') && !link.starts_with("data:"))?;
    Some(format!("`{link:.60}` is left out: an SVG reads nothing outside itself; embed it instead of linking to it"))
}

fn unsupported_property(node: Node, name: &str) -> Option<String> {
    let mut given = colours::PROPERTIES.iter().filter_map(|property| node.attribute(*property));
    if let Some(colour) = given.find(|colour| colours::is_unknown(colour)) {
        return Some(colours::warning(colour));
    }
    let style = node.attribute("style").unwrap_or_default();
    let says = |attribute, value| node.attribute(attribute) == Some(value);
    // Inkscape also writes where each line goes.
    let has_lines = || node.descendants().skip(1).any(|line| line.has_attribute("y") || line.has_attribute("dy"));
    let cause = if name == "text"
        && (style.contains("shape-inside:url") || style.contains("inline-size"))
        && !has_lines()
    {
        "this text isn't wrapped in its frame; convert it to paths"
    } else if style.contains("non-scaling-stroke") || says("vector-effect", "non-scaling-stroke") {
        "a hairline or non-scaling stroke is scaled like any other; give it a width, or convert it to a path"
    } else if ["BackgroundImage", "BackgroundAlpha"].into_iter().any(|input| says("in", input) || says("in2", input)) {
        "a filter can't read the background; use a blend mode, or export as a PNG"
    } else {
        return None;
    };
    Some(cause.into())
}
