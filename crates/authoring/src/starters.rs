//! The source that a new value starts as.

use std::sync::LazyLock;

use cloudbreak_content::Kind;
use cloudbreak_source::schema::{Absent, Definition, Field, Type};

use crate::document::{Cursor, Document, number_text};
use crate::meaning::{definition, file_type};

static STARTERS: LazyLock<Document> = LazyLock::new(|| Document::parse(include_str!("starters.ron"), &Type::Text));

fn listed(name: &str) -> Option<Cursor<'static>> {
    STARTERS.root().items().find(|item| item.key().is_some_and(|key| key == name))
}

/// Without its key, and with no indent.
fn source_of(item: &Cursor) -> String {
    let copy = item.copied();
    if item.key().is_some() { copy.split_once(": ").map_or("", |(_, value)| value).into() } else { copy }
}

pub(crate) fn of_file(kind: Kind) -> String {
    listed(&format!("{}/", kind.folder()))
        .map(|item| source_of(&item))
        .or(file_type(Some(kind)).map(of_type))
        .unwrap_or_default()
        + "\n"
}

pub(crate) fn of_field(record: &Definition, field: &Field) -> String {
    if let Absent::Default(text) = field.absent {
        return text.into();
    }
    let is_numeric = matches!(
        field.value,
        Type::Number { .. } | Type::Whole { .. } | Type::Seconds { .. } | Type::Expression { .. } | Type::Pair { .. }
    );
    let is_pair = |item: &Cursor| (item.count() == 2) == matches!(field.value, Type::Pair { .. });
    let own = listed(&format!("{}.{}", record.name, field.name)).or_else(|| listed(field.name));
    own.filter(|item| is_numeric && is_pair(item)).map_or_else(|| of_type(&field.value), |item| source_of(&item))
}

pub(crate) fn of_variant(choice: &Definition, name: &str) -> String {
    let is_named = |item: &Cursor| item.source().split('(').next() == Some(name);
    let takes = choice.variants.iter().find(|variant| variant.name == name).and_then(|variant| variant.takes.as_ref());
    match listed(choice.name).and_then(|all| all.items().find(is_named)) {
        Some(item) => source_of(&item),
        None => format!("{name}{}", takes.map(of_type).filter(|values| values != "()").unwrap_or_default()),
    }
}

pub(crate) fn of_type(of: &Type) -> String {
    let one = |min: f64, max: f64| number_text(1f64.clamp(min, max));
    match of {
        Type::Flag => "true".into(),
        &(Type::Number { min, max } | Type::Seconds { min, max } | Type::Expression { min, max }) => one(min, max),
        &Type::Whole { min, max } => one(min.into(), max.into()),
        &Type::Pair { min, max } => format!("({0}, {0})", number_text(if min > 0.0 { 32f64.min(max) } else { 0.0 })),
        Type::Condition => "\"rank > 0.5\"".into(),
        Type::Text => "\"name\"".into(),
        Type::Colour => "\"#ffcc66\"".into(),
        Type::Id { .. } => "\"\"".into(),
        Type::List { min: 0, .. } => "[]".into(),
        Type::List { item, .. } => format!("[{}]", of_type(item)),
        Type::Map { .. } => "{}".into(),
        Type::Argument { default: Some(_), .. } => String::new(),
        Type::Argument { item, .. } => format!("({})", of_type(item)),
        Type::Either { types } => of_type(&types[usize::from(matches!(types[1], Type::Argument { .. }))]),
        Type::Named { .. } => definition(of).map(of_definition).unwrap_or_default(),
    }
}

fn of_definition(definition: &Definition) -> String {
    if let Some(first) = definition.variants.first() {
        return of_variant(definition, first.name);
    }
    let required = definition.fields.iter().filter(|field| field.absent == Absent::Required);
    let fields = || {
        required.map(|field| format!("{}: {}", field.name, of_field(definition, field))).collect::<Vec<_>>().join(", ")
    };
    listed(definition.name)
        .and_then(|all| all.get(0))
        .map_or_else(|| format!("({})", fields()), |item| source_of(&item))
}
