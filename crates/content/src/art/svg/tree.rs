//! Turns an SVG's XML into what resvg draws. It reads nothing outside the file.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cloudbreak_source::decode;
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};
use roxmltree::Document;

use super::embedded::{Bytes, Replacements};
use super::expansion::Expansion;
use super::fonts::{FAMILY, Fonts};
use super::left_out;
use super::xml::{self, Problem, svg_name};
use crate::art::bitmap::Format;

/// Of SVGs embedded in one another.
const MAX_DEPTH: u32 = 3;

pub(super) struct Converted {
    pub tree: Tree,
    /// Each embedded bitmap, once.
    pub pictures: BTreeSet<Bytes>,
    /// Whether a bitmap's size on the page comes from its number of pixels, so that none can be replaced.
    pub has_unsized_picture: bool,
    /// Each is a text to point at in the file, and a cause.
    pub warnings: BTreeSet<(String, String)>,
}

#[derive(Default)]
struct Found {
    expansion: Expansion,
    pictures: BTreeSet<Bytes>,
    has_unsized_picture: bool,
    warnings: BTreeSet<(String, String)>,
    embedded_error: Option<String>,
}

struct Converter<'a> {
    replacements: &'a Replacements,
    fonts: Fonts,
    found: Mutex<Found>,
}

pub(super) fn convert(document: &Document, replacements: &Replacements) -> Result<Converted, Problem> {
    let converter = Converter { replacements, fonts: Fonts::default(), found: Mutex::default() };
    let tree = converter.tree(document, 0)?;
    let Found { pictures, has_unsized_picture, mut warnings, embedded_error, .. } =
        std::mem::take(&mut *converter.found());
    if let Some(cause) = embedded_error {
        return Err((document.root_element().range().start, format!("in an embedded picture: {cause}")));
    }
    warnings.append(&mut converter.fonts.into_warnings());
    Ok(Converted { tree, pictures, has_unsized_picture, warnings })
}

impl Converter<'_> {
    fn found(&self) -> MutexGuard<'_, Found> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tree(&self, document: &Document, depth: u32) -> Result<Tree, Problem> {
        self.found().expansion.add(document)?;
        let mut images = document.descendants().filter(|node| svg_name(*node) == Some("image"));
        self.found().has_unsized_picture |=
            images.any(|image| !image.has_attribute("width") || !image.has_attribute("height"));
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(move |mime, bytes, _, _| self.embedded(mime, bytes, depth)),
            resolve_string: Box::new(|_, _, _| None),
        };
        let options = Options { font_family: FAMILY.into(), ..Options::default() };
        Tree::from_xmltree(document, &options, &Resolvers { image_href, font: &self.fonts })
            .map_err(|error| (document.root_element().range().start, format!("not a valid SVG picture: {error}")))
    }

    /// A bitmap is known by its first bytes, whatever its stated type.
    fn embedded(&self, mime: &str, bytes: Bytes, depth: u32) -> Option<ImageKind> {
        if let Some(smaller) = self.replacements.get(&bytes) {
            return Some(ImageKind::PNG(smaller.clone()));
        }
        let kind: fn(Bytes) -> ImageKind = match Format::of(&bytes) {
            Some(Format::Png) => ImageKind::PNG,
            Some(Format::Jpeg) => ImageKind::JPEG,
            Some(Format::WebP) => ImageKind::WEBP,
            None if bytes.starts_with(b"GIF8") => ImageKind::GIF,
            None if mime == "image/svg+xml" => {
                let tree = self.embedded_svg(&bytes, depth + 1);
                return tree.map_err(|cause| self.found().embedded_error = Some(cause)).ok().map(ImageKind::SVG);
            }
            None => {
                let cause = format!("an embedded `{mime:.40}` can't be drawn, and is left out; embed it as a PNG");
                self.found().warnings.insert((mime.into(), cause));
                return None;
            }
        };
        let pictures = &mut self.found().pictures;
        let shared = pictures.get(&bytes).cloned().unwrap_or(bytes);
        pictures.insert(shared.clone());
        Some(kind(shared))
    }

    fn embedded_svg(&self, bytes: &[u8], depth: u32) -> Result<Tree, String> {
        if let Some(cause) = &self.found().embedded_error {
            return Err(cause.clone());
        }
        if depth > MAX_DEPTH {
            return Err(format!("SVGs are embedded in one another more than {MAX_DEPTH} deep"));
        }
        let text = decode("", bytes).map_err(|fault| fault.message)?;
        let document = xml::parse(text.trim_start()).map_err(|(_, cause)| cause)?;
        let left_out = left_out::find(&document).into_iter();
        let warnings = left_out.map(|(_, cause)| ("image/svg+xml".into(), format!("in an embedded picture: {cause}")));
        self.found().warnings.extend(warnings);
        self.tree(&document, depth).map_err(|(_, cause)| cause)
    }
}
