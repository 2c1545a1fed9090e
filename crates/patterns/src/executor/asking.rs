//! Turns steps into requests to the game.

use glam::Vec2;

use super::TaskExecutor;
use crate::glide::Glide;
use crate::heading::heading_vector;
use crate::program::{self, Ask};
use crate::request::{Launch, Request, Sign, SignShape};
use crate::steering::Way;
use crate::surroundings::Signal;

/// Keeps a computed place or size to what a constant one may be.
const MAX_DISTANCE: f32 = 10_000.0;
const MAX_SIGN_TICKS: u32 = 3600;

fn within_reach(vector: Vec2) -> Vec2 {
    vector.clamp(Vec2::splat(-MAX_DISTANCE), Vec2::splat(MAX_DISTANCE))
}

impl TaskExecutor<'_> {
    #[inline(never)]
    pub fn ask(&mut self, step: &Ask) {
        let (owner, around) = (self.shared.owner, self.context.surroundings);
        let request = match step {
            Ask::Signal { name, everyone } => {
                Request::Signal(Signal { name: name.clone(), group: (!everyone).then_some(owner.group) })
            }
            Ask::Move { to: [x, y], over, ease } => {
                let plane = around.plane(owner.group).filter(|_| !owner.is_shot);
                let from = plane.map_or(self.context.at, |plane| plane.at);
                let x = x.as_ref().map_or(from.x, |x| around.centre.x + self.angle(x) as f32);
                let y = y.as_ref().map_or(from.y, |y| around.centre.y + self.value(y) as f32);
                let glide = Glide { to: within_reach(Vec2::new(x, y)), ticks: self.ticks(over).max(1), ease: *ease };
                if owner.is_shot {
                    return self.guide(Way::Glide(glide), glide.ticks);
                }
                Request::Move(glide)
            }
            Ask::Fly(path) => Request::Fly(*path),
            Ask::Launch(launch) => Request::Launch(self.launch(launch)),
            Ask::Sound(name) => Request::Sound(name.clone()),
            Ask::Show { shape, at, size, lasts, tint } => Request::Show(Sign {
                shape: *shape,
                at: at.as_ref().map_or(self.context.at, |at| within_reach(self.place(at))),
                size: match within_reach(self.offset(size)).abs() {
                    size if *shape == SignShape::Box => size,
                    size => Vec2::splat(size.x),
                },
                ticks: self.ticks(lasts).clamp(1, MAX_SIGN_TICKS),
                tint: *tint,
            }),
            Ask::Warn(text) => Request::Warn(text.clone()),
        };
        self.shared.requests.push(request);
    }

    fn launch(&mut self, launch: &program::Launch) -> Launch {
        Launch {
            step: launch.step,
            plane: launch.plane,
            at: self.context.at + within_reach(self.offset(&launch.offset)),
            path: launch.path,
            direction: heading_vector(self.next_direction(&launch.direction)),
            speed: launch.speed.as_ref().map(|speed| (self.value(speed) as f32).clamp(-MAX_DISTANCE, MAX_DISTANCE)),
            gun: launch.gun,
            mirrored: launch.mirror != (self.shared.mirror_sign < 0.0),
        }
    }
}
