//! Names the cause of a syntax error in RON. The parser knows only where it stopped, and what it expected there.

use std::collections::BTreeSet;

use ron2::error::{Error, ErrorKind};

use crate::characters::explain_character;
use crate::numbers::explain_notation;
use crate::scan::{Piece, code, pieces};

/// How deep brackets or XML elements may nest in any file.
pub const MAX_NESTING: usize = 64;

/// A byte offset, and what is wrong there.
pub(crate) type Cause = (usize, String);

pub(crate) fn too_deep() -> String {
    format!("brackets nest more than {MAX_NESTING} deep")
}

/// The first place at which the brackets stop making sense. The parser must not be given what follows: it recovers
/// from errors, and at its own limit of depth it then loops for ever.
pub(crate) fn check_brackets(text: &str) -> Result<(), Cause> {
    let (mut open, mut previous) = (Vec::new(), ' ');
    for (at, c) in code(text).filter(|(_, c)| !c.is_whitespace()) {
        match c {
            // The innermost may be empty.
            '(' | '[' | '{' if open.len() > MAX_NESTING => return Err((at, too_deep())),
            '(' => open.push((at, c, ')')),
            '[' => open.push((at, c, ']')),
            '{' => open.push((at, c, '}')),
            ')' | ']' | '}' => match open.pop() {
                None => return Err((at, format!("this `{c}` closes nothing"))),
                Some((start, opening, closing)) if closing != c => {
                    let line = text[..start].split('\n').count();
                    return Err((at, format!("the `{opening}` on line {line} is closed by `{closing}`, not `{c}`")));
                }
                Some(_) if previous == ':' => return Err((at, "a value is missing after the `:`".into())),
                Some(_) => {}
            },
            '\'' => return Err((at, "text goes in double quotes, not single ones".into())),
            _ => {}
        }
        previous = c;
    }
    open.pop().map_or(Ok(()), |(at, c, closing)| {
        let line = text[..at].split('\n').count();
        Err((text.trim_end().len(), format!("the file ends before the `{c}` on line {line} has its `{closing}`")))
    })
}

/// The parser's own account of an error. It puts a missing `:` at the name, but the cause is what follows that.
pub(crate) fn of_parser(text: &str, error: &Error) -> Cause {
    let span = error.span();
    match error.kind() {
        ErrorKind::Expected { expected, context: Some("struct field") } if expected.starts_with("`:`") => {
            let rest = text[span.end_offset..].trim_start_matches(' ');
            (text.len() - rest.len(), "a field's name is followed by `:` and its value".into())
        }
        kind => (span.start_offset, kind.to_string()),
    }
}

/// The likely causes of an error at `offset`, if they are among the usual ones.
pub(crate) fn causes(text: &str, offset: usize) -> Vec<Cause> {
    let cause = unclosed_string(text, offset).or_else(|| number(text, offset));
    if cause.is_none() && code(text).take_while(|(at, _)| *at <= offset).last().is_some_and(is_lookalike) {
        // An input method leaves several kinds in a file. After a quote, code can't be told from text any more.
        let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
        for (at, c) in code(text).filter(|&(at, c)| at >= offset && seen.insert(c)) {
            found.extend(explain_character(c).map(|cause| (at, cause)));
            if found.last().is_some_and(|(_, cause)| cause.contains("`\"`")) {
                break;
            }
        }
        return found;
    }
    cause.or_else(|| habit(text, offset)).into_iter().collect()
}

fn is_lookalike((_, c): (usize, char)) -> bool {
    explain_character(c).is_some()
}

/// A string that lacks its closing quote runs to the next string's opening one, or to the end.
fn unclosed_string(text: &str, offset: usize) -> Option<Cause> {
    let (bytes, _) = pieces(text)
        .take_while(|(bytes, _)| bytes.start <= offset)
        .find(|(bytes, piece)| *piece == Piece::Text && (bytes.end == offset || bytes.end == text.len()))?;
    let (start, inside) = (bytes.start + 1, &text[bytes.start + 1..bytes.end]);
    if let Some((at, quote)) = inside.char_indices().find(|(_, c)| "“”„’»」＂".contains(*c)) {
        return Some((start + at, explain_character(quote)?));
    }
    let runs_on = inside.trim_end_matches('"').trim_end().ends_with([':', ',', '(', '[']) || !inside.ends_with('"');
    runs_on.then(|| (bytes.start, "this text has no closing `\"`".into()))
}

