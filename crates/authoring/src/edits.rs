//! Changes to one value. Each gives the document's new text, in which all else is as it was, byte for byte.

use std::ops::Range;

use cloudbreak_source::schema::Type;
use cloudbreak_source::{Piece, pieces};

use crate::document::{Cursor, quoted};
use crate::lines::line_ending;
use crate::tree::Form;

const INDENT: &str = "    ";
const BLANK: [char; 2] = [' ', '\t'];

pub(crate) fn spliced(text: &str, bytes: Range<usize>, new: &str) -> String {
    [&text[..bytes.start], new, &text[bytes.end..]].concat()
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..offset];
    &line[..line.len() - line.trim_start_matches(BLANK).len()]
}

fn starts_line(text: &str, offset: usize) -> bool {
    line_start(text, offset) + indent_at(text, offset).len() == offset
}

/// Replaces each line break outside strings and comments, with up to `old` bytes of indent after it.
fn reindented(source: &str, old: usize, line_break: &str) -> String {
    let (mut result, mut to_skip, mut previous) = (String::new(), 0, None);
    for (bytes, piece) in pieces(source) {
        match piece {
            Piece::Code('\n') if previous == Some(Piece::Code('\r')) => {}
            Piece::Code('\n' | '\r') => (result, to_skip) = (result + line_break, old),
            Piece::Code(' ' | '\t') if to_skip > 0 => to_skip -= 1,
            _ => (result, to_skip) = (result + &source[bytes], 0),
        }
        previous = Some(piece);
    }
    result
}

/// What follows a value that ends its line.
struct LineEnd {
    has_comma: bool,
    /// With the blanks before it.
    comment: Range<usize>,
}

fn line_end(text: &str, offset: usize) -> Option<LineEnd> {
    let after_comma = text[offset..].trim_start_matches(BLANK).strip_prefix(',');
    let rest = after_comma.unwrap_or(&text[offset..]);
    let (start, line) = (text.len() - rest.len(), &rest[..rest.find(['\n', '\r'])?]);
    (line.trim().is_empty() || line.trim_start().starts_with("//"))
        .then(|| LineEnd { has_comma: after_comma.is_some(), comment: start..start + line.len() })
}

/// The comma that follows a value, past any comments.
fn comma_after(text: &str, offset: usize) -> Option<usize> {
    let is_code =
        |(_, piece): &(_, Piece)| matches!(piece, Piece::Text) || matches!(piece, Piece::Code(c) if !c.is_whitespace());
    pieces(&text[offset..])
        .find(is_code)
        .filter(|(_, piece)| *piece == Piece::Code(','))
        .map(|(bytes, _)| offset + bytes.start)
}

/// Where an address is once a value has been put in at `at`, or with `by` -1 taken out there.
fn shifted(address: &[usize], at: &[usize], by: isize) -> Vec<usize> {
    let (mut address, depth) = (address.to_vec(), at.len() - 1);
    if address.starts_with(&at[..depth]) && address.get(depth).is_some_and(|index| *index >= at[depth]) {
        address[depth] = address[depth].saturating_add_signed(by);
    }
    address
}

