//! Aligned exclusion: two or three cells cannot take digits that would empty a cell which sees them all. A
//! candidate that is part of no other combination goes.

use std::collections::BTreeMap;

use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Conclusion, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, Technique};
use crate::telling::{and, joined, or, say};
use crate::{Cell, CellSet, DigitSet};

/// Cells whose digits are tried together.
#[derive(Clone, Copy)]
struct Alignment {
    cells: CellSet,
    /// The cells that see them all, and have few enough candidates for them to empty.
    watchers: CellSet,
}

/// The exclusions on `size` cells.
pub fn find(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let (technique, tenths) = match size {
        2 => (Technique::AlignedPairExclusion, 62),
        _ => (Technique::AlignedTripleExclusion, 75),
    };
    let watchers = position.cells_with_up_to(size);
    let pool = position.empty() - position.cells_with(1);
    Alignment { cells: CellSet::EMPTY, watchers }.grow(position, pool, size, &mut |alignment, excluded| {
        let conclusion = Conclusion::Eliminate(excluded.into());
        let found =
            Finding::new(technique, tenths, conclusion, move |position| alignment.teach(position, excluded));
        finds.offer(found.of_length(2 * (alignment.cells | alignment.watchers).len()))
    })
}

impl Alignment {
    /// Adds `missing` more cells from `pool`, in every way, and visits each candidate that is excluded.
    fn grow(
        self,
        position: &Position,
        mut pool: CellSet,
        missing: usize,
        visit: &mut impl FnMut(Self, Candidate) -> Option<Enough>,
    ) -> Option<Enough> {
        if missing == 0 {
            return self.exclude(position, visit);
        }
        // One watcher alone makes a naked set or a wing, so each cell must be seen by two.
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for peers in self.watchers.iter().map(|watcher| position.peers(watcher)) {
            twice |= once & peers;
            once |= peers;
        }
        pool &= twice;
        pool.iter().find_map(|cell| {
            pool -= cell;
            let alignment = Self { cells: self.cells | cell, watchers: self.watchers & position.peers(cell) };
            alignment.grow(position, pool, missing - 1, visit)
        })
    }

    fn exclude(
        self,
        position: &Position,
        visit: &mut impl FnMut(Self, Candidate) -> Option<Enough>,
    ) -> Option<Enough> {
        let watched = position.digits_among(self.watchers);
        // A cell with a digit that nothing else here has can always take it, so it excludes nothing elsewhere.
        let is_free = |&cell: &Cell| {
            !(position.digits(cell) - watched - position.digits_among(self.cells & position.peers(cell)))
                .is_empty()
        };
        let free: CellSet = self.cells.iter().filter(is_free).collect();
        let suspects = if free.is_empty() { self.cells } else { free.only()?.into() };
        suspects.iter().find_map(|cell| {
            (position.digits(cell) & watched).iter().find_map(|digit| {
                let candidate = Candidate { cell, digit };
                let fits = &mut |digits: &[Candidate]| self.emptied(position, digits).is_none();
                // With no combination at all, it is a naked set that excludes it.
                let is_excluded = !self.any_combination(position, candidate, fits)
                    && self.any_combination(position, candidate, &mut |_| true);
                is_excluded.then(|| visit(self, candidate))?
            })
        })
    }

    /// Whether `test` passes for some way to fill the cells, with `first` among them and no digit repeated
    /// among peers.
    fn any_combination(
        self,
        position: &Position,
        first: Candidate,
        test: &mut impl FnMut(&[Candidate]) -> bool,
    ) -> bool {
        fill(position, self.cells - first.cell, &mut [first; 3], 1, test)
    }

    /// A watcher that `combination` leaves with no candidate.
    fn emptied(self, position: &Position, combination: &[Candidate]) -> Option<Cell> {
        let taken: DigitSet = combination.iter().map(|candidate| candidate.digit).collect();
        self.watchers.iter().find(|&watcher| (position.digits(watcher) - taken).is_empty())
    }

    fn teach(self, position: &Position, excluded: Candidate) -> Story {
        let (mut used, mut cases) = (self.cells - excluded.cell, BTreeMap::<_, Vec<_>>::new());
        self.any_combination(position, excluded, &mut |combination| {
            if let Some(watcher) = self.emptied(position, combination) {
                used |= watcher;
                cases.entry(watcher).or_default().push(and(combination[1..].to_vec()));
            }
            false
        });
        let Candidate { cell, digit } = excluded;
        let cases = cases.into_iter().map(|(watcher, combinations)| {
            let (digits, combinations) =
                (or(position.digits(watcher).iter()), joined(say!("list-alternatives"), combinations));
            say!("aligned-case", watcher, digits, cells = self.cells, combinations)
                .spilling("combinations", say!("aligned-also"))
        });
        let others = self.cells - cell;
        Story::new(say!("aligned-look", cells = self.cells), [say!("aligned", cell, digit, others)])
            .claim(position.candidates(DigitSet::ALL, others), [])
            .then(cases)
            .then([say!("aligned-none-left", gone = CandidateSet::from(excluded))])
            .pattern(position.candidates(DigitSet::ALL, used))
            .cells(excluded.cell)
            .bonds(position.rules(), [(self.cells, self.cells | used)])
    }
}

/// Gives each of `cells` a digit, after the first `count` of `chosen`, until `test` passes.
fn fill(
    position: &Position,
    cells: CellSet,
    chosen: &mut [Candidate; 3],
    count: usize,
    test: &mut impl FnMut(&[Candidate]) -> bool,
) -> bool {
    let Some(cell) = cells.first() else { return test(&chosen[..count]) };
    let seen = chosen[..count].iter().filter(|other| position.peers(cell).contains(other.cell));
    let digits = seen.fold(position.digits(cell), |digits, other| digits - other.digit);
    digits.iter().any(|digit| {
        chosen[count] = Candidate { cell, digit };
        fill(position, cells - cell, chosen, count + 1, test)
    })
}
