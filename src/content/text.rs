//! The game's words, in Fluent. What a language lacks falls back to English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use super::files::File;
use crate::source::{Fault, MAX_NESTING, Report, decode};

const ENGLISH: &str = "en";

struct Language {
    bundle: FluentBundle<FluentResource>,
    ids: BTreeSet<String>,
    /// The last file that added to it.
    path: String,
}

#[derive(Default)]
pub(crate) struct Texts {
    languages: BTreeMap<String, Language>,
}

impl Texts {
    pub(super) fn read(files: &[(String, File)], faults: &mut Vec<Fault>) -> Self {
        let mut texts = Self::default();
        for (tag, file) in files {
            let Some(bytes) = &file.bytes else { continue };
            let added = decode(&file.path, bytes).map(|text| {
                let report = Report::new(&file.path, &text);
                texts.add(tag, &report);
                report.take()
            });
            faults.extend(added.unwrap_or_else(|fault| vec![fault]));
        }
        for language in texts.languages.values() {
            let missing: Vec<_> = texts.ids().filter(|id| !language.ids.contains(*id)).collect();
            if !missing.is_empty() {
                let more = missing.len().checked_sub(9).map_or(String::new(), |more| format!(" and {} more", more + 1));
                let listed = missing[..missing.len().min(8)].join(", ");
                let cause = format!("no translation of {listed}{more}; English is shown instead");
                faults.push(Fault::in_file(&language.path, cause).warning());
            }
        }
        texts
    }

    fn add(&mut self, tag: &str, report: &Report) {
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
            Language { bundle, ids: BTreeSet::new(), path: String::new() }
        });
        language.path = report.file.into();
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                language.ids.insert(message.id.name.into());
            }
        }
        language.bundle.add_resource_overriding(resource);
    }

    /// The ids that English has.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.languages.get(ENGLISH).into_iter().flat_map(|english| &english.ids).map(String::as_str)
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.keys().map(String::as_str)
    }

    pub fn has(&self, id: &str) -> bool {
        self.languages.get(ENGLISH).is_some_and(|english| english.ids.contains(id))
    }

    /// A message in a language such as `pt-br`: failing that in any `pt`, and then in English.
    pub fn get(&self, language: &str, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let arguments: FluentArgs = values.iter().map(|(name, value)| (*name, FluentValue::from(*value))).collect();
        let kin = self.languages().filter(|tag| tag.split('-').next() == language.split('-').next());
        [language].into_iter().chain(kin).chain([ENGLISH]).find_map(|tag| {
            let bundle = &self.languages.get(tag)?.bundle;
            Some(
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut Vec::new()).into_owned(),
            )
        })
    }
}
