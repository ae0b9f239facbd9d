//! Bounds the memory and the work of the puzzles with other rules that a reader holds at once.

use super::error::{Cause, ReadError};
use super::ruled::{MAX_SOURCE_KIB, Opened};
use crate::telling::say;

/// The least that a puzzle counts for, which makes the limit one of 1,024 puzzles too.
const LEAST: usize = 24 << 10;

pub(super) struct Allowance {
    mib: usize,
    pub spent: usize,
}

/// For what one piece of a stream completes, which is a whole document if it is the last.
impl Default for Allowance {
    fn default() -> Self {
        Self { mib: 1024, spent: 0 }
    }
}

impl Allowance {
    pub const WHOLE_TEXT: Self = Self { mib: 24, spent: 0 };

    /// A puzzle that could not be read counts for the most that may have been unpacked to find that out.
    pub fn charge(&mut self, opened: Option<&Opened>, line: usize) -> Result<(), ReadError> {
        self.spent += opened.map_or(MAX_SOURCE_KIB << 10, |opened| {
            LEAST.max(opened.unpacked + opened.puzzle.rules().weight())
        });
        if self.spent <= self.mib << 20 {
            return Ok(());
        }
        let (mib, most) = (self.mib, (self.mib << 20) / LEAST);
        Err(Cause::Limit(say!("limit-other-puzzles", most, mib)).at(line))
    }
}
