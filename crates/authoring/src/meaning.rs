//! Tells each value of a file what the schema says of it.

use std::collections::BTreeMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use cloudbreak_content::{Kind, Manifest, Schema};
use cloudbreak_source::schema::{Absent, Declared, Definition, Field, Type, Variant};

use crate::tree::{Form, Item};

static MANIFEST: LazyLock<Type> = LazyLock::new(|| Manifest::reader().value);
pub(crate) static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
    let mut schema = Schema::of(Kind::all());
    MANIFEST.collect_definitions(&mut schema.definitions);
    schema
});

/// What a RON file of a kind holds. One of no kind is a manifest.
pub(crate) fn file_type(kind: Option<Kind>) -> Option<&'static Type> {
    kind.map_or(Some(&MANIFEST), |kind| SCHEMA.kinds[kind.folder()].ron.as_ref())
}

/// The record or the choice that a type names.
pub fn definition(of: &Type) -> Option<&'static Definition> {
    // A type makes its definition anew each time, so each is looked up once, by its function's address.
    static KNOWN: RwLock<BTreeMap<usize, Option<&Definition>>> = RwLock::new(BTreeMap::new());
    let &Type::Named { definition } = of else { return None };
    if let Some(known) = KNOWN.read().unwrap_or_else(PoisonError::into_inner).get(&(definition as usize)) {
        return *known;
    }
    let name = definition().name;
    let found = SCHEMA.definitions.iter().find(|known| known.name == name);
    *KNOWN.write().unwrap_or_else(PoisonError::into_inner).entry(definition as usize).or_insert(found)
}

/// Its meaning, and on a second line its range and its default. It is Markdown.
pub fn field_help(field: &Field) -> String {
    let absent = match field.absent {
        Absent::Required => "required".into(),
        Absent::Optional => "may be left out".into(),
        Absent::Default(text) => format!("`{text}` if left out"),
        Absent::Derived(words) => format!("{words} if left out"),
    };
    format!("{}.\n\n{}; {absent}", field.help, field.value)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Meaning {
    pub field: Option<&'static Field>,
    pub choice: Option<&'static Definition>,
    pub variant: Option<&'static Variant>,
    /// What it is, once its keyword and its form have settled that. Each half of a pair has the pair's.
    pub body: Option<&'static Type>,
    pub record: Option<&'static Definition>,
    /// It has only the value of its record's main field, as `Group("id")` has.
    pub is_short: bool,
}

impl Meaning {
    pub fn main_field(&self) -> Option<&'static Field> {
        self.record.filter(|_| self.is_short)?.fields.iter().find(|field| field.absent == Absent::Required)
    }
}

fn settle(item: &Item<Meaning>, text: &str, mut of: &'static Type) -> Meaning {
    let mut meaning = Meaning::default();
    loop {
        match (of, definition(of)) {
            (Type::Either { types }, _) => {
                let long = usize::from(definition(&types[0]).is_none());
                let is_long = item.items.iter().any(|inner| inner.key.is_some())
                    || (item.form == Form::Round && !matches!(types[1 - long], Type::Argument { .. }));
                (meaning.record, meaning.is_short) = (definition(&types[long]), !is_long);
                of = &types[if is_long { long } else { 1 - long }];
            }
            (_, Some(choice)) if !choice.variants.is_empty() => {
                let word = text[item.word.clone().unwrap_or(item.span.clone())].trim_matches('"');
                meaning.choice = Some(choice);
                meaning.variant = choice.variants.iter().find(|variant| variant.name.eq_ignore_ascii_case(word));
                let Some(takes) = meaning.variant.and_then(|variant| variant.takes.as_ref()) else { return meaning };
                of = takes;
            }
            (_, record) => return Meaning { body: Some(of), record: record.or(meaning.record), ..meaning },
        }
    }
}

pub(crate) fn annotate(item: &mut Item<Meaning>, text: &str, of: &'static Type) {
    item.meaning = settle(item, text, of);
    let outer = item.meaning;
    for inner in &mut item.items {
        let key = inner.key.clone().map(|key| text[key].trim_matches('"'));
        let named = |field: &&Field| key.is_some_and(|key| key.eq_ignore_ascii_case(field.name));
        let (of, field) = match outer.body {
            Some(Type::List { item, .. } | Type::Map { item }) => (&**item, None),
            Some(Type::Argument { item, .. }) => (&**item, outer.main_field()),
            Some(pair @ Type::Pair { .. }) => (pair, None),
            _ => match outer.record.and_then(|record| record.fields.iter().find(named)) {
                Some(field) => (&field.value, Some(field)),
                None => continue,
            },
        };
        annotate(inner, text, of);
        inner.meaning.field = field;
    }
}
