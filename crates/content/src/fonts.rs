//! The fonts that the game carries, and those of mods.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use cloudbreak_source::Fault;
use swash::text::{Category, Codepoint};
use swash::{Charmap, FontDataRef, FontRef};

use crate::files::Files;
use crate::kind::Kind;
use crate::text::script_of;

const MAX_LISTED_LETTERS: usize = 12;

/// Noto Sans: regular, bold, bold italic and italic.
pub static LATIN_FONTS: [&[u8]; 4] =
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF, notosans::ITALIC_TTF];

/// A subset of Noto Sans CJK, with one region's forms of the Han characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CjkFont {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

static FETCHED: [OnceLock<[&[u8]; 2]>; 4] = [const { OnceLock::new() }; 4];

macro_rules! weights {
    ($region:literal) => {
        [
            include_bytes!(concat!("../../../fonts/NotoSansCJK", $region, "-Regular-subset.otf")),
            include_bytes!(concat!("../../../fonts/NotoSansCJK", $region, "-Bold-subset.otf")),
        ]
    };
}

impl CjkFont {
    pub const ALL: [Self; 4] = [Self::Simplified, Self::Traditional, Self::Japanese, Self::Korean];

    /// As in its files' names.
    pub fn region(self) -> &'static str {
        ["sc", "tc", "jp", "kr"][self as usize]
    }

    pub fn of_language(tag: &str) -> Option<Self> {
        let script = script_of(tag)?;
        Self::ALL.into_iter().find(|font| script.as_str() == ["Hans", "Hant", "Jpan", "Kore"][*font as usize])
    }

    /// Regular and bold. A web page has neither until it has fetched them.
    pub fn bytes(self) -> Option<[&'static [u8]; 2]> {
        if cfg!(target_family = "wasm") {
            return FETCHED[self as usize].get().copied();
        }
        Some(match self {
            Self::Simplified => weights!("sc"),
            Self::Traditional => weights!("tc"),
            Self::Japanese => weights!("jp"),
            Self::Korean => weights!("kr"),
        })
    }

    pub fn set_fetched(self, weights: [Vec<u8>; 2]) {
        FETCHED[self as usize].get_or_init(|| weights.map(|font| &*font.leak()));
    }
}

/// A file of `fonts/`.
#[derive(Clone)]
pub struct ModFont {
    pub id: String,
    pub bytes: Arc<Vec<u8>>,
    pub fingerprint: u64,
}

fn has_letters(font: FontRef) -> bool {
    let has = |table: &[u8; 4]| font.table(swash::tag_from_bytes(table)).is_some();
    [b"cmap", b"head", b"hmtx", b"maxp"].into_iter().all(has)
        && [b"glyf", b"CFF ", b"CFF2", b"CBDT", b"sbix"].into_iter().any(has)
}

impl ModFont {
    /// A faulty one is left out with a warning, as release 0.1.0 passed over this folder.
    pub(crate) fn read_all(files: &Files, faults: &mut Vec<Fault>) -> Vec<Self> {
        let mut fonts = Vec::new();
        for ((_, id), file) in files.by_id.iter().filter(|(key, _)| key.0 == Kind::Font) {
            let Some(bytes) = &file.bytes else { continue };
            if !FontDataRef::new(bytes).is_some_and(|all| all.fonts().take(1).any(has_letters)) {
                let cause = if bytes.starts_with(b"wOF") {
                    "this is a web font, and not a TTF or an OTF"
                } else {
                    "this is damaged, or is not a TrueType or OpenType font"
                };
                faults.push(Fault::in_file(&file.path, format!("{cause}, so it is left out")).warning());
                continue;
            }
            let mut hasher = DefaultHasher::new();
            bytes.hash(&mut hasher);
            fonts.push(Self { id: id.clone(), bytes: Arc::new(bytes.to_vec()), fingerprint: hasher.finish() });
        }
        fonts
    }
}

/// Which letters the game's fonts and the mods' have.
pub(crate) struct Coverage<'a>(Vec<Charmap<'a>>);

impl<'a> Coverage<'a> {
    pub fn of(mod_fonts: &'a [ModFont]) -> Self {
        let own =
            [LATIN_FONTS[0]].into_iter().chain(CjkFont::ALL.into_iter().filter_map(|font| Some(font.bytes()?[0])));
        let all = own.map(|bytes| -> &'a [u8] { bytes }).chain(mod_fonts.iter().map(|font| &font.bytes[..]));
        Self(all.filter_map(|bytes| Some(FontRef::from_index(bytes, 0)?.charmap())).collect())
    }

    /// Of letters and their offsets: the offset of the first that is lacking, and a warning that names all such.
    pub fn cause_for(&self, letters: impl Iterator<Item = (usize, char)>) -> Option<(usize, String)> {
        let mut seen = BTreeSet::new();
        let missing: Vec<_> = letters.filter(|(_, letter)| self.lacks(*letter) && seen.insert(*letter)).collect();
        let mut listed: Vec<_> =
            missing.iter().take(MAX_LISTED_LETTERS).map(|(_, letter)| format!("`{letter}`")).collect();
        listed
            .extend((missing.len() > listed.len()).then(|| format!("and {} more", missing.len() - MAX_LISTED_LETTERS)));
        let advice = "a player whose system lacks them too sees boxes, so put a font that has them in fonts/";
        Some((missing.first()?.0, format!("no font of the game or the mod has {}; {advice}", listed.join(" "))))
    }

    /// A page can't tell, since it has only the fonts that it has needed.
    fn lacks(&self, letter: char) -> bool {
        let is_unseen = letter.is_whitespace()
            || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
            || matches!(letter.category(), Category::Control | Category::Format);
        !cfg!(target_family = "wasm")
            && !letter.is_ascii()
            && !is_unseen
            && self.0.iter().all(|font| font.map(letter) == 0)
    }
}
