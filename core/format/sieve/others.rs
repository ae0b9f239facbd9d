//! What the sieve remembers of the puzzles with other sizes and rules, to judge what stands round them.

use crate::format::error::ReadError;
use crate::format::report::Ruled;
use crate::{Grid, Rules, Size, Variant};

#[derive(Default)]
pub(super) struct Others {
    /// A small board, which a map of regions may follow.
    pub waiting: Option<Ruled>,
    /// The givens and the rules of the latest one.
    pub latest: Option<(Grid, Rules)>,
    /// From the first map on, any givens may have one.
    pub has_maps: bool,
    /// After a fault, rows may be out of step with their boards.
    pub has_faults: bool,
    /// The text names a variant, and no small board has been told so yet.
    pub is_named: bool,
    /// Some givens came without rules.
    pub has_plain: bool,
    /// A text about a variant's rules is refused only if it has such givens, or no puzzle.
    pub refusal: Option<ReadError>,
    /// Links and seeds that hold no puzzle. They are worth a remark once another does.
    pub pointers: Vec<ReadError>,
}

impl Others {
    /// Whether a grid is the solution of the latest one.
    #[inline]
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        self.latest.as_ref().is_some_and(|(givens, rules)| {
            let has_givens = || givens.filled().iter().all(|cell| givens.get(cell) == grid.get(cell));
            grid.filled() == rules.cells()
                && grid != givens
                && has_givens()
                && rules.conflicts(grid).is_empty()
        })
    }

    /// Whether the latest one is a plain board of a size.
    pub fn is_list_of(&self, size: Size) -> bool {
        self.latest
            .as_ref()
            .is_some_and(|(_, rules)| (rules.variant(), rules.size()) == (Variant::Classic, size))
    }

    /// Notes givens that came without rules, and refuses them if the text has rules that were not read.
    #[inline]
    pub fn see_plain(&mut self) -> Result<(), ReadError> {
        self.has_plain = true;
        self.refusal.as_ref().map_or(Ok(()), |refusal| Err(refusal.clone()))
    }
}
