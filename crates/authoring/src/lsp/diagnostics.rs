//! Faults as the protocol has them, and their quick fixes.

use std::ops::Range;

use cloudbreak_source::Fault;
use serde_json::{Value, json};

use super::positions::Positions;
use crate::lines::line_from;
use crate::source_file::SourceFile;

/// How far from a fault its misspelt name is looked for, in bytes.
const NEAR: usize = 120;

/// For "unknown x `a`; did you mean `b`?": the two names.
fn suggestion(message: &str) -> Option<(&str, &str)> {
    let (before, after) = message.split_once("; did you mean `").or_else(|| message.split_once("; write `"))?;
    Some((before.strip_suffix('`')?.rsplit('`').next()?, after.split('`').next()?))
}

/// The place nearest to `offset` at which a name stands by itself.
fn find_near(text: &str, offset: usize, name: &str) -> Option<Range<usize>> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let is_there = |start: &usize| {
        text.get(*start..start + name.len()).is_some_and(|found| found.to_lowercase() == name.to_lowercase())
            && !text[..*start].ends_with(is_in_name)
            && !text[start + name.len()..].starts_with(is_in_name)
    };
    // An expression's fault lies at its name's end, and a string's at its quote.
    let start = (offset.saturating_sub(name.len())..offset + NEAR).find(is_there)?;
    Some(start..start + name.len())
}

fn span_of(file: &SourceFile, fault: &Fault) -> Range<usize> {
    let (text, offset) = (file.source(), file.offset_of_fault(fault));
    let misspelt = suggestion(&fault.message).and_then(|(wrong, _)| find_near(text, offset, wrong));
    let rest = line_from(text, offset);
    let length = match rest.strip_prefix('"').and_then(|inside| inside.find('"')) {
        Some(end) => end + 2,
        None => rest
            .char_indices()
            .skip(1)
            .find(|(_, c)| !c.is_alphanumeric() && !"_-.".contains(*c))
            .map_or(rest.len(), |(end, _)| end),
    };
    misspelt.unwrap_or(offset..offset + length)
}

/// A fault of a picture, a sound or a folder has no `file`.
pub(super) fn diagnostic(fault: &Fault, file: Option<(&SourceFile, &Positions)>) -> Value {
    let start = json!({"line": fault.line - 1, "character": fault.column - 1});
    let range =
        file.map_or(json!({"start": start, "end": start}), |(file, positions)| positions.range(span_of(file, fault)));
    json!({"range": range, "severity": if fault.is_error() { 1 } else { 2 }, "source": "cloudbreak", "message": fault.message})
}

pub(super) fn quick_fix(diagnostic: &Value, uri: &Value, text: &str, positions: &Positions) -> Option<Value> {
    let ((wrong, meant), range) = (suggestion(diagnostic["message"].as_str()?)?, &diagnostic["range"]);
    let found = text.get(positions.offset(&range["start"])..positions.offset(&range["end"]))?;
    (found.to_lowercase() == wrong.to_lowercase()).then(|| {
        json!({
            "title": format!("Change to `{meant}`"), "kind": "quickfix", "isPreferred": true, "diagnostics": [diagnostic],
            "edit": {"changes": {uri.as_str().unwrap_or_default(): [{"range": range, "newText": meant}]}},
        })
    })
}
