//! What can be typed at a place.

use std::ops::Range;

use cloudbreak_content::Kind;
use cloudbreak_source::schema::{Definition, Type};
use cloudbreak_source::{Piece, pieces};

use crate::bulletml::{self, element_named, label_scope};
use crate::document::{Cursor, quoted};
use crate::library::Library;
use crate::meaning::field_help;
use crate::mentions::{callee, inside, sends_signal};
use crate::names::{Name, Scope};
use crate::scope::{common_names, given_names, is_expression, variables};
use crate::source_file::SourceFile;
use crate::tree::Form;
use crate::{fluent, starters};

/// By their numbers in the protocol.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    Function = 3,
    Field = 5,
    Variable = 6,
    Value = 12,
    Keyword = 14,
    File = 17,
}

pub(super) struct Suggestion {
    pub label: String,
    pub sort: Sort,
    pub help: String,
    pub new_text: String,
}

fn plain(label: &str, sort: Sort, help: impl Into<String>) -> Suggestion {
    Suggestion { label: label.into(), sort, help: help.into(), new_text: label.into() }
}

/// The bytes that a suggestion replaces, and the suggestions.
pub(super) type Completions = (Range<usize>, Vec<Suggestion>);

pub(super) fn complete(library: &Library, file: &SourceFile, offset: usize) -> Option<Completions> {
    match file.kind {
        _ if file.document().is_some() => in_ron(library, file, offset),
        Some(Kind::Pattern) => in_bulletml(file, offset),
        _ => in_fluent(library, file, offset),
    }
}

/// From the start of the word that ends at `offset`.
fn word_before(text: &str, offset: usize, marks: &str) -> Range<usize> {
    text[..offset].trim_end_matches(|c: char| c.is_alphanumeric() || marks.contains(c)).len()..offset
}

/// The names that some files declare, where `is_wanted` says so.
fn declared<'a>(
    files: impl Iterator<Item = &'a SourceFile>,
    is_wanted: impl Fn(&Name) -> bool,
    sort: Sort,
) -> Vec<Suggestion> {
    let mentions =
        files.flat_map(SourceFile::mentions).filter(|mention| mention.is_definition && is_wanted(&mention.name));
    let names: std::collections::BTreeSet<_> = mentions.map(|mention| mention.name.text()).collect();
    names.into_iter().map(|name| plain(name, sort, "")).collect()
}

fn ids(library: &Library, kind: Kind) -> Vec<Suggestion> {
    let help = |file: &SourceFile| {
        if kind == Kind::Text {
            file.path.clone()
        } else {
            format!("{}\n\n{}", file.summary(), library.short_path(&file.path))
        }
    };
    library.ids(kind).into_iter().map(|(id, file)| plain(id, Sort::File, help(file))).collect()
}

fn in_ron(library: &Library, file: &SourceFile, offset: usize) -> Option<Completions> {
    let (whole, before) = (file.document()?, &file.source()[..offset]);
    // What follows can't change what is expected here, and is often broken. A stand-in makes this place a value.
    let typed = whole.reparsed(format!("{before}x"));
    let (last, piece) = pieces(&typed.text).last()?;
    if matches!(piece, Piece::LineComment | Piece::BlockComment) {
        return None;
    }
    let (value, is_in_text) = (typed.at_offset(offset), piece == Piece::Text);
    let (outer, word) = (value.parent(), word_before(before, offset, "_"));
    let has_key = value.item.key.is_some();
    if is_in_text && is_expression(&value) && (has_key || !outer.as_ref().is_some_and(is_map)) {
        let names = given_names(&value).into_iter().chain(variables(&whole.root())).chain(common_names(file.kind));
        return Some((
            word,
            names
                .map(|known| {
                    plain(&known.name, if known.is_function { Sort::Function } else { Sort::Variable }, known.help)
                })
                .collect(),
        ));
    }
    let mut found = match outer.as_ref().filter(|outer| is_map(outer) && !has_key) {
        Some(map) => keys(library, file, map),
        None => texts(library, file, &value),
    };
    if is_in_text {
        return Some((inside(&typed.text, last).start..offset, found));
    }
    found.iter_mut().for_each(|each| each.new_text = quoted(&each.label));
    found.extend(value.choice().map(keywords).into_iter().flatten());
    if matches!(value.body(), Some(Type::Flag)) {
        found.extend(["true", "false"].map(|flag| plain(flag, Sort::Value, "")));
    }
    if let Some(outer) = outer.filter(|outer| !has_key && outer.item.form == Form::Round) {
        let written = whole.at(&outer.address);
        let is_new = |name| {
            written.written_field(name).is_none_or(|field| {
                field.own_field().is_none() || field.key().is_none() || field.item.outer.contains(&word.start)
            })
        };
        let has_colon =
            file.source()[offset..].trim_start_matches(|c: char| c == '_' || c.is_alphanumeric()).starts_with(':');
        for field in outer.record().into_iter().flat_map(|record| &record.fields).filter(|field| is_new(field.name)) {
            let new_text = format!("{}{}", field.name, if has_colon { "" } else { ": " });
            found.push(Suggestion { new_text, ..plain(field.name, Sort::Field, field_help(field)) });
        }
    }
    Some((word, found))
}

fn is_map(value: &Cursor) -> bool {
    matches!(value.body(), Some(Type::Map { .. }))
}

