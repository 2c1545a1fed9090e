//! Checks and draws SVG. One that would take too long is drawn with fewer pixels, and then enlarged.

mod colours;
mod cost;
mod embedded;
mod expansion;
mod fonts;
mod left_out;
mod links;
mod tree;
mod xml;

use cloudbreak_source::Report;
use glam::{UVec2, Vec2};
use resvg::usvg::Tree;
use tiny_skia::{Pixmap, Transform};

use self::cost::Cost;
use self::embedded::Replacements;
use self::tree::Converted;
use self::xml::Problem;
use super::resample::resized;

/// A picture that can't be drawn with this many pixels on its longer side gets a warning.
const SHARP_SIDE: f32 = 512.0;
/// One that can't be drawn with this many is refused.
const LEAST_SIDE: u32 = 8;
/// A page that is drawn small is first drawn up to this many times larger, with up to this many pixels.
const MAX_OVERSAMPLING: f32 = 8.0;
const OVERSAMPLED_PIXELS: f32 = 1024.0 * 1024.0;

/// Gives the page's size in pixels, unless the picture is refused.
pub(super) fn check(report: &Report) -> Option<Vec2> {
    let text = report.text.trim_start();
    let skipped = report.text.len() - text.len();
    let checked = check_text(text, &mut |(offset, cause)| report.warn(skipped + offset, cause));
    checked.map_err(|(offset, cause)| report.fault(skipped + offset, cause)).ok()
}

fn check_text(text: &str, warn: &mut dyn FnMut(Problem)) -> Result<Vec2, Problem> {
    let (text, unknown_colour) = colours::without_unknown(text);
    let document = xml::parse(&text)?;
    let root = document.root_element().range().start;
    let converted = tree::convert(&document, &Replacements::new())?;
    left_out::find(&document).into_iter().chain(unknown_colour).for_each(&mut *warn);
    for (subject, cause) in &converted.warnings {
        warn((text[root..].find(subject.as_str()).map_or(root, |at| root + at), cause.clone()));
    }
    embedded::check(&converted.pictures).map_err(|cause| (root, cause))?;
    let page = page_size(&converted.tree);
    let sharp = (page * (SHARP_SIDE / page.max_element()).min(1.0)).ceil().as_uvec2().max(UVec2::ONE);
    let (size, _) = affordable(&converted, sharp, LEAST_SIDE).map_err(|cause| {
        (root, format!("this picture would take too long to draw, because of {cause}; export it as a PNG"))
    })?;
    if size != sharp {
        let cause = Cost::of(&converted, stretch(&converted.tree, sharp), sharp).main_cause();
        let cause = format!("because of {cause}, this is drawn with only {} by {} pixels", size.x, size.y);
        warn((root, format!("{cause}; simplify it, or export it as a PNG")));
    }
    let drawing = converted.tree.root().abs_bounding_box();
    if drawing.is_some_and(|all| all.right() < 0.0 || all.bottom() < 0.0 || all.x() > page.x || all.y() > page.y) {
        warn((root, "the drawing lies outside the page, so nothing shows; fit the page to the drawing".into()));
    }
    Ok(page)
}

/// Stretches the page to `size`.
pub(super) fn draw(text: &str, size: UVec2) -> Option<Pixmap> {
    let (text, _) = colours::without_unknown(text.trim_start());
    let document = xml::parse(&text).ok()?;
    let mut converted = tree::convert(&document, &Replacements::new()).ok()?;
    let (drawn, cost) = affordable(&converted, oversampled(size, page_size(&converted.tree)), 1).ok()?;
    let replacements = embedded::shrink(cost.pictures.values());
    if !replacements.is_empty() {
        drop(converted);
        converted = tree::convert(&document, &replacements).ok()?;
    }
    let mut pixels = Pixmap::new(drawn.x, drawn.y)?;
    resvg::render(&converted.tree, stretch(&converted.tree, drawn), &mut pixels.as_mut());
    if drawn == size { Some(pixels) } else { resized(&pixels, size) }
}

/// resvg loses what is thinner than a quarter of a pixel, so a page that is drawn small is first drawn larger.
fn oversampled(size: UVec2, page: Vec2) -> UVec2 {
    let most = (OVERSAMPLED_PIXELS / size.as_vec2().element_product()).sqrt().min(MAX_OVERSAMPLING);
    size * (page / size.as_vec2()).min(Vec2::splat(most)).as_uvec2().max(UVec2::ONE)
}

fn page_size(tree: &Tree) -> Vec2 {
    Vec2::new(tree.size().width(), tree.size().height())
}

fn stretch(tree: &Tree, size: UVec2) -> Transform {
    let scale = size.as_vec2() / page_size(tree);
    Transform::from_scale(scale.x, scale.y)
}

/// The largest size up to `size` that is within the limit on work, or else what makes even `least_side` too much.
fn affordable(converted: &Converted, mut size: UVec2, least_side: u32) -> Result<(UVec2, Cost), &'static str> {
    loop {
        let cost = Cost::of(converted, stretch(&converted.tree, size), size);
        if cost.is_affordable() {
            return Ok((size, cost));
        }
        if size.max_element() <= least_side {
            return Err(cost.main_cause());
        }
        size = (size * 2 / 3).max(UVec2::ONE);
    }
}
