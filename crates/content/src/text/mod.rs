//! The game's words, in Fluent. What a language lacks falls back to English.

mod causes;
mod negotiation;
mod numbers;
mod slips;
mod values;

use std::collections::BTreeMap;

use cloudbreak_source::{Fault, MAX_NESTING, Report, decode};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::resolver::errors::ReferenceKind;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use crate::files::File;
use crate::fonts::Coverage;
pub(crate) use negotiation::script_of;
pub use numbers::format_number;
pub use values::{Cause, TextValue, Value, Values, isolated};

pub const ENGLISH: &str = "en";
/// The messages of an English file of this name need no translation.
const TOOLS_FILE: &str = "tools.ftl";

struct Language {
    bundle: FluentBundle<FluentResource>,
    /// Where each message is: its file's index among all the texts, and its byte offset.
    ids: BTreeMap<String, (usize, usize)>,
    /// The same of each term, without its `-`.
    terms: BTreeMap<String, (usize, usize)>,
    last_file: usize,
}

impl Language {
    fn new(id: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format));
        bundle.add_function("NUMBER", numbers::number).expect("a new bundle has no functions");
        Self { bundle, ids: BTreeMap::new(), terms: BTreeMap::new(), last_file: 0 }
    }

    /// Lays a file over the earlier ones. To replace a text of another mod is no slip.
    fn add(&mut self, resource: FluentResource, file: usize, reports: &[Report], in_same_mod: impl Fn(usize) -> bool) {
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
        self.bundle.add_resource_overriding(resource);
    }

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

fn parse(tag: &str, report: &Report) -> Option<(LanguageIdentifier, FluentResource)> {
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

#[derive(Default)]
pub struct Texts {
    languages: BTreeMap<String, Language>,
    /// A file has faults, so an id that isn't found may well be in it.
    pub(crate) incomplete: bool,
}

impl Texts {
    pub(crate) fn read<'a>(
        files: impl IntoIterator<Item = &'a (String, File)>,
        coverage: &Coverage,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let files: Vec<_> = files.into_iter().collect();
        let (mut texts, known) = (Self::default(), faults.len());
        let mut text_of =
            |file: &File| decode(&file.path, file.bytes.as_ref()?).map_err(|fault| faults.push(fault)).ok();
        let sources: Vec<_> = files.iter().map(|(_, file)| text_of(file).unwrap_or_default()).collect();
        let reports: Vec<_> =
            files.iter().zip(&sources).map(|((_, file), text)| Report::new(&file.path, text)).collect();
        let attributes = slips::used_attributes(&sources);
        for (number, report) in reports.iter().enumerate() {
            if let Some((id, resource)) = parse(&files[number].0, report) {
                slips::check(&resource, report, &attributes);
                slips::check_letters(&resource, report, coverage);
                let language = texts.languages.entry(files[number].0.clone()).or_insert_with(|| Language::new(id));
                language.add(resource, number, &reports, |other| files[other].1.layer == files[number].1.layer);
            }
            faults.extend(report.take());
        }
        texts.incomplete = faults[known..].iter().any(Fault::is_error);
        for language in texts.languages.values().filter(|_| !texts.incomplete) {
            language.check_messages(&reports);
            // A translation need not cover the English messages that a later layer adds.
            let (_, file) = &files[language.last_file];
            let english = texts.languages.get(ENGLISH).into_iter().flat_map(|english| &english.ids);
            let is_owed = |source: &File| source.layer <= file.layer && !source.path.ends_with(TOOLS_FILE);
            let untranslated =
                english.filter(|(id, (source, _))| is_owed(&files[*source].1) && !language.ids.contains_key(*id));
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

    fn of_english(source: &str) -> Self {
        let mut language = Language::new(ENGLISH.parse().unwrap_or_default());
        language
            .bundle
            .add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read));
        Self { languages: [(ENGLISH.into(), language)].into(), incomplete: false }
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

    /// The nearest to the first of these that has any, or else English.
    pub fn negotiate(&self, wanted: impl IntoIterator<Item = String>) -> &str {
        let nearest = |tag: String| {
            let exact = self.languages().find(|own| own.eq_ignore_ascii_case(&tag));
            exact.or_else(|| negotiation::nearest(&tag, self.languages()))
        };
        wanted.into_iter().find_map(nearest).unwrap_or(ENGLISH)
    }

    fn argument(&self, language: &str, value: Value) -> FluentValue<'static> {
        match value {
            Value::Text(text) => isolated(&text).into_owned().into(),
            Value::Number(number) => number.clamp(-1e18, 1e18).into(),
            Value::Tenths(number) => {
                let options = FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new((number * 10.0).round() / 10.0, options).into()
            }
            Value::Cause(cause) => self.tell(language, &cause).into(),
        }
    }

    /// A message in a language such as `pt-br`: failing that in any `pt`, and then in English.
    pub fn get(&self, language: &str, id: &str, values: &Values) -> Option<String> {
        let arguments: FluentArgs =
            values.iter().map(|(name, value)| (*name, self.argument(language, value.value()))).collect();
        let same_language = self.languages().filter(|tag| tag.split('-').next() == language.split('-').next());
        [language].into_iter().chain(same_language).chain([ENGLISH]).find_map(|tag| {
            let bundle = &self.languages.get(tag)?.bundle;
            Some(
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut Vec::new()).into_owned(),
            )
        })
    }

    pub fn tell(&self, language: &str, cause: &Cause) -> String {
        let told = cause.message.as_ref().filter(|_| language != ENGLISH).and_then(|(id, values)| {
            let values: Vec<_> = values.iter().map(|(name, value)| (*name, value as &dyn TextValue)).collect();
            self.get(language, id, &values)
        });
        told.unwrap_or_else(|| cause.to_string())
    }
}
