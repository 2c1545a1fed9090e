//! The wall clock. The simulation never reads it.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[cfg(test)]
thread_local! {
    /// Days by which a test has set this thread's clock ahead.
    pub(crate) static DAYS_AHEAD: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    let now = Timestamp::now().as_millisecond().try_into().unwrap_or(0);
    #[cfg(test)]
    let now = now + DAYS_AHEAD.get() * 86_400_000;
    now
}

/// The day in UTC of a time from [`now`].
pub(crate) fn day_of(milliseconds: u64) -> Date {
    in_utc(milliseconds).to_zoned(TimeZone::UTC).date()
}

pub(crate) fn today() -> Date {
    day_of(now())
}

/// As in 20261225, which is how a day is stored, and is its seed.
pub(crate) fn day_number(day: Date) -> u64 {
    day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64
}

/// Today's [`day_number`].
pub(crate) fn utc_date() -> u64 {
    day_number(today())
}

/// A time from [`now`], as a date in UTC to the millisecond.
pub(crate) fn in_utc(milliseconds: u64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds.min(i64::MAX as u64) as i64).unwrap_or_default()
}

/// A time from [`now`], in the player's own time zone.
pub(crate) fn in_local_zone(milliseconds: u64) -> jiff::civil::DateTime {
    // A page knows the zone's offset, so it needs no database of zones.
    #[cfg(target_family = "wasm")]
    let zone = jiff::tz::Offset::from_seconds(super::system::page::zone_offset(milliseconds as f64))
        .map_or(TimeZone::UTC, TimeZone::fixed);
    #[cfg(not(target_family = "wasm"))]
    let zone = TimeZone::system();
    in_utc(milliseconds).to_zoned(zone).datetime()
}

#[cfg(feature = "cli")]
pub(crate) struct Stopwatch(Instant);

#[cfg(feature = "cli")]
impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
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
