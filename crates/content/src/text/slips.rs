//! The causes of Fluent's syntax errors, and what it accepts but shows otherwise than its author meant.

use std::collections::BTreeSet;

use cloudbreak_source::{Report, explain_character};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::{ErrorKind, ParserError};

use crate::fonts::Coverage;

const INDENT: &str = "a line that carries on a text is indented with spaces";

/// The byte offset of a piece of a resource's own text.
pub(crate) fn offset_in(resource: &FluentResource, piece: &str) -> usize {
    piece.as_ptr().addr() - resource.source().as_ptr().addr()
}

fn is_in_id(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// Whether a line has the form `id = ...`.
fn is_entry(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_alphabetic())
        && line.trim_start_matches(is_in_id).trim_start().starts_with('=')
}

/// The byte offset and the cause of an error.
pub(crate) fn syntax_cause(text: &str, error: &ParserError) -> (usize, String) {
    let offset = text.floor_char_boundary(error.pos.start);
    let entry = error.slice.as_ref().map_or(offset, |entry| text.floor_char_boundary(entry.start).min(offset));
    let (head, rest) = (&text[entry..offset], text[offset..].split('\n').next().unwrap_or_default());
    let unindented = rest.trim_start_matches(' ');
    if let Some(cause) = unindented.chars().next().and_then(explain_character) {
        return (offset + rest.len() - unindented.len(), cause);
    }
    let is_in_the_id = !head.contains('=') && !matches!(error.kind, ErrorKind::ExpectedMessageField { .. });
    let starts = |marks: &[&str]| head.is_empty() && marks.iter().any(|mark| unindented.starts_with(mark));
    let cause = match error.kind {
        _ if unindented.starts_with('\t') => "Fluent doesn't take a tab here; type spaces instead".into(),
        ErrorKind::ExpectedMessageField { .. } => format!("this id has no text after its `=`; {INDENT}"),
        ErrorKind::UnbalancedClosingBrace => "this `}` closes nothing; for the brace itself, write {\"}\"}".into(),
        ErrorKind::MissingDefaultVariant => "one of the choices must be marked as the default, as in *[other]".into(),
        ErrorKind::ExpectedToken('}') if rest.starts_with(['→', '=']) => {
            "choices follow `->`, typed as - and >".into()
        }
        ErrorKind::ExpectedToken('}') => "a `{` before this is not closed; for the brace itself, write {\"{\"}".into(),
        _ if !is_in_the_id => error.to_string(),
        _ if starts(&["//", "/*", ";", "<!--"]) => "a comment starts with `#`".into(),
        _ if starts(&["#"]) => "a comment's `#` goes at the very start of its line".into(),
        _ if starts(&["{", "\""]) && entry == 0 => {
            "this looks like JSON; write each text on a line as `id = text`".into()
        }
        _ if starts(&["[", "*", "."]) => {
            "a line of text can't start with `[`, `*` or `.`; put that in quotes and braces, as in {\"[\"}".into()
        }
        _ if rest.starts_with(':') => format!("an id is followed by `=`, not `:`; {INDENT}"),
        _ if head.is_empty() && is_entry(unindented) => "an id goes at the very start of its line".into(),
        _ if rest.contains(['=', '＝']) => {
            "an id is made of the letters a to z, digits, `-` and `_`, and starts with a letter".into()
        }
        _ => format!("expected `id = text`; {INDENT}"),
    };
    (offset, cause)
}

/// Every `id.attribute` that a text refers to.
pub(crate) fn used_attributes(sources: &[String]) -> BTreeSet<(&str, &str)> {
    let words = sources.iter().flat_map(|text| text.split(|c| !is_in_id(c) && c != '.'));
    words.filter_map(|word| word.split_once('.')).collect()
}

/// Warns of what is never shown, and of what is shown though it wasn't meant as text.
pub(crate) fn check(resource: &FluentResource, report: &Report, used_attributes: &BTreeSet<(&str, &str)>) {
    let warn = |piece: &str, cause: &str| report.warn(offset_in(resource, piece), cause);
    for entry in resource.entries() {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        let mut names = BTreeSet::new();
        for name in attributes.iter().map(|attribute| attribute.id.name) {
            if !names.insert(name) {
                warn(name, &format!("`.{name}` is given twice, and only the first counts"));
            } else if matches!(entry, Entry::Message(message) if !used_attributes.contains(&(message.id.name, name))) {
                warn(name, &format!("`.{name}` is never shown: the game reads only the text after an id's own `=`"));
            }
        }
        for pattern in value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)) {
            check_pattern(pattern, &warn);
        }
    }
}

/// Warns of each line with letters that no font of the game's or the mod's has.
pub(crate) fn check_letters(resource: &FluentResource, report: &Report, coverage: &Coverage) {
    let lines =
        resource.source().lines().filter(|line| !line.starts_with('#') && (!line.is_ascii() || line.contains('\\')));
    for line in lines.take_while(|_| !report.is_full()) {
        if let Some((at, cause)) = coverage.cause_for(line.char_indices().chain(escaped_letters(line))) {
            report.warn(offset_in(resource, line) + at, cause);
        }
    }
}

/// Those that are written as `\u5f57` or `\U01F602`.
fn escaped_letters(line: &str) -> impl Iterator<Item = (usize, char)> {
    [("\\u", 4), ("\\U", 6)].into_iter().flat_map(move |(mark, digits)| {
        line.match_indices(mark).filter_map(move |(at, _)| {
            Some((at, char::from_u32(u32::from_str_radix(line.get(at + 2..at + 2 + digits)?, 16).ok()?)?))
        })
    })
}

fn check_pattern(pattern: &Pattern<&str>, warn: &impl Fn(&str, &str)) {
    let mut starts_line = false;
    for (number, element) in pattern.elements.iter().enumerate() {
        match element {
            PatternElement::TextElement { value } => {
                if starts_line && is_entry(value.trim_start()) {
                    warn(value, "this line is indented, so it is shown as part of the text above it");
                }
                if number == 0 && value.starts_with(['\t', '\u{a0}']) {
                    warn(value, "this tab or no-break space is shown as part of the text; type a plain space instead");
                }
                if let Some(at) = value.find("\\n") {
                    warn(&value[at..], "`\\n` is shown as it is; for a new line, carry on in an indented one");
                }
                if let Some(at) = value.find('｛').filter(|at| value[*at..].contains(['$', '＄'])) {
                    warn(&value[at..], "a full-width `｛` is shown as it is; type `{` and `}` around a variable");
                }
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                let mut keys = BTreeSet::new();
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    if !keys.insert(key) {
                        warn(key, &format!("the choice `[{key}]` is given twice, and only the first is matched"));
                    }
                    check_pattern(&variant.value, warn);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
        starts_line = matches!(element, PatternElement::TextElement { value } if value.ends_with('\n'));
    }
}
