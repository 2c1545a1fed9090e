//! The game's words, in Fluent. What a language lacks falls back to English.

mod causes;
mod language;
mod negotiation;
mod numbers;
mod reading;
mod slips;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use cloudbreak_source::{Fault, Report, decode};
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentValue};

use crate::files::File;
use crate::fonts::Coverage;
use language::Language;
pub(crate) use negotiation::script_of;
pub use numbers::format_number;
use reading::{Reading, parse};
pub use values::{Cause, TextValue, Value, Values, isolated};

pub const ENGLISH: &str = "en";
/// The messages of an English file of this name need no translation.
const TOOLS_FILE: &str = "tools.ftl";

#[derive(Default)]
pub struct Texts {
    languages: BTreeMap<String, Language>,
    english_ids: BTreeSet<String>,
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
        let (mut read, known) = (BTreeMap::new(), faults.len());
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
                let language = read.entry(files[number].0.clone()).or_insert_with(|| Reading::new(id));
                language.add(resource, number, &reports, |other| files[other].1.layer == files[number].1.layer);
            }
            faults.extend(report.take());
        }
        let incomplete = faults[known..].iter().any(Fault::is_error);
        for language in read.values().filter(|_| !incomplete) {
            language.check_messages(&reports);
            // A translation need not cover the English messages that a later layer adds.
            let (_, file) = &files[language.last_file];
            let english = read.get(ENGLISH).into_iter().flat_map(|english| &english.ids);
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
        let english_ids = read.get(ENGLISH).into_iter().flat_map(|english| english.ids.keys().cloned()).collect();
        let languages = read.into_iter().map(|(tag, reading)| (tag, reading.finish())).collect();
        Self { languages, english_ids, incomplete }
    }

    fn of_english(source: &str) -> Self {
        let language = Language::new(ENGLISH.parse().unwrap_or_default(), vec![source.into()]);
        Self { languages: [(ENGLISH.into(), language)].into(), ..Self::default() }
    }

    /// The ids that English has.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.english_ids.iter().map(String::as_str)
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.keys().map(String::as_str)
    }

    pub fn has(&self, id: &str) -> bool {
        self.english_ids.contains(id)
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
            let bundle = self.languages.get(tag)?.bundle();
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
