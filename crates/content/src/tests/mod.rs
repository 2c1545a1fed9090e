//! Tests of whole mods, which are kept in memory.

mod bitmaps;
mod extending;
mod languages;
mod loading;
#[expect(clippy::disallowed_methods, reason = "it reads the manual")]
mod manual;
mod memory_disk;
mod release;
mod slips;
mod svg;
mod syntax;
mod texts;
mod zips;
