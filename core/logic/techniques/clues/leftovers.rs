//! A jigsaw's leftovers. Some lines hold the same digits as equally many regions, so the cells that are only in the
//! lines hold the same digits as those that are only in the regions.

use super::{Deduction, Lens, required};
use crate::logic::position::{Leftover, Position};
use crate::logic::step::Story;
use crate::telling::{Phrase, or, say};
use crate::{CellSet, DigitSet};

/// With up to `most` cells on each side.
pub fn find(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    let [inside, outside] =
        Some(position.survey().leftovers[index].sides).filter(|sides| sides[0].len() <= most)?;
    let possible =
        |cells: CellSet| cells.iter().fold(DigitSet::EMPTY, |all, cell| all | position.possible(cell));
    [(inside, outside), (outside, inside)].into_iter().find_map(|(known, other)| {
        let missing = possible(known - position.empty()) - possible(other - position.empty());
        let required =
            required::among(position, missing, other & position.empty(), move |position, digits| {
                let holders = known
                    .iter()
                    .filter(|&cell| position.values().get(cell).is_some_and(|digit| digits.contains(digit)));
                teach(position, index).then([say!(
                    "leftovers-holding",
                    digits,
                    holders = holders.collect::<CellSet>()
                )])
            });
        let kept = possible(known);
        required.or_else(|| {
            Deduction::keeping(
                position,
                Lens::Noted,
                other,
                |_| kept,
                move |position, gone| {
                    teach(position, index).then([say!(
                        "leftovers-lacking",
                        cells = known,
                        digits = or(gone.digits().iter())
                    )])
                },
            )
        })
    })
}

fn teach(position: &Position, index: usize) -> Story {
    let Leftover { lines, regions, sides: [inside, outside] } = &position.survey().leftovers[index];
    let about = |phrase: Phrase| phrase.with("lines", lines.clone()).with("regions", regions.clone());
    Story::new(
        about(say!("leftovers-look")),
        [about(say!("leftovers")), say!("leftovers-sides", inside = *inside, outside = *outside)],
    )
    .cells(*inside | *outside)
    .houses(lines.iter().chain(regions).copied())
}
