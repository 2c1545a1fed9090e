//! Rasterises art before it is needed: what the coming stages name, at its size there, and small pictures that nothing names.

use std::cmp::Reverse;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use cloudbreak_content::{Content, Kind, Name, Timeline, TimelineEntry};

use super::packing::PRELOAD_PIXELS;
use super::pictures::{Picture, Pictures, Raster, RasterOrder, limit_within, limited};
use crate::engine::setup::Setup;
use crate::modes::campaign::Progress;
use crate::platform::{Job, Task};

/// In square units. A larger picture that no file names is rasterised only if it is drawn.
const MAX_SMALL_AREA: f32 = 512.0 * 512.0;
/// A ship is shown this much larger where it is chosen.
const SHIP_ZOOM: f32 = 1.6;
/// A script can make a shot larger, and up to this it stays sharp.
const SHOT_GROWTH: f32 = 4.0;

/// In square units. A picture this small is rasterised whichever stage it is of.
const MAX_TINY_AREA: f32 = 32.0 * 32.0;
/// The size at which a portrait is seen most.
const PORTRAIT: Vec2 = Vec2::splat(84.0);
const MAX_JOBS: usize = 8;

/// Tells which files' art is needed now or soon.
#[derive(SystemParam)]
pub(super) struct WantedArt<'w> {
    setup: Option<Res<'w, Setup>>,
    progress: Option<Res<'w, Progress>>,
}

impl WantedArt<'_> {
    /// The run's stages that are in play or can come next, and its ships.
    pub fn roots(&self) -> impl Iterator<Item = (Kind, &Name)> {
        self.setup.iter().flat_map(|setup| {
            let coming = self.progress.as_ref().map_or(0..1, |progress| progress.coming_stages(setup));
            let stages = setup.stages.iter().take(coming.end).skip(coming.start);
            let ships = setup.ships.iter().map(|ship| (Kind::Plane, setup.content.planes.name(*ship)));
            stages.map(|stage| (Kind::Stage, setup.content.stages.name(*stage))).chain(ships)
        })
    }

    /// Those, and what the menus show or start.
    pub fn all_roots(&self, content: &Content) -> Vec<(Kind, String)> {
        self.roots().map(|(kind, id)| (kind, id.to_string())).chain(content.menu_roots()).collect()
    }
}

/// The sizes in units at which the content draws each picture, and the largest at which it must be sharp.
fn uses(content: &Content) -> HashMap<&str, (Vec<Vec2>, Vec2)> {
    let mut uses = HashMap::<&str, (Vec<Vec2>, Vec2)>::new();
    let mut add = |name, size: Vec2, growth: f32| {
        let (sizes, largest) = uses.entry(name).or_default();
        sizes.push(size);
        *largest = largest.max(size * growth);
    };
    for plane in &content.planes.items {
        let banked = plane.bank.iter().flat_map(|bank| [&bank.left, &bank.right]);
        let damaged =
            plane.damaged.iter().map(|look| &look.art).chain(plane.death.wreck.iter().map(|wreck| &wreck.art));
        add(&plane.art, plane.size * if plane.selectable { SHIP_ZOOM } else { 1.0 }, 1.0);
        banked.chain(damaged).flatten().for_each(|art| add(art, plane.size, 1.0));
    }
    let timelines = content.stages.items.iter().map(|stage| &stage.timeline);
    let timelines = timelines.chain(content.groups.items.iter().map(|group| &group.timeline));
    let entries = || timelines.clone().flat_map(Timeline::entries).map(|(_, entry)| entry);
    let pilots = content.planes.items.iter().flat_map(|plane| &plane.pilot);
    let own = pilots.flat_map(|pilot| [&pilot.worried, &pilot.glad].into_iter().flatten().chain([&pilot.portrait]));
    let others = entries()
        .filter_map(|entry| if let TimelineEntry::Radio(line) = entry { line.portrait.as_ref() } else { None });
    own.chain(others).for_each(|art| add(art, PORTRAIT, 1.0));
    let trims = content.planes.items.iter().flat_map(|plane| &plane.trim).map(|trim| (&trim.art, trim.scale, 0.0));
    let shots = content.shots.items.iter().map(|shot| (&shot.art, shot.size, SHOT_GROWTH));
    let pickups = content.pickups.items.iter().map(|pickup| (&pickup.art, 1.0, 0.0));
    let layers = content.sceneries.values().flat_map(|scenery| &scenery.layers);
    let scenery = layers.flat_map(|layer| layer.art.iter().map(|art| (art, layer.scale.max_element(), 0.0)));
    let landmarks = entries().filter_map(|entry| match entry {
        TimelineEntry::Landmark(landmark) => Some((&landmark.art, landmark.scale, 1.0)),
        _ => None,
    });
    for (name, scale, growth) in trims.chain(shots).chain(pickups).chain(scenery).chain(landmarks) {
        content.art.get(name).into_iter().for_each(|art| add(name, art.size * scale, growth));
    }
    uses
}

