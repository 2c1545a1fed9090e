//! Walks through RON's text, telling code from strings and comments. The parser keeps its own lexer private.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Code(char),
    Text,
    LineComment,
    BlockComment,
}

/// Each string, comment and other character, with its bytes. One that is never closed runs to the end.
pub fn pieces(text: &str) -> impl Iterator<Item = (Range<usize>, Piece)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, &text[next..]);
        let (length, piece) = match rest.chars().next()? {
            '"' => (string_length(rest), Piece::Text),
            '/' if rest.starts_with("//") => (rest.find(['\n', '\r']), Piece::LineComment),
            '/' if rest.starts_with("/*") => (comment_length(rest), Piece::BlockComment),
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => (raw_string_length(rest), Piece::Text),
            c => (Some(c.len_utf8()), Piece::Code(c)),
        };
        next += length.unwrap_or(rest.len());
        Some((start..next, piece))
    })
}

/// The characters outside strings and comments, with their offsets. A string stands as its opening quote.
pub(crate) fn code(text: &str) -> impl Iterator<Item = (usize, char)> {
    pieces(text).filter_map(|(bytes, piece)| match piece {
        Piece::Code(c) => Some((bytes.start, c)),
        Piece::Text => Some((bytes.start, '"')),
        _ => None,
    })
}

fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let closing = text.bytes().skip(1).position(|byte| {
        let ends = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    Some(closing? + 2)
}

fn raw_string_length(text: &str) -> Option<usize> {
    let (opening, inside) = text.split_once('"')?;
    let closing = format!("\"{}", &opening[1..]);
    Some(opening.len() + 1 + inside.find(&closing)? + closing.len())
}

/// Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}
