//! Parses XML within limits. Nothing is ever fetched.

use roxmltree::{Document, ParsingOptions};

use crate::{MAX_NESTING, Report};

const MAX_NODES: u32 = 100_000;
/// Long enough for the namespace names that drawing programs keep in entities.
const MAX_ENTITY: usize = 120;
const MAX_ENTITIES: usize = 64;
const MAX_ATTRIBUTES: usize = 256;

/// A parsed file, and how many bytes of blank lines were skipped before it.
pub fn parse<'a>(report: &Report<'a>) -> Option<(Document<'a>, usize)> {
    let text = report.text.trim_start();
    let skipped = report.text.len() - text.len();
    if let Err((offset, cause)) = scan(text) {
        report.fault(skipped + offset, cause);
        return None;
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    match Document::parse_with_options(text, options) {
        Ok(document) => Some((document, skipped)),
        Err(roxmltree::Error::NodesLimitReached) => {
            report.fault(0, format!("more than {MAX_NODES} XML nodes"));
            None
        }
        Err(roxmltree::Error::NoRootNode) => {
            report.fault(skipped + text.trim_end().len(), "not valid XML: it is empty, or ends inside its first tag");
            None
        }
        Err(error) => {
            let at = error.pos();
            let lines = text.split_inclusive('\n').take(at.row as usize - 1);
            let start: usize = lines.map(str::len).sum();
            let columns = text[start..].chars().take(at.col as usize - 1);
            let mut offset = start + columns.map(char::len_utf8).sum::<usize>();
            if matches!(error, roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream) {
                offset = text.trim_end().len();
            }
            let cause = error.to_string().replace(&format!(" at {at}"), "");
            report.fault(skipped + offset, format!("not valid XML: {cause}"));
            None
        }
    }
}

/// Refuses what would cost the parser too much, before it starts.
fn scan(text: &str) -> Result<(), (usize, String)> {
    let (mut depth, mut entities, mut next) = (0usize, 0, 0);
    while let Some(found) = text[next..].find('<') {
        let at = next + found;
        let rest = &text[at..];
        let skip_to = |end: &str| rest.find(end).unwrap_or(rest.len());
        next = at
            + if let Some(comment) = rest.strip_prefix("<!--") {
                4 + comment.find("-->").unwrap_or(comment.len())
            } else if rest.starts_with("<![CDATA[") {
                skip_to("]]>")
            } else if rest.starts_with("<?") {
                skip_to("?>")
            } else {
                let (tag, quoted) = tag(rest);
                if let Some(body) = tag.strip_prefix("<!ENTITY") {
                    entities += 1;
                    let outside = body.split_whitespace().any(|w| w == "SYSTEM" || w == "PUBLIC");
                    if outside || body.len() > MAX_ENTITY || body.contains(['&', '<', '%']) || entities > MAX_ENTITIES {
                        let cause = "XML entities may only be a few short, plain texts: \
                                     none may hold another entity or name a file";
                        return Err((at, cause.into()));
                    }
                } else if tag.starts_with("</") {
                    depth = depth.saturating_sub(1);
                } else if !tag.starts_with("<!") && !tag.ends_with('/') {
                    depth += 1;
                }
                if depth > MAX_NESTING {
                    return Err((at, format!("elements nest more than {MAX_NESTING} deep")));
                }
                if quoted > MAX_ATTRIBUTES {
                    return Err((at, format!("more than {MAX_ATTRIBUTES} attributes on one element")));
                }
                tag.len()
            };
    }
    Ok(())
}

/// The tag that `text` starts with, less its closing bracket, and its number of quoted values.
fn tag(text: &str) -> (&str, usize) {
    let (mut quote, mut quoted) = (None, 0);
    for (at, c) in text.char_indices() {
        match (quote, c) {
            (None, '>' | '[') => return (&text[..at], quoted),
            (None, '"' | '\'') => (quote, quoted) = (Some(c), quoted + 1),
            (Some(open), _) if open == c => quote = None,
            _ => {}
        }
    }
    (text, quoted)
}
