//! The bitmaps inside an SVG.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::art::bitmap::{self, Format};

/// Of all the bitmaps in one SVG.
const MAX_PIXELS: u64 = 4 * 8192 * 8192;
/// How many of a shrunk bitmap's pixels lie across one that is drawn.
const OVERSAMPLING: f32 = 1.5;

pub(super) type Bytes = Arc<Vec<u8>>;
/// A smaller PNG for each bitmap that is drawn small. resvg would skip most of its pixels.
pub(super) type Replacements = BTreeMap<Bytes, Bytes>;

/// How one bitmap is drawn.
pub(super) struct Usage {
    pub bytes: Bytes,
    pub size: Vec2,
    pub count: u32,
    /// The largest at which it is drawn, or infinity if it can't be replaced.
    pub scale: f32,
}

impl Usage {
    /// The size that is enough. Its shape stays within half a pixel of the original's.
    pub fn needed_size(&self) -> Vec2 {
        let short = self.size.min_element();
        (self.size * ((short * self.scale * OVERSAMPLING).ceil().max(1.0) / short).min(1.0)).round()
    }
}

pub(super) fn check(pictures: &BTreeSet<Bytes>) -> Result<(), String> {
    let in_embedded = |cause| format!("in an embedded picture: {cause}");
    let bitmaps = || pictures.iter().filter_map(|bytes| Some((Format::of(bytes)?, bytes)));
    let mut pixels = 0;
    for (format, bytes) in bitmaps() {
        pixels += u64::from(bitmap::stored_size(format, bytes).map_err(in_embedded)?.element_product());
    }
    if pixels > MAX_PIXELS {
        return Err(format!("the embedded pictures have more than {} million pixels", MAX_PIXELS / 1_000_000));
    }
    bitmaps().try_for_each(|(format, bytes)| bitmap::check(format, bytes).map(drop).map_err(in_embedded))
}

pub(super) fn shrink<'a>(usages: impl Iterator<Item = &'a Usage>) -> Replacements {
    let shrink = |usage: &Usage| {
        let size = Some(usage.needed_size()).filter(|size| *size != usage.size)?.as_uvec2().max(UVec2::ONE);
        let pixels = bitmap::draw(Format::of(&usage.bytes)?, &usage.bytes, size, false)?;
        Some((usage.bytes.clone(), Arc::new(pixels.encode_png().ok()?)))
    };
    usages.filter_map(shrink).collect()
}
