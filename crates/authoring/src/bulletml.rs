//! BulletML's elements, and the tags of a file that may be half typed.

use std::ops::Range;

use cloudbreak_content::Key;

use crate::names::{Mention, Name, Scope};

pub(crate) struct Element {
    pub name: &'static str,
    /// Those that it may hold, with spaces between.
    pub holds: &'static str,
    /// The values of its `type`.
    pub types: &'static str,
    pub help: &'static str,
}

const fn element(name: &'static str, holds: &'static str, types: &'static str, help: &'static str) -> Element {
    Element { name, holds, types, help }
}

const STEPS: &str = "repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef";
const AMOUNTS: &str = "absolute relative sequence";

pub(crate) static ELEMENTS: [Element; 20] = [
    element(
        "bulletml",
        "action fire bullet",
        "none vertical horizontal",
        "The whole pattern. Each action whose label starts with `top` runs",
    ),
    element("action", STEPS, "", "Steps that run in order"),
    element("fire", "direction speed bullet bulletRef", "", "Fires one bullet"),
    element("bullet", "direction speed action actionRef", "", "A shot, and the actions that it runs"),
    element("actionRef", "param", "", "Runs the action with this label"),
    element("fireRef", "param", "", "Runs the fire with this label"),
    element("bulletRef", "param", "", "The bullet with this label"),
    element("repeat", "times action actionRef", "", "Runs an action so many times"),
    element("changeSpeed", "speed term", "", "Changes the shot's speed over `term` ticks"),
    element("changeDirection", "direction term", "", "Changes the shot's heading over `term` ticks"),
    element("accel", "horizontal vertical term", "", "Changes a second velocity over `term` ticks"),
    element("wait", "", "", "Pauses for so many ticks, of which a second has 60"),
    element("vanish", "", "", "Removes the shot"),
    element(
        "direction",
        "",
        "aim absolute relative sequence",
        "Degrees clockwise. With no `type`, they are from the line to the player",
    ),
    element("speed", "", AMOUNTS, "Units a tick"),
    element("horizontal", "", AMOUNTS, "Units a tick, to the right"),
    element("vertical", "", AMOUNTS, "Units a tick, downward"),
    element("term", "", "", "The ticks that a change takes"),
    element("times", "", "", "How often to repeat"),
    element("param", "", "", "A value for the next of `$1`, `$2` and so on"),
];

pub(crate) fn element_named(name: &str) -> Option<&'static Element> {
    ELEMENTS.iter().find(|element| element.name.eq_ignore_ascii_case(name))
}

/// What an element's label is of, if it can have one.
pub(crate) fn label_scope(element: &Element) -> Option<Scope> {
    ["action", "fire", "bullet"]
        .into_iter()
        .find(|name| element.name.trim_end_matches("Ref") == *name)
        .map(Scope::Label)
}

pub(crate) struct Tag<'a> {
    pub name: Range<usize>,
    pub element: Option<&'static Element>,
    /// From after its name up to its `>`, or as far as it has been typed.
    pub rest: &'a str,
    pub is_end_tag: bool,
    pub is_finished: bool,
}

pub(crate) fn tags(text: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        next += text[next..].find('<')? + 1;
        while text[next..].starts_with(['!', '?']) {
            next += text[next..].find(if text[next..].starts_with("!--") { "-->" } else { ">" })?;
            next += text[next..].find('<')? + 1;
        }
        let is_end_tag = text[next..].starts_with('/');
        let start = next + usize::from(is_end_tag);
        next = start + text[start..].find(['<', '>']).unwrap_or(text.len() - start);
        let name = start..start + text[start..next].find(|c: char| !c.is_alphanumeric()).unwrap_or(next - start);
        let (element, rest) = (element_named(&text[name.clone()]), &text[name.end..next]);
        Some(Tag { name, element, rest, is_end_tag, is_finished: text[next..].starts_with('>') })
    })
}

pub(crate) fn mentions(text: &str, own: &Key) -> Vec<Mention> {
    let mention = |tag: Tag| {
        let (element, after) =
            (tag.element?, tag.rest.split_once("label")?.1.trim_start().strip_prefix('=')?.trim_start());
        let quote = after.chars().next().filter(|c| "\"'".contains(*c))?;
        let (label, start) = (after[1..].split_once(quote)?.0, tag.name.end + tag.rest.len() - after.len() + 1);
        let name = Name::Local(own.clone(), label_scope(element)?, label.into());
        Some(Mention { name, span: start..start + label.len(), is_definition: !element.name.ends_with("Ref") })
    };
    tags(text).filter_map(mention).collect()
}