/// Each picture, with no rasters yet, and the sizes of those that it is to have.
fn plan(content: &Content, roots: &[(Kind, String)], pixels_per_unit: f32) -> Vec<(Name, Picture, Vec<UVec2>)> {
    let (uses, needed, mut plan) = (uses(content), content.used_by(Kind::Art, roots.iter().cloned()), Vec::new());
    for (name, art) in &content.art {
        // A frame is drawn as its animation is.
        let (id, area) = (name.split('/').next().unwrap_or_default(), art.size.element_product());
        let (mut sizes, largest) = uses.get(id).cloned().unwrap_or_default();
        if sizes.is_empty() && area <= MAX_SMALL_AREA {
            sizes.push(art.size);
        } else if !needed.contains(id) && area > MAX_TINY_AREA {
            sizes.clear();
        }
        sizes.sort_by(|a, b| b.element_product().total_cmp(&a.element_product()));
        let (picture, mut wanted) = (Picture::new(art, art.size.max(largest), pixels_per_unit), Vec::new());
        for drawn in sizes.into_iter().map(|size| size * pixels_per_unit) {
            if !wanted.iter().any(|size| picture.would_suit(*size, drawn)) {
                wanted.push(picture.exact_size(drawn));
            }
        }
        plan.push((name.clone(), picture, wanted));
    }
    plan
}

/// The pictures of some content, while their rasters are being drawn.
pub(super) struct Preload {
    pictures: Pictures,
    jobs: Vec<Job<(Name, Raster)>>,
}

impl Preload {
    /// Starts to rasterise what `old` lacks.
    pub fn start(content: &Content, roots: &[(Kind, String)], pixels_per_unit: f32, old: &Pictures) -> Self {
        let plan = plan(content, roots, pixels_per_unit);
        let area = |size: UVec2, max_pixels| limited(size, max_pixels).element_product() as f32;
        // If it won't all fit, the largest pictures lose resolution first: they are soft backgrounds.
        let total = |limit| plan.iter().flat_map(|(.., sizes)| sizes).map(|size| area(*size, limit)).sum();
        let max_pixels = limit_within(PRELOAD_PIXELS, PRELOAD_PIXELS, total);
        let (mut pictures, mut orders) = (Pictures::new(), Vec::new());
        for (name, mut picture, sizes) in plan {
            let same = old.get(&name).filter(|old| old.art.fingerprint == picture.art.fingerprint);
            for wanted in sizes {
                let will_do = |old: &&Raster| {
                    old.wanted == wanted && old.size().element_product() as f32 >= area(wanted, max_pixels)
                };
                match same.and_then(|same| same.rasters.iter().find(will_do)) {
                    Some(kept) => picture.rasters.push(kept.clone()),
                    None => {
                        picture.ordered.push(wanted);
                        orders.push(RasterOrder::new(name.clone(), &picture.art, wanted, max_pixels));
                    }
                }
            }
            pictures.insert(name, picture);
        }
        // The first pictures are needed soonest. Later ones leave the other cores to the game.
        let cores = std::thread::available_parallelism().map_or(1, |all| (all.get() - 1).clamp(1, MAX_JOBS));
        let mut shares: Vec<_> = (0..if old.is_empty() { cores } else { 1 }).map(|_| Vec::new()).collect();
        // In order of size, so that the shares are even.
        orders.sort_by_key(|order| Reverse(order.pixels()));
        (0..shares.len()).cycle().zip(orders).for_each(|(share, order)| shares[share].push(order));
        Self { pictures, jobs: shares.into_iter().map(Task::start_all).collect() }
    }

    /// The pictures, with the rasters that they have so far.
    pub fn unfinished(&self) -> Pictures {
        self.pictures.clone()
    }

    /// Gives the pictures once all are drawn.
    pub fn collect(&mut self, wait: bool) -> Option<Pictures> {
        for (name, raster) in self.jobs.iter_mut().flat_map(|job| if wait { job.wait() } else { job.poll() }) {
            self.pictures.get_mut(&name).into_iter().for_each(|picture| picture.insert(raster.clone()));
        }
        let mut pictures = self.jobs.iter().all(Job::is_done).then(|| std::mem::take(&mut self.pictures))?;
        for Picture { rasters, .. } in pictures.values_mut() {
            rasters.sort_by_key(|raster| Reverse(raster.wanted.element_product()));
            rasters.iter_mut().for_each(|raster| raster.is_preloaded = true);
        }
        Some(pictures)
    }
}

/// Keeps the rasters that were drawn on demand, where they still hold or there is no other.
pub(super) fn carry_over(old: Pictures, new: &mut Pictures) {
    for (name, old) in old {
        let Some(new) = new.get_mut(&name).filter(|new| new.art.fingerprint == old.art.fingerprint) else { continue };
        for raster in &mut new.rasters {
            let same = old.rasters.iter().find(|old| old.wanted == raster.wanted);
            // One that was drawn meanwhile may be in the sheet already, where its twin would take room again.
            if let Some(same) = same.filter(|same| same.size() == raster.size()) {
                raster.id = same.id;
            }
            raster.in_use_until = same.map_or(0, |old| old.in_use_until);
        }
        if new.largest == old.largest || new.rasters.is_empty() {
            for mut raster in old.rasters {
                if new.rasters.iter().all(|own| own.wanted != raster.wanted) {
                    raster.is_preloaded = false;
                    new.rasters.push(raster);
                }
            }
        }
    }
}
