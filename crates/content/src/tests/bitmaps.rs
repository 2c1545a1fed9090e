//! PNG, JPEG and WebP, their options, and the files beside them.

use glam::Vec2;
use png::{BitDepth, ColorType};

use super::memory_disk::load_lean;
use crate::Content;

pub fn png(width: u32, height: u32, (colour, depth): (ColorType, BitDepth), data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 0, 0, 200, 0]);
        encoder.set_trns(vec![0, 255]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

pub fn grey_png(width: u32, height: u32, grey: impl Fn(u32, u32) -> u8) -> Vec<u8> {
    let data: Vec<_> = (0..width * height).map(|number| grey(number % width, number / width)).collect();
    png(width, height, (ColorType::Grayscale, BitDepth::Eight), &data)
}

fn exif(orientation: u8) -> Vec<u8> {
    [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[orientation], &[0; 6]].concat()
}

/// Flat grey blocks of 8 by 8 pixels, two to a row.
fn jpeg(blocks: &[u8], orientation: u8) -> Vec<u8> {
    let segment = |marker: u8, body: &[&[u8]]| {
        [&[0xff, marker], &(body.concat().len() as u16 + 2).to_be_bytes(), &*body.concat()].concat()
    };
    let (mut bits, mut last) = (String::new(), 128);
    for grey in blocks.iter().map(|grey| i32::from(*grey)) {
        let step = grey - std::mem::replace(&mut last, grey);
        let length = (32 - step.unsigned_abs().leading_zeros()) as usize;
        let value = format!("{:032b}", step - i32::from(step < 0));
        bits += &format!("{length:04b}{}0", &value[32 - length..]);
    }
    let bytes = bits.as_bytes().chunks(8).map(|bits| format!("{:1<8}", str::from_utf8(bits).unwrap()));
    let bytes = bytes.map(|bits| u8::from_str_radix(&bits, 2).unwrap());
    let parts = [
        vec![0xff, 0xd8],
        segment(0xe1, &[b"Exif\0\0", &exif(orientation)]),
        segment(0xdb, &[&[0], &[8; 64]]),
        segment(0xc0, &[&[8], &(blocks.len() as u16 * 4).to_be_bytes(), &[0, 16, 1, 1, 0x11, 0]]),
        segment(0xc4, &[&[0, 0, 0, 0, 9], &[0; 12], &[0, 1, 2, 3, 4, 5, 6, 7, 8]]),
        segment(0xc4, &[&[0x10, 1], &[0; 15], &[0]]),
        segment(0xda, &[&[1, 1, 0, 0, 63, 0]]),
        bytes.flat_map(|byte| if byte == 0xff { vec![0xff, 0] } else { vec![byte] }).collect(),
        vec![0xff, 0xd9],
    ];
    parts.concat()
}

fn webp(rgba: [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    image_webp::WebPEncoder::new(&mut bytes).encode(&rgba.repeat(6), 3, 2, image_webp::ColorType::Rgba8).unwrap();
    bytes
}

/// The premultiplied pixels of `art/x`, at this size.
pub fn pixels(content: &Content, width: u32, height: u32) -> Vec<[u8; 4]> {
    content.art["x"].rasterise(width, height).unwrap().data().as_chunks().0.to_vec()
}

fn warnings(content: &Content) -> Vec<String> {
    content.warnings.iter().map(|warning| format!("{}: {}", warning.file, warning.message)).collect()
}

#[test]
fn every_format_and_depth_is_read_whatever_its_extension_says() {
    let cases = [
        (png(1, 1, (ColorType::Rgba, BitDepth::Sixteen), &[255, 255, 0, 0, 0, 0, 128, 128]), [128, 0, 0, 128]),
        (png(1, 1, (ColorType::Rgb, BitDepth::Eight), &[1, 2, 3]), [1, 2, 3, 255]),
        (png(1, 1, (ColorType::GrayscaleAlpha, BitDepth::Eight), &[255, 51]), [51; 4]),
        (png(1, 1, (ColorType::Grayscale, BitDepth::One), &[128]), [255; 4]),
        (png(2, 1, (ColorType::Indexed, BitDepth::Eight), &[0, 1]), [0, 100, 0, 128]),
        (jpeg(&[90; 4], 1), [90, 90, 90, 255]),
        (webp([0, 0, 255, 102]), [0, 0, 102, 102]),
    ];
    for ((bytes, colour), extension) in cases.into_iter().zip(["jpg", "png", "webp", "jpeg", "svg", "png", "PNG"]) {
        let content = load_lean(&[&[(&*format!("art/x.{extension}"), bytes)]]).unwrap();
        assert_eq!((pixels(&content, 1, 1), warnings(&content)), (vec![colour], vec![]));
    }
}

#[test]
fn a_photograph_is_turned_as_its_camera_says() {
    let turns = [
        [1, 2, 3, 4],
        [2, 1, 4, 3],
        [4, 3, 2, 1],
        [3, 4, 1, 2],
        [1, 3, 2, 4],
        [3, 1, 4, 2],
        [4, 2, 3, 1],
        [2, 4, 1, 3],
    ];
    for (orientation, corners) in (1..).zip(turns) {
        let content = load_lean(&[&[("art/x.jpg", jpeg(&[10, 20, 10, 20, 30, 40, 30, 40], orientation))]]).unwrap();
        assert_eq!(pixels(&content, 2, 2).iter().map(|pixel| pixel[0] / 10).collect::<Vec<_>>(), corners);
        assert_eq!(content.art["x"].size, if orientation < 5 { Vec2::new(16.0, 32.0) } else { Vec2::new(32.0, 16.0) });
    }
}

#[test]
fn a_picture_drawn_small_is_the_average_of_its_pixels() {
    let content = load_lean(&[&[("art/x.png", grey_png(8192, 9, |x, _| if x % 16 == 0 { 240 } else { 0 }))]]).unwrap();
    assert_eq!(pixels(&content, 64, 2), [[15, 15, 15, 255]; 128]);
    assert!(pixels(&content, 37, 7).iter().all(|pixel| (13..=16).contains(&pixel[0]) && pixel[3] == 255));
}

#[test]
fn a_picture_that_is_too_large_or_damaged_is_reported_by_its_cause() {
    let whole = grey_png(64, 64, |x, y| (x * y) as u8);
    let cases = [
        (grey_png(8193, 1, |_, _| 0), "8193 by 1 pixels; the limit is 8192"),
        (whole[..whole.len() / 2].to_vec(), "PNG file is damaged"),
        (webp([9; 4])[..24].to_vec(), "WebP file is damaged"),
        (jpeg(&[9; 4], 1)[..130].to_vec(), "JPEG file is damaged"),
        (b"GIF89a".to_vec(), "not a PNG, JPEG or WebP"),
    ];
    for (bytes, cause) in cases {
        let faults = load_lean(&[&[("art/x.png", &bytes)]]).err().expect(cause);
        assert!(
            faults.len() == 1 && faults[0].file.ends_with("x.png") && faults[0].message.contains(cause),
            "{faults:?}"
        );
        // The release passed over a JPEG, so its mod goes on loading.
        let found = warnings(&load_lean(&[&[("art/x.jpg", &bytes)]]).unwrap());
        assert!(found.len() == 1 && found[0].contains("x.jpg") && found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn a_jpeg_that_is_cut_short_gets_a_warning() {
    let whole = jpeg(&[10, 200].repeat(40), 1);
    let found = warnings(&load_lean(&[&[("art/x.jpg", &whole[..whole.len() - 60])]]).unwrap());
    assert!(found.len() == 1 && found[0].contains("damaged"), "{found:?}");
}

#[test]
fn options_set_the_scale_and_keep_pixel_art_crisp() {
    let (picture, options) = (grey_png(2, 1, |x, _| x as u8 * 255), b"(pixels_per_unit: 0.25, crisp: true)".to_vec());
    let own = [("art/x.png", picture.clone()), ("art/x.ron", options), ("art/x@2x.png", picture.clone())];
    let content = load_lean(&[&own]).unwrap();
    assert_eq!(["x", "x@2x"].map(|id| content.art[id].size), [Vec2::new(8.0, 4.0), Vec2::new(2.0, 1.0)]);
    assert_eq!(
        pixels(&content, 8, 1).iter().map(|pixel| pixel[0]).collect::<Vec<_>>(),
        [0, 0, 0, 0, 255, 255, 255, 255]
    );
    let replaced = load_lean(&[&own, &[("art/x.png", picture)]]).unwrap();
    assert_eq!((replaced.art["x"].size, replaced.art["x"].crisp), (Vec2::new(2.0, 1.0), false));
}

#[test]
fn options_that_are_wrong_or_have_no_picture_only_warn() {
    let content = load_lean(&[&[("art/wasp.ron", "(crisp: true, crsip: 1)"), ("art/nothing.ron", "()")]]).unwrap();
    let found = warnings(&content);
    assert!(found.len() == 2 && found[0].contains("no picture") && found[1].contains("crsip"), "{found:?}");
    assert!(!content.art["wasp"].crisp && !content.art.contains_key("nothing"));
}

#[test]
fn of_two_files_with_one_id_the_format_that_the_release_read_wins() {
    let files = [
        ("art/x.jpg", jpeg(&[9; 4], 1)),
        ("art/x.png", grey_png(1, 1, |_, _| 77)),
        ("art/x.webp", webp([9; 4])),
        ("sounds/x.flac", Vec::new()),
        ("sounds/x.ron", include_bytes!("../../../../assets/sounds/hit.ron").to_vec()),
        ("sounds/x.wav", Vec::new()),
    ];
    let content = load_lean(&[&files]).unwrap();
    let found = warnings(&content);
    assert!(found.len() == 4 && found.iter().all(|warning| warning.contains("has the same id")), "{found:?}");
    assert_eq!(pixels(&content, 1, 1), [[77, 77, 77, 255]]);
}

#[test]
fn every_file_that_is_passed_over_gets_a_warning_but_for_notes_and_backups() {
    let cases = [
        ("art/q.gif", "export it as PNG"),
        ("music/a.mid", "export it as Ogg"),
        ("planes/p", "add the extension"),
        ("planes/p.ron.txt", "take .txt off"),
    ];
    for (name, advice) in cases {
        let found = warnings(&load_lean(&[&[(name, "x"), ("text/en.ftl", "")]]).unwrap());
        assert!(found.len() == 1 && found[0].contains(name) && found[0].contains(advice), "{found:?}");
    }
    let quiet = [
        "art/README",
        "art/LICENSE",
        "art/notes.md",
        "art/credits.txt",
        "art/Thumbs.db",
        "art/desktop.ini",
        "art/.hidden",
        "planes/p.ron.bak",
        "planes/p.ron~",
    ];
    let files = [&quiet.map(|name| (name, "x"))[..], &[("text/en.ftl", "")]].concat();
    assert_eq!(load_lean(&[&files]).unwrap().warnings, []);
}
