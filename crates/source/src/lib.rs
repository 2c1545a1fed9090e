//! Parses content files by a schema, and reports each fault with its line and column.

mod fault;
mod fields;
mod node;
mod rules;
pub mod schema;
mod text;
mod value;
pub mod xml;

pub use fault::{Fault, Report, unknown};
pub use fields::Fields;
pub use node::{MAX_NESTING, Node};
pub use rules::RulesVersion;
pub use text::decode;
pub use value::Value;
