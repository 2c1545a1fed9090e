//! Parses an SVG's XML, within limits that suit drawing programs. Nothing is ever fetched.

use roxmltree::{Document, Error, Node, ParsingOptions};

const MAX_NODES: u32 = 2_000_000;
const MAX_ATTRIBUTES: usize = 1000;
/// Bytes that entities may stand for, all together.
const MAX_ENTITY_BYTES: usize = 64 << 20;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// A byte offset in the text, and what is wrong there.
pub(super) type Problem = (usize, String);

pub(super) fn parse(text: &str) -> Result<Document<'_>, Problem> {
    check_entities(text)?;
    check_attributes(text)?;
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| describe(text, &error))?;
    let root = document.root_element();
    if svg_name(root) != Some("svg") {
        return Err((root.range().start, format!("not an SVG picture: it must start <svg xmlns=\"{SVG_NAMESPACE}\"")));
    }
    Ok(document)
}

/// An element's name, unless it is a drawing program's own.
pub(super) fn svg_name<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let name = node.tag_name();
    (node.is_element() && matches!(name.namespace(), None | Some(SVG_NAMESPACE))).then(|| name.name())
}

/// What an element's `href` says.
pub(super) fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let plain = node.attributes().find(|attribute| attribute.name() == "href" && attribute.namespace().is_none());
    plain.map(|href| href.value()).or(node.attribute(("http://www.w3.org/1999/xlink", "href"))).map(str::trim)
}

fn describe(text: &str, error: &Error) -> Problem {
    match error {
        Error::NodesLimitReached => (0, format!("more than {MAX_NODES} XML nodes; export it as a PNG")),
        _ => cloudbreak_source::xml::describe(text, error),
    }
}

/// Illustrator keeps namespaces, and sometimes every style, in entities.
fn check_entities(text: &str) -> Result<(), Problem> {
    let (mut count, mut longest, mut next) = (0, 0, 0);
    while let Some(found) = text[next..].find("<!ENTITY") {
        let at = next + found;
        let Some(open) = text[at..].find(['"', '\'']).map(|open| at + open) else { break };
        let value = text[open + 1..].split(&text[open..=open]).next().unwrap_or_default();
        if value.split('&').skip(1).any(|reference| !reference.starts_with('#')) || value.contains("<!ENTITY") {
            return Err((at, "an XML entity may not hold another entity".into()));
        }
        (count, longest, next) = (count + 1, longest.max(value.len()), open + 1 + value.len());
    }
    // The parser searches the list of entities for each reference.
    if count > 0 && text.matches('&').count().saturating_mul(longest + count) > MAX_ENTITY_BYTES {
        return Err((0, format!("the XML entities come to more than {} MB", MAX_ENTITY_BYTES >> 20)));
    }
    Ok(())
}

/// The parser compares each attribute of an element with all the others.
fn check_attributes(text: &str) -> Result<(), Problem> {
    let mut at = 0;
    for tag in text.split('<') {
        let values = || tag.split('=').filter(|value| value.trim_start().starts_with(['"', '\''])).count();
        if tag.len() > MAX_ATTRIBUTES && !tag.starts_with(['!', '?']) && values() > MAX_ATTRIBUTES {
            return Err((at, format!("more than {MAX_ATTRIBUTES} attributes on one element")));
        }
        at += tag.len() + 1;
    }
    Ok(())
}