fn keywords(choice: &'static Definition) -> impl Iterator<Item = Suggestion> {
    let help = |name, help| format!("{help}.\n\n`{}`", starters::of_variant(choice, name));
    choice.variants.iter().map(move |variant| plain(variant.name, Sort::Keyword, help(variant.name, variant.help)))
}

/// The strings that a value can be.
fn texts(library: &Library, file: &SourceFile, value: &Cursor) -> Vec<Suggestion> {
    let local = |wanted: Scope| {
        declared(
            [file].into_iter(),
            move |name| matches!(name, Name::Local(_, scope, _) if *scope == wanted),
            Sort::Value,
        )
    };
    match value.body() {
        Some(Type::Id { kind }) => {
            let is_call = value.parent().is_some_and(|outer| outer.name() == "Call");
            let own = if is_call { local(Scope::SubPattern) } else { Vec::new() };
            own.into_iter().chain(Kind::of_folder(kind).into_iter().flat_map(|kind| ids(library, kind))).collect()
        }
        _ if sends_signal(value).is_some() => {
            declared(library.own_files().map(|file| &**file), |name| matches!(name, Name::Signal(_)), Sort::Value)
        }
        _ if value.own_field().is_some_and(|field| field.name == "bookmark") => local(Scope::Bookmark),
        _ => Vec::new(),
    }
}

/// The parameters, in a `Call`'s `with`.
fn keys(library: &Library, file: &SourceFile, map: &Cursor) -> Vec<Suggestion> {
    let called = || {
        let name = map.parent().filter(|call| call.name() == "Call")?.field("pattern")?.text()?;
        let (key, routine) = callee(file.document()?, &file.key()?, &name);
        let is_parameter = |name: &Name| matches!(name, Name::Local(_, Scope::Parameter(of), _) if *of == routine);
        Some(declared(library.all_of(&key).map(|file| &**file), is_parameter, Sort::Variable))
    };
    called().unwrap_or_default()
}

fn in_bulletml(file: &SourceFile, offset: usize) -> Option<Completions> {
    let (before, mut open) = (&file.source()[..offset], Vec::new());
    let words = |words: &'static str, sort| {
        words
            .split_whitespace()
            .map(move |word| plain(word, sort, element_named(word).map_or("", |element| element.help)))
    };
    for tag in bulletml::tags(before) {
        if tag.is_finished || tag.name.end + tag.rest.len() < offset {
            if tag.is_end_tag {
                open.pop();
            } else if !tag.rest.ends_with('/') {
                open.push(tag.element);
            }
            continue;
        }
        let (outer, word) = (open.last().copied().flatten(), word_before(before, offset, "_-"));
        let found = match tag.rest[..tag.rest.len().saturating_sub(word.len())]
            .trim_end_matches(['"', '\''])
            .strip_suffix('=')
        {
            _ if tag.is_end_tag => words(outer?.name, Sort::Keyword).collect(),
            _ if tag.rest.is_empty() => words(outer.map_or("bulletml", |outer| outer.holds), Sort::Keyword).collect(),
            Some(name) if name.ends_with("type") => words(tag.element?.types, Sort::Value).collect(),
            Some(_) => {
                let wanted = label_scope(tag.element?)?;
                declared(
                    [file].into_iter(),
                    |name| matches!(name, Name::Local(_, scope, _) if *scope == wanted),
                    Sort::Value,
                )
            }
            None if label_scope(tag.element?).is_some() => words("label", Sort::Field).collect(),
            None => words(if tag.element?.types.is_empty() { "" } else { "type" }, Sort::Field).collect(),
        };
        return Some((word, found));
    }
    let names = [
        ("$rank", "The difficulty, from 0 to 1"),
        ("$rand", "A random number from 0 to 1"),
        ("$1", "The first `param`"),
        ("$2", "The second `param`"),
    ];
    let holds_a_number = open.last().copied().flatten()?.holds.is_empty();
    holds_a_number
        .then(|| (word_before(before, offset, "$"), names.map(|(name, help)| plain(name, Sort::Variable, help)).into()))
}

fn in_fluent(library: &Library, file: &SourceFile, offset: usize) -> Option<Completions> {
    let text = file.source();
    let word = word_before(text, offset, "_-");
    if text[..word.start].trim_end_matches(' ').ends_with('{') {
        return Some((word, ids(library, Kind::Text)));
    }
    if word.start > 0 && !text[..word.start].ends_with(['\n', '\r']) {
        return None;
    }
    // At the start of a line: the messages that the mod needs, or has in English, and this file lacks.
    let own = || library.own_files();
    let used =
        own().flat_map(|file| file.uses()).filter(|((kind, _), _)| *kind == Kind::Text).map(|((_, id), _)| id.clone());
    let titles = own()
        .filter(|file| matches!(file.kind, Some(Kind::Stage | Kind::Mission | Kind::Mode)))
        .filter_map(|file| Some(format!("{}-{}", file.kind?.word(), file.id)));
    let english = library
        .ids(Kind::Text)
        .into_iter()
        .filter(|(_, file)| library.is_own(&file.path))
        .map(|(id, _)| id.to_string());
    let mut wanted: std::collections::BTreeSet<_> = used.chain(titles).chain(english).collect();
    fluent::messages(text).into_iter().for_each(|message| _ = wanted.remove(&text[message.id]));
    Some((
        word,
        wanted.iter().map(|id| Suggestion { new_text: format!("{id} = "), ..plain(id, Sort::Value, "") }).collect(),
    ))
}
