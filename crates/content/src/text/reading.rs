//! Reads one language's files, and reports their faults.

use std::collections::BTreeMap;

use cloudbreak_source::{MAX_NESTING, Report};
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::resolver::errors::ReferenceKind;
use fluent_bundle::{FluentError, FluentResource};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use super::language::{Bundle, Language, empty_bundle};
use super::{numbers, slips};

pub(super) struct Reading {
    id: LanguageIdentifier,
    sources: Vec<String>,
    bundle: Bundle,
    /// Where each message is: its file's index among all the texts, and its byte offset.
    pub ids: BTreeMap<String, (usize, usize)>,
    /// The same of each term, without its `-`.
    terms: BTreeMap<String, (usize, usize)>,
    pub last_file: usize,
}

impl Reading {
    pub fn new(id: LanguageIdentifier) -> Self {
        let bundle = empty_bundle(id.clone());
        Self { id, sources: Vec::new(), bundle, ids: BTreeMap::new(), terms: BTreeMap::new(), last_file: 0 }
    }

    pub fn finish(self) -> Language {
        Language::new(self.id, self.sources)
    }

    /// Lays a file over the earlier ones. To replace a text of another mod is no slip.
    pub fn add(
        &mut self,
        resource: FluentResource,
        file: usize,
        reports: &[Report],
        in_same_mod: impl Fn(usize) -> bool,
    ) {
        let report = &reports[file];
        let place = |(other, offset): (usize, usize)| match reports[other].line(offset) {
            line if other == file => format!("line {line}"),
            line => format!("line {line} of {}", reports[other].file),
        };
        for entry in resource.entries() {
            let (id, sign, own, others) = match entry {
                Entry::Message(message) => (message.id.name, "", &mut self.ids, &self.terms),
                Entry::Term(term) => (term.id.name, "-", &mut self.terms, &self.ids),
                _ => continue,
            };
            let offset = slips::offset_in(&resource, id);
            match own.insert(id.into(), (file, offset)) {
                Some(first) if first.0 == file && sign.is_empty() => {
                    report.fault(offset, format!("`{id}` is given twice; the first is on {}", place(first)));
                }
                Some(first) if in_same_mod(first.0) => {
                    report.warn(
                        offset,
                        format!("`{sign}{id}` is given twice; this replaces the one on {}", place(first)),
                    );
                }
                _ => {}
            }
            // A bundle keeps messages and terms in one table.
            if let Some(&other) = others.get(id) {
                report.warn(offset, format!("`{id}` and `-{id}` share a name, so the one on {} is lost", place(other)));
            }
        }
        self.last_file = file;
        self.sources.push(resource.source().into());
        self.bundle.add_resource_overriding(resource);
    }

    /// Reports each message that refers to itself, or to one that isn't there.
    pub fn check_messages(&self, reports: &[Report]) {
        for (id, &(file, offset)) in &self.ids {
            let (mut errors, value) = (Vec::new(), self.bundle.get_message(id).and_then(|message| message.value()));
            value.into_iter().for_each(|value| _ = self.bundle.format_pattern(value, None, &mut errors));
            let of_a_variable = |error: &&FluentError| {
                matches!(error, FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { .. })))
            };
            if let Some(FluentError::ResolverError(error)) = errors.iter().find(|error| !of_a_variable(error)) {
                reports[file].fault(offset, format!("`{id}` can't be shown: {error}"));
            }
        }
    }
}

pub(super) fn parse(tag: &str, report: &Report) -> Option<(LanguageIdentifier, FluentResource)> {
    let Some(id) = tag.parse::<LanguageIdentifier>().ok().filter(|id| id.language.as_str().len() <= 3) else {
        report.fault(0, format!("`{tag}` is not a language; name the file like text/en.ftl or text/en/story.ftl"));
        return None;
    };
    let (mut depth, mut digits) = (0usize, 0);
    for (offset, c) in report.text.char_indices() {
        match c {
            '{' => depth += 1,
            '(' if depth > 0 => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        digits = if c.is_ascii_digit() && depth > 0 { digits + 1 } else { 0 };
        if digits > numbers::MAX_DIGITS {
            report.fault(offset, format!("a number between braces may have {} digits at most", numbers::MAX_DIGITS));
            return None;
        }
        if depth > MAX_NESTING {
            report.fault(offset, format!("brackets nest more than {MAX_NESTING} deep"));
            return None;
        }
    }
    let resource = FluentResource::try_new(report.text.into()).unwrap_or_else(|(resource, errors)| {
        for error in errors.iter().take_while(|_| !report.is_full()) {
            let (offset, cause) = slips::syntax_cause(report.text, error);
            report.explained_fault(offset, format!("syntax: {cause}"));
        }
        resource
    });
    Some((id, resource))
}
