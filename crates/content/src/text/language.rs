//! One language's messages. Parsed, they take many times their text's memory, so that is done when one is first shown.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use super::numbers;

pub(super) type Bundle = FluentBundle<FluentResource>;

pub(super) struct Language {
    id: LanguageIdentifier,
    /// Each is laid over those before it.
    sources: Vec<String>,
    bundle: OnceLock<Bundle>,
}

pub(super) fn empty_bundle(id: LanguageIdentifier) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![id]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(numbers::format));
    bundle.add_function("NUMBER", numbers::number).expect("a new bundle has no functions");
    bundle
}

impl Language {
    pub fn new(id: LanguageIdentifier, sources: Vec<String>) -> Self {
        Self { id, sources, bundle: OnceLock::new() }
    }

    pub fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = empty_bundle(self.id.clone());
            for source in &self.sources {
                // Its faults were reported when it was read.
                bundle
                    .add_resource_overriding(FluentResource::try_new(source.clone()).unwrap_or_else(|(read, _)| read));
            }
            bundle
        })
    }
}
