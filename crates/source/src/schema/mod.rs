//! Declares the fields of a file once, for the loader, the `schema` command and the manual.
//!
//! [`record!`](crate::record) and [`choice!`](crate::choice) each make a Rust type, its reader and its description.

mod declare;
mod readers;
mod table;
mod types;

pub use declare::{Declared, Record, read_field};
pub use readers::*;
pub use types::{Absent, Definition, Field, Type, Variant};
