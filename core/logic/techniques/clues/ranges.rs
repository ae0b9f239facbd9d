//! The least and the most that the other cells of a sum can come to, and the range that this leaves for each.

use super::equation::{Source, expression};
use super::sums::MOST_TOLD;
use super::{Deduction, Lens};
use crate::logic::position::{CandidateSet, Position};
use crate::rules::{Candidates, Sum};
use crate::telling::{Phrase, and, say};
use crate::{Cell, CellSet, Digit, DigitSet};

pub fn range(position: &Position, index: usize, lens: Lens, most: usize) -> Option<Deduction> {
    let source = Source::Clue(index);
    // Without notes, the combinations of cells that all differ say all that their range does.
    let rest = source.rest(position, 2..=most).filter(|rest| lens.is_noted() || rest.parts.len() > 1)?;
    let ranges = Ranges { open: lens.of(position, source.cells(position)), rest };
    let mut kept = [DigitSet::EMPTY; 81];
    for (cell, weight) in ranges.rest.terms() {
        let range = ranges.limit(cell, weight, true)..=ranges.limit(cell, weight, false);
        kept[cell] = Digit::all().filter(|digit| range.contains(&digit.number())).collect();
    }
    Deduction::keeping(
        position,
        lens,
        ranges.rest.cells(),
        |cell| kept[cell],
        move |position, gone| source.introduce(position).then(ranges.tell(position, lens, gone)),
    )
}

struct Ranges {
    rest: Sum,
    open: Candidates,
}

impl Ranges {
    /// The least or the most that cells which all differ add up to.
    fn extreme(&self, cells: CellSet, least: bool) -> i32 {
        let end = |digits: DigitSet| if least { digits.first() } else { digits.last() };
        let mut left = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.open[cell]);
        let (mut each, mut differing) = (0, 0);
        for (own, next) in cells.iter().filter_map(|cell| {
            let next = end(left)?;
            left -= next;
            Some((end(self.open[cell])?, next))
        }) {
            (each, differing) = (each + own.number(), differing + next.number());
        }
        if least { each.max(differing) } else { each.min(differing) }
    }

    /// The least or the most that the side with this `sign` comes to, without `cell`.
    fn side(&self, sign: i32, cell: Cell, least: bool) -> i32 {
        let parts = self.rest.parts.iter().filter(|part| part.weight.signum() == sign);
        parts.map(|part| part.weight.abs() * self.extreme(part.cells - cell, least)).sum()
    }

    /// The least or the most that `cell` can be.
    fn limit(&self, cell: Cell, weight: i32, least: bool) -> i32 {
        let (sign, size) = (weight.signum(), weight.abs());
        let room = sign * self.rest.total + self.side(-sign, cell, least) - self.side(sign, cell, !least);
        (room + if least { size - 1 } else { 0 }).div_euclid(size)
    }

    fn tell(&self, position: &Position, lens: Lens, gone: CandidateSet) -> Vec<Phrase> {
        let (mut parts, mut untold) = (Vec::new(), Vec::new());
        for ((cell, weight), least) in self.rest.terms().flat_map(|term| [(term, true), (term, false)]) {
            let number = self.limit(cell, weight, least);
            let is_past =
                |digit: Digit| if least { digit.number() < number } else { digit.number() > number };
            if !gone.digits_at(cell).iter().any(is_past) {
                continue;
            }
            let bound = say!("bound", what = cell, least, number);
            if parts.len() == MOST_TOLD - 1 {
                untold.push(bound);
                continue;
            }
            let sides = [(-weight.signum(), least), (weight.signum(), !least)].map(|(sign, least)| {
                let others = self
                    .rest
                    .terms()
                    .filter(move |&(other, weight)| other != cell && weight.signum() == sign);
                others.clone().next()?;
                let (what, number) = (expression(position, others, None), self.side(sign, cell, least));
                Some(say!("bound", what, least, number))
            });
            let (sides, long) = (and(sides.into_iter().flatten()), say!("range-long", bound = bound.clone()));
            parts.push(say!("range", sides, bound, noted = lens.is_noted()).or_else([long]));
        }
        parts.extend(
            (!untold.is_empty()).then(|| say!("range-likewise", bounds = and(untold)).repeating("bounds")),
        );
        parts
    }
}
