//! Parses XML within limits. Nothing is ever fetched.

use roxmltree::{Document, Error, ParsingOptions};

use crate::{MAX_NESTING, Report, explain_character};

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
        Err(Error::NodesLimitReached) => {
            report.fault(0, format!("more than {MAX_NODES} XML nodes"));
            None
        }
        Err(error) => {
            let (offset, cause) = describe(text, &error);
            report.explained_fault(skipped + offset, cause);
            None
        }
    }
}

/// The byte offset and the cause of the parser's error.
pub fn describe(text: &str, error: &Error) -> (usize, String) {
    let at = error.pos();
    let start: usize = text.split_inclusive('\n').take(at.row as usize - 1).map(str::len).sum();
    let columns = text[start..].chars().take(at.col as usize - 1);
    let mut offset = start + columns.map(char::len_utf8).sum::<usize>();
    if matches!(error, Error::NoRootNode | Error::UnclosedRootNode | Error::UnexpectedEndOfStream) {
        offset = text.trim_end().len();
    }
    let (offset, cause) = usual_cause(text, offset).unwrap_or_else(|| match error {
        Error::NoRootNode => (offset, "it is empty, or ends inside its first tag".into()),
        Error::MalformedEntityReference(_) => (offset, "`&` starts an entity; write `&amp;` for itself".into()),
        _ => (offset, error.to_string().replace(&format!(" at {at}"), "")),
    });
    (offset, format!("not valid XML: {cause}"))
}

/// What an input method, a word processor or a browser did to a file that the parser gave up on at `offset`.
fn usual_cause(text: &str, offset: usize) -> Option<(usize, String)> {
    if ["<!doctype html", "<html"].iter().any(|s| text.get(..s.len()).is_some_and(|head| head.eq_ignore_ascii_case(s)))
    {
        return Some((0, "this is a web page; download the file itself, and not the page that shows it".into()));
    }
    let explain = |(at, c): (usize, char)| Some((at, explain_character(c)?));
    let opens_tag = |&(at, c): &(usize, char)| {
        c == '＜' && text[at + c.len_utf8()..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
    };
    // Full-width signs pass for letters of a name, and a curly quote for part of a value, so the parser stops later.
    let start = text[..offset].rfind('<').filter(|start| !text[*start..].starts_with("<!--")).unwrap_or(offset);
    let (mut quote, mut curly_quote) = (None, None);
    for (at, c) in text[start..].char_indices().map(|(at, c)| (start + at, c)).take_while(|(at, _)| *at <= offset) {
        match (quote, c) {
            (None, '>') => {
                curly_quote = None;
                break;
            }
            (None, '"' | '\'') => quote = Some(c),
            (None, _) if explain_character(c).is_some() => return curly_quote.or(Some((at, c))).and_then(explain),
            (Some(open), _) if open == c => quote = None,
            (Some(_), '“' | '”' | '’' | '＂') => curly_quote = curly_quote.or(Some((at, c))),
            _ => {}
        }
    }
    let here = text[offset..].char_indices().find(|(_, c)| !matches!(c, '<' | '!')).map(|(at, c)| (offset + at, c));
    curly_quote.or_else(|| text[..offset].char_indices().find(opens_tag)).or(here).and_then(explain)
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
