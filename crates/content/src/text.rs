//! The game's words, in Fluent. What a language lacks falls back to English.

use std::collections::BTreeMap;

use cloudbreak_source::{Fault, MAX_NESTING, Report, decode};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::resolver::errors::ReferenceKind;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use crate::files::File;

const ENGLISH: &str = "en";

struct Language {
    bundle: FluentBundle<FluentResource>,
    /// Where each message is: its file's index among all the texts, and its byte offset.
    ids: BTreeMap<String, (usize, usize)>,
    last_file: usize,
}

impl Language {
    /// Reports each message that refers to itself, or to one that isn't there.
    fn check_messages(&self, reports: &[Report]) {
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

#[derive(Default)]
pub struct Texts {
    languages: BTreeMap<String, Language>,
    /// A file has faults, so an id that isn't found may well be in it.
    pub(crate) incomplete: bool,
}

impl Texts {
    pub(crate) fn read(files: &[(String, File)], faults: &mut Vec<Fault>) -> Self {
        let (mut texts, known) = (Self::default(), faults.len());
        let mut text_of =
            |file: &File| decode(&file.path, file.bytes.as_ref()?).map_err(|fault| faults.push(fault)).ok();
        let sources: Vec<_> = files.iter().map(|(_, file)| text_of(file).unwrap_or_default()).collect();
        let reports: Vec<_> =
            files.iter().zip(&sources).map(|((_, file), text)| Report::new(&file.path, text)).collect();
        for (number, report) in reports.iter().enumerate() {
            texts.add(&files[number].0, number, report);
            faults.extend(report.take());
        }
        texts.incomplete = faults.len() > known;
        for language in texts.languages.values().filter(|_| !texts.incomplete) {
            language.check_messages(&reports);
            // A translation need not cover the English messages that a later layer adds.
            let (_, file) = &files[language.last_file];
            let english = texts.languages.get(ENGLISH).into_iter().flat_map(|english| &english.ids);
            let untranslated = english
                .filter(|(id, (source, _))| files[*source].1.layer <= file.layer && !language.ids.contains_key(*id));
            let missing: Vec<_> = untranslated.map(|(id, _)| id.as_str()).collect();
            if !missing.is_empty() {
                let more = missing.len().checked_sub(9).map_or(String::new(), |more| format!(" and {} more", more + 1));
                let listed = missing[..missing.len().min(8)].join(", ");
                faults.push(
                    Fault::in_file(&file.path, format!("no translation of {listed}{more}; English is shown instead"))
                        .warning(),
                );
            }
        }
        faults.extend(reports.iter().flat_map(Report::take));
        texts
    }

    fn add(&mut self, tag: &str, file: usize, report: &Report) {
        let Some(id) = tag.parse::<LanguageIdentifier>().ok().filter(|id| id.language.as_str().len() <= 3) else {
            return report
                .fault(0, format!("`{tag}` is not a language; name the file like text/en.ftl or text/en/story.ftl"));
        };
        let mut depth = 0usize;
        for (offset, c) in report.text.char_indices() {
            match c {
                '{' => depth += 1,
                '(' if depth > 0 => depth += 1,
                '}' | ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_NESTING {
                return report.fault(offset, format!("brackets nest more than {MAX_NESTING} deep"));
            }
        }
        let resource = FluentResource::try_new(report.text.into()).unwrap_or_else(|(resource, errors)| {
            errors.iter().for_each(|error| report.fault(error.pos.start, format!("syntax: {error}")));
            resource
        });
        let language = self.languages.entry(tag.into()).or_insert_with(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![id]);
            bundle.set_use_isolating(false);
            Language { bundle, ids: BTreeMap::new(), last_file: file }
        });
        language.last_file = file;
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                let offset = message.id.name.as_ptr().addr() - resource.source().as_ptr().addr();
                if language.ids.insert(message.id.name.into(), (file, offset)).is_some_and(|(other, _)| other == file) {
                    report.fault(offset, format!("`{}` is given twice", message.id.name));
                }
            }
        }
        language.bundle.add_resource_overriding(resource);
    }

    /// The ids that English has.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.languages.get(ENGLISH).into_iter().flat_map(|english| english.ids.keys()).map(String::as_str)
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.keys().map(String::as_str)
    }

    pub fn has(&self, id: &str) -> bool {
        self.languages.get(ENGLISH).is_some_and(|english| english.ids.contains_key(id))
    }

    /// A message in a language such as `pt-br`: failing that in any `pt`, and then in English.
    pub fn get(&self, language: &str, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let arguments: FluentArgs = values.iter().map(|(name, value)| (*name, FluentValue::from(*value))).collect();
        let same_language = self.languages().filter(|tag| tag.split('-').next() == language.split('-').next());
        [language].into_iter().chain(same_language).chain([ENGLISH]).find_map(|tag| {
            let bundle = &self.languages.get(tag)?.bundle;
            Some(
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut Vec::new()).into_owned(),
            )
        })
    }
}
