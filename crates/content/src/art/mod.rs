//! Pictures: SVG and PNG.

use std::collections::BTreeMap;
use std::sync::Arc;

use cloudbreak_source::{MAX_NESTING, Report, xml};
use glam::Vec2;
use resvg::usvg;
use roxmltree::Node;
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::fingerprint::fingerprint;

/// The longest side: in units for SVG, in pixels for PNG.
const MAX_SIDE: u32 = 2048;
/// Elements, counting each as often as it is used.
const MAX_ELEMENTS: usize = 20_000;
const MAX_DASHES: f32 = 50_000.0;
/// The cost of a filter or a mask, in elements: each is a pass over the whole picture.
const FILTER_COST: usize = 200;

#[derive(Clone)]
pub struct Art {
    /// In units.
    pub size: Vec2,
    pub fingerprint: u64,
    image: Image,
}

#[derive(Clone)]
enum Image {
    Svg(Arc<usvg::Tree>),
    Png(Arc<Pixmap>),
}

impl Art {
    pub(crate) fn png(bytes: &[u8]) -> Result<Self, String> {
        let side = |at: usize| Some(u32::from_be_bytes(bytes.get(at..at + 4)?.try_into().ok()?));
        let (true, Some(width), Some(height)) = (bytes.starts_with(b"\x89PNG"), side(16), side(20)) else {
            return Err("this is not a PNG file".into());
        };
        let size = within_limit(Vec2::new(width as f32, height as f32))?;
        let pixels = Pixmap::decode_png(bytes).map_err(|error| format!("this PNG file is damaged: {error}"))?;
        Ok(Self { size, fingerprint: fingerprint(bytes), image: Image::Png(Arc::new(pixels)) })
    }

    pub(crate) fn svg(report: &Report) -> Option<Self> {
        let (document, skipped) = xml::parse(report)?;
        let fault = |node: Node, cause: String| report.fault(skipped + node.range().start, cause);
        let root = document.root_element();
        let refused: Vec<_> = root.descendants().filter_map(|node| Some((node, unsupported_reason(node)?))).collect();
        if !refused.is_empty() {
            refused.into_iter().for_each(|(node, cause)| fault(node, cause));
            return None;
        }
        let ids = root.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        if count_elements(root, &ids, 0, &mut { MAX_ELEMENTS }).is_none() {
            fault(root, format!("this picture refers to itself, or comes to more than {MAX_ELEMENTS} elements"));
            return None;
        }
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = usvg::Tree::from_xmltree(
            &document,
            &usvg::Options::default(),
            &usvg::Resolvers { image_href, ..Default::default() },
        )
        .map_err(|error| format!("not a valid SVG picture: {error}"))
        .and_then(|tree| Ok((within_limit(Vec2::new(tree.size().width(), tree.size().height()))?, tree)));
        let (size, tree) = tree.map_err(|cause| fault(root, cause)).ok()?;
        if dashes(tree.root()) > MAX_DASHES {
            fault(root, format!("this picture's strokes come to more than {MAX_DASHES} dashes"));
            return None;
        }
        Some(Self { size, fingerprint: fingerprint(report.text.as_bytes()), image: Image::Svg(Arc::new(tree)) })
    }

    /// Renders the picture, stretched to this size in pixels.
    pub fn rasterise(&self, width: u32, height: u32) -> Option<Pixmap> {
        let mut pixels = Pixmap::new(width, height)?;
        let scale = Transform::from_scale(width as f32 / self.size.x, height as f32 / self.size.y);
        match &self.image {
            Image::Svg(tree) => resvg::render(tree, scale, &mut pixels.as_mut()),
            Image::Png(source) => {
                let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
                pixels.draw_pixmap(0, 0, Pixmap::as_ref(source), &paint, scale, None);
            }
        }
        Some(pixels)
    }
}

