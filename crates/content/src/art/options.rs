//! `art/NAME.ron`: how the picture of the same name is to be used.

use cloudbreak_source::schema::{Declared, Ids, flag, number};
use cloudbreak_source::{Node, Report, Value, record};

use crate::table::Name;

record! {
    #[derive(Clone, Copy)]
    pub struct ArtOptions as "art" {
        /// How many of the picture's pixels make one unit
        pixels_per_unit: f32 = number(0.01..=1000.0), or 1;
        /// For pixel art: enlarged, its pixels stay sharp squares
        crisp: bool = flag(), or false;
    }
}

impl Default for ArtOptions {
    fn default() -> Self {
        Self::parse(&Report::new("", "()"))
    }
}

impl ArtOptions {
    pub(super) fn parse(report: &Report) -> Self {
        Self::read(Value::new(&Node::parse(report), report), &NoIds)
    }
}

/// No field names another file.
struct NoIds;

impl Ids for NoIds {
    fn index(&self, _: &str, _: Value) -> u32 {
        u32::MAX
    }

    fn name(&self, _: &str, _: Value) -> Name {
        Name::default()
    }
}
