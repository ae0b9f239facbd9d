//! Bounds the memory and the work of the puzzles with other rules that a reader holds at once.

use super::error::{Cause, ReadError};
use super::ruled::{MAX_SOURCE_KIB, Opened};
use crate::rules::{Kind, Rule, Shape};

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
        self.spent += opened.map_or(MAX_SOURCE_KIB << 10, |opened| weight(opened).max(LEAST));
        if self.spent <= self.mib << 20 {
            return Ok(());
        }
        let (mib, most) = (self.mib, (self.mib << 20) / LEAST);
        Err(Cause::Limit(format!(
            "{most} puzzles of other sizes or rules at once, or {mib} MiB for their rules"
        ))
        .at(line))
    }
}

/// No less than the bytes that its rules take once they are built.
fn weight(opened: &Opened) -> usize {
    let (rules, description) = (opened.puzzle.rules(), opened.puzzle.rules().description());
    let of_rule = |rule: &Rule| match rule.shape() {
        Shape::Everywhere(_) => 4 << 10,
        shape => 128 + 64 * shape.cells().len(),
    };
    let constraints =
        rules.constraints().iter().map(|each| match (&each.kind, description.rules[each.rule].shape()) {
            (Kind::Cases(_), Shape::Outside(_)) => 24 << 10,
            (Kind::Cases(_), _) => 2 << 10,
            _ => 256 + 32 * each.cells.len(),
        });
    let words = description.text.as_ref().map_or(0, String::len) + 256 * description.drawings.len();
    (8 << 10)
        + opened.unpacked
        + words
        + description.rules.iter().map(of_rule).chain(constraints).sum::<usize>()
}
