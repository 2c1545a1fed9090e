//! The wall clock. The simulation never reads it.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// Today in UTC, as in 20261225.
pub(crate) fn utc_date() -> u64 {
    Timestamp::now().strftime("%Y%m%d").to_string().parse().unwrap_or(0)
}

/// A time from [`now`], as a date in UTC to the millisecond.
pub(crate) fn in_utc(milliseconds: u64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds.min(i64::MAX as u64) as i64).unwrap_or_default()
}

/// A time from [`now`], in the player's own time zone, to the minute.
pub(crate) fn in_local_zone(milliseconds: u64) -> String {
    // A page knows the zone's offset, so it needs no database of zones.
    #[cfg(target_family = "wasm")]
    let zone = jiff::tz::Offset::from_seconds(super::system::page::zone_offset(milliseconds as f64))
        .map_or(TimeZone::UTC, TimeZone::fixed);
    #[cfg(not(target_family = "wasm"))]
    let zone = TimeZone::system();
    in_utc(milliseconds).to_zoned(zone).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Holds frames to a rate.
#[derive(Default)]
pub(crate) struct FrameLimiter {
    next_frame: Option<Instant>,
}

impl FrameLimiter {
    /// Waits until the next frame is due, at `rate` frames a second.
    pub fn wait(&mut self, rate: u32) {
        let now = Instant::now();
        let start = self.next_frame.filter(|due| *due > now).unwrap_or(now);
        std::thread::sleep(start - now);
        self.next_frame = Some(start + Duration::from_secs(1) / rate);
    }
}
