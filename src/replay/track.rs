//! A run's controls, one per tick. Clones share all but the last page, so saving a long run doesn't stall a frame.

use std::sync::Arc;

use crate::engine::objects::SeatControls;

const PAGE: usize = 512;

/// Every page but the last is full, and none is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ControlTrack(Vec<Arc<Vec<SeatControls>>>);

impl ControlTrack {
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * PAGE + last.len())
    }

    pub fn get(&self, tick: usize) -> Option<SeatControls> {
        self.0.get(tick / PAGE)?.get(tick % PAGE).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = &SeatControls> {
        self.0.iter().flat_map(|page| page.iter())
    }

    pub fn push(&mut self, seats: SeatControls) {
        match self.0.last_mut().filter(|last| last.len() < PAGE) {
            Some(last) => {
                // A copy has no spare room, and doubling it would leave a full page with some.
                let page = Arc::make_mut(last);
                page.reserve_exact(PAGE - page.len());
                page.push(seats);
            }
            None => self.0.push(Arc::new(vec![seats])),
        }
    }

    pub fn truncate(&mut self, ticks: usize) {
        self.0.truncate(ticks.div_ceil(PAGE));
        if let Some(page) = self.0.get_mut(ticks / PAGE).filter(|page| page.len() > ticks % PAGE) {
            Arc::make_mut(page).truncate(ticks % PAGE);
        }
    }
}

impl FromIterator<SeatControls> for ControlTrack {
    fn from_iter<T: IntoIterator<Item = SeatControls>>(ticks: T) -> Self {
        let mut track = Self::default();
        ticks.into_iter().for_each(|seats| track.push(seats));
        track
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::objects::Controls;

    #[test]
    fn a_cut_copy_is_the_start_of_the_original_and_leaves_it_whole() {
        let seats = |tick: usize| [Controls { goal: Some([tick as i16, 0]), ..Controls::default() }; 2];
        let whole: ControlTrack = (0..1500).map(seats).collect();
        for ticks in [0, 1, PAGE - 1, PAGE, PAGE + 1, 1500] {
            let mut cut = whole.clone();
            cut.truncate(ticks);
            assert_eq!(cut, (0..ticks).map(seats).collect());
            assert_eq!((cut.len(), cut.get(ticks), whole.get(1499)), (ticks, None, Some(seats(1499))));
        }
    }
}
