//! Sets an SVG's text in the game's own fonts, so that it looks the same on every system.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use resvg::usvg::{Font, FontData, FontKey, FontResolver, FontStyle};
use svgtypes::FontFamily;

use crate::fonts::{CjkFont, LATIN_FONTS};

pub(super) const FAMILY: &str = "Noto Sans";
const LEAST_BOLD_WEIGHT: u16 = 600;

#[derive(Default)]
pub(super) struct Fonts {
    /// Each is a text to point at in the file, and a cause.
    warnings: Mutex<BTreeSet<(String, String)>>,
}

impl Fonts {
    pub fn into_warnings(self) -> BTreeSet<(String, String)> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn warn(&self, subject: String, cause: String) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).insert((subject, cause));
    }
}

/// A key counts through the Latin fonts, and then both weights of each CJK font.
impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let is_ours = |name: &str| {
            let name = name.to_lowercase().replace(' ', "");
            matches!(name.split('-').next(), Some("sans" | "notosans" | "notosanssc" | "notosanscjksc"))
        };
        let other = font.families().first().and_then(|family| match family {
            FontFamily::SansSerif => None,
            FontFamily::Named(name) => (!is_ours(name)).then(|| name.chars().take(60).collect()),
            generic => Some(generic.to_string()),
        });
        if let Some(name) = other {
            let cause = format!("text in `{name}` is drawn in {FAMILY}; to keep its look, convert it to paths");
            self.warn(name, cause);
        }
        Some(FontKey(match (font.weight() >= LEAST_BOLD_WEIGHT, font.style() != FontStyle::Normal) {
            (false, false) => 0,
            (true, false) => 1,
            (true, true) => 2,
            (false, true) => 3,
        }))
    }

    fn select_fallback(&self, letter: char, font: &Font, tried: &[FontKey]) -> Option<FontKey> {
        let first = LATIN_FONTS.len() + usize::from(font.weight() >= LEAST_BOLD_WEIGHT);
        let next =
            (0..CjkFont::ALL.len()).map(|place| FontKey((first + 2 * place) as u64)).find(|key| !tried.contains(key));
        if next.is_none() {
            self.warn(letter.into(), format!("the game's fonts have no `{letter}`; convert this text to paths"));
        }
        next
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let bytes = match (key.0 as usize).checked_sub(LATIN_FONTS.len()) {
            Some(place) => CjkFont::ALL.get(place / 2)?.bytes()?[place % 2],
            None => LATIN_FONTS[key.0 as usize],
        };
        Some(FontData::new(bytes, 0))
    }
}
