//! What is rasterised when it is first needed: glyphs and round corners. During play, another thread does it.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;

use super::font::{Glyph, Typesetter};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mark {
    Glyph(Glyph),
    /// A white disc of this radius in pixels.
    Disc(u32),
}

/// A mark's size, its coverage and its offset.
pub(super) type Drawn = (UVec2, Vec<u8>, Vec2);

impl Mark {
    pub fn draw(self, typesetter: &mut Typesetter) -> Drawn {
        match self {
            Self::Glyph(glyph) => typesetter.rasterise(glyph),
            Self::Disc(radius) => disc(radius as f32),
        }
    }
}

/// The other thread. What it is asked for is missing from a frame or two.
pub(super) struct GlyphWorker {
    pub orders: Sender<Mark>,
    done: Mutex<Receiver<(Mark, Drawn)>>,
}

impl GlyphWorker {
    pub fn start() -> Self {
        let ((orders, queue), (out, done)) = (mpsc::channel::<Mark>(), mpsc::channel());
        std::thread::spawn(move || {
            let mut typesetter = Typesetter::default();
            queue.into_iter().try_for_each(|mark| out.send((mark, mark.draw(&mut typesetter))))
        });
        Self { orders, done: Mutex::new(done) }
    }

    pub fn collect(&mut self) -> Option<(Mark, Drawn)> {
        self.done.get_mut().ok()?.try_recv().ok()
    }
}

/// A disc with two straight pixels across its middle, which a panel stretches.
fn disc(radius: f32) -> Drawn {
    let side = 2 * radius as u32 + 2;
    let coverage = |pixel: u32| {
        let from_centre = (Vec2::new((pixel % side) as f32, (pixel / side) as f32) + 0.5 - (radius + 1.0)).abs();
        ((radius + 0.5 - (from_centre - 1.0).max(Vec2::ZERO).length()).clamp(0.0, 1.0) * 255.0) as u8
    };
    (UVec2::splat(side), (0..side * side).map(coverage).collect(), Vec2::ZERO)
}
