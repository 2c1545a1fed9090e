//! The help for what is under the pointer, in Markdown.

use cloudbreak_content::Kind;

use crate::bulletml;
use crate::document::Cursor;
use crate::library::Library;
use crate::meaning::field_help;
use crate::names::{Mention, Name};
use crate::scope::{common_names, given_names, is_expression, variables, words};
use crate::source_file::SourceFile;

pub(super) fn mention_at(file: &SourceFile, offset: usize) -> Option<&Mention> {
    file.mentions().iter().find(|mention| (mention.span.start..=mention.span.end).contains(&offset))
}

/// An author's words, which stay text.
fn literal(words: &str) -> String {
    words.chars().flat_map(|c| "\\`*_[]<>#&!|~".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

fn of_id(library: &Library, file: &SourceFile, offset: usize) -> Option<String> {
    let Name::Id((kind, id)) = &mention_at(file, offset)?.name else { return None };
    let (words, file) = match kind {
        Kind::Text => (library.message(id)?, library.file_of_message(id)?),
        _ => library.find(*kind, id).map(|file| (file.summary(), file))?,
    };
    Some(format!("{}\n\n{}", literal(&words), literal(library.short_path(&file.path))).trim().into())
}

fn of_name(file: &SourceFile, value: &Cursor, offset: usize) -> Option<String> {
    let at = offset.checked_sub(value.span().start).filter(|_| is_expression(value))?;
    let (_, word) = words(value.source()).find(|(start, word)| (*start..start + word.len()).contains(&at))?;
    let mut names =
        given_names(value).into_iter().chain(variables(&value.document.root())).chain(common_names(file.kind));
    names.find(|known| known.name == word.to_lowercase()).map(|known| format!("`{}`: {}.", known.name, known.help))
}

fn of_value(value: &Cursor, offset: usize) -> Option<String> {
    let is_on_key = offset < value.span().start;
    let of_field = |value: &Cursor| value.own_field().map(|field| format!("`{}`: {}", field.name, field_help(field)));
    let of_keyword = |value: &Cursor| {
        let (variant, record) = (value.variant()?, value.record());
        let fields = record
            .map(|record| record.fields.iter().map(|field| format!("`{}`", field.name)).collect::<Vec<_>>().join(", "));
        let takes = fields.or(variant.takes.as_ref().map(ToString::to_string)).unwrap_or_default();
        Some(format!("`{}`: {}.\n\n{takes}", variant.name, variant.help).trim().to_string())
    };
    // Between the values of a list or a record there is nothing to tell of.
    let is_in_gap = value.count() > 0 && offset >= value.item.word.clone().map_or(value.span().start, |word| word.end);
    let mut outwards = value.ancestors().filter(|_| !is_in_gap);
    of_field(value)
        .filter(|_| is_on_key)
        .or_else(|| outwards.find_map(|value| of_keyword(&value).or_else(|| of_field(&value))))
}

pub(super) fn help_at(library: &Library, file: &SourceFile, offset: usize) -> Option<String> {
    let own = match file.document().map(|document| document.at_offset(offset)) {
        Some(value) => of_name(file, &value, offset).or_else(|| of_value(&value, offset)),
        None if file.kind == Some(Kind::Pattern) => {
            let tag = bulletml::tags(file.source())
                .find(|tag| (tag.name.start..=tag.name.end + tag.rest.len()).contains(&offset));
            tag.and_then(|tag| tag.element).map(|element| format!("`<{}>`: {}.", element.name, element.help))
        }
        None => None,
    };
    let parts: Vec<_> = of_id(library, file, offset).into_iter().chain(own).collect();
    (!parts.is_empty()).then(|| parts.join("\n\n---\n\n"))
}
