//! Finds the nearest of the game's languages to those that a player reads.

use icu_locale::subtags::Script;
use icu_locale::{LanguageIdentifier, LocaleExpander};

/// With its likely script and region. It takes a system's forms too, such as `zh_HK.UTF-8`.
fn in_full(tag: &str) -> Option<LanguageIdentifier> {
    let tag = tag.split(['.', '@']).next()?.replace('_', "-");
    let mut id = tag.parse::<icu_locale::Locale>().ok().filter(|locale| !locale.id.language.is_unknown())?.id;
    LocaleExpander::new_common().maximize(&mut id);
    Some(id)
}

pub(crate) fn script_of(tag: &str) -> Option<Script> {
    in_full(tag)?.script
}

/// The same language, and then as far as can be the same script, the same region, and the plainest tag.
pub(super) fn nearest<'a>(wanted: &str, offered: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = in_full(wanted)?;
    let distance = |tag: &'a str| {
        let own = in_full(tag).filter(|own| own.language == wanted.language)?;
        Some((own.script != wanted.script, own.region != wanted.region, tag.len(), tag))
    };
    offered.filter_map(distance).min().map(|(.., tag)| tag)
}
