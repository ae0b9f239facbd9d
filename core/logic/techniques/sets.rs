//! Naked and hidden sets: n cells that all see each other and n digits that belong to each other.

use super::subsets::{Extent, find_cells, find_digits};
use crate::grid::Area;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{or, say, spelled};
use crate::{CellSet, DigitSet};

fn naked_technique(size: usize) -> (Technique, u8) {
    match size {
        2 => (Technique::NakedPair, 30),
        3 => (Technique::NakedTriple, 36),
        _ => (Technique::NakedQuad, 50),
    }
}

/// `size` cells of a house, or of a smaller area such as a cage, with only `size` candidates between them.
pub fn naked(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let ((technique, tenths), rules) = (naked_technique(size), position.rules());
    roomy(position, rules.areas(), size).find_map(|(house, empty)| {
        find_cells(position, empty, Extent::locked(size), |cells, digits| {
            let gone = position.candidates(digits, empty - cells).if_any()?;
            finds.offer(Finding::new(technique, tenths, gone, move |position| {
                let parts = [
                    say!("naked-set", cells, digits),
                    say!("naked-set-removing", size = spelled(size), house, gone),
                ];
                Story::new(say!("naked-set-look", house, size = spelled(size)), parts)
                    .pattern(position.candidates(digits, cells))
                    .houses([house])
            }))
        })
    })
}

/// A naked set whose cells, or whose victims, lie in no one area.
pub fn scattered(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let (technique, tenths) = naked_technique(size);
    let pool = position.cells_with_up_to(size);
    gather(position, CellSet::EMPTY, pool, size, &mut |cells, gone| {
        finds.offer(Finding::new(technique, tenths + 1, gone, move |position| {
            let digits = position.digits_among(cells);
            let parts = [
                say!("naked-set", cells, digits),
                say!("scattered-set-removing", size = spelled(size), gone),
            ];
            let victims = digits.iter().map(|digit| (position.places(digit) & cells, gone.places(digit)));
            Story::new(say!("scattered-set-look", size = spelled(size)), parts)
                .pattern(position.candidates(digits, cells))
                .bonds(position.rules(), victims.chain([(cells, cells)]))
        }))
    })
}

/// Adds cells from `pool`, which see all of `cells`, and visits each `size` with as many digits by which something goes.
fn gather(
    position: &Position,
    cells: CellSet,
    mut pool: CellSet,
    size: usize,
    visit: &mut impl FnMut(CellSet, CandidateSet) -> Option<Enough>,
) -> Option<Enough> {
    let digits = position.digits_among(cells);
    if cells.len() == size {
        return visit(cells, position.seeing_each(digits, cells).if_any()?);
    }
    pool.iter().find_map(|cell| {
        pool -= cell;
        let fits = (digits | position.digits(cell)).len() <= size;
        fits.then(|| gather(position, cells | cell, pool & position.peers(cell), size, visit))?
    })
}

/// `size` digits with only `size` places between them.
pub fn hidden(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let (technique, tenths) = match size {
        2 => (Technique::HiddenPair, 34),
        3 => (Technique::HiddenTriple, 40),
        _ => (Technique::HiddenQuad, 54),
    };
    roomy(position, position.rules().houses(), size).find_map(|(house, empty)| {
        find_digits(position, empty, Extent::locked(size), |digits, cells| {
            let gone = position.candidates(!digits, cells).if_any()?;
            finds.offer(Finding::new(technique, tenths, gone, move |position| {
                tell_hidden(position, house, digits, cells).then([say!(
                    "hidden-set-removing",
                    size = spelled(size),
                    gone
                )])
            }))
        })
    })
}

/// A hidden set that leaves another digit one place in the same house.
pub fn direct_hidden(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let (technique, tenths) = match size {
        2 => (Technique::DirectHiddenPair, 20),
        _ => (Technique::DirectHiddenTriple, 25),
    };
    roomy(position, position.rules().houses(), size).find_map(|(house, empty)| {
        find_digits(position, empty, Extent::locked(size), |digits, cells| {
            let single =
                |digit| Some(Candidate { cell: (position.places(digit) & (empty - cells)).only()?, digit });
            (position.digits_among(cells) - digits).iter().filter_map(single).find_map(|single| {
                finds.offer(Finding::new(technique, tenths, single, move |position| {
                    let Candidate { cell, digit } = single;
                    let places = or(position.places_in(digit, house).iter());
                    let ending = [
                        say!("hidden-set-fills", size = spelled(size)),
                        say!("direct-single", house, places, cell, digit),
                    ];
                    let story = tell_hidden(position, house, digits, cells).then(ending);
                    story.marks(MarkRole::Off, position.candidates(digit, cells)).cells(cell)
                }))
            })
        })
    })
}

/// Those of `areas` that have more than `size` empty cells, with those cells.
fn roomy<'a>(
    position: &Position,
    areas: impl IntoIterator<Item = &'a Area>,
    size: usize,
) -> impl Iterator<Item = (Area, CellSet)> {
    let empty = position.empty();
    areas
        .into_iter()
        .map(move |&area| (area, area.cells() & empty))
        .filter(move |(_, empty)| empty.len() > size)
}

fn tell_hidden(position: &Position, house: Area, digits: DigitSet, cells: CellSet) -> Story {
    Story::new(say!("hidden-set-look", house, digits), [say!("hidden-set", house, digits, cells)])
        .pattern(position.candidates(digits, cells))
        .houses([house])
}
