//! The messages of a Fluent file, found line by line so that a half-typed one does no harm.

use std::ops::Range;

use cloudbreak_content::Kind;
use cloudbreak_source::MAX_NESTING;

use crate::edits::spliced;
use crate::lines::{line_ending, line_from, line_starts};
use crate::names::{Mention, Name};

pub(crate) struct Message {
    /// A term's starts with its `-`.
    pub id: Range<usize>,
    /// From after the `=`, without its attributes.
    pub value: Range<usize>,
}

pub(crate) fn is_id_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The id that a text starts with.
fn id_at(text: &str) -> Option<&str> {
    let id = &text[..text.find(|c| !is_id_character(c)).unwrap_or(text.len())];
    id.strip_prefix('-').unwrap_or(id).starts_with(|c: char| c.is_ascii_alphabetic()).then_some(id)
}

pub(crate) fn is_well_formed(text: &str) -> bool {
    // The parser has no limit of depth.
    let step = |depth: &mut usize, c| {
        *depth = if "{(".contains(c) { *depth + 1 } else { depth.saturating_sub("})".contains(c).into()) };
        Some(*depth)
    };
    text.chars().scan(0, step).all(|depth| depth <= MAX_NESTING) && fluent_syntax::parser::parse_runtime(text).is_ok()
}

pub(crate) fn messages(text: &str) -> Vec<Message> {
    let (mut messages, mut goes_on) = (Vec::<Message>::new(), false);
    for start in line_starts(text) {
        let line = line_from(text, start);
        let end = start + line.trim_end().len();
        if let Some(id) = id_at(line)
            && let Some(value) = line[id.len()..].trim_start().strip_prefix('=')
        {
            messages.push(Message { id: start..start + id.len(), value: start + line.len() - value.len()..end });
            goes_on = true;
        } else if end > start {
            goes_on &= line.starts_with([' ', '}']) && !line.trim_start().starts_with('.');
            messages.last_mut().filter(|_| goes_on).into_iter().for_each(|message| message.value.end = end);
        }
    }
    messages
}

pub(crate) fn mentions(text: &str) -> Vec<Mention> {
    let mention = |span: Range<usize>, is_definition| Mention {
        name: Name::Id((Kind::Text, text[span.clone()].into())),
        span,
        is_definition,
    };
    let mut found: Vec<_> = messages(text).into_iter().map(|message| mention(message.id, true)).collect();
    for start in line_starts(text).into_iter().filter(|start| !text[*start..].starts_with('#')) {
        for (brace, _) in line_from(text, start).match_indices('{') {
            let rest = text[start + brace + 1..].trim_start();
            let is_no_function = |id: &&str| id.starts_with('-') || !rest[id.len()..].starts_with('(');
            let start = text.len() - rest.len();
            found.extend(id_at(rest).filter(is_no_function).map(|id| mention(start..start + id.len(), false)));
        }
    }
    found
}

/// The characters that Fluent reads as marks, at least at the start of a line.
const MARKS: &str = "{}[*.";

fn escaped(mark: char) -> String {
    format!("{{\"{mark}\"}}")
}

/// A message's words, as [`with_message`] takes them.
pub(crate) fn words_of(text: &str, id: &str) -> Option<String> {
    let message = messages(text).into_iter().rfind(|message| text[message.id.clone()] == *id)?;
    let lines: Vec<_> = text[message.value].trim().lines().map(str::trim).collect();
    Some(
        MARKS.chars().fold(lines.join("\n").replace("{\"\"}", ""), |words, mark| {
            words.replace(&escaped(mark), &mark.to_string())
        }),
    )
}

/// Gives a message these words, which stay plain text. One that isn't there is added at the end.
pub(crate) fn with_message(text: &str, id: &str, words: &str) -> String {
    let ending = line_ending(text);
    let plain = |(number, line): (usize, &str)| -> String {
        let is_mark = |at, c| "{}".contains(c) || (number > 0 && at == 0 && MARKS.contains(c));
        line.trim().char_indices().map(|(at, c)| if is_mark(at, c) { escaped(c) } else { c.into() }).collect()
    };
    let lines: Vec<_> = words.trim().lines().enumerate().map(plain).collect();
    let value = if lines.is_empty() { " {\"\"}".into() } else { format!(" {}", lines.join(&format!("{ending}    "))) };
    match messages(text).into_iter().rfind(|message| text[message.id.clone()] == *id) {
        Some(message) => spliced(text, message.value, &value),
        None if text.is_empty() || text.ends_with(['\n', '\r']) => format!("{text}{id} ={value}{ending}"),
        None => format!("{text}{ending}{id} ={value}{ending}"),
    }
}
