//! Sue de Coq: some cells where a box crosses a line, with more in the box and more in the line, that have just
//! enough digits to fill them all. No digit of the crossing is on both sides, so each is used once.

use crate::grid::Area;
use crate::logic::Technique;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::telling::{say, spelled};
use crate::{CellSet, DigitSet};

/// The most cells in the crossing. Only a jigsaw has room for more.
const LARGEST_CORE: usize = 3;

/// Some cells of a house, and the digits that they have between them.
#[derive(Clone, Copy)]
struct Portion {
    house: Area,
    cells: CellSet,
    digits: DigitSet,
}

pub fn find(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let (rules, open) = (position.rules(), position.empty() - position.cells_with(1));
    let crossings = rules
        .region_houses()
        .iter()
        .flat_map(|&region| rules.line_houses().iter().map(move |&line| [line, region]));
    crossings.filter(|[line, region]| (line.cells() & region.cells() & open).len() > 1).find_map(|houses| {
        let cores = portions(position, houses[0], houses[1].cells() & open).into_iter();
        let mut cores = cores.filter(|core| {
            (2..=LARGEST_CORE).contains(&core.cells.len()) && core.digits.len() >= core.cells.len() + 2
        });
        cores.find_map(|core| {
            let [in_line, in_region] = houses.map(|house| {
                let mut sides = portions(position, house, open - core.cells);
                sides.retain(|side| side.digits.len() > side.cells.len() && side.takes_from(core) > 0);
                sides
            });
            in_line.iter().find_map(|&one| {
                in_region.iter().find_map(|&other| finds.offer(finding(position, core, [one, other])?))
            })
        })
    })
}

/// Every portion of those of `cells` that are in a house.
fn portions(position: &Position, house: Area, cells: CellSet) -> Vec<Portion> {
    let mut portions = vec![Portion { house, cells: CellSet::EMPTY, digits: DigitSet::EMPTY }];
    for cell in (cells & house.cells()).iter() {
        for at in 0..portions.len() {
            let Portion { cells, digits, .. } = portions[at];
            portions.push(Portion { house, cells: cells | cell, digits: digits | position.digits(cell) });
        }
    }
    portions
}

impl Portion {
    /// How many of its cells must take a digit of the core's.
    fn takes_from(self, core: Self) -> usize {
        self.cells.len().saturating_sub((self.digits - core.digits).len())
    }
}

fn finding(position: &Position, core: Portion, sides: [Portion; 2]) -> Option<Finding> {
    let [one, other] = sides;
    let are_apart =
        (one.digits & other.digits & core.digits).is_empty() && (one.cells & other.cells).is_empty();
    let is_tight = || core.cells.len() + one.takes_from(core) + other.takes_from(core) == core.digits.len();
    (are_apart && is_tight()).then_some(())?;
    let supplied = [one.digits | (core.digits - other.digits), other.digits | (core.digits - one.digits)];
    let mut gone = CandidateSet::default();
    for (side, digits) in sides.into_iter().zip(supplied) {
        gone |= position.candidates(digits, side.house.cells() - core.cells - side.cells);
    }
    let (gone, cells) = (gone.if_any()?, core.cells | one.cells | other.cells);
    let found = Finding::new(Technique::SueDeCoq, 64, gone, move |position| {
        let (line, region, twice) = (one.house, other.house, one.digits & other.digits);
        let marks = |portion: Portion| position.candidates(portion.digits, portion.cells);
        let side = |side: Portion| {
            say!("sue-de-coq-side", house = side.house, cells = side.cells, digits = side.digits)
        };
        let count = match twice.is_empty() {
            true => say!("sue-de-coq-count", size = spelled(cells.len()), line, region),
            false => say!("sue-de-coq-count-twice", size = spelled(cells.len()), twice),
        };
        let supply = |side: Portion, digits| say!("sue-de-coq-supply", house = side.house, digits);
        let opening = say!("sue-de-coq", line, region, cells = core.cells, digits = core.digits);
        (Story::new(say!("sue-de-coq-look", line, region), [opening]).claim(marks(core), []))
            .then([side(one)])
            .claim(marks(one), [])
            .then([side(other), count, supply(one, supplied[0]), supply(other, supplied[1])])
            .then([say!("so-remove", gone)])
            .pattern(marks(core))
            .pattern(marks(one))
            .pattern(marks(other))
            .houses([line, region])
    });
    Some(found.of_length(2 * cells.len()))
}
