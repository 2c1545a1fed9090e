//! Ticks and seconds.

/// The rate of the master clock.
pub const TICKS_PER_SECOND: u32 = 60;

/// The nearest whole number of ticks.
#[inline]
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

#[inline]
pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
