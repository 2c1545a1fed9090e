//! A run of a scene's own content.

use std::collections::BTreeMap;
use std::sync::Arc;

use cloudbreak_content::{Content, Files};
use cloudbreak_source::RulesVersion;

use crate::engine::setup::{RunOptions, Setup};

/// An invulnerable run of the mode `bench`, among these files.
pub(super) fn setup_of(files: &[(&str, &str)]) -> Setup {
    let files: BTreeMap<_, _> = files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect();
    let content =
        Content::read(Files::of_replay(&files, RulesVersion::LATEST)).expect("a scene's own content is sound");
    let options = RunOptions { invulnerable: true, ..RunOptions::new("bench", 0) };
    let mut setup = Setup::new(Arc::new(content), &options).expect("a scene has a mode");
    setup.max_shots = usize::MAX;
    setup
}
