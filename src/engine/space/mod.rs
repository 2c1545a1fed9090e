//! Boxes, and the broad phases that say which of them are worth testing.

mod bounds;
mod index;
mod masks;

pub(crate) use bounds::Bounds;
pub(crate) use index::Index;
