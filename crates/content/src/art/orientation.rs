//! Which way up a camera says that its picture is.

use glam::UVec2;
use tiny_skia::Pixmap;

/// Exif's orientation, from 1, upright, to 8.
#[derive(Clone, Copy)]
pub(super) struct Orientation(u32);

impl Orientation {
    pub const UPRIGHT: Self = Self(1);

    pub fn of_exif(exif: Option<&[u8]>) -> Self {
        const TAG: u32 = 0x112;
        let find = |exif: &[u8]| {
            let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
            let number = |at: usize, length: usize| {
                let (bytes, push) =
                    (tiff.get(at..)?.get(..length)?.iter(), |sum, byte: &u8| sum << 8 | u32::from(*byte));
                Some(if tiff.starts_with(b"MM") { bytes.fold(0, push) } else { bytes.rfold(0, push) })
            };
            let directory = number(4, 4)? as usize;
            let mut entries = (0..number(directory, 2)? as usize).map(|entry| directory + 2 + 12 * entry);
            number(entries.find(|entry| number(*entry, 2) == Some(TAG))? + 8, 2)
        };
        exif.and_then(find).filter(|number| (1..=8).contains(number)).map_or(Self::UPRIGHT, Self)
    }

    /// Converts a size between as it is stored and as it is shown.
    pub fn turn(self, size: UVec2) -> UVec2 {
        if self.0 >= 5 { UVec2::new(size.y, size.x) } else { size }
    }

    pub fn apply(self, stored: Pixmap) -> Option<Pixmap> {
        if self.0 == 1 {
            return Some(stored);
        }
        let size = self.turn(UVec2::new(stored.width(), stored.height()));
        let mut shown = Pixmap::new(size.x, size.y)?;
        for (number, pixel) in (0..).zip(shown.pixels_mut()) {
            let at = self.turn(UVec2::new(number % size.x, number / size.x));
            let x = if matches!(self.0, 2 | 3 | 7 | 8) { stored.width() - 1 - at.x } else { at.x };
            let y = if matches!(self.0, 3 | 4 | 6 | 7) { stored.height() - 1 - at.y } else { at.y };
            *pixel = stored.pixel(x, y)?;
        }
        Some(shown)
    }
}
