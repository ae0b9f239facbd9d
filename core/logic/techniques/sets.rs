//! Naked and hidden sets: n cells of a house and n digits that belong to each other.

use crate::logic::finding::Finding;
use crate::logic::geometry::{HOUSES, only};
use crate::logic::lesson::Lesson;
use crate::logic::position::Position;
use crate::logic::subsets::{Shape, find_cells, find_digits};
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{say, spelled};
use crate::{CellSet, DigitSet, House};

/// `size` cells with only `size` candidates between them.
pub fn naked(position: &Position, size: usize) -> Option<Finding> {
    let (technique, tenths) = match size {
        2 => (Technique::NakedPair, 30),
        3 => (Technique::NakedTriple, 36),
        _ => (Technique::NakedQuad, 50),
    };
    roomy_houses(position, size).find_map(|(house, empty)| {
        find_cells(position, empty, Shape::locked(size), |cells, digits| {
            let gone = position.candidates(digits, empty - cells).if_any()?;
            Some(Finding::new(technique, tenths, gone, move |position| {
                let parts = [
                    say!("naked-set", cells, digits),
                    say!("naked-set-removing", size = spelled(size), house, gone),
                ];
                Lesson::new(say!("naked-set-look", house, size = spelled(size)), parts)
                    .pattern(position.candidates(digits, cells))
                    .houses([house])
            }))
        })
    })
}

/// `size` digits with only `size` places between them.
pub fn hidden(position: &Position, size: usize) -> Option<Finding> {
    let (technique, tenths) = match size {
        2 => (Technique::HiddenPair, 34),
        3 => (Technique::HiddenTriple, 40),
        _ => (Technique::HiddenQuad, 54),
    };
    roomy_houses(position, size).find_map(|(house, empty)| {
        find_digits(position, empty, Shape::locked(size), |digits, cells| {
            let gone = position.candidates(!digits, cells).if_any()?;
            Some(Finding::new(technique, tenths, gone, move |position| {
                teach_hidden(position, house, digits, cells).then([say!(
                    "hidden-set-removing",
                    size = spelled(size),
                    gone
                )])
            }))
        })
    })
}

/// A hidden set that leaves another digit one place in the same house.
pub fn direct_hidden(position: &Position, size: usize) -> Option<Finding> {
    let (technique, tenths) = match size {
        2 => (Technique::DirectHiddenPair, 20),
        _ => (Technique::DirectHiddenTriple, 25),
    };
    roomy_houses(position, size).find_map(|(house, empty)| {
        find_digits(position, empty, Shape::locked(size), |digits, cells| {
            let single =
                |digit| Some(Candidate { cell: only(position.places(digit) & (empty - cells))?, digit });
            let single = (position.digits_among(cells) - digits).iter().find_map(single)?;
            Some(Finding::new(technique, tenths, single, move |position| {
                let Candidate { cell, digit } = single;
                let ending = [
                    say!("hidden-set-fills", size = spelled(size)),
                    say!("leaves-single", house, cell, digit),
                ];
                let lesson = teach_hidden(position, house, digits, cells).then(ending);
                lesson.marks(MarkRole::Off, position.candidates(digit, cells)).cells(cell)
            }))
        })
    })
}

/// The houses that have more than `size` empty cells, with those cells.
fn roomy_houses(position: &Position, size: usize) -> impl Iterator<Item = (House, CellSet)> {
    let empty = position.empty();
    HOUSES
        .iter()
        .map(move |&(house, cells)| (house, cells & empty))
        .filter(move |(_, empty)| empty.len() > size)
}

fn teach_hidden(position: &Position, house: House, digits: DigitSet, cells: CellSet) -> Lesson {
    Lesson::new(say!("hidden-set-look", house, digits), [say!("hidden-set", house, digits, cells)])
        .pattern(position.candidates(digits, cells))
        .houses([house])
}
