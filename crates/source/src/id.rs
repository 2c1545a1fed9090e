//! The one spelling by which ids are compared.

use unicode_normalization::UnicodeNormalization;

use crate::RulesVersion;

/// A file's name less its extension, or a reference to it, in lower case and in Unicode's composed form (NFC). A
/// keyboard types `é` as one character, and macOS may store it in a name as two.
pub fn normalise_id(id: &str, rules: RulesVersion) -> String {
    let lower = id.to_lowercase();
    if rules.compares_ids_by_code_point() { lower } else { lower.nfc().collect() }
}
