//! Changes the size of pixels. Shrinking averages all that each new pixel covers, so thin lines stay whole.

use glam::{UVec2, Vec4};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

/// A bitmap as its decoder gives it: grey or RGB, and then perhaps straight alpha.
pub(super) struct Decoded {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

impl Decoded {
    pub fn resized(&self, size: UVec2, crisp: bool) -> Option<Pixmap> {
        let colour = |pixel: &[u8]| {
            let (r, g, b, a) = match *pixel {
                [r, g, b, a] => (r, g, b, a),
                [r, g, b] => (r, g, b, 255),
                [grey, a] => (grey, grey, grey, a),
                _ => (pixel[0], pixel[0], pixel[0], 255),
            };
            Vec4::new(r.into(), g.into(), b.into(), 255.0) * (f32::from(a) / 255.0)
        };
        enlarged(shrunk(&self.bytes, self.size, size.min(self.size), colour)?, size, crisp)
    }
}

/// The same picture, smoothly stretched to another size.
pub fn resized(pixels: &Pixmap, size: UVec2) -> Option<Pixmap> {
    let own = UVec2::new(pixels.width(), pixels.height());
    let colour = |pixel: &[u8]| Vec4::new(pixel[0].into(), pixel[1].into(), pixel[2].into(), pixel[3].into());
    enlarged(shrunk(pixels.data(), own, size.min(own), colour)?, size, false)
}

/// For each old pixel along one side: the new pixel in which it starts, and its weight in that one and the next.
fn weights(old: u32, new: u32) -> impl Iterator<Item = (usize, f32, f32)> {
    (0..old).map(move |pixel| {
        let (first, start) = (pixel * new / old, pixel * new % old);
        let inside = new.min(old - start);
        (first as usize, inside as f32 / old as f32, (new - inside) as f32 / old as f32)
    })
}

/// `colour` gives a pixel's premultiplied channels, from 0 to 255.
fn shrunk(bytes: &[u8], old: UVec2, new: UVec2, colour: impl Fn(&[u8]) -> Vec4) -> Option<Pixmap> {
    let mut result = Pixmap::new(new.x, new.y)?;
    let channels = Some(bytes.len() / old.element_product() as usize).filter(|channels| *channels > 0)?;
    let (columns, width): (Vec<_>, _) = (weights(old.x, new.x).collect(), new.x as usize);
    let (mut row, mut sums) = (vec![Vec4::ZERO; width + 1], vec![Vec4::ZERO; width]);
    let mut rows = bytes.chunks_exact(old.x as usize * channels).zip(weights(old.y, new.y)).peekable();
    while let Some((source, (y, here, below))) = rows.next() {
        row.fill(Vec4::ZERO);
        for (pixel, (x, here, beside)) in source.chunks_exact(channels).zip(&columns) {
            let colour = colour(pixel);
            row[*x] += colour * *here;
            row[*x + 1] += colour * *beside;
        }
        sums.iter_mut().zip(&row).for_each(|(sum, part)| *sum += *part * here);
        if rows.peek().is_none_or(|(_, (next, ..))| *next != y) {
            let finished = result.data_mut()[y * width * 4..].as_chunks_mut::<4>().0;
            for ((pixel, sum), part) in finished.iter_mut().zip(&mut sums).zip(&row) {
                let rounded = *sum + 0.5;
                *pixel = [rounded.x as u8, rounded.y as u8, rounded.z as u8, rounded.w as u8];
                *sum = *part * below;
            }
        }
    }
    Some(result)
}

fn enlarged(pixels: Pixmap, size: UVec2, crisp: bool) -> Option<Pixmap> {
    if UVec2::new(pixels.width(), pixels.height()) == size {
        return Some(pixels);
    }
    let mut result = Pixmap::new(size.x, size.y)?;
    let scale = Transform::from_scale(size.x as f32 / pixels.width() as f32, size.y as f32 / pixels.height() as f32);
    let quality = if crisp { FilterQuality::Nearest } else { FilterQuality::Bicubic };
    result.draw_pixmap(0, 0, pixels.as_ref(), &PixmapPaint { quality, ..PixmapPaint::default() }, scale, None);
    Some(result)
}
