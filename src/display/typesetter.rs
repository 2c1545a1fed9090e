//! Lays text out with parley, and keeps the lines that it has made.

use std::ops::Range;
use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use cloudbreak_content::ENGLISH;
use parley::{BreakReason, Layout};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{EM, Face, FontChoice, Fonts};
use super::glyphs::{Glyph, Glyphs, SUBPIXELS};
use crate::engine::setup::LoadedContent;

/// The caches are cleared when they grow past this.
const MAX_CACHED: usize = 1000;
/// In characters. No screen has room for more.
const MAX_LINE: usize = 400;
const MAX_PARAGRAPH: usize = 2000;
const MAX_PARAGRAPHS: usize = 24;
/// In characters. No language needs so many for one letter, and parley counts them in a byte.
const MAX_GRAPHEME: usize = 24;

/// One of the content's languages, such as `pt-br`.
#[derive(Resource, PartialEq)]
pub(crate) struct Language(pub String);

impl Default for Language {
    fn default() -> Self {
        Self(ENGLISH.into())
    }
}

/// Each glyph's source, its id and its origin, in ems and y down.
#[derive(Default)]
pub(crate) struct Line {
    glyphs: Vec<(usize, u16, Vec2)>,
    pub width: f32,
}

impl Line {
    /// Each glyph and the pixel of its origin, for a line that starts at `start`.
    pub fn placed(&self, start: Vec2, pixels: f32) -> impl Iterator<Item = (Glyph, Vec2)> {
        self.glyphs.iter().map(move |&(source, id, origin)| {
            let Vec2 { x, y } = start + origin * pixels;
            let (quarter_pixels, subpixel) = ((pixels * 4.0) as u32, ((x - x.floor()) * SUBPIXELS) as u8);
            (Glyph { source, id, quarter_pixels, subpixel }, Vec2::new(x.floor(), y.round()))
        })
    }
}

#[derive(Default)]
pub(crate) struct Wrapped {
    pub lines: Vec<String>,
    /// A word was too long for a line.
    pub breaks_a_word: bool,
}

#[derive(Resource)]
pub(crate) struct Typesetter {
    fonts: Fonts,
    pub(super) glyphs: Glyphs,
    lines: [HashMap<String, Arc<Line>>; 3],
    /// By the width in hundredths of an em.
    paragraphs: HashMap<(String, Face, u32), Arc<Wrapped>>,
    /// The setting, where 1 is the usual size.
    pub text_size: f32,
}

impl Default for Typesetter {
    fn default() -> Self {
        let (glyphs, lines, paragraphs) = default();
        Self { fonts: Fonts::new(ENGLISH, &[]), glyphs, lines, paragraphs, text_size: 1.0 }
    }
}

pub(super) fn follow_language(
    language: Res<Language>,
    content: Res<LoadedContent>,
    mut typesetter: ResMut<Typesetter>,
) {
    let may_have_changed = language.is_changed() || content.is_changed() || crate::platform::IN_BROWSER;
    if may_have_changed && typesetter.fonts.choice != FontChoice::new(&language.0, &content.fonts) {
        typesetter.fonts = Fonts::new(&language.0, &content.fonts);
        (typesetter.lines, typesetter.paragraphs) = default();
    }
}

/// At most so many characters, with a stand-in for each that would end the line or be drawn wrongly.
fn plain(text: &str, most: usize) -> String {
    let shown = |c: char| match c {
        // The font draws it as an accent on the letter before it.
        '`' => '\'',
        _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => ' ',
        _ => c,
    };
    let start = &text[..text.floor_char_boundary(4 * most)];
    start.graphemes(true).flat_map(|letter| letter.chars().take(MAX_GRAPHEME)).take(most).map(shown).collect()
}

impl Typesetter {
    pub(super) fn language(&self) -> &str {
        &self.fonts.choice.language
    }

    /// The stretches of whole letters that no font can draw, each of one direction.
    fn gaps(&mut self, text: &str, layout: &Layout<()>) -> Vec<Range<usize>> {
        let (mut missing, mut gaps) = (Vec::new(), Vec::<Range<usize>>::new());
        for run in layout.lines().flat_map(|line| line.runs()) {
            let source = self.glyphs.of_font(run.font(), run.normalized_coords());
            for cluster in run.clusters() {
                let may_be_blank = cluster.is_emoji() && !cluster.source_char().is_ascii();
                let mut is_blank = |id: u32| may_be_blank && !self.glyphs.is_visible(source, id as u16);
                if cluster.glyphs().any(|glyph| glyph.id == 0 || (glyph.advance > 0.0 && is_blank(glyph.id))) {
                    missing.push((cluster.text_range().start, cluster.is_rtl()));
                }
            }
        }
        let mut last_is_rtl = false;
        for letter in text.grapheme_indices(true).map(|(at, letter)| at..at + letter.len()) {
            let Some(&(_, is_rtl)) = missing.iter().find(|(at, _)| letter.contains(at)) else { continue };
            let goes_on = std::mem::replace(&mut last_is_rtl, is_rtl) == is_rtl;
            match gaps.last_mut().filter(|last| last.end == letter.start && goes_on) {
                Some(last) => last.end = letter.end,
                None => gaps.push(letter),
            }
        }
        gaps
    }

