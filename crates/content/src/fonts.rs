//! The fonts that the game carries, for its own text and for that in SVG pictures.

/// Noto Sans: regular, bold, bold italic and italic.
pub static LATIN_FONTS: [&[u8]; 4] =
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF, notosans::ITALIC_TTF];

/// Noto Sans CJK: regular and bold.
pub static CHINESE_FONTS: [&[u8]; 2] = [
    include_bytes!("../../../fonts/NotoSansCJKsc-Regular-subset.otf"),
    include_bytes!("../../../fonts/NotoSansCJKsc-Bold-subset.otf"),
];
