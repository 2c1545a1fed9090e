//! Colours that resvg can't read, such as `color(display-p3 ...)` and `var(--x)`. It would draw them black, where CSS
//! drops the declaration and uses the one before. Figma relies on that.

use std::borrow::Cow;

use svgtypes::Paint;

use super::xml::Problem;

pub(super) const PROPERTIES: [&str; 5] = ["fill", "stroke", "stop-color", "flood-color", "color"];
/// The longest colour that is looked at, and how far back its fallback is looked for, in bytes.
const MAX_LENGTH: usize = 200;

pub(super) fn is_unknown(value: &str) -> bool {
    let value = value.trim().trim_end_matches("!important");
    value.contains('(') && !value.starts_with("url") && Paint::from_str(value).is_err()
}

pub(super) fn warning(value: &str) -> String {
    format!("the colour `{:.60}` can't be read, and is left out; write it as #rrggbb", value.trim())
}

/// The text with spaces in place of such declarations, and a warning of the first that has no fallback.
pub(super) fn without_unknown(text: &str) -> (Cow<'_, str>, Option<Problem>) {
    let (mut kept, mut problem) = (Cow::Borrowed(text), None);
    for (colon, _) in text.match_indices(':') {
        let before = &text[text.floor_char_boundary(colon.saturating_sub(MAX_LENGTH))..colon];
        let name = before.rsplit(|c: char| !c.is_ascii_alphabetic() && c != '-').next().unwrap_or_default();
        if !PROPERTIES.contains(&name) {
            continue;
        }
        let after = &text[colon + 1..text.floor_char_boundary(colon + MAX_LENGTH)];
        let end = after.find([';', '"', '\'', '}', '<', ':']).filter(|end| !after[*end..].starts_with(['<', ':']));
        let Some(value) = end.map(|end| &after[..end]).filter(|value| is_unknown(value)) else { continue };
        let start = colon - name.len();
        // The semicolon goes too, as the parser stops at an empty declaration.
        let length = name.len() + 1 + value.len() + usize::from(after[value.len()..].starts_with(';'));
        kept.to_mut().replace_range(start..start + length, &" ".repeat(length));
        let rule = before.rsplit(['"', '\'', '{']).next().unwrap_or_default();
        if problem.is_none() && !rule.contains(&format!("{name}:")) {
            problem = Some((start, warning(value)));
        }
    }
    (kept, problem)
}
