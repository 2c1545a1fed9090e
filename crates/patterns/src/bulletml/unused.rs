//! Reports the elements, attributes and text that have no effect on the program.

use roxmltree::{Attribute, Node};

use super::labels::Labels;
use super::reader::{Reader, Reading, VALUES, element_names, is_text};

/// Its attributes are for validators.
const SCHEMA_NAMESPACE: &str = "http://www.w3.org/2001/XMLSchema-instance";

pub(super) fn report<'a>(reader: &Reader<'a>, labels: &Labels<'_, 'a>) {
    for node in std::iter::once(reader.root).chain(reader.elements()) {
        let parent = node.parent_element().filter(|parent| reader.is_used(*parent));
        if reader.reading == Reading::Dtd {
            if let Some(parent) = parent.filter(|parent| !reader.is_used(node) && !dtd_tolerates(reader, *parent, node))
            {
                reader.fault(node, format!("<{}> can't have this <{}>", reader.name(parent), node.tag_name().name()));
            }
        } else if node != reader.root && matches!(reader.name(node), "" | "bulletml") {
            reader.unknown(node, "element", node.tag_name().name(), element_names().filter(|name| *name != "bulletml"));
        } else if reader.is_used(node) {
            report_attributes(reader, node);
            report_stray_text(reader, node);
        } else if let Some(parent) = parent.filter(|_| !labels.tops.is_empty()) {
            reader.warn(
                node,
                format!("this <{}> is ignored: {}", reader.name(node), cause(reader, labels, parent, node)),
            );
        }
    }
}

fn dtd_tolerates(reader: &Reader, parent: Node, node: Node) -> bool {
    matches!(
        (reader.name(parent), reader.name(node)),
        ("vanish", _)
            | ("action", "direction" | "speed")
            | ("repeat", "action" | "actionRef")
            | ("fire", "bullet" | "bulletRef")
    )
}

fn cause<'a>(reader: &Reader<'a>, labels: &Labels<'_, 'a>, parent: Node<'a, 'a>, node: Node<'a, 'a>) -> String {
    let (outer, name) = (reader.name(parent), reader.name(node));
    match (outer, name) {
        ("bulletml", "action" | "fire" | "bullet") if labels.is_shadowed(node) => {
            "a later one has the same label".into()
        }
        ("bulletml", "action" | "fire" | "bullet") if reader.attribute(node, "label").is_none() => {
            "it has no label".into()
        }
        ("bulletml", "action" | "fire" | "bullet") => "nothing that runs refers to it".into(),
        ("fire" | "bullet" | "changeDirection", "direction")
        | ("fire" | "bullet" | "changeSpeed", "speed")
        | ("changeDirection" | "changeSpeed" | "accel", "term")
        | ("accel", "horizontal" | "vertical")
        | ("repeat", "times") => format!("only the first in a <{outer}> counts"),
        _ if VALUES.contains(&name) => format!("a <{outer}> takes none"),
        ("fire", _) => "a <fire> starts at its first <bullet> or, if it has none, its first <bulletRef>".into(),
        ("repeat", _) => "a <repeat> starts at its first <action> or, if it has none, its first <actionRef>".into(),
        ("bullet" | "bulletml", _) => "it must be in an <action>".into(),
        _ => format!("a <{outer}> takes none"),
    }
}

fn report_attributes<'a>(reader: &Reader<'a>, node: Node<'a, 'a>) {
    let name = reader.name(node);
    let wanted = match name {
        "bulletml" | "direction" | "speed" | "horizontal" | "vertical" => "type",
        "action" | "fire" | "bullet" | "actionRef" | "fireRef" | "bulletRef" => "label",
        _ => "",
    };
    let read = reader.find_attribute(node, wanted).map(|found| found.range());
    let has_effect = |found: &Attribute| {
        Some(found.range()) == read
            || found.namespace() == Some(SCHEMA_NAMESPACE)
            || (node == reader.root && found.value() == "horizontal")
    };
    for found in node.attributes().filter(|found| !has_effect(found)) {
        let takes = if wanted.is_empty() { "none".into() } else { format!("only `{wanted}`") };
        reader.note(
            found.range().start,
            format!("the attribute `{}` is ignored: <{name}> takes {takes}", found.name()),
            false,
        );
    }
}

fn report_stray_text(reader: &Reader, node: Node) {
    let name = reader.name(node);
    let Some(text) = node.children().find(is_text) else { return };
    let blank = text.text().map_or(0, |text| text.len() - text.trim_ascii_start().len());
    let hidden = text.next_siblings().find(Node::is_element).filter(|_| reader.reading == Reading::Library);
    if let Some(hidden) = hidden {
        let first = hidden.tag_name().name();
        let message = format!("as in libbulletml, this text hides the <{first}> after it and the rest of the <{name}>");
        reader.note(text.range().start + blank, message, false);
    } else if name != "wait" && !VALUES.contains(&name) {
        reader.note(text.range().start + blank, format!("this text is ignored: a <{name}> holds no expression"), false);
    }
}
