//! Parses content files by a schema, and reports each fault with its line and column.

mod characters;
mod fault;
mod fields;
mod id;
mod inherit;
mod lines;
mod node;
mod numbers;
mod rules;
mod scan;
pub mod schema;
mod suggest;
mod syntax;
mod text;
mod value;
pub mod xml;

pub use characters::explain_character;
pub use fault::{Fault, INHERITED_NOTE, Report};
pub use fields::Fields;
pub use id::normalise_id;
pub use node::Node;
pub use rules::RulesVersion;
pub use scan::{Piece, pieces};
pub use suggest::{NameIndex, closest_name, unknown};
pub use syntax::MAX_NESTING;
pub use text::decode;
pub use value::Value;
