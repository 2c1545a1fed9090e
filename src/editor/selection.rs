//! A place in the mod's files.

use std::sync::Arc;

use cloudbreak_authoring::{Cursor, Library, SourceFile, definition};
use cloudbreak_source::schema::Type;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Selection {
    pub path: String,
    /// Of a value in a RON file. In any other text it is one offset, or nothing.
    pub address: Vec<usize>,
}

/// Whether a list of these is shown as a tree, whose items are selected one at a time.
pub(super) fn is_branch(item: &Type) -> bool {
    match item {
        Type::List { item, .. } => is_branch(item),
        Type::Either { .. } => true,
        _ => definition(item)
            .is_some_and(|own| own.variants.is_empty() || own.variants.iter().any(|variant| variant.takes.is_some())),
    }
}

/// The type of its items, if it is a list or a map.
pub(super) fn item_type(list: &Cursor) -> Option<&'static Type> {
    if let Type::List { item, .. } | Type::Map { item } = list.body()? { Some(item) } else { None }
}

impl Selection {
    pub fn of_file(path: &str) -> Self {
        Self { path: path.into(), address: Vec::new() }
    }

    /// The item of the tree that holds a value.
    pub fn of(file: &SourceFile, value: &Cursor) -> Self {
        let is_item = |value: &Cursor| value.parent().is_some_and(|list| item_type(&list).is_some_and(is_branch));
        Self {
            path: file.path.clone(),
            address: value.ancestors().find(is_item).map(|item| item.address).unwrap_or_default(),
        }
    }

    pub fn of_offset(file: &SourceFile, offset: usize) -> Self {
        match file.document().filter(|_| file.is_well_formed()) {
            Some(document) => Self::of(file, &document.at_offset(offset)),
            None => Self { path: file.path.clone(), address: vec![offset] },
        }
    }

    pub fn file<'a>(&self, library: &'a Library) -> Option<&'a Arc<SourceFile>> {
        library.get(&self.path)
    }

    pub fn value<'a>(&self, file: &'a SourceFile) -> Option<Cursor<'a>> {
        Some(file.document().filter(|_| file.is_well_formed())?.at(&self.address))
    }
}

/// A value in a few words, as a row of the tree shows it.
pub(super) fn summary(value: &Cursor) -> String {
    let plain = |inner: &Cursor| inner.text().or_else(|| (inner.count() == 0).then(|| inner.source().into()));
    let detail = |inner: Cursor| match (inner.key(), inner.id()) {
        (_, Some((_, id))) => Some(id),
        _ if matches!(inner.body(), Some(Type::List { .. })) => None,
        (Some(key), _) if inner.flag() => Some(key),
        (Some(key), _) => Some(format!("{key} {}", plain(&inner)?)),
        (None, _) => plain(&inner),
    };
    let name = match (value.variant(), value.key()) {
        (Some(variant), _) => variant.name.to_string(),
        (_, Some(key)) => key,
        _ => {
            format!("{} {}", Some(value.name()).filter(|name| !name.is_empty()).unwrap_or("branch"), value.index() + 1)
        }
    };
    let details: Vec<_> = if item_type(value).is_some() {
        Vec::new()
    } else {
        let mirrored = value.items().find(|inner| inner.flag() && inner.key().is_some_and(|key| key == "mirror"));
        let others = value.items().filter(|inner| inner.key().is_none_or(|key| key != "mirror"));
        mirrored.into_iter().chain(others).filter_map(detail).chain(value.text()).take(3).collect()
    };
    format!("{name}  {}", details.join(", ")).trim().into()
}
