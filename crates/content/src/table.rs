//! Typed ids, and the tables that they index.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::Arc;

use cloudbreak_source::{RulesVersion, normalise_id, unknown};
use serde::{Deserialize, Serialize};

/// The id of a picture, a sound, a scenery or a text. These play no part in the simulation, so they
/// are looked up by name, and one that is missing does no harm.
pub type Name = Arc<str>;

/// An index into a [`Table`]. It is valid only for the content that it came from.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Id<T>(pub u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub const fn new(index: u32) -> Self {
        Self(index, PhantomData)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// The things of one kind, in the order of their ids.
pub struct Table<T> {
    pub(crate) what: &'static str,
    pub(crate) names: Vec<Name>,
    pub items: Vec<T>,
}

impl<T> Table<T> {
    /// Finds an id however it is spelt, or says what might have been meant.
    pub fn find(&self, name: &str) -> Result<Id<T>, String> {
        let search = |wanted: String| self.names.binary_search_by(|known| (**known).cmp(&wanted));
        // An old replay's ids are not in the composed form.
        match search(name.to_lowercase()).or_else(|_| search(normalise_id(name, RulesVersion::LATEST))) {
            Ok(index) => Ok(Id::new(index as u32)),
            Err(_) => Err(unknown(self.what, name, self.names.iter().map(|known| &**known))),
        }
    }

    pub fn name(&self, id: Id<T>) -> &Name {
        &self.names[id.0 as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &Name, &T)> {
        (0..).map(Id::new).zip(&self.names).zip(&self.items).map(|((id, name), item)| (id, name, item))
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.items[id.0 as usize]
    }
}
