//! What the editor and the language server know of a mod's files, and how they change them in place.

mod bulletml;
mod creating;
mod document;
mod edits;
mod fluent;
mod history;
mod impact;
mod library;
mod lines;
pub mod lsp;
mod meaning;
mod mentions;
mod names;
mod overlay;
mod project;
mod renaming;
mod retiming;
mod run_files;
mod scope;
mod source_file;
mod starters;
#[cfg(test)]
mod tests;
mod tree;

pub use document::{Cursor, Document, number_text, quoted};
pub use impact::{Impact, Readings};
pub use library::Library;
pub use meaning::{definition, field_help};
pub use overlay::WritableDisk;
pub use project::{Clash, Project};
pub use run_files::RunFiles;
pub use source_file::SourceFile;
