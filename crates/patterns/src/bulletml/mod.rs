//! Compiles BulletML 0.21, with the meaning that its reference library, libbulletml, gives it.

mod calls;
mod compiler;
mod labels;
mod mend;
mod reader;
mod unused;
mod values;

use cloudbreak_source::{Report, xml};
use roxmltree::Node;

use self::reader::{Note, Reader, Reading};
use crate::program::Program;

/// Compiles the file as the program numbered `program_index`.
pub fn compile(report: &Report, program_index: u32) -> Program {
    let trial = Report::new(report.file, report.text).under(report.rules);
    if let Some((document, skipped)) = xml::parse(&trial) {
        return compile_root(report, document.root_element(), program_index, |offset| skipped + offset);
    }
    if !report.rules.reads_bulletml_by_its_dtd()
        && let Some(mended) = mend::mend(report.text)
        && let Some((document, _)) = xml::parse(&Report::new(report.file, &mended.text).under(report.rules))
    {
        mended.warn(report, &trial.take());
        return compile_root(report, document.root_element(), program_index, |offset| mended.source_offset(offset));
    }
    // Once more, for its faults.
    xml::parse(report);
    Program::default()
}

fn compile_root(report: &Report, root: Node, program_index: u32, source_offset: impl Fn(usize) -> usize) -> Program {
    let read = |reading| {
        let reader = Reader::new(root, reading);
        (compiler::compile(&reader, program_index), reader.into_notes())
    };
    let (program, notes) = if report.rules.reads_bulletml_by_its_dtd() {
        read(Reading::Dtd)
    } else {
        read_as_the_library_or_loosely(read)
    };
    for Note { offset, message, is_error } in notes {
        if is_error {
            report.fault(source_offset(offset), message);
        } else {
            report.warn(source_offset(offset), message);
        }
    }
    let firing_steps = program.firing_steps.iter().copied().map(source_offset).collect();
    Program { rules: report.rules, firing_steps, ..program }
}

/// A file that the library can't play is still no error if a loose reading can play it, or if rules version 1 did.
fn read_as_the_library_or_loosely(read: impl Fn(Reading) -> (Program, Vec<Note>)) -> (Program, Vec<Note>) {
    let first_error = |notes: &[Note]| notes.iter().find(|note| note.is_error).cloned();
    let exact = read(Reading::Library);
    let Some(refusal) = first_error(&exact.1) else { return exact };
    let (program, mut notes) = read(Reading::Loose);
    if first_error(&notes).is_none() {
        notes.insert(0, refusal);
    } else if first_error(&read(Reading::Dtd).1).is_some() {
        return (program, notes);
    }
    for note in notes.iter_mut().filter(|note| note.is_error) {
        (note.is_error, note.message) = (false, format!("libbulletml can't play this file: {}", note.message));
    }
    (program, notes)
}
