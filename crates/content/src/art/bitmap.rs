//! Decodes PNG, JPEG and WebP.

use std::error::Error;
use std::io::Cursor;

use glam::UVec2;
use image_webp::WebPDecoder;
use tiny_skia::Pixmap;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::orientation::Orientation;
use super::resample::Decoded;

const MAX_SIDE: u32 = 8192;

type Decoding<T> = Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Png,
    Jpeg,
    WebP,
}

struct Header {
    /// As it is stored.
    size: UVec2,
    orientation: Orientation,
    is_animated: bool,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, ..] => Some(Self::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        ["PNG", "JPEG", "WebP"][self as usize]
    }

    fn header(self, bytes: &[u8]) -> Decoding<Header> {
        let (size, exif, is_animated) = match self {
            Self::Png => {
                let reader = png_reader(bytes)?;
                (reader.info().size(), None, reader.info().is_animated())
            }
            Self::Jpeg => {
                let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
                let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), any_size);
                decoder.decode_headers()?;
                let info = decoder.info().ok_or("it has no header")?;
                ((info.width.into(), info.height.into()), decoder.exif().cloned(), false)
            }
            Self::WebP => {
                let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
                decoder.set_memory_limit(bytes.len());
                (decoder.dimensions(), decoder.exif_metadata().ok().flatten(), decoder.is_animated())
            }
        };
        let size = Some(UVec2::from(size)).filter(|size| size.min_element() > 0).ok_or("it gives no size")?;
        Ok(Header { size, orientation: Orientation::of_exif(exif.as_deref()), is_animated })
    }

    /// A JPEG may come out as much as `spare` times smaller, which saves time and memory.
    fn decode(self, bytes: &[u8], spare: u32) -> Decoding<Decoded> {
        match self {
            Self::Png => {
                let mut reader = png_reader(bytes)?;
                let mut pixels = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
                let frame = reader.next_frame(&mut pixels)?;
                pixels.truncate(frame.buffer_size());
                Ok(Decoded { size: UVec2::new(frame.width, frame.height), bytes: pixels })
            }
            Self::Jpeg => decode_jpeg(bytes, spare, false),
            Self::WebP => {
                let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
                let mut pixels = vec![0; decoder.output_buffer_size().ok_or("it is too large")?];
                decoder.read_image(&mut pixels)?;
                Ok(Decoded { size: decoder.dimensions().into(), bytes: pixels })
            }
        }
    }
}

fn png_reader(bytes: &[u8]) -> Decoding<png::Reader<Cursor<&[u8]>>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    Ok(decoder.read_info()?)
}

/// Holds one row at a time.
fn check_png(bytes: &[u8]) -> Decoding<()> {
    let mut reader = png_reader(bytes)?;
    while reader.next_row()?.is_some() {}
    Ok(())
}

fn decode_jpeg(bytes: &[u8], spare: u32, strict: bool) -> Decoding<Decoded> {
    let scales = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
    let scale = scales.into_iter().find(|(divisor, _)| *divisor <= spare).map(|(_, scale)| scale);
    let options = DecoderOptions::default().set_strict_mode(strict).jpeg_set_scale(scale);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let bytes = decoder.decode()?;
    let (width, height) = decoder.output_dimensions().ok_or("it has no header")?;
    Ok(Decoded { size: UVec2::new(width as u32, height as u32), bytes })
}

fn damaged(format: Format, error: &dyn Error) -> String {
    format!("this {} file is damaged: {}", format.name(), error.to_string().trim().trim_matches('"'))
}

/// The size that a file declares, if that is within the limit.
pub(super) fn stored_size(format: Format, bytes: &[u8]) -> Result<UVec2, String> {
    checked_header(format, bytes).map(|header| header.size)
}

fn checked_header(format: Format, bytes: &[u8]) -> Result<Header, String> {
    let header = format.header(bytes).map_err(|error| damaged(format, &*error))?;
    let UVec2 { x, y } = header.size;
    if x.max(y) > MAX_SIDE {
        return Err(format!("this picture is {x} by {y} pixels; the limit is {MAX_SIDE} a side, so scale it down"));
    }
    Ok(header)
}

/// Decodes all of a file. Gives its upright size, and perhaps a warning.
pub(super) fn check(format: Format, bytes: &[u8]) -> Result<(UVec2, Option<String>), String> {
    let header = checked_header(format, bytes)?;
    let mut warning =
        header.is_animated.then(|| "only the first frame of this animation is drawn; export one frame".to_string());
    let decoded = match format {
        Format::Png => check_png(bytes),
        Format::Jpeg => decode_jpeg(bytes, u32::MAX, true).map(drop).or_else(|error| {
            warning = Some(format!("{}; what can be read of it is drawn", damaged(format, &*error)));
            format.decode(bytes, u32::MAX).map(drop)
        }),
        Format::WebP => format.decode(bytes, 1).map(drop),
    };
    decoded.map_err(|error| damaged(format, &*error))?;
    Ok((header.orientation.turn(header.size), warning))
}

/// Stretches a picture to `size`, as it is stored.
pub(super) fn draw(format: Format, bytes: &[u8], size: UVec2, crisp: bool) -> Option<Pixmap> {
    // Half of what could be spared is left, for the averaging to work on.
    let spare = (stored_size(format, bytes).ok()? / size).min_element() / 2;
    format.decode(bytes, spare).ok()?.resized(size, crisp)
}

pub(super) fn draw_upright(format: Format, bytes: &[u8], size: UVec2, crisp: bool) -> Option<Pixmap> {
    let orientation = format.header(bytes).ok()?.orientation;
    orientation.apply(draw(format, bytes, orientation.turn(size), crisp)?)
}
