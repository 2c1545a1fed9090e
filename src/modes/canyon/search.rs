//! Searches for taps that fly a course.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use cloudbreak_content::Content;

use super::{CanyonFlight, CoursePhysics, Gate};

/// Ticks from one tap to the next, at the least: what a person can keep up.
pub(crate) const TAP_GAP: u32 = 9;
/// States that one search may try for each tick that it must fly.
const MAX_STATES_PER_TICK: usize = 400;

/// Where the plane's centre may be after a tick. The scroll doesn't depend on the taps, so these are known ahead.
struct Corridor {
    open: (f32, f32),
    /// Where a mover is.
    blocked: Option<(f32, f32)>,
    /// The plane taps when it sinks below this.
    tap_below: f32,
}

fn corridor(
    physics: &CoursePhysics,
    content: &Content,
    gates: &[Gate],
    flight: &CanyonFlight,
    margin: f32,
) -> Corridor {
    let (course, half) = (physics.course, physics.hitbox / 2.0 + margin);
    let ahead = |column| physics.column_x(column, flight) + course.cell.x / 2.0 - physics.x;
    let reach = course.trunk_width / 2.0 + half.x;
    let mut corridor =
        Corridor { open: (physics.row_y(course.ground_rows) + half.y, f32::MAX), blocked: None, tap_below: 0.0 };
    let Some(gate) = gates.get(gates.partition_point(|gate| ahead(gate.column) < -reach)) else { return corridor };
    let gap = (physics.row_y(gate.low) + half.y, physics.row_y(gate.high) - half.y);
    if ahead(gate.column) <= reach {
        corridor.open = gap;
    }
    let wanted = gate.ring.unwrap_or((gap.0 + gap.1) / 2.0) - physics.tap_height() / 2.0;
    corridor.tap_below = wanted.min(gap.1 - physics.tap_height()).max(gap.0 + 8.0);
    if let (Some(mover), Some(movers)) = (gate.mover, &course.movers) {
        let half = half + content.planes[movers.plane].hitbox / 2.0;
        let y = (ahead(mover.column).abs() <= half.x).then(|| mover.y(movers, physics, flight));
        corridor.blocked = y.map(|y| (y - half.y, y + half.y));
    }
    corridor
}

/// Whether to tap in each of the next `ticks`, so as to keep `margin` clear of everything.
///
/// A tap may come only every `tap_period` ticks.
pub(crate) fn find_taps(
    (physics, content, gates): (&CoursePhysics, &Content, &[Gate]),
    (start, ticks_since_tap): (CanyonFlight, u32),
    (ticks, tap_period): (usize, usize),
    margin: f32,
) -> Option<Vec<bool>> {
    let scroll = std::iter::successors(Some(start), |flight| Some(physics.step(*flight, false))).skip(1);
    let corridors: Vec<_> =
        scroll.take(ticks).map(|flight| corridor(physics, content, gates, &flight, margin)).collect();
    // Depth first, trying the likelier choice first. Each entry is a tick to fly.
    let mut open = vec![(0, start, ticks_since_tap, None)];
    let (mut taps, mut tried) = (Vec::new(), HashSet::new());
    while let Some((tick, flight, ticks_since_tap, forced)) =
        open.pop().filter(|_| tried.len() < ticks * MAX_STATES_PER_TICK)
    {
        taps.truncate(tick);
        let Some(corridor) = corridors.get(tick) else { return Some(taps) };
        let may_tap = ticks_since_tap >= TAP_GAP && tick % tap_period == 0;
        let tap = forced.unwrap_or(may_tap && flight.y < corridor.tap_below);
        if forced.is_none() && may_tap {
            open.push((tick, flight, ticks_since_tap, Some(!tap)));
        }
        let (next, ticks_since_tap) =
            (physics.step(flight, tap), if tap { 1 } else { (ticks_since_tap + 1).min(TAP_GAP) });
        let inside = |(low, high): (f32, f32)| (low..=high).contains(&next.y);
        if inside(corridor.open)
            && !corridor.blocked.is_some_and(inside)
            && tried.insert((tick, (next.y / 2.0) as i32, (next.climb / 10.0) as i32, ticks_since_tap))
        {
            taps.push(tap);
            open.push((tick + 1, next, ticks_since_tap, None));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::engine::setup::{RunOptions, Setup};
    use crate::modes::canyon::Canyon;
    use crate::modes::headless;
    use cloudbreak_patterns::fraction;

    /// Two and a half minutes.
    const TICKS: usize = 9000;

    fn setup(seed: u64) -> Setup {
        Setup::new(Arc::new(Content::built_in()), &RunOptions::new("canyon", seed)).unwrap()
    }

    fn gates(physics: &CoursePhysics, seed: u64) -> Vec<Gate> {
        let (mut generator, mut gates) = (rand_chacha::ChaCha8Rng::seed_from_u64(seed), Vec::new());
        while gates.len() < 200 {
            gates.push(Gate::after(gates.last(), physics, &mut || fraction(generator.next_u64())));
        }
        gates
    }

    #[test]
    fn a_thousand_courses_can_be_flown_well_into_the_top_speed() {
        let setup = setup(5);
        let physics = CoursePhysics::of(&setup).unwrap();
        let world = headless(&setup);
        let Canyon { flight: start, gates: laid, .. } = world.resource::<Canyon>();
        assert_eq!(
            format!("{laid:?}"),
            format!("{:?}", &gates(&physics, 5)[..laid.len()]),
            "these are the game's courses"
        );
        let end = (0..TICKS).fold(*start, |flight, _| physics.step(flight, false));
        assert!(end.distance() > 1.5 * f64::from(physics.course.ramp));
        for seed in 0..1000 {
            let gates = gates(&physics, seed);
            assert!(physics.column_x(gates[199].column, &end) > physics.x);
            let route = find_taps((&physics, &setup.content, &gates), (*start, TAP_GAP), (TICKS, 1), 2.0);
            assert!(route.is_some(), "seed {seed}");
        }
    }

    #[test]
    fn a_gap_out_of_reach_has_no_route() {
        let setup = setup(0);
        let physics = CoursePhysics::of(&setup).unwrap();
        let gate = |column, low| Gate { column, low, high: low + 4, ring: None, mover: None };
        let route = |gates: &[Gate]| {
            find_taps((&physics, &setup.content, gates), (CanyonFlight::default(), TAP_GAP), (400, 1), 2.0)
        };
        assert!(route(&[gate(10, 4), gate(12, 5)]).is_some());
        assert!(route(&[gate(10, 4), gate(12, 18)]).is_none());
    }
}