fn within_limit(size: Vec2) -> Result<Vec2, String> {
    if size.max_element() > MAX_SIDE as f32 {
        return Err(format!("this picture is {} by {}; the limit is {MAX_SIDE} a side", size.x, size.y));
    }
    Ok(size)
}

/// What a node's attributes and style sheet point to.
fn links<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let sheet = node.text().filter(|_| node.tag_name().name() == "style");
    let texts = node.attributes().map(|attribute| attribute.value()).chain(sheet);
    let urls = texts.flat_map(|text| text.split("url(").skip(1)).filter_map(|url| url.split(')').next());
    let hrefs = node.attributes().filter(move |a| a.name() == "href" && node.tag_name().name() != "a");
    urls.chain(hrefs.map(|href| href.value())).map(|link| link.trim_matches([' ', '"', '\'']))
}

fn unsupported_reason(node: Node) -> Option<String> {
    if let Some(link) = links(node).find(|link| !link.starts_with('#')) {
        return Some(if link.starts_with("data:") {
            "an SVG can't hold other pictures; save the picture as a PNG of its own".into()
        } else {
            format!("this points to `{link:.60}`; an SVG may not use anything outside itself")
        });
    }
    match node.tag_name().name() {
        "style" if node.text().is_some_and(|sheet| sheet.contains("@import")) => {
            Some("this imports a style sheet; an SVG may not use anything outside itself".into())
        }
        "text" => Some("text in an SVG can't be drawn; convert it to paths".into()),
        name @ ("feMorphology" | "feTurbulence" | "feConvolveMatrix") => Some(format!("<{name}> is too slow to draw")),
        _ => None,
    }
}

/// Subtracts the cost of `node`, its children and its links from `budget`. Fails when that runs out.
fn count_elements(node: Node, ids: &BTreeMap<&str, Node>, depth: usize, budget: &mut usize) -> Option<()> {
    let name = node.tag_name().name();
    *budget = budget.checked_sub(if name.starts_with("fe") || name == "mask" { FILTER_COST } else { 1 })?;
    if depth > 2 * MAX_NESTING {
        return None;
    }
    let used = links(node).filter_map(|link| ids.get(link.strip_prefix('#')?).copied());
    let drawn = node.children().filter(|child| child.is_element() && child.tag_name().name() != "stop");
    drawn.chain(used).try_for_each(|inner| count_elements(inner, ids, depth + 1, budget))
}

/// About how many dashes a group's strokes are made of.
fn dashes(group: &usvg::Group) -> f32 {
    let count = |node: &usvg::Node| {
        let mut count = match node {
            usvg::Node::Group(inner) => dashes(inner),
            usvg::Node::Path(path) => path.stroke().and_then(usvg::Stroke::dasharray).map_or(0.0, |pattern| {
                let length: f32 = path.data().points().windows(2).map(|ends| ends[0].distance(ends[1])).sum();
                length * pattern.len() as f32 / pattern.iter().sum::<f32>()
            }),
            _ => 0.0,
        };
        node.subroots(|root| count += dashes(root));
        count
    };
    group.children().iter().map(count).sum()
}

pub(crate) fn read_all(
    files: &mut crate::Files,
    faults: &mut Vec<cloudbreak_source::Fault>,
) -> BTreeMap<crate::Name, Art> {
    let mut all = BTreeMap::new();
    for ((_, id), file) in files.by_id.iter().filter(|(key, _)| key.0 == crate::Kind::Art) {
        let Some(bytes) = &file.bytes else { continue };
        let art = if file.extension == "svg" {
            cloudbreak_source::decode(&file.path, bytes).map_err(|fault| faults.push(fault)).ok().and_then(|text| {
                let report = Report::new(&file.path, &text);
                let art = Art::svg(&report);
                faults.extend(report.take());
                art
            })
        } else {
            Art::png(bytes).map_err(|cause| faults.push(cloudbreak_source::Fault::in_file(&file.path, cause))).ok()
        };
        all.extend(art.map(|art| (id.as_str().into(), art)));
    }
    all
}