    /// A box for each letter.
    #[cfg(not(target_family = "wasm"))]
    fn fill_gap(&mut self, line: &mut Line, letters: &str, face: Face) {
        let layout = self.fonts.lay_out("0", face);
        let Some(run) = layout.lines().flat_map(|line| line.runs()).next() else { return };
        for _ in letters.graphemes(true) {
            line.glyphs.push((self.glyphs.of_font(run.font(), &[]), 0, Vec2::X * line.width));
            line.width += run.advance() / EM;
        }
    }

    /// A page can't read the system's fonts, but the browser can draw with them.
    #[cfg(target_family = "wasm")]
    fn fill_gap(&mut self, line: &mut Line, letters: &str, face: Face) {
        line.glyphs.push((self.glyphs.of_page(letters, face != Face::Regular), 0, Vec2::X * line.width));
        line.width += crate::platform::page::measure_letters(letters, face != Face::Regular);
    }

    pub fn shape(&mut self, whole: &str, face: Face) -> Arc<Line> {
        if let Some(line) = self.lines[face as usize].get(whole) {
            return line.clone();
        }
        let (text, mut line) = (plain(whole, MAX_LINE), Line::default());
        let layout = self.fonts.lay_out(&text, face);
        let (gaps, mut filled) = (self.gaps(&text, &layout), None);
        for run in layout.lines().flat_map(|line| line.runs()).filter(|_| !text.is_empty()) {
            let source = self.glyphs.of_font(run.font(), run.normalized_coords());
            for cluster in run.visual_clusters() {
                if let Some(gap) = gaps.iter().find(|gap| gap.contains(&cluster.text_range().start)) {
                    if filled.replace(gap) != Some(gap) {
                        self.fill_gap(&mut line, &text[gap.clone()], face);
                    }
                    continue;
                }
                for glyph in cluster.glyphs() {
                    line.glyphs.push((source, glyph.id as u16, Vec2::new(line.width + glyph.x / EM, glyph.y / EM)));
                    line.width += glyph.advance / EM;
                }
            }
        }
        let lines = &mut self.lines[face as usize];
        if lines.len() > MAX_CACHED {
            lines.clear();
        }
        lines.entry(whole.into()).or_insert(Arc::new(line)).clone()
    }

    /// Breaks text into lines of at most this many ems.
    pub fn wrap(&mut self, text: &str, face: Face, width: f32) -> Arc<Wrapped> {
        let key = (text.to_string(), face, (width * EM) as u32);
        if let Some(wrapped) = self.paragraphs.get(&key) {
            return wrapped.clone();
        }
        let mut wrapped = Wrapped::default();
        for paragraph in text.lines().take(MAX_PARAGRAPHS).map(|paragraph| plain(paragraph, MAX_PARAGRAPH)) {
            let mut layout = self.fonts.lay_out(&paragraph, face);
            layout.break_all_lines(Some(key.2 as f32));
            // Each line is shaped again by itself, and must keep its paragraph's direction.
            let mark = if layout.is_rtl() { "\u{200f}" } else { "" };
            let words =
                |line: parley::Line<()>| paragraph.get(line.text_range()).unwrap_or_default().trim_end_matches(' ');
            wrapped.lines.extend(layout.lines().map(|line| format!("{mark}{}", words(line))));
            wrapped.breaks_a_word |= layout.lines().any(|line| line.break_reason() == BreakReason::Emergency);
        }
        if self.paragraphs.len() > MAX_CACHED {
            self.paragraphs.clear();
        }
        self.paragraphs.entry(key).or_insert(Arc::new(wrapped)).clone()
    }
}

#[cfg(test)]
mod tests {
    use cloudbreak_content::{CjkFont, Content, ModFont, format_number};

    use super::*;
    use crate::display::fonts::lacks_letters;

    fn typesetter(language: &str) -> Typesetter {
        Typesetter { fonts: Fonts::new(language, &[]), ..default() }
    }

