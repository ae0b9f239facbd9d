//! What one clue shows, with a story that stops short of its conclusion. So it can stand as a step, or lead into a single.

use super::Lens;
use crate::logic::finding::Finding;
use crate::logic::position::{CandidateSet, Conclusion, Position, alike};
use crate::logic::step::Story;
use crate::logic::{Candidate, Technique};
use crate::telling::{Argument, Phrase, joined, or, say};
use crate::{Cell, CellSet, DigitSet};

/// It gets the position, and those of the barred digits that it has to account for.
type Account = Box<dyn FnOnce(&Position, CandidateSet) -> Story>;

pub struct Deduction {
    /// What it bars may include digits that are no candidates anyway.
    pub conclusion: Conclusion,
    pub teach: Account,
}

impl Deduction {
    pub fn placing(candidate: Candidate, teach: impl FnOnce(&Position) -> Story + 'static) -> Self {
        Self { conclusion: candidate.into(), teach: Box::new(|position, _| teach(position)) }
    }

    /// None if there is nothing `gone`.
    pub fn removing(
        gone: CandidateSet,
        teach: impl FnOnce(&Position, CandidateSet) -> Story + 'static,
    ) -> Option<Self> {
        Some(Self { conclusion: gone.if_any()?.into(), teach: Box::new(teach) })
    }

    /// Each empty one of `cells` holds a digit that is `kept` for it. None if that removes no candidate.
    pub fn keeping(
        position: &Position,
        lens: Lens,
        cells: CellSet,
        kept: impl Fn(Cell) -> DigitSet,
        teach: impl FnOnce(&Position, CandidateSet) -> Story + 'static,
    ) -> Option<Self> {
        let cells = cells & position.empty();
        cells.iter().find(|&cell| !(position.digits(cell) - kept(cell)).is_empty())?;
        let barred = cells.iter().flat_map(|cell| {
            let open = if lens.is_noted() { position.digits(cell) } else { position.rules().digits() };
            (open - kept(cell)).iter().map(move |digit| Candidate { cell, digit })
        });
        Self::removing(barred.collect(), teach)
    }

    /// The same, as a step of its own.
    pub fn conclude(self, position: &Position, technique: Technique, tenths: u8) -> Finding {
        let conclusion = match self.conclusion {
            Conclusion::Eliminate(barred) => position.among(barred).into(),
            place => place,
        };
        Finding::new(technique, tenths, conclusion, move |position| match conclusion {
            Conclusion::Place(Candidate { cell, digit }) => {
                (self.teach)(position, CandidateSet::default()).then([say!("so-is", cell, digit)]).cells(cell)
            }
            Conclusion::Eliminate(gone) => (self.teach)(position, gone).then([closing(position, gone)]),
        })
    }
}

/// Says what goes, or what stays if that is shorter.
fn closing(position: &Position, gone: CandidateSet) -> Phrase {
    let left = |cell| position.digits(cell) - gone.digits_at(cell);
    let staying: usize = alike(gone.cells(), left).map(|(cells, digits)| cells.len() + digits.len()).sum();
    let mut going = Vec::from_iter(gone.digits().iter().map(|digit| gone.places(digit)));
    going.dedup();
    match staying < gone.digits().len() + going.iter().map(|cells| cells.len()).sum::<usize>() {
        true => say!("so-keep", shares = shares(gone.cells(), left)).spilling("shares", say!("also-keep")),
        false => say!("so-remove", gone),
    }
}

/// "1 or 2 for r1c1 and r1c2, and 5 for r1c3".
pub fn shares(cells: CellSet, digits: impl Fn(Cell) -> DigitSet) -> Argument {
    let each = alike(cells, digits).map(|(cells, digits)| say!("share", cells, digits = or(digits.iter())));
    joined(say!("list-removals"), each)
}

/// "5 in r1c1 or r1c2, or 9 in r1c3".
pub fn any_of(candidates: CandidateSet) -> Argument {
    let each = candidates
        .alike()
        .map(|(cells, digits)| say!("candidate", cell = or(cells.iter()), digit = or(digits.iter())));
    joined(say!("list-alternatives"), each)
}
