//! What a file can name, and where it does.

use std::ops::Range;

use cloudbreak_content::{Key, Kind};
use cloudbreak_source::{RulesVersion, normalise_id};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Name {
    /// A file, or a message.
    Id(Key),
    Signal(String),
    /// Something that one file declares.
    Local(Key, Scope, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scope {
    SubPattern,
    Variable,
    /// Of the sub-pattern with this name, or with none of the file.
    Parameter(String),
    /// Of the loop at this offset.
    Index(usize),
    Bookmark,
    /// Of BulletML's `action`, `fire` or `bullet`.
    Label(&'static str),
}

/// An id as the loader compares it.
pub(crate) fn key_of(kind: Kind, id: &str) -> Key {
    (kind, if kind == Kind::Text { id.into() } else { normalise_id(id, RulesVersion::LATEST) })
}

impl Name {
    pub fn text(&self) -> &str {
        match self {
            Self::Id((_, name)) | Self::Signal(name) | Self::Local(.., name) => name,
        }
    }

    /// Another of the same sort.
    pub fn renamed(&self, new: &str) -> Self {
        match self {
            Self::Id((kind, _)) => Self::Id(key_of(*kind, new)),
            Self::Signal(_) => Self::Signal(normalise_id(new, RulesVersion::LATEST)),
            Self::Local(file, scope @ Scope::Label(_), _) => Self::Local(file.clone(), scope.clone(), new.into()),
            Self::Local(file, scope, _) => Self::Local(file.clone(), scope.clone(), new.to_lowercase()),
        }
    }
}

pub(crate) struct Mention {
    pub name: Name,
    /// Without its quotes.
    pub span: Range<usize>,
    pub is_definition: bool,
}
