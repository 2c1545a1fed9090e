//! The fonts that the game carries, for its own text and for that in SVG pictures.

use std::sync::OnceLock;

/// Noto Sans: regular, bold, bold italic and italic.
pub static LATIN_FONTS: [&[u8]; 4] =
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF, notosans::ITALIC_TTF];

static FETCHED_CHINESE_FONTS: OnceLock<[&[u8]; 2]> = OnceLock::new();

/// Noto Sans CJK: regular and bold. A web page has neither until it has fetched them.
pub fn chinese_fonts() -> &'static [&'static [u8]] {
    if cfg!(target_family = "wasm") {
        return FETCHED_CHINESE_FONTS.get().map_or(&[], |fonts| fonts);
    }
    &[
        include_bytes!("../../../fonts/NotoSansCJKsc-Regular-subset.otf"),
        include_bytes!("../../../fonts/NotoSansCJKsc-Bold-subset.otf"),
    ]
}

pub fn add_chinese_fonts(fonts: [Vec<u8>; 2]) {
    FETCHED_CHINESE_FONTS.get_or_init(|| fonts.map(|font| &*font.leak()));
}