impl Cursor<'_> {
    fn whole_text(&self) -> &str {
        &self.document.text
    }

    /// New source, which has `\n` and no indent of its own, as it must be on the line of `offset`.
    fn fitted(&self, source: &str, offset: usize, more_indent: &str) -> String {
        let text = self.whole_text();
        reindented(source, 0, &[line_ending(text), indent_at(text, offset), more_indent].concat())
    }

    /// With its key, in the form that the other edits take.
    pub fn copied(&self) -> String {
        let (text, outer) = (self.whole_text(), self.item.outer.clone());
        reindented(&text[outer.clone()], indent_at(text, outer.start).len(), "\n")
    }

    pub fn replaced(&self, source: &str) -> String {
        let gap = if self.item.form == Form::Missing { " " } else { "" };
        spliced(self.whole_text(), self.span(), &format!("{gap}{}", self.fitted(source, self.span().start, "")))
    }

    pub fn with_key(&self, key: &str) -> String {
        let place = self.item.key.clone();
        place.map_or_else(|| self.whole_text().into(), |place| spliced(self.whole_text(), place, &quoted(key)))
    }

    /// Gives a record's field a value. A short form, such as `Group("id")`, is written out if it has to be.
    pub fn with_field(&self, name: &str, source: &str) -> String {
        if let Some(field) = self.field(name).or_else(|| self.written_field(name)) {
            return field.replaced(source);
        }
        let Some(main) = self.item.meaning.main_field() else {
            return self.with_inserted(self.count(), &format!("{name}: {source}"));
        };
        let text = self.whole_text();
        let long = match self.get(0).filter(|_| self.argument_type().is_some()) {
            Some(only) => spliced(text, only.item.outer.start..only.item.outer.start, &format!("{}: ", main.name)),
            None if self.argument_type().is_some() => return self.with_inserted(0, &format!("{name}: {source}")),
            None => spliced(text, self.span(), &format!("({}: {})", main.name, self.source())),
        };
        self.document.reparsed(long).at(&self.address).with_field(name, source)
    }

    /// Puts a value into a list, a map or a record: on a line of its own, where its neighbour has one.
    pub fn with_inserted(&self, index: usize, source: &str) -> String {
        let (text, span, ending) = (self.whole_text(), self.span(), line_ending(self.whole_text()));
        let index = index.min(self.count());
        let insert = |at: usize, new: &str| spliced(text, at..at, new);
        if !matches!(self.item.form, Form::Round | Form::Square | Form::Curly) {
            let word = self.item.word.clone().filter(|word| &text[word.clone()] != "None");
            let keyword = if self.variant().is_some() { self.name() } else { "" };
            return self.replaced(&format!("{}({source})", word.map_or(keyword, |word| &text[word])));
        }
        let Some(neighbour) = self.get(index.saturating_sub(1)).map(|neighbour| neighbour.item.outer.clone()) else {
            let (close, indent) = (span.end - 1, indent_at(text, span.start));
            let line = format!("{indent}{INDENT}{},{ending}", self.fitted(source, span.start, INDENT));
            return if starts_line(text, close) {
                insert(line_start(text, close), &line)
            } else if matches!(self.body(), Some(Type::List { .. }))
                && source.starts_with(|c: char| c.is_alphabetic() || c == '[')
            {
                insert(close, &format!("{ending}{line}{indent}"))
            } else {
                insert(close, &self.fitted(source, span.start, ""))
            };
        };
        let (new, indent) = (self.fitted(source, neighbour.start, ""), indent_at(text, neighbour.start));
        if index == 0 {
            return match starts_line(text, neighbour.start) {
                true => insert(comments_above(text, neighbour.start).start, &format!("{indent}{new},{ending}")),
                false => insert(neighbour.start, &format!("{new}, ")),
            };
        }
        match line_end(text, neighbour.end).filter(|_| line_start(text, neighbour.start) > span.start) {
            Some(LineEnd { has_comma: true, comment }) => insert(comment.end, &format!("{ending}{indent}{new},")),
            Some(LineEnd { comment, .. }) if comma_after(text, neighbour.end).is_none() => {
                spliced(&insert(comment.end, &format!("{ending}{indent}{new}")), neighbour.end..neighbour.end, ",")
            }
            _ => insert(neighbour.end, &format!(", {new}")),
        }
    }

    /// Takes it out of its list, map or record, with its comma. The comments round it stay.
    pub fn removed(&self) -> String {
        let (mut text, Range { mut start, mut end }) = (self.whole_text().to_string(), self.item.outer.clone());
        let previous = self.index().checked_sub(1).and_then(|index| self.parent()?.get(index));
        let before =
            previous.map(|previous| previous.item.outer.end).filter(|end| text[*end..start].trim_matches(BLANK) == ",");
        match (before, comma_after(&text, end)) {
            (Some(previous_end), _) => start = previous_end,
            (None, Some(comma)) => {
                text.remove(comma);
                end = text.len() - text[end..].trim_start_matches(BLANK).len();
            }
            (None, None) => {}
        }
        if starts_line(&text, start) && text[end..].starts_with(['\n', '\r']) {
            (start, end) = (line_start(&text, start), end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        }
        spliced(&text, start..end, "")
    }

    /// Moves it before the value at `index` of a list, and gives its new address too. Its own comments go with it, where
    /// it has a line to itself in both places.
    pub fn moved_to(&self, list: &[usize], index: usize) -> (String, Vec<usize>) {
        if list.starts_with(&self.address) {
            return (self.whole_text().into(), self.address.clone());
        }
        let list = self.document.at(list);
        let new_address = [&list.address[..], &[index.min(list.count())]].concat();
        let (old_address, mut both) = (
            shifted(&self.address, &new_address, 1),
            self.document.reparsed(list.with_inserted(index, &self.copied())),
        );
        let [old, new] = [&old_address, &new_address].map(|address| own_comments(&both.at(address)));
        if let (Some([above, beside]), Some([_, new_beside])) = (old, new) {
            let (text, start) = (&*both.text, both.at(&new_address).item.outer.start);
            let lines = text[above.clone()].split(['\n', '\r']).filter(|line| !line.is_empty());
            let lines: String =
                lines.map(|line| [indent_at(text, start), line.trim_start(), line_ending(text)].concat()).collect();
            let (top, end) = (line_start(text, start), new_beside.end);
            let mut changes = [(beside.clone(), ""), (above, ""), (end..end, &text[beside]), (top..top, &lines)];
            changes.sort_by_key(|(bytes, _)| std::cmp::Reverse((bytes.start, bytes.end)));
            both = both.reparsed(
                changes.into_iter().fold(text.into(), |text: String, (bytes, new)| spliced(&text, bytes, new)),
            );
        }
        (both.at(&old_address).removed(), shifted(&new_address, &old_address, -1))
    }

    /// A wave, a group or a part as it would be on the field's other side.
    pub fn mirrored(&self) -> String {
        let flipped = match self.field("mirror") {
            Some(mirror) if mirror.flag() => mirror.removed(),
            _ => self.with_field("mirror", "true"),
        };
        let document = self.document.reparsed(flipped);
        let own = document.at(&self.address);
        match own.field("x").or_else(|| own.field("at")?.get(0)).filter(|x| x.number().is_some_and(|x| x != 0.0)) {
            Some(x) => x.replaced(
                &x.source()
                    .strip_prefix('-')
                    .map_or_else(|| format!("-{}", x.source().trim_start_matches('+')), String::from),
            ),
            None => document.text.to_string(),
        }
    }
}

/// The whole lines of comment that lie right above the line of `offset`.
fn comments_above(text: &str, offset: usize) -> Range<usize> {
    let (end, mut start) = (line_start(text, offset), line_start(text, offset));
    while start > 0 {
        let above = line_start(text, start - if text[..start].ends_with("\r\n") { 2 } else { 1 });
        if !text[above..start].trim_start().starts_with("//") {
            break;
        }
        start = above;
    }
    start..end
}

/// The comments above and beside a value that has its lines to itself.
fn own_comments(value: &Cursor) -> Option<[Range<usize>; 2]> {
    let (text, outer) = (value.whole_text(), &value.item.outer);
    let beside = line_end(text, outer.end).filter(|_| starts_line(text, outer.start))?.comment;
    Some([comments_above(text, outer.start), beside])
}