fn number(text: &str, offset: usize) -> Option<Cause> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (before, rest) = text.split_at(offset);
    // The parser takes a decimal comma for the end of a value, and stops after it.
    if let Some(before) = before.strip_suffix(',').filter(|_| rest.starts_with(is_digit)) {
        return Some((offset - 1, explain_notation(before, &text[offset - 1..])?));
    }
    let cause = explain_notation(before, rest).or_else(|| {
        let after = rest.trim_start_matches(['+', '-']).strip_prefix('.')?;
        (before.ends_with(is_digit) != after.starts_with(is_digit))
            .then(|| "a decimal point has a digit on each side, as in 0.5 and 5.0".into())
    });
    Some((offset, cause?))
}

/// The ways of JSON, YAML, TOML, XML and programming languages.
fn habit(text: &str, offset: usize) -> Option<Cause> {
    let is_hash = |&(at, c): &(usize, char)| c == '#' && !text[at..].starts_with("#!") && !text[..at].ends_with('r');
    if let Some((at, _)) = code(text).take_while(|(at, _)| *at <= offset).find(is_hash) {
        let is_colour = text[at + 1..].bytes().take_while(u8::is_ascii_hexdigit).count() >= 6;
        let cause = if is_colour { "a colour goes in double quotes" } else { "a comment starts with `//`, not `#`" };
        return Some((at, cause.into()));
    }
    let mut marks = code(text).filter(|(_, c)| !c.is_whitespace()).take_while(|(at, _)| *at < offset);
    let first = marks.next().map(|(_, c)| c);
    let previous = marks.last().map(|(_, c)| c).or(first);
    let rest = &text[offset..];
    let mut ahead = code(rest).map(|(_, c)| c).filter(|c| !c.is_whitespace());
    let (here, next) = (ahead.next()?, ahead.next());
    let in_word = previous.is_some_and(char::is_alphanumeric);
    let cause = match here {
        '<' if first.is_none() => "this is XML or a web page, not RON; a BulletML file's name ends in .xml",
        '-' if first.is_none() => "this looks like YAML; write fields as (name: value, ...), and a list as [a, b]",
        ':' | '=' if first.is_some_and(char::is_alphabetic) && !text[..offset].contains('(') => {
            "a file's fields go in round brackets, as in (name: value, other: value)"
        }
        '=' => "a field's name is followed by `:`, not `=`",
        ';' => "values are separated by `,`, not `;`, and a comment starts with `//`",
        ':' if previous == Some('"') => "in round brackets, a field's name has no quotes",
        '"' if next == Some(':') && previous == Some(',') => "in round brackets, a field's name has no quotes",
        ':' if in_word => "this `:` is out of place: fields go in round brackets, and there every value has a name",
        '{' | '[' if in_word => "what follows a keyword goes in round brackets, as in Fire(speed: 90)",
        ',' if matches!(previous, Some(',' | '(' | '[' | '{')) => "there is no value before this comma",
        '-' | '<' if rest.starts_with("--") || rest.starts_with("<!--") => "a comment starts with `//`",
        '-' if in_word && rest.trim_start_matches(|c: char| c == '-' || c.is_alphabetic()).starts_with(':') => {
            "the words of a field's name are joined by `_`, not `-`"
        }
        '/' if rest.starts_with("/*") => return None,
        '+' | '-' | '*' | '/' | '%' => "an expression or an id goes in double quotes, and a sign touches its number",
        _ => return None,
    };
    Some((offset, cause.into()))
}

/// Where a `//` comment runs on past what an editor may show as the end of its line.
pub(crate) fn hidden_line_breaks(text: &str) -> impl Iterator<Item = usize> {
    pieces(text).filter(|(_, piece)| *piece == Piece::LineComment).filter_map(|(bytes, _)| {
        Some(bytes.start + text[bytes].trim_end().find(['\u{b}', '\u{85}', '\u{2028}', '\u{2029}'])?)
    })
}
