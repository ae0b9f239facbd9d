//! Cuts a solved board into compact cages that look the same after a half turn.

use super::Dice;
use super::patch::{around, extent, inner_edges, is_connected};
use super::symmetry::Symmetry;
use crate::rules::DigitSets;
use crate::{CellSet, DigitSet, Grid, Size};

/// How many cages are grown for one to be chosen.
const GROWN: usize = 6;

pub(super) struct Tiler<'a> {
    pub size: Size,
    pub solution: &'a Grid,
    /// The numbers of cells to choose from.
    pub areas: &'a [usize],
}

impl Tiler<'_> {
    /// Cages that cover `free`, which is symmetric. None if it leaves a cell over.
    pub fn tile(&self, mut free: CellSet, dice: &mut Dice) -> Option<Vec<CellSet>> {
        let mut cages = Vec::new();
        while !free.is_empty() {
            // The centre has to be in a cage that is its own twin, and a cell in a nook has the least choice.
            let urgency = |&cell: &CellSet| (self.twin(cell) != cell, (around(cell) & free).len());
            let seed = dice.shuffled(free.iter().map(CellSet::from)).into_iter().min_by_key(urgency)?;
            let first = dice.below(self.areas.len());
            let mut areas = self.areas.iter().cycle().skip(first).take(self.areas.len());
            let cage = areas.find_map(|&area| self.best_from(seed, area, free, dice))?;
            cages.extend(self.twins(cage));
            free -= cage | self.twin(cage);
        }
        cages.sort_by_key(|cage| cage.first());
        Some(cages)
    }

    fn best_from(&self, seed: CellSet, area: usize, free: CellSet, dice: &mut Dice) -> Option<CellSet> {
        let strands_nothing = |&cage: &CellSet| {
            let left = free - cage - self.twin(cage);
            (left - around(left)).is_empty()
        };
        let grown = (0..GROWN).filter_map(|_| self.grow(seed, area, free, dice));
        let fit = grown.filter(|&cage| self.is_fit(cage)).filter(strands_nothing);
        // A sum that can be made in few ways is a way into the puzzle.
        fit.min_by_key(|&cage| self.ways(cage) * self.ways(self.twin(cage)) * (2 * area - inner_edges(cage)))
    }

    fn grow(&self, mut cage: CellSet, area: usize, free: CellSet, dice: &mut Dice) -> Option<CellSet> {
        while cage.len() < area {
            let is_central = self.twin(cage) == cage;
            cage |= dice.pick(((around(cage) & free) - cage).iter())?;
            if is_central || !(cage & self.twin(cage)).is_empty() {
                cage |= self.twin(cage);
            }
        }
        Some(cage)
    }

    /// Whether a patch and its twin make good cages: compact, with no digit twice, and not every digit once.
    pub fn is_fit(&self, cage: CellSet) -> bool {
        let (height, width) = extent(cage);
        let is_compact =
            is_connected(cage) && height.max(width) <= 3 && (height * width < 9 || self.twin(cage) == cage);
        let has_no_repeat = |cage: CellSet| self.digits(cage).len() == cage.len();
        is_compact && cage.len() < self.size.get().min(6) && self.twins(cage).into_iter().all(has_no_repeat)
    }

    pub fn digits(&self, cage: CellSet) -> DigitSet {
        cage.iter().filter_map(|cell| self.solution.get(cell)).collect()
    }

    /// How many sets of digits have the sum of a cage.
    fn ways(&self, cage: CellSet) -> usize {
        let sets = DigitSets::of_size(cage.len()) & DigitSets::of_sum(self.digits(cage).sum());
        sets.iter().filter(|&set| (set - self.size.digits()).is_empty()).count()
    }

    pub fn twin(&self, cage: CellSet) -> CellSet {
        cage.iter().map(|cell| Symmetry::opposite(self.size, cell)).collect()
    }

    /// A cage and its twin, or only itself at the centre.
    pub fn twins(&self, cage: CellSet) -> Vec<CellSet> {
        let mut twins = vec![cage, self.twin(cage)];
        twins.dedup();
        twins
    }
}
