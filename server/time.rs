//! The server's time, and calendar dates.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use parking_lot::Mutex;
use serde::{Serialize, Serializer};

/// A moment, in RFC 3339 and UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, utoipa::ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        static CLOCK: Mutex<Option<Clock>> = Mutex::new(None);
        let mut clock = CLOCK.lock();
        let (system, running) = (Timestamp::now().as_microsecond(), START.elapsed().as_micros() as i64);
        Self(
            clock.get_or_insert(Clock { offset: system - running, doubt: None }).read(system, running) / 1000,
        )
    }

    /// Milliseconds since 1970.
    pub fn millis(self) -> u64 {
        self.0.max(0) as u64
    }

    pub fn plus(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }

    pub fn minus(self, duration: Duration) -> Self {
        Self(self.0 - duration.as_millis() as i64)
    }

    pub fn date(self) -> Date {
        self.civil().date()
    }

    /// In UTC, and in whole seconds.
    pub fn civil(self) -> DateTime {
        Offset::UTC.to_datetime(Self(self.0 - self.0.rem_euclid(1000)).timestamp())
    }

    fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:.3}", self.timestamp()))
    }
}

/// In microseconds: how far the system clock may be off without having jumped, and how long a jump must last.
const DRIFT: i64 = 1_000_000;
const SETTLING: i64 = 30_000_000;

/// Runs steadily, and goes over to the system clock only once a jump of that has lasted. So a clock that is set right
/// is followed, forwards or back, and one that jumps and returns changes nobody's time.
struct Clock {
    /// From the time that the process has run to the time of day.
    offset: i64,
    /// Another offset that the system clock has, and since when.
    doubt: Option<(i64, i64)>,
}

impl Clock {
    fn read(&mut self, system: i64, running: i64) -> i64 {
        let offset = system - running;
        let is_near = |other: i64| (offset - other).abs() <= DRIFT;
        match self.doubt {
            _ if is_near(self.offset) => (self.offset, self.doubt) = (self.offset.max(offset), None),
            Some((other, since)) if is_near(other) && running - since >= SETTLING => {
                (self.offset, self.doubt) = (offset, None)
            }
            Some((other, _)) if is_near(other) => {}
            _ => self.doubt = Some((offset, running)),
        }
        running + self.offset
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: i64 = 1_000_000;
    const JUMP: i64 = 40 * 24 * 60 * 60;

    /// The readings at each second of running, when the system clock is off by that many seconds.
    fn readings<const N: usize>(moments: [(i64, i64); N]) -> [i64; N] {
        let mut clock = Clock { offset: 0, doubt: None };
        moments.map(|(running, off)| clock.read((running + off) * SECOND, running * SECOND) / SECOND)
    }

    #[test]
    fn a_jump_that_comes_back_changes_nothing() {
        assert_eq!(
            readings([(1, 0), (2, JUMP), (20, JUMP), (21, 0), (60, -JUMP), (61, 0)]),
            [1, 2, 20, 21, 60, 61]
        );
    }

    #[test]
    fn a_jump_that_lasts_is_followed_and_so_is_the_way_back() {
        assert_eq!(readings([(1, JUMP), (31, JUMP), (40, 0), (70, 0)]), [1, JUMP + 31, JUMP + 40, 70]);
    }
}
