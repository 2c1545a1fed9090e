//! Estimates the work of drawing an SVG at one size, in pixels painted with a plain brush.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{ClipPath, Group, Image, ImageKind, Node, Paint, Path};
use tiny_skia::{Point, Rect, Transform};

use super::embedded::Usage;
use super::tree::Converted;

/// A second or two.
const MAX_WORK: f32 = 1e9;
/// Of the layers that exist at one time, at four bytes each.
const MAX_LAYER_PIXELS: f32 = 48e6;
/// resvg cuts a filter's region to this many times the picture's side.
const MAX_FILTER_SIDES: f32 = 5.0;
/// A GIF's frame may be larger than its header says, up to this.
const MAX_GIF_PIXELS: f32 = 13e6;

// The work of one pixel of each sort, and then of one of each other thing.
const COLOUR: f32 = 0.25;
const GRADIENT: f32 = 3.0;
const LAYER: f32 = 4.0;
const SAMPLED: f32 = 16.0;
const EDGE: f32 = 8.0;
const POINT: f32 = 30.0;
const ELEMENT: f32 = 500.0;
const DASH: f32 = 1000.0;

#[derive(Clone, Copy)]
enum Cause {
    Shapes,
    Dashes,
    Layers,
    Filters,
    Patterns,
    Pictures,
}

const CAUSES: [&str; 6] = [
    "the number and detail of its shapes",
    "the number of dashes in its strokes",
    "its masks, clip paths and translucent groups",
    "its filters",
    "the size of its patterns' tiles",
    "its embedded pictures",
];

/// What is being drawn on.
#[derive(Clone, Copy)]
struct Surface {
    transform: Transform,
    size: Vec2,
    /// In this layer and those under it.
    layer_pixels: f32,
}

impl Surface {
    fn transformed(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// The size in pixels of a box, up to `most`.
    fn covered(self, bounds: Option<Rect>, most: Vec2) -> Vec2 {
        let bounds = bounds.and_then(|bounds| bounds.transform(self.transform));
        bounds.map_or(Vec2::ZERO, |bounds| (Vec2::new(bounds.width(), bounds.height()) + 1.0).min(most))
    }

    fn scale(self) -> Vec2 {
        self.transform.get_scale().into()
    }
}

pub(super) struct Cost {
    work: [f64; CAUSES.len()],
    picture_size: Vec2,
    can_shrink_pictures: bool,
    /// By the address of their bytes.
    pub pictures: BTreeMap<usize, Usage>,
}

impl Cost {
    pub fn of(converted: &Converted, transform: Transform, size: UVec2) -> Self {
        let (size, can_shrink_pictures) = (size.as_vec2(), !converted.has_unsized_picture);
        let mut cost =
            Self { work: Default::default(), picture_size: size, can_shrink_pictures, pictures: BTreeMap::new() };
        cost.children(converted.tree.root(), Surface { transform, size, layer_pixels: 0.0 });
        // resvg decodes a bitmap each time that it is used.
        let decoded = cost.pictures.values().map(|usage| usage.count as f32 * usage.needed_size().element_product());
        cost.add(Cause::Pictures, decoded.sum::<f32>() * LAYER);
        cost
    }

    pub fn is_affordable(&self) -> bool {
        self.work.iter().sum::<f64>() <= f64::from(MAX_WORK)
    }

    pub fn main_cause(&self) -> &'static str {
        self.work.iter().zip(CAUSES).max_by(|a, b| a.0.total_cmp(b.0)).map_or("", |(_, cause)| cause)
    }

    fn add(&mut self, cause: Cause, work: f32) {
        self.work[cause as usize] += if work.is_nan() { f64::INFINITY } else { work.into() };
    }

    /// Starts to draw on a new layer. `copies` of it exist at once.
    fn layer(&mut self, cause: Cause, under: Surface, size: Vec2, copies: usize) -> Surface {
        let layer_pixels = under.layer_pixels + size.element_product() * copies as f32;
        let work = if layer_pixels > MAX_LAYER_PIXELS { f32::INFINITY } else { size.element_product() * LAYER };
        self.add(cause, ELEMENT + work);
        Surface { size, layer_pixels, ..under }
    }

    fn children(&mut self, group: &Group, surface: Surface) {
        for node in group.children() {
            match node {
                _ if !self.is_affordable() => return,
                Node::Group(group) => self.group(group, surface),
                Node::Text(text) => self.group(text.flattened(), surface),
                Node::Path(path) => self.path(path, surface),
                Node::Image(image) => self.image(image, surface),
            }
        }
    }

