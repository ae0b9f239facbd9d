//! The XY-wing and the XYZ-wing: a pivot cell, and two pincers that it sees.

use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::logic::{Candidate, Technique};
use crate::telling::{Phrase, or, say};
use crate::{Cell, CellSet, Digit};

pub fn xy(position: &Position, finds: &mut Finds) -> Option<Enough> {
    find(position, position.cells_with(2), Technique::XyWing, 42, finds)
}

pub fn xyz(position: &Position, finds: &mut Finds) -> Option<Enough> {
    find(position, position.cells_with(3), Technique::XyzWing, 44, finds)
}

fn find(
    position: &Position,
    pivots: CellSet,
    technique: Technique,
    tenths: u8,
    finds: &mut Finds,
) -> Option<Enough> {
    let bivalue = position.cells_with(2);
    pivots.iter().find_map(|pivot| {
        let pincers = (bivalue & position.peers(pivot)).iter();
        let mut pairs = pincers
            .clone()
            .flat_map(|one| pincers.clone().filter(move |&other| one < other).map(move |other| [one, other]));
        pairs.find_map(|pincers| {
            let [one, other] = pincers.map(|cell| position.digits(cell));
            let digit = (one & other).first().filter(|_| one != other)?;
            if position.digits(pivot) | digit != one | other {
                return None;
            }
            let holders = (CellSet::from_iter(pincers) | pivot) & position.places(digit);
            let gone = position.seeing(digit, holders).if_any()?;
            finds.offer(Finding::new(technique, tenths, gone, move |position| {
                teach(position, pivot, pincers, digit)
                    .then([say!("so-one-of-them", holders = or(holders.iter()), digit, gone)])
                    .bonds(
                        position.rules(),
                        [(pivot.into(), CellSet::from_iter(pincers)), (holders, gone.cells())],
                    )
            }))
        })
    })
}

fn teach(position: &Position, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Story {
    let options = position.digits(pivot);
    let opening = say!("cell-options", cell = pivot, digits = or(options.iter()));
    let mut story = Story::new(say!("wing-look", pivot), [opening])
        .pattern(position.candidates(options | digit, CellSet::from_iter(pincers) | pivot));
    for cell in pincers {
        for shared in (position.digits(cell) - digit).iter() {
            let forbidden = Candidate { cell, digit: shared };
            story = story
                .then([pincer(position, Candidate { cell: pivot, digit: shared }, Candidate { cell, digit })])
                .link(Candidate { cell: pivot, digit: shared }, forbidden, false)
                .link(forbidden, Candidate { cell, digit }, true);
        }
    }
    story.then(options.contains(digit).then(|| say!("wing-pivot", pivot, digit)))
}

/// Says that `cause` takes one of two candidates from a cell, and so leaves `forced`.
fn pincer(position: &Position, cause: Candidate, forced: Candidate) -> Phrase {
    let (cells, Candidate { cell: pivot, digit }) = (CellSet::from(forced.cell), cause);
    say!("wing-pincer", pivot, digit, cells, via = position.rules().via(cells | pivot), other = forced.digit)
}
