//! Rewrites as XML what only libbulletml's parser accepts: `--` in a comment, a declaration that is broken or not first,
//! an attribute with no quotes or given twice, a bare `&`, an undeclared prefix, and a second root.

use std::collections::BTreeMap;

use cloudbreak_source::{Fault, Report};

#[derive(Default)]
pub(super) struct Mended {
    pub text: String,
    /// Where each piece of `text` starts, and where it was in the source.
    pieces: Vec<(usize, usize)>,
    /// What was left out, by its place in the source.
    dropped: Vec<(usize, &'static str)>,
}

/// `None` if the library's parser would refuse it too.
pub(super) fn mend(source: &str) -> Option<Mended> {
    let (mut mended, mut rest, mut depth) = (Mended::default(), source, 0usize);
    while !rest.trim_ascii().is_empty() {
        if depth == 0 {
            rest = rest.trim_ascii_start();
        }
        let (at, is_after_root) = (source.len() - rest.len(), depth == 0 && !mended.text.is_empty());
        let tag = rest.strip_prefix('<').map(str::trim_ascii_start);
        rest = match tag {
            Some(tag) if tag.starts_with("!--") => {
                // A comment still divides the text around it.
                mended.push(at, if depth > 0 { "<!---->" } else { "" });
                tag.split_once("-->")?.1
            }
            Some(tag) if depth == 0 && tag.starts_with(['!', '?']) => tag.split_once('>')?.1,
            _ if is_after_root => {
                mended.dropped.push((at, "what follows </bulletml> is ignored"));
                break;
            }
            Some(tag) if tag.starts_with(['/', '!']) => {
                let end = if tag.starts_with('/') { ">" } else { "]]>" };
                let (whole, rest) = rest.split_at(rest.find(end)? + end.len());
                depth = depth.checked_sub(usize::from(end == ">"))?;
                mended.push(at, whole);
                rest
            }
            Some(tag) => {
                let rest = mended.start_tag(source, at, tag)?;
                depth += usize::from(!mended.text.ends_with("/>"));
                rest
            }
            None if depth == 0 => return None,
            None => {
                let (text, rest) = rest.split_at(rest.find('<')?);
                mended.push(at, &escaped(text));
                rest
            }
        };
    }
    Some(mended)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !"_-:".contains(c))?;
    (end > 0).then(|| text.split_at(end))
}

impl Mended {
    fn push(&mut self, source_offset: usize, piece: &str) {
        self.pieces.push((self.text.len(), source_offset));
        self.text += piece;
    }

    /// Copies the tag at `at`, of which `tag` is the part from its name on. Returns the source after it.
    fn start_tag<'s>(&mut self, source: &str, at: usize, tag: &'s str) -> Option<&'s str> {
        let (name, mut rest) = split_name(tag)?;
        self.push(at, &format!("<{name}"));
        let mut attributes = BTreeMap::new();
        let end = loop {
            rest = rest.trim_ascii_start();
            if let Some(end) = [">", "/>"].into_iter().find(|end| rest.starts_with(end)) {
                break end;
            }
            let (at, (name, after)) = (source.len() - rest.len(), split_name(rest)?);
            let after = after.trim_ascii_start().strip_prefix('=')?.trim_ascii_start();
            let value;
            (value, rest) = match after.chars().next()? {
                quote @ ('"' | '\'') => after[1..].split_once(quote)?,
                _ => after.split_at(after.find(|c: char| c.is_ascii_whitespace() || c == '/' || c == '>')?),
            };
            if let Some((earlier, _)) = attributes.insert(name, (at, value)) {
                self.dropped.push((earlier, "this attribute is ignored: it is given again later"));
            }
        };
        for (name, (at, value)) in attributes.into_iter().filter(|(name, _)| !name.starts_with("xmlns")) {
            self.push(at - 1, &format!(" {}=\"{}\"", name.replace(':', "-"), escaped(value)));
        }
        self.text += end;
        Some(&rest[end.len()..])
    }

    pub fn source_offset(&self, offset: usize) -> usize {
        let before = &self.pieces[..self.pieces.partition_point(|(start, _)| *start <= offset)];
        before.last().map_or(0, |(start, source)| source + offset - start)
    }

    /// `faults` are what the XML parser found in the source.
    pub fn warn(&self, report: &Report, faults: &[Fault]) {
        for fault in faults {
            let line: usize = report.text.split_inclusive('\n').take(fault.line - 1).map(str::len).sum();
            let column: usize = report.text[line..].chars().take(fault.column - 1).map(char::len_utf8).sum();
            report.warn(line + column, format!("{}; it is read as libbulletml reads it", fault.message));
        }
        self.dropped.iter().for_each(|(offset, message)| report.warn(*offset, *message));
    }
}
