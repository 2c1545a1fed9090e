//! Which font each letter comes from: the game's own, then a mod's, then the system's.

use std::sync::Arc;

use cloudbreak_content::{CjkFont, LATIN_FONTS, ModFont};
use parley::fontique::{Blob, Collection, CollectionOptions, FallbackKey, FontInfoOverride, Script};
use parley::{
    FontContext, FontFamily, FontFamilyName, FontStyle, FontWeight, Layout, LayoutContext, OverflowWrap, StyleProperty,
    WordBreak,
};

/// Text is laid out at this size, and scaled.
pub(super) const EM: f32 = 100.0;
/// Chinese and Japanese have these too, in wider forms.
const SHARED_MARKS: [char; 4] = ['“', '”', '…', '—'];
const LATIN: &str = "Cloudbreak";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Display,
}

/// What the choice of fonts depends on.
#[derive(PartialEq)]
pub(super) struct FontChoice {
    pub language: String,
    mod_fonts: Vec<u64>,
    fetched: usize,
}

impl FontChoice {
    pub fn new(language: &str, mod_fonts: &[ModFont]) -> Self {
        let fetched = CjkFont::ALL.into_iter().filter_map(CjkFont::bytes).count();
        Self { language: language.into(), mod_fonts: mod_fonts.iter().map(|font| font.fingerprint).collect(), fetched }
    }
}

pub(super) struct Fonts {
    pub choice: FontChoice,
    /// That of the language, if it is written with Han characters or Hangul.
    own_cjk: Option<CjkFont>,
    context: FontContext,
    layouts: LayoutContext<()>,
    /// The families to try before the system's Han font for the language, and after it.
    first: Vec<String>,
    later: Vec<String>,
    /// To list the system's fonts takes time, so it waits for a letter that needs them.
    has_system: bool,
}

pub(super) fn lacks_letters(layout: &Layout<()>) -> bool {
    let mut runs = layout.lines().flat_map(|line| line.runs());
    runs.any(|run| run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0)))
}

impl Fonts {
    pub fn new(language: &str, mod_fonts: &[ModFont]) -> Self {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut add = |family: &str, files: &[&'static [u8]]| {
            for bytes in files {
                let named = FontInfoOverride { family_name: Some(family), ..Default::default() };
                collection.register_fonts(Blob::new(Arc::new(*bytes)), Some(named));
            }
            family.to_string()
        };
        let (own_cjk, mut first, mut later) =
            (CjkFont::of_language(language), vec![add(LATIN, &LATIN_FONTS[..3])], Vec::new());
        for (font, files) in CjkFont::ALL.into_iter().filter_map(|font| Some((font, font.bytes()?))) {
            // Another region's forms are the last resort of a language that has its own.
            if own_cjk.is_none_or(|own| own == font) { &mut first } else { &mut later }
                .push(add(font.region(), &files));
        }
        for font in mod_fonts {
            for (family, _) in collection.register_fonts(Blob::new(font.bytes.clone()), None) {
                first.extend(collection.family_name(family).map(String::from));
            }
        }
        let (choice, context) =
            (FontChoice::new(language, mod_fonts), FontContext { collection, source_cache: Default::default() });
        Self { choice, own_cjk, context, layouts: LayoutContext::new(), first, later, has_system: false }
    }

    /// On one line, until it is broken again.
    fn lay_out_in(&mut self, text: &str, face: Face, families: &[String]) -> Layout<()> {
        let families: Vec<_> = families.iter().map(|name| FontFamilyName::named(name)).collect();
        let mut builder = self.layouts.ranged_builder(&mut self.context, text, 1.0, false);
        for property in [
            StyleProperty::FontFamily(FontFamily::List(families[..].into())),
            StyleProperty::FontSize(EM),
            StyleProperty::FontWeight(if face == Face::Regular { FontWeight::NORMAL } else { FontWeight::BOLD }),
            StyleProperty::Locale(parley::Language::parse(&self.choice.language).ok()),
            StyleProperty::OverflowWrap(OverflowWrap::BreakWord),
            // Korean has spaces, and reads best when it breaks at them.
            StyleProperty::WordBreak(if self.own_cjk == Some(CjkFont::Korean) {
                WordBreak::KeepAll
            } else {
                WordBreak::Normal
            }),
            StyleProperty::FontStyle(if face == Face::Display { FontStyle::Italic } else { FontStyle::Normal }),
        ] {
            builder.push_default(property);
        }
        if self.own_cjk.is_some_and(|own| own != CjkFont::Korean) {
            let cjk_first = [&families[1..], &families[..1]].concat();
            for (at, mark) in text.match_indices(SHARED_MARKS) {
                builder.push(StyleProperty::FontFamily(FontFamily::List(cjk_first[..].into())), at..at + mark.len());
            }
        }
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    /// With no other region's forms.
    pub fn lay_out_in_own(&mut self, text: &str, face: Face) -> Layout<()> {
        self.lay_out_in(text, face, &self.first.clone())
    }

    pub fn lay_out(&mut self, text: &str, face: Face) -> Layout<()> {
        if !self.has_system {
            let layout = self.lay_out_in_own(text, face);
            if !lacks_letters(&layout) {
                return layout;
            }
            self.context.collection.load_system_fonts();
            self.has_system = true;
        }
        let collection = &mut self.context.collection;
        let language = parley::Language::parse(&self.choice.language).ok().filter(|_| self.own_cjk.is_some());
        let han =
            collection.fallback_families(FallbackKey::new(Script::from_bytes(*b"Hani"), language.as_ref())).next();
        let han = han.and_then(|family| collection.family_name(family)).map(String::from);
        let families = self.first.iter().cloned().chain(han).chain(self.later.iter().cloned());
        self.lay_out_in(text, face, &families.collect::<Vec<_>>())
    }
}