    fn group(&mut self, group: &Group, surface: Surface) {
        self.add(Cause::Shapes, POINT);
        let surface = surface.transformed(group.transform());
        if !group.should_isolate() {
            return self.children(group, surface);
        }
        let steps = || group.filters().iter().flat_map(|filter| filter.nodes());
        let (cause, most) = match group.filters() {
            [] => (Cause::Layers, surface.size),
            _ => (Cause::Filters, self.picture_size.max(surface.size) * MAX_FILTER_SIDES),
        };
        let size = surface.covered(group.layer_bounding_box().map(|bounds| bounds.to_rect()), most);
        let layer = self.layer(cause, surface, size, 1 + steps().count());
        self.children(group, layer);
        for step in steps() {
            let per_pixel = match &step.primitive {
                Primitive::Turbulence(noise) => SAMPLED * noise.num_octaves.clamp(1, 24) as f32,
                Primitive::ConvolveMatrix(matrix) => LAYER + matrix.kernel.len() as f32,
                Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => SAMPLED,
                Primitive::Image(root) => {
                    self.children(root, layer);
                    LAYER
                }
                _ => LAYER * step.inputs.len().max(1) as f32,
            };
            self.add(Cause::Filters, 10.0 * ELEMENT + per_pixel * size.element_product());
        }
        for clip in std::iter::successors(group.clip_path(), |clip| ClipPath::clip_path(clip)) {
            let layer = self.layer(Cause::Layers, layer, size, 1);
            self.children(clip.root(), layer.transformed(clip.transform()));
        }
        let mut under = layer;
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            under = self.layer(Cause::Layers, under, size, 1);
            self.children(mask.root(), under);
        }
    }

    fn path(&mut self, path: &Path, surface: Surface) {
        let points = path.data().points();
        let size = surface.covered(Some(path.data().bounds()), surface.size);
        let (mut own_length, mut length, mut rows) = (0.0, 0.0, 0.0);
        for ends in points.windows(2) {
            let (Point { x, y }, turn) = (ends[1] - ends[0], surface.transform);
            let step = Vec2::new(x * turn.sx + y * turn.kx, x * turn.ky + y * turn.sy).abs().min(surface.size);
            (own_length, length, rows) = (own_length + Vec2::new(x, y).length(), length + step.length(), rows + step.y);
        }
        // The edges that share a row are kept in order, and each may cross all the others.
        let edges_a_row = rows / size.y.max(1.0);
        let outline = ELEMENT + points.len() as f32 * POINT + rows * EDGE + edges_a_row * edges_a_row / 4.0;
        if let Some(fill) = path.fill() {
            self.add(Cause::Shapes, outline);
            self.paint(fill.paint(), size.element_product(), surface);
        }
        if let Some(stroke) = path.stroke() {
            let width = (stroke.width().get() * surface.scale().max_element()).min(surface.size.max_element()) + 1.0;
            self.add(Cause::Shapes, 2.0 * outline + points.len() as f32 * width * EDGE);
            let area = (size + width).min(surface.size).element_product();
            self.paint(stroke.paint(), area.min((length + width) * width), surface);
            if let Some(pattern) = stroke.dasharray() {
                let dashes = own_length * pattern.len() as f32 / 2.0 / pattern.iter().sum::<f32>();
                self.add(Cause::Dashes, dashes * (DASH + 2.0 * width * EDGE));
            }
        }
    }

    fn paint(&mut self, paint: &Paint, pixels: f32, surface: Surface) {
        let gradient = |stops: usize| pixels * (GRADIENT + stops as f32 / 2.0) + stops as f32 * POINT;
        match paint {
            Paint::Color(_) => self.add(Cause::Shapes, pixels * COLOUR),
            Paint::LinearGradient(linear) => self.add(Cause::Shapes, gradient(linear.stops().len())),
            Paint::RadialGradient(radial) => self.add(Cause::Shapes, gradient(radial.stops().len())),
            Paint::Pattern(pattern) => {
                self.add(Cause::Shapes, pixels * SAMPLED);
                let scale = surface.transformed(pattern.transform()).scale();
                let size = Vec2::new(pattern.rect().width(), pattern.rect().height()) * scale;
                let tile = self.layer(Cause::Patterns, surface, size + 1.0, 1);
                self.children(pattern.root(), Surface { transform: Transform::from_scale(scale.x, scale.y), ..tile });
            }
        }
    }

    fn image(&mut self, image: &Image, surface: Surface) {
        let mut size = Vec2::new(image.size().width(), image.size().height());
        let (bytes, can_shrink) = match image.kind() {
            ImageKind::SVG(tree) => {
                let layer = self.layer(Cause::Pictures, surface, surface.size, 1);
                return self.children(tree.root(), layer);
            }
            ImageKind::GIF(bytes) => (bytes, false),
            ImageKind::PNG(bytes) | ImageKind::JPEG(bytes) | ImageKind::WEBP(bytes) => {
                (bytes, self.can_shrink_pictures)
            }
        };
        let covered = surface.covered(Rect::from_xywh(0.0, 0.0, size.x, size.y), surface.size);
        self.add(Cause::Pictures, 10.0 * ELEMENT + covered.element_product() * SAMPLED);
        if matches!(image.kind(), ImageKind::GIF(_)) {
            size = size.max(Vec2::splat((bytes.len() as f32 * 1000.0).min(MAX_GIF_PIXELS).sqrt()));
        }
        let unused = || Usage { bytes: bytes.clone(), size, count: 0, scale: 0.0 };
        let usage = self.pictures.entry(Arc::as_ptr(bytes).addr()).or_insert_with(unused);
        usage.count += 1;
        usage.scale = usage.scale.max(if can_shrink { surface.scale().max_element() } else { f32::INFINITY });
    }
}
