//! A server's own backups: what they are called, when one is due, and which are kept.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::time::Duration;

use jiff::civil::DateTime;

use crate::time::Time;

const STAMP: &str = "%Y-%m-%d-%H%M%S";
const RETRY: Duration = Duration::from_secs(60 * 60);

/// The names of one database's copies. The tag tells them from every other file, another database's copies too.
pub struct Series {
    tag: String,
}

impl Series {
    /// `database` is its whole path.
    pub fn of(database: &[u8]) -> Self {
        Self { tag: format!("{:08x}", crc32fast::hash(database)) }
    }

    pub fn name(&self, at: DateTime) -> String {
        format!("ninefold-{}-{}.db", at.strftime(STAMP), self.tag)
    }

    /// The one file of this kind that is no backup, such as the `partial` one.
    pub fn other(&self, kind: &str) -> String {
        format!("ninefold-{}.{kind}", self.tag)
    }

    /// When the copy with this name was made, if it is one of these.
    pub fn time_of(&self, name: &str) -> Option<DateTime> {
        let (stamp, _) = name.strip_prefix("ninefold-")?.rsplit_once('-')?;
        DateTime::strptime(STAMP, stamp).ok().filter(|at| self.name(*at) == name)
    }
}

/// The copies that may go now that `newest` is made. That one stays, and so does the first of each of the last `days`
/// days that have any: so however often a server starts, it only replaces the copy of its last start. What is dated
/// after `newest` stays too, since one of the two clocks was wrong.
pub fn surplus(mut copies: Vec<DateTime>, newest: DateTime, days: NonZeroU16) -> Vec<DateTime> {
    copies.retain(|at| *at <= newest);
    copies.sort();
    let firsts: BTreeMap<_, _> = copies.iter().rev().map(|at| (at.date(), *at)).collect();
    let kept: Vec<_> = firsts.into_values().rev().take(days.get().into()).chain([newest]).collect();
    copies.retain(|at| !kept.contains(at));
    copies
}

/// The last try at a backup.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub at: Time,
    pub has_failed: bool,
}

impl Attempt {
    /// One is due on each new day, in UTC, and an hour after a failure.
    pub fn is_next_due(self, now: Time) -> bool {
        now.date() != self.at.date() || self.has_failed && now >= self.at.plus(RETRY)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::datetime;

    use super::*;

    fn at((day, hour): (i8, i8)) -> DateTime {
        datetime(2027, 3, day, hour, 0, 0, 0)
    }

    /// What is left once a copy has been made at each of these days and hours.
    fn left_of(moments: &[(i8, i8)], days: u16) -> Vec<(i8, i8)> {
        let mut copies = Vec::new();
        for newest in moments.iter().copied().map(at) {
            copies.push(newest);
            let gone = surplus(copies.clone(), newest, days.try_into().unwrap());
            copies.retain(|copy| !gone.contains(copy));
        }
        copies.iter().map(|copy| (copy.day(), copy.hour())).collect()
    }

    #[test]
    fn the_last_days_that_have_a_copy_are_kept() {
        assert_eq!(left_of(&[(1, 0), (2, 0), (3, 0), (20, 0)], 3), [(2, 0), (3, 0), (20, 0)]);
    }

    #[test]
    fn restarts_replace_only_each_other() {
        assert_eq!(left_of(&[(1, 0), (2, 0), (2, 5), (2, 6), (2, 7)], 2), [(1, 0), (2, 0), (2, 7)]);
    }

    #[test]
    fn a_clock_that_is_behind_costs_no_later_copy() {
        assert_eq!(
            left_of(&[(20, 0), (21, 0), (1, 0), (2, 0), (3, 0)], 2),
            [(20, 0), (21, 0), (2, 0), (3, 0)]
        );
    }

    #[test]
    fn only_its_own_names_are_recognised() {
        let (ours, theirs) = (Series::of(b"/a/ninefold.db"), Series::of(b"/b/ninefold.db"));
        let name = ours.name(at((1, 2)));
        assert_eq!(ours.time_of(&name), Some(at((1, 2))));
        for other in [
            theirs.name(at((1, 2))),
            format!("{name}-wal"),
            name.replace("-03-", "-3-"),
            ours.other("partial"),
        ] {
            assert_eq!(ours.time_of(&other), None, "{other}");
        }
    }

    #[test]
    fn one_is_due_each_day_and_an_hour_after_a_failure() {
        let hour = |hours: i64| Time(hours * 60 * 60 * 1000);
        let due =
            |has_failed| [3, 4, 23, 24].map(|now| Attempt { at: hour(3), has_failed }.is_next_due(hour(now)));
        assert_eq!((due(false), due(true)), ([false, false, false, true], [false, true, true, true]));
    }
}
