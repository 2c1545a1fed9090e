//! Reads what people write, and says exactly where it is wrong.

mod fault;
mod fields;
mod text;
mod value;
pub(crate) mod xml;

pub use fault::Fault;
pub(crate) use fault::{Report, unknown};
pub(crate) use fields::Fields;
pub(crate) use text::decode;
pub(crate) use value::{Node, Value};

/// How deep brackets or XML elements may nest in any file.
pub(crate) const MAX_NESTING: usize = 64;
