//! Finds all that a RON file names or declares.

use std::ops::Range;

use cloudbreak_content::{Key, Kind};
use cloudbreak_source::{RulesVersion, normalise_id};

use crate::document::{Cursor, Document};
use crate::names::{Mention, Name, Scope, key_of};
use crate::scope::{given_names, is_expression, is_variable, routine_name, variables, words};

/// A string's bytes, or a bare key's, without the quotes.
pub(crate) fn inside(text: &str, span: Range<usize>) -> Range<usize> {
    let source = &text[span.clone()];
    let start = source.find('"').map_or(0, |quote| quote + 1);
    span.start + start..span.start + source.rfind('"').filter(|quote| *quote >= start).unwrap_or(source.len())
}

/// The file and the sub-pattern that a name in a `Call` stands for.
pub(crate) fn callee(document: &Document, own: &Key, name: &str) -> (Key, String) {
    let is_named = |routine: Cursor| routine_name(&routine) == name.to_lowercase();
    match document.root().field("patterns").is_some_and(|all| all.items().any(is_named)) {
        true => (own.clone(), name.to_lowercase()),
        false => (key_of(Kind::Pattern, name), String::new()),
    }
}

/// The field that a value is of, and the name of that field's record. A keyword's one value has no field.
fn role(value: &Cursor) -> (&'static str, &'static str) {
    let field = value.own_field().map_or("", |field| field.name);
    (value.parent().map_or("", |outer| outer.name()), field)
}

/// If it is a signal's name: whether it sends that.
pub(crate) fn sends_signal(value: &Cursor) -> Option<bool> {
    match role(value) {
        ("Signal", "" | "name") | ("death", "signal") => Some(true),
        ("WaitFor", "signal") => Some(false),
        _ => None,
    }
}

/// What a string names, and whether it declares that.
fn of_text(value: &Cursor, own: &Key) -> Option<(Name, bool)> {
    let text = value.text()?;
    let local = |scope, is_definition| Some((Name::Local(own.clone(), scope, text.to_lowercase()), is_definition));
    match (role(value), value.id(), sends_signal(value)) {
        (("Call", _), Some(_), _) if !callee(value.document, own, &text).1.is_empty() => {
            local(Scope::SubPattern, false)
        }
        (_, Some((kind, id)), _) => Some((Name::Id(key_of(kind, &id)), false)),
        (.., Some(is_sent)) => Some((Name::Signal(normalise_id(&text, RulesVersion::LATEST)), is_sent)),
        (("Bookmark", _), ..) => local(Scope::Bookmark, true),
        (("secret", "bookmark"), ..) => local(Scope::Bookmark, false),
        (("Repeat" | "Spiral", "index"), ..) => local(Scope::Index(value.parent()?.span().start), true),
        (("manifest", "picture"), ..) => Some((Name::Id(key_of(Kind::Art, &text)), false)),
        _ => None,
    }
}

/// The same of a key in one of a pattern's maps.
fn of_key(value: &Cursor, own: &Key) -> Option<(Name, bool)> {
    let (key, map) = (value.key()?.to_lowercase(), value.parent()?);
    let (file, scope, is_definition) = match role(&map).1 {
        "patterns" => (own.clone(), Scope::SubPattern, true),
        "params" => (own.clone(), Scope::Parameter(routine_name(&map.parent()?)), true),
        "with" => {
            let (file, routine) = callee(value.document, own, &map.parent()?.field("pattern")?.text()?);
            (file, Scope::Parameter(routine), false)
        }
        _ if is_variable(value) => (own.clone(), Scope::Variable, true),
        _ => return None,
    };
    Some((Name::Local(file, scope, key), is_definition))
}

pub(crate) fn of_ron(document: &Document, own: &Key) -> Vec<Mention> {
    let (mut found, text, is_pattern) = (Vec::new(), &*document.text, own.0 == Kind::Pattern);
    let variables = if is_pattern { variables(&document.root()) } else { Vec::new() };
    for value in document.root().descendants() {
        let mention =
            |span: Range<usize>| move |(name, is_definition)| Mention { name, span: inside(text, span), is_definition };
        if let Some(key) = value.item.key.clone().filter(|_| is_pattern && value.own_field().is_none()) {
            found.extend(of_key(&value, own).map(mention(key)));
        }
        if !is_expression(&value) {
            found.extend(of_text(&value, own).map(mention(value.span())));
        } else if is_pattern && value.text().is_some() {
            let (given, start) = (given_names(&value), inside(text, value.span()).start);
            for (offset, word) in words(&text[start..value.span().end]) {
                let known = given.iter().chain(&variables).find(|known| known.name == word.to_lowercase());
                let name =
                    known.and_then(|known| Some(Name::Local(own.clone(), known.scope.clone()?, known.name.clone())));
                found.extend(name.map(|name| Mention {
                    name,
                    span: start + offset..start + offset + word.len(),
                    is_definition: false,
                }));
            }
        }
    }
    found
}
