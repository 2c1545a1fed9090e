//! Moves a block of straight enemy shots with SIMD, and picks those that may be inside a circle or outside the limits.

use bevy::math::Vec2;
use bytemuck::cast;
use cloudbreak_patterns::seconds;
use wide::{f32x4, i8x16, i16x8, i32x4, u16x8};

use crate::engine::objects::{Place, Velocity};

pub(super) const BLOCK: usize = 64;

/// Tests positions truncated to whole units, since four of those fit in a vector. So it picks a few too many.
pub(super) struct ShotCuller {
    centre: i16x8,
    radius_squared: i32x4,
    /// The farthest whole position from the field's centre that is certainly inside the limits.
    inside: i16x8,
    longest: f32x4,
}

impl ShotCuller {
    pub fn new((centre, radius): (Vec2, f32), limit: Vec2) -> Self {
        let four = |pair: Vec2| cast([[pair.x as i16, pair.y as i16]; 4]);
        // Truncating moves a position by under a unit on each axis, and rounding moves the centre by half a unit.
        let radius_squared = i32x4::splat(((radius + 2.2) * (radius + 2.2)) as i32);
        Self { centre: four(centre.round()), radius_squared, inside: four(limit - 1.0), longest: f32x4::ZERO }
    }

    /// The longest distance along one axis that any shot has moved in a tick.
    pub fn longest(&self) -> f32 {
        self.longest.to_array().into_iter().fold(0.0, f32::max)
    }

    /// [`fly_straight`](cloudbreak_patterns::fly_straight) for two shots. SIMD lanes round exactly as scalars do.
    #[inline(always)]
    fn fly_two(&mut self, [a, b]: &mut [Place; 2], [one, other]: &[Velocity; 2]) -> i32x4 {
        let delta = f32x4::from_array([one.0.x, one.0.y, other.0.x, other.0.y]) * seconds(1);
        let to = f32x4::from_array([a.at.x, a.at.y, b.at.x, b.at.y]) + delta;
        [a.at, b.at] = cast::<_, [[f32; 2]; 2]>(to).map(Vec2::from);
        self.longest = self.longest.fast_max(delta.abs());
        to.fast_trunc_int()
    }

    /// Returns a SIMD lane for each shot, which is zero unless it is picked.
    #[inline(always)]
    fn fly_four(&mut self, places: &mut [Place; 4], velocities: &[Velocity; 4]) -> i32x4 {
        let (places, velocities) = (places.as_chunks_mut().0, velocities.as_chunks().0);
        let whole = [self.fly_two(&mut places[0], &velocities[0]), self.fly_two(&mut places[1], &velocities[1])];
        let whole = i16x8::from_i32x8_saturate(cast(whole));
        let beyond = cast::<_, u16x8>(whole + self.inside).saturating_sub(cast(self.inside + self.inside));
        let offset = whole - self.centre;
        offset.dot(offset).simd_lt(self.radius_squared) | cast::<_, i32x4>(beyond)
    }

    #[inline(always)]
    fn fly_eight(&mut self, places: &mut [Place; 8], velocities: &[Velocity; 8]) -> i16x8 {
        let (places, velocities) = (places.as_chunks_mut().0, velocities.as_chunks().0);
        let picked = [self.fly_four(&mut places[0], &velocities[0]), self.fly_four(&mut places[1], &velocities[1])];
        i16x8::from_i32x8_saturate(cast(picked))
    }

    /// Moves the shots by a tick, and returns a bit mask of those that are picked.
    #[inline(always)]
    pub fn fly(&mut self, places: &mut [Place; BLOCK], velocities: &[Velocity; BLOCK]) -> u64 {
        let mut passed = 0;
        for (places, velocities) in places.as_chunks_mut::<16>().0.iter_mut().zip(velocities.as_chunks::<16>().0) {
            let (places, velocities) = (places.as_chunks_mut().0, velocities.as_chunks().0);
            let picked =
                [self.fly_eight(&mut places[0], &velocities[0]), self.fly_eight(&mut places[1], &velocities[1])];
            let bits = i8x16::from_i16x16_saturate(cast(picked)).simd_eq(i8x16::ZERO).to_bitmask();
            passed = passed >> 16 | u64::from(bits) << 48;
        }
        !passed
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use cloudbreak_patterns::heading_vector;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_picks_all_that_are_near_or_outside_and_only_just_more(
            (x, y, radius) in (-240f32..240.0, -360f32..360.0, 0f32..200.0),
            (across, up) in (120f32..1500.0, 120f32..1500.0),
            shots in prop::collection::vec((0..4, 0f64..360.0, -6f32..6.0, 0f32..900.0), BLOCK),
        ) {
            let (centre, limit) = (Vec2::new(x, y), Vec2::new(across, up));
            let velocities = std::array::from_fn(|row| Velocity(heading_vector(shots[row].1 * 7.0) * shots[row].3));
            let before: [_; BLOCK] = std::array::from_fn(|row| {
                let (direction, off) = (heading_vector(shots[row].1), shots[row].2);
                let at = match shots[row].0 {
                    0 => centre + direction * (radius + off),
                    1 => direction / (direction.abs() / (limit + off)).max_element(),
                    2 => direction * libm::powf(10.0, off + 6.0),
                    _ => direction * limit * off / 6.0,
                };
                Place { at: at - velocities[row].0 * seconds(1) }
            });
            let (mut culler, mut places) = (ShotCuller::new((centre, radius), limit), before);
            let picked = culler.fly(&mut places, &velocities);
            for (row, Place { at }) in places.into_iter().enumerate() {
                prop_assert_eq!(at, cloudbreak_patterns::fly_straight(before[row].at, velocities[row].0, 1));
                let within = |near: f32, edge: f32| at.distance(centre) < radius + near || at.abs().cmpgt(limit - edge).any();
                let is_picked = picked >> row & 1 == 1;
                prop_assert!(if is_picked { within(4.4, 1.0) } else { !within(0.0, 0.0) }, "{at}");
            }
            let steps = velocities.iter().map(|velocity| (velocity.0 * seconds(1)).abs().max_element());
            prop_assert_eq!(culler.longest(), steps.fold(0.0, f32::max));
        }
    }
}