    fn pictures(typesetter: &mut Typesetter, text: &str) -> Vec<Vec<u8>> {
        let line = typesetter.shape(text, Face::Regular);
        line.placed(Vec2::ZERO, 30.0)
            .map(|(glyph, _)| typesetter.glyphs.rasterise(Glyph { subpixel: 0, ..glyph }).1)
            .collect()
    }

    #[test]
    #[allow(clippy::disallowed_methods, reason = "only the files have every variant of a message")]
    fn each_language_is_covered_by_its_own_subset() {
        let content = Content::built_in();
        assert!(lacks_letters(&Fonts::new("ja", &[]).lay_out_in_own("这", Face::Regular)));
        for language in content.texts.languages() {
            let folder = format!("{}/assets/text/{language}", env!("CARGO_MANIFEST_DIR"));
            let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
            let texts = files.filter(|path| path.extension().is_some_and(|own| own == "ftl"));
            let all: String = texts.map(|path| std::fs::read_to_string(path).unwrap()).collect();
            let all = all + "‹›×−·…" + &format_number(language, 1_234_567);
            let mut fonts = Fonts::new(language, &[]);
            for letter in all.chars().filter(|c| !c.is_control()).collect::<std::collections::BTreeSet<_>>() {
                for face in [Face::Regular, Face::Bold, Face::Display] {
                    let layout = fonts.lay_out_in_own(&letter.to_string(), face);
                    assert!(!lacks_letters(&layout), "run scripts/subset-font: {language} has `{letter}`");
                }
            }
        }
    }

    #[test]
    fn han_takes_the_forms_of_the_language_shown() {
        let [simplified, traditional, japanese] =
            ["zh-cn", "zh-tw", "ja"].map(|language| pictures(&mut typesetter(language), "直"));
        assert!(simplified != japanese && traditional != japanese && !japanese[0].is_empty());
    }

    #[test]
    fn what_no_font_has_is_one_box_a_letter() {
        let boxes = pictures(&mut typesetter("en"), "\u{10fffd}\u{301}\u{10fffc}");
        assert!(boxes.len() == 2 && boxes[0] == boxes[1] && boxes[0].iter().any(|coverage| *coverage > 128));
    }

    #[test]
    fn a_mods_font_fills_what_the_languages_own_lacks() {
        let bytes = Arc::new(CjkFont::Korean.bytes().unwrap()[0].to_vec());
        let mut fonts = Fonts::new("ja", &[ModFont { id: "own".into(), bytes, fingerprint: 1 }]);
        assert!(lacks_letters(&Fonts::new("ja", &[]).lay_out_in_own("한", Face::Bold)));
        assert!(!lacks_letters(&fonts.lay_out_in_own("한", Face::Bold)));
    }

    #[test]
    fn text_is_kerned_composed_and_reordered() {
        let mut typesetter = typesetter("en");
        let mut width = |text| typesetter.shape(text, Face::Regular).width;
        assert!(width("AV") < width("A") + width("V") - 0.01);
        assert_eq!((width("e\u{301}"), width("x\u{301}"), width("")), (width("é"), width("x"), 0.0));
        assert_eq!(
            pictures(&mut typesetter, "\u{202e}abc").into_iter().filter(|own| !own.is_empty()).collect::<Vec<_>>(),
            pictures(&mut typesetter, "cba")
        );
    }

    #[test]
    fn lines_break_by_the_rules_of_the_language() {
        let lines = |language, text, width| typesetter(language).wrap(text, Face::Regular, width).lines.clone();
        assert_eq!(lines("ja", "ああああ。「ちょっと」", 4.1), ["あああ", "あ。", "「ちょっ", "と」"]);
        assert_eq!(lines("zh-cn", "一二三，四", 3.1), ["一二", "三，四"]);
        assert_eq!(lines("ko", "가나 다라마", 4.1), ["가나", "다라마"]);
        assert_eq!(lines("fr", "un mot\u{a0}!\n\nfin", 3.2), ["un", "mot\u{a0}!", "", "fin"]);
        assert!(typesetter("de").wrap("Geschwindigkeit", Face::Regular, 4.0).breaks_a_word);
    }

    proptest::proptest! {
        #[test]
        fn any_text_can_be_laid_out(text in "(\\PC|[\u{300}-\u{36f}\u{590}-\u{6ff}\u{200b}-\u{202e}\u{2066}-\u{2069}\n\t ]){0,40}", marks in 0..400usize) {
            let (mut typesetter, text) = (typesetter("en"), text + &"\u{301}".repeat(marks));
            for line in &typesetter.wrap(&text, Face::Bold, 5.0).lines {
                assert!(typesetter.shape(line, Face::Bold).width.is_finite());
            }
        }
    }
}
