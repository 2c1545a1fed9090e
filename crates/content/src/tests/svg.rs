//! SVG as drawing programs save it, and the limits on its work.

use glam::Vec2;

use super::bitmaps::{grey_png, pixels};
use super::memory_disk::load_lean;
use crate::Content;

const RED: [u8; 4] = [255, 0, 0, 255];
const SQUARE: &str = r#"<rect width="64" height="64" fill="red"/>"#;

fn svg(inside: &str) -> String {
    let namespaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    format!(r#"<svg {namespaces} width="64" height="64">{inside}</svg>"#)
}

fn loaded(text: impl AsRef<[u8]>) -> Content {
    load_lean(&[&[("art/x.svg", text)]]).unwrap_or_else(|faults| panic!("{}", faults[0]))
}

fn with_no_warning(text: impl AsRef<[u8]>) -> Content {
    let content = loaded(text);
    assert_eq!(content.warnings, []);
    content
}

fn data_url(mime: &str, bytes: &[u8]) -> String {
    bytes.iter().fold(format!("data:{mime},"), |url, byte| url + &format!("%{byte:02x}"))
}

fn image(mime: &str, bytes: &[u8]) -> String {
    format!(r#"<image width="64" height="64" xlink:href="{}"/>"#, data_url(mime, bytes))
}

#[test]
fn inkscapes_page_may_be_of_any_size() {
    let page = |width, height| {
        with_no_warning(format!(
            r##"<svg width="{width}" height="{height}" viewBox="0 0 210 297" xmlns="http://www.w3.org/2000/svg"
                xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
                <sodipodi:namedview/><metadata><anything/></metadata><defs><rect id="frame" width="9" height="9"/></defs>
                <flowRoot><flowRegion><rect width="9" height="9"/></flowRegion><flowPara/></flowRoot>
                <text style="font-family:sans-serif;shape-inside:url(#frame)"><tspan x="0" y="9">Hi</tspan></text>
                <rect width="210" height="297" fill="red"/></svg>"##
        ))
    };
    assert_eq!(page("210mm", "297mm").art["x"].size.round(), Vec2::new(794.0, 1123.0));
    let huge = page("210000000", "297000000");
    assert_eq!((huge.art["x"].size.y.round(), pixels(&huge, 3, 3)[4]), (8192.0, RED));
}

#[test]
fn illustrators_entities_styles_and_private_data_load_in_each_encoding() {
    let styles: String = (0..200).map(|n| format!(r#"<!ENTITY st{n} "{}">"#, "stroke:none;".repeat(20))).collect();
    let text = |encoding| {
        format!(
            r#"<?xml version="1.0" encoding="{encoding}"?><!-- é -->
            <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
            <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">{styles}]>
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" viewBox="0 0 9 9">
            <style type="text/css"><![CDATA[@font-face{{font-family:'A';src:url("a.woff")}} .a{{fill:#F00;}}]]></style>
            <switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef/></foreignObject>
            <g i:extraneous="self"><rect class="a" style="&st7;" width="9" height="9"/></g></switch>
            <i:pgf><![CDATA[{}]]></i:pgf></svg>"#,
            "eJzsvWmPJMeRIPrd=\n".repeat(70_000)
        )
    };
    let latin: Vec<u8> = text("iso-8859-1").chars().map(|letter| letter as u8).collect();
    let wide = ("\u{feff}".to_string() + &text("utf-16")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin, wide] {
        assert_eq!(pixels(&with_no_warning(bytes), 1, 1), [RED]);
    }
}

#[test]
fn a_rectangle_for_each_pixel_of_a_sprite_is_drawn() {
    let rect = |n| format!("<rect x=\"{}\" y=\"{}\" width=\"1\" height=\"1\" fill=\"#FF0000\" />\n", n % 256, n / 256);
    let rects: String = (0..256 * 256).map(rect).collect();
    let text = svg(&rects).replace("\"64\" height=\"64\"", "\"256\" height=\"256\" shape-rendering=\"crispEdges\"");
    assert!(pixels(&with_no_warning(text), 256, 256).iter().all(|pixel| *pixel == RED));
}

#[test]
fn an_embedded_picture_is_drawn_and_is_averaged_when_it_is_small() {
    let stripes = grey_png(1024, 1024, |x, _| if x % 8 == 0 { 240 } else { 0 });
    let figma = format!(
        r##"<rect width="64" height="64" fill="url(#p)"/><defs>
        <pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
        <use xlink:href="#i" transform="scale(0.0009765625)"/></pattern>
        <image id="i" width="1024" height="1024" xlink:href="{}"/></defs>"##,
        data_url("image/png", &stripes)
    );
    let nested = image("image/svg+xml", svg(&image("image/jpeg", &stripes)).as_bytes());
    for inside in [figma, nested] {
        let found = pixels(&with_no_warning(svg(&inside)), 32, 32);
        assert!(found.iter().all(|pixel| (24..=36).contains(&pixel[0]) && pixel[3] == 255), "{:?}", &found[..32]);
    }
}

#[test]
fn a_shape_may_be_clipped_by_its_own_clone() {
    let shape = SQUARE.replace("<rect", r#"<rect id="s" clip-path="url(#c)""#);
    let content = with_no_warning(svg(&format!(r##"<clipPath id="c"><use href="#s"/></clipPath>{shape}"##)));
    assert_eq!(pixels(&content, 1, 1), [RED]);
}

#[test]
fn text_is_drawn_in_the_games_fonts() {
    let drawn = |style: &str, words: &str| {
        let content = with_no_warning(svg(&format!(r#"<text y="40" font-size="30" {style}>{words}</text>"#)));
        pixels(&content, 64, 64).iter().map(|pixel| u32::from(pixel[3])).sum::<u32>() / 255
    };
    let (regular, bold) = (drawn("", "Hi"), drawn(r#"font-family="Noto Sans" font-weight="bold""#, "Hi"));
    assert!(regular > 100 && bold > regular * 5 / 4 && drawn("", "Hi中") > regular + 100);
}

#[test]
fn every_kind_of_filter_is_drawn_however_large_its_numbers() {
    let steps = [
        r#"<feGaussianBlur stdDeviation="0.2"/>"#.repeat(7),
        r#"<feMorphology operator="dilate" radius="1e9"/>"#.into(),
        r#"<feGaussianBlur stdDeviation="1e9"/><feFlood flood-color="red"/>"#.into(),
        r#"<feTurbulence baseFrequency=".1" numOctaves="2000000000"/><feBlend in="SourceGraphic"/>"#.into(),
        r#"<feConvolveMatrix order="3" kernelMatrix="0 0 0 0 1 0 0 0 0"/>"#.into(),
    ];
    for steps in steps {
        let filtered = format!(r#"<g filter="url(#f)">{SQUARE}</g>"#).repeat(14);
        let content = with_no_warning(svg(&format!(r#"<filter id="f">{steps}</filter>{filtered}"#)));
        assert_eq!(pixels(&content, 16, 16)[8 * 16 + 8], RED, "{steps}");
    }
}

#[test]
fn what_is_left_out_or_replaced_gets_one_warning_at_its_line() {
    let cases = [
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>".to_string(), "flowed text"),
        (r#"<defs><meshgradient id="m"><meshrow/></meshgradient></defs>"#.into(), "mesh gradient"),
        (r#"<image xlink:href="../photo.png" width="9" height="9"/>"#.into(), "`../photo.png` is left out"),
        ("<style>@import url(a.css);</style>".into(), "imported style sheet"),
        ("<foreignObject><div/></foreignObject>".into(), "background blur"),
        (r#"<circel r="9"/>"#.into(), "<circel>"),
        (r#"<g><animate attributeName="x"/></g>"#.into(), "animation"),
        (r#"<text font-family="Impact">Hi</text>"#.into(), "`Impact` is drawn in Noto Sans"),
        ("<text>\u{10fffd}</text>".into(), "fonts have no `\u{10fffd}`"),
        (image("image/tiff", b"II*"), "`image/tiff` can't be drawn"),
    ];
    for (inside, cause) in cases {
        let content = loaded(svg(&format!("\n{inside}\n{inside}{SQUARE}")));
        let found = &content.warnings;
        assert!(found.len() == 1 && found[0].line == 2 && found[0].message.contains(cause), "{cause} in {found:?}");
        assert_eq!(pixels(&content, 1, 1), [RED]);
    }
    assert!(loaded(svg(r#"<circle cx="-50" r="9"/>"#)).warnings[0].message.contains("outside the page"));
}

#[test]
fn a_picture_that_is_too_much_work_is_drawn_with_fewer_pixels() {
    let tile =
        format!(r#"<pattern id="p" width="20000" height="20000" patternUnits="userSpaceOnUse">{SQUARE}</pattern>"#);
    let content = loaded(svg(&(tile + &SQUARE.replace("red", "url(#p)"))));
    assert!(content.warnings[0].message.contains("patterns' tiles, this is drawn with only 18 by 18"));
    assert_eq!(pixels(&content, 20, 20)[10 * 20 + 10], RED);
}

#[test]
fn each_limit_names_its_cause() {
    // Each of 12 levels has ten uses of the next.
    let levels = |level: &dyn Fn(u32, u32) -> String| (0..12).map(|n| level(n, n + 1)).collect::<String>();
    let clones =
        levels(&|n, next| format!(r#"<g id="a{n}">{}</g>"#, format!(r##"<use href="#a{next}"/>"##).repeat(10)));
    let masks = levels(&|n, next| {
        let shapes = format!(r#"<rect class="c{n}"/>"#).repeat(10);
        format!(r#"<style>.c{n}{{mask:url(#a{next})}}</style><mask id="a{n}">{shapes}</mask>"#)
    });
    let markers = levels(&|n, next| {
        format!(r#"<g marker-mid="url(#a{next})"><marker id="a{n}"><path d="M0 0{}"/></marker></g>"#, "h1".repeat(10))
    });
    let long = format!(r#"<path id="a" d="M0 0{}"/>{}"#, "h1".repeat(100_000), r##"<use href="#a"/>"##.repeat(700));
    let crossings: String = (0..60_000).map(|n| format!("L{} 0 {} 64", n % 61, n % 59)).collect();
    let styles = format!("<style>.a{{fill:{}}}</style>{}", "x".repeat(100_000), r#"<g class="a"/>"#.repeat(3000));
    let entities = format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]>{}"#, "a".repeat(9999), svg(&"&a;".repeat(9999)));
    let whole = grey_png(64, 64, |x, y| (x * y) as u8);
    let cases = [
        (svg(&clones), "500000 elements"),
        (svg(&masks), "500000 elements"),
        (svg(&markers), "500000 elements"),
        (svg(&long), "128 MB of outlines"),
        (svg(&format!("<text>{}</text>", "a".repeat(20_001))), "20000 letters"),
        (svg(&styles), "style rules"),
        (svg(&format!(r#"<path d="M0 0{crossings}"/>"#)), "detail of its shapes"),
        (svg(&("<g>".repeat(200) + &"</g>".repeat(200))), "nest more than"),
        (svg(&format!("<g {}/>", (0..2000).map(|n| format!("a{n}='' ")).collect::<String>())), "1000 attributes"),
        (entities, "entities come to more"),
        (svg(&image("image/png", &grey_png(8193, 1, |_, _| 0))), "embedded picture: this picture is 8193 by 1"),
        (svg(&image("image/png", &whole[..whole.len() / 2])), "embedded picture: this PNG file is damaged"),
        (svg(&image("image/svg+xml", svg(&clones).as_bytes())), "500000 elements"),
        ("<html/>".into(), "not an SVG"),
    ];
    for (text, cause) in cases {
        let faults = load_lean(&[&[("art/x.svg", text)]]).err().expect(cause);
        assert!(faults.len() == 1 && faults[0].message.contains(cause), "{cause} in {faults:?}");
    }
}

#[test]
fn a_colour_that_cannot_be_read_gives_way_to_the_one_before_or_is_warned_of() {
    let square = |paint: &str| svg(&format!(r#"<rect width="64" height="64" {paint}/>"#));
    let figma = square(r##"fill="#f00" style="fill:#f00;fill:color(display-p3 1 0 0);fill-opacity:1;""##);
    assert_eq!(pixels(&with_no_warning(figma), 1, 1), [RED]);
    assert_eq!(pixels(&with_no_warning(square(r#"style="fill:rgb(255, 0, 0)""#)), 1, 1), [RED]);
    for paint in [r#"style="fill:var(--a, red)""#, r#"fill="oklch(0.6 0.2 30)""#] {
        let warnings = loaded(square(paint)).warnings;
        assert!(warnings.len() == 1 && warnings[0].message.contains("write it as #rrggbb"), "{warnings:?}");
    }
}
