//! Headings, in degrees clockwise from up. The fast paths here match `libm` bit for bit.

use std::sync::LazyLock;

use glam::{DVec2, Vec2};

/// The unit vector of each whole degree, in both precisions.
static WHOLE_DEGREES: LazyLock<[(DVec2, Vec2); 361]> = LazyLock::new(|| {
    std::array::from_fn(|degree| (libm::sincos((degree as f64).to_radians()).into(), along_by_libm(degree as f64)))
});
/// An upper bound on how far a vector made from [`WHOLE_DEGREES`] is from `libm`'s, before rounding to `f32`.
const ERROR_BOUND: f64 = 1e-12;
const DEGREE: f64 = 1f64.to_radians();

#[cold]
fn along_by_libm(heading: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(heading.to_radians());
    let exact = |value: f64| if value.abs() < 1e-12 { 0.0 } else { value as f32 };
    Vec2::new(exact(sin), exact(cos))
}

/// The unit vector of a heading. Right angles are exact, so a shot fired up doesn't drift.
#[inline(always)]
pub fn heading_vector(heading: f64) -> Vec2 {
    if !(0.0..=360.0).contains(&heading) {
        return along_any(heading);
    }
    let (degree, rest) = split(heading);
    let (whole, rounded) = WHOLE_DEGREES[degree as usize];
    if rest == 0.0 { rounded } else { rotate_slightly(whole, rest).unwrap_or_else(|| along_by_libm(heading)) }
}

#[inline(never)]
fn along_any(heading: f64) -> Vec2 {
    let near = (heading.abs() <= 720.0).then(|| split(heading));
    let unit = near.and_then(|(degree, rest)| rotate_slightly(WHOLE_DEGREES[degree.rem_euclid(360) as usize].0, rest));
    unit.unwrap_or_else(|| along_by_libm(heading))
}

/// The nearest whole number, and the remainder.
#[inline(always)]
fn split(heading: f64) -> (i32, f64) {
    // Adding this leaves the nearest whole number in the lowest bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    ((heading + ROUNDER).to_bits() as i32, heading - (heading + ROUNDER - ROUNDER))
}

/// Rotates a vector by up to half a degree, with the first terms of the series for sine and cosine. Returns `None` if
/// the result might round differently from `libm`'s.
#[inline(always)]
fn rotate_slightly(whole: DVec2, rest: f64) -> Option<Vec2> {
    let square = rest * rest;
    let sine_term = whole.perp() * rest * (DEGREE - square * (DEGREE * DEGREE * DEGREE / 6.0));
    let cosine_term = whole * square * (DEGREE * DEGREE / 2.0 - square * (DEGREE * DEGREE * DEGREE * DEGREE / 24.0));
    let (low, high) = (
        (whole - ERROR_BOUND - (sine_term + cosine_term)).as_vec2(),
        (whole + ERROR_BOUND - (sine_term + cosine_term)).as_vec2(),
    );
    (low == high).then_some(low)
}

/// The heading of a vector.
pub fn heading_of(vector: Vec2) -> f64 {
    libm::atan2(f64::from(vector.x), f64::from(vector.y)).to_degrees()
}

/// The remainder of an angle divided by 360, keeping its sign.
#[inline]
fn remainder_360(angle: f64) -> f64 {
    match angle.abs() {
        ..360.0 => angle,
        size @ ..720.0 => (size - 360.0).copysign(angle),
        _ => libm::fmod(angle, 360.0),
    }
}

/// The signed turn from one heading to another. A tie is broken as in BulletML's reference library.
#[inline]
pub fn shortest_turn(from: f64, to: f64) -> f64 {
    shorter_way(remainder_360(to - from))
}

/// The smaller of a turn and the same less one circle. Past one and a half circles, that isn't the short way.
#[inline]
pub(crate) fn shorter_way(direct: f64) -> f64 {
    let other = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
    if direct.abs() < other.abs() { direct } else { other }
}

/// The same heading, from 0 to 360 inclusive.
#[inline]
pub(crate) fn normalize_heading(heading: f64) -> f64 {
    if (0.0..=360.0).contains(&heading) {
        return heading;
    }
    match remainder_360(heading) {
        0.0 if heading > 0.0 => 360.0,
        rest if rest < 0.0 => rest + 360.0,
        rest => rest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{fraction, mix};

    #[test]
    fn the_short_cuts_give_what_libm_does() {
        let random = (0..3_000_000).map(|seed| fraction(mix(seed)) * 1600.0 - 800.0);
        let offsets = [0.0, 1e-300, 1e-13, 5e-11, 1e-9, 1e-6, 1e-3];
        let near_halves = (-1600..=1600).flat_map(|half| {
            offsets.into_iter().flat_map(move |off| [-off, off].map(|off| f64::from(half) / 2.0 + off))
        });
        for heading in random.chain(near_halves).chain([-0.0, 1e9]) {
            let bits = |unit: Vec2| unit.to_array().map(f32::to_bits);
            assert_eq!(bits(heading_vector(heading)), bits(along_by_libm(heading)), "{heading}");
            assert_eq!(remainder_360(heading).to_bits(), libm::fmod(heading, 360.0).to_bits(), "{heading}");
        }
    }
}
