//! A board part way through: its values, and its candidates both by cell and by digit.

mod blocks;
mod candidate;
mod conclusion;
mod leftovers;
mod survey;

use std::rc::Rc;

pub(crate) use blocks::SumCage;
pub use candidate::Candidate;
pub(crate) use candidate::{CandidateSet, alike};
pub(crate) use conclusion::Conclusion;
pub(crate) use leftovers::Leftover;
pub(crate) use survey::Survey;

use crate::grid::Area;
use crate::rules::Candidates;
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Rules, SavedPosition};

/// What the techniques look at. It never holds the solution.
#[derive(Clone)]
pub(crate) struct Position<'a> {
    rules: &'a Rules,
    survey: Rc<Survey>,
    values: Grid,
    givens: CellSet,
    empty: CellSet,
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
}

impl<'a> Position<'a> {
    pub fn new(rules: &'a Rules, values: &Grid) -> Self {
        let by_cell = rules.candidates(values);
        let mut by_digit = CandidateSet::default();
        for cell in Cell::all() {
            by_cell[cell].iter().for_each(|digit| by_digit.add(digit, cell.into()));
        }
        let (survey, empty) = (Rc::new(Survey::of(rules)), rules.cells() - values.filled());
        Self { rules, survey, values: *values, givens: values.filled(), empty, by_cell, by_digit }
    }

    /// Where a puzzle was left.
    pub fn resumed(rules: &'a Rules, givens: &Grid, saved: &SavedPosition) -> Self {
        Self::new(rules, &saved.values).with_givens(givens.filled()).without(&saved.struck)
    }

    /// Says which of its values the puzzle gave. Without this, all that it started with count as given.
    pub fn with_givens(self, givens: CellSet) -> Self {
        Self { givens, ..self }
    }

    /// Takes away the digits that a player has struck.
    pub fn without(mut self, struck: &[DigitSet; 81]) -> Self {
        for cell in self.empty.iter() {
            struck[cell].iter().for_each(|digit| self.eliminate(digit, cell.into()));
        }
        self
    }

    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// Whether the techniques for clues have anything to look at.
    pub fn has_clues(&self) -> bool {
        !(self.rules.constraints().is_empty() && self.survey.cuts.is_empty())
    }

    /// The cells that cannot hold the same digit as `cell`.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers(cell)
    }

    /// What a cell may hold, as a constraint takes it: a filled cell has just its own digit.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.values.get(cell).map_or(self.by_cell[cell], DigitSet::from)
    }

    pub fn possibilities(&self) -> Candidates {
        std::array::from_fn(|at| self.possible(Cell::at(at)))
    }

    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The cells with no value.
    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The cells with a value that is no given.
    pub fn entered(&self) -> CellSet {
        self.rules.cells() - self.empty - self.givens
    }

    /// The candidates of a cell.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The candidates that `cells` have between them.
    pub fn digits_among(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.by_cell[cell])
    }

    /// The cells that have `digit` as a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit.places(digit)
    }

    pub fn places_in(&self, digit: Digit, house: Area) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The cells with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty.iter().filter(|&cell| self.by_cell[cell].len() == count).collect()
    }

    /// The cells with from two to `most` candidates.
    pub fn cells_with_up_to(&self, most: usize) -> CellSet {
        self.empty.iter().filter(|&cell| (2..=most).contains(&self.by_cell[cell].len())).collect()
    }

    /// Those of `digits` that are candidates in `cells`.
    pub fn candidates(&self, digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> CandidateSet {
        let (mut candidates, cells) = (CandidateSet::default(), cells.into());
        digits.into().iter().for_each(|digit| candidates.add(digit, self.places(digit) & cells));
        candidates
    }

    /// Those of `set` that are candidates.
    pub fn among(&self, set: CandidateSet) -> CandidateSet {
        set & self.by_digit
    }

    /// What goes if one of `cells` holds `digit`: that digit, from each cell that sees them all.
    pub fn seeing(&self, digit: Digit, cells: CellSet) -> CandidateSet {
        CandidateSet::of(digit, self.places(digit) & self.rules.seeing_all(cells))
    }

    /// What goes if `cells` hold each of `digits`: each digit, from the cells that see all its places among them.
    pub fn seeing_each(&self, digits: DigitSet, cells: CellSet) -> CandidateSet {
        let mut gone = CandidateSet::default();
        for (digit, places) in digits.iter().map(|digit| (digit, self.places(digit))) {
            gone.add(digit, places & self.rules.seeing_all(places & cells));
        }
        gone
    }

    pub fn apply(&mut self, conclusion: &Conclusion) {
        match *conclusion {
            Conclusion::Place(Candidate { cell, digit }) => {
                self.values.set(cell, Some(digit));
                self.empty -= cell;
                self.by_cell[cell].iter().for_each(|other| self.eliminate(other, cell.into()));
                self.eliminate(digit, self.peers(cell));
            }
            Conclusion::Eliminate(candidates) => {
                Digit::all().for_each(|digit| self.eliminate(digit, candidates.places(digit)));
            }
        }
    }

    pub fn eliminate(&mut self, digit: Digit, cells: CellSet) {
        for cell in (cells & self.places(digit)).iter() {
            self.by_cell[cell] -= digit;
        }
        self.by_digit.remove(digit, cells);
    }
}
