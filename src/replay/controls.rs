//! Controls as bytes that compress well: a stream of flags, and a stream of changes for each axis.

use serde::{Deserialize, Serialize};

use crate::engine::objects::Controls;

const HAS_GOAL: u8 = 0x80;
const NEW_STICK: u8 = 0x40;
const BUTTONS: u8 = Controls::TAP | Controls::FOCUS | Controls::INVULNERABLE | Controls::AUTO_BREAK;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Streams {
    /// One a tick: the buttons, and which of the streams below have an entry.
    pub flags: Vec<u8>,
    /// Each goal's difference from the last.
    goals: [Vec<i16>; 2],
    sticks: Vec<[i8; 2]>,
}

impl Streams {
    pub fn pack(controls: impl Iterator<Item = Controls>) -> Self {
        let (mut streams, mut last_goal, mut last_stick) = (Self::default(), [0i16; 2], [0; 2]);
        for Controls { goal, stick, mut buttons } in controls {
            if let Some(goal) = goal {
                buttons |= HAS_GOAL;
                (0..2).for_each(|axis| streams.goals[axis].push(goal[axis].wrapping_sub(last_goal[axis])));
                last_goal = goal;
            }
            if std::mem::replace(&mut last_stick, stick) != stick {
                buttons |= NEW_STICK;
                streams.sticks.push(stick.map(|axis| axis as i8));
            }
            streams.flags.push(buttons);
        }
        streams
    }

    /// Nothing if the streams don't fit together, or ask for what no device can.
    pub fn unpack(self) -> Option<Vec<Controls>> {
        let ([xs, ys], mut sticks) = (self.goals, self.sticks.into_iter());
        let (mut goals, mut goal, mut stick) = (xs.into_iter().zip(ys), [0i16; 2], [0; 2]);
        let tick = |flags: u8| {
            if flags & HAS_GOAL != 0 {
                let (x, y) = goals.next()?;
                goal = [goal[0].wrapping_add(x), goal[1].wrapping_add(y)];
            }
            if flags & NEW_STICK != 0 {
                stick = sticks.next()?.map(i32::from);
            }
            let possible = flags & !(HAS_GOAL | NEW_STICK | BUTTONS) == 0
                && stick[0].pow(2) + stick[1].pow(2) <= (Controls::FULL + 1).pow(2);
            possible.then_some(Controls {
                goal: (flags & HAS_GOAL != 0).then_some(goal),
                stick,
                buttons: flags & BUTTONS,
            })
        };
        self.flags.into_iter().map(tick).collect()
    }
}
