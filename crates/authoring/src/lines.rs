//! The lines of a file as it is written, where they may end in any of three ways.

const BOM: char = '\u{feff}';

/// That of the text's first line.
pub(crate) fn line_ending(text: &str) -> &'static str {
    match text.find(['\n', '\r']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix(BOM).unwrap_or(text)
}

/// The byte offset of each line. The first comes after any byte order mark.
pub(crate) fn line_starts(text: &str) -> Vec<usize> {
    let ends = text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
    [text.len() - without_bom(text).len()].into_iter().chain(ends.map(|(at, _)| at + 1)).collect()
}

/// A line with no ending.
pub(crate) fn line_from(text: &str, start: usize) -> &str {
    text[start..].split(['\n', '\r']).next().unwrap_or_default()
}
