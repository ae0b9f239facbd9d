//! Clues that stand outside the board.

use crate::rules::builder::Builder;
use crate::rules::kinds::Case;
use crate::rules::{DigitSets, Outside};
use crate::{Digit, DigitSet};

pub fn little_killer(clue: &Outside, board: &mut Builder) {
    if let Some(sum) = clue.value {
        board.sum(clue.ray(board.size()).into_iter().map(|cell| (cell, 1)), sum.into());
    }
}

/// A case for each filling, each place for it, and each way round of the two crusts.
pub fn sandwich(clue: &Outside, board: &mut Builder) {
    let size = board.size().get();
    let [low, high] = [0, size - 1].map(|index| DigitSet::from(Digit::at(index)));
    let inner = board.size().digits() - low - high;
    along(clue, board, |sum, cases| {
        for filling in DigitSets::of_sum(sum).iter().filter(|&filling| (filling - inner).is_empty()) {
            for start in 0..size - filling.len() - 1 {
                let (end, mut case) = (start + filling.len() + 1, [inner - filling; 9]);
                case[start..end].fill(filling);
                for crusts in [(low, high), (high, low)] {
                    (case[start], case[end]) = crusts;
                    cases.push(case);
                }
            }
        }
    });
}

/// A case for each set of digits that has the sum, and its own size among them.
pub fn x_sum(clue: &Outside, board: &mut Builder) {
    let digits = board.size().digits();
    along(clue, board, |sum, cases| {
        for set in DigitSets::of_sum(sum).iter().filter(|&set| (set - digits).is_empty()) {
            if let Some(first) = set.iter().find(|digit| digit.index() + 1 == set.len()) {
                let mut case = [digits - set; 9];
                case[..set.len()].fill(set - first);
                case[0] = first.into();
                cases.push(case);
            }
        }
    });
}

/// A case for each choice of the digits that are seen, and of their cells.
pub fn skyscraper(clue: &Outside, board: &mut Builder) {
    let size = board.size().get();
    along(clue, board, |count, cases| {
        Skyline { size, cases }.extend([DigitSet::EMPTY; 9], 0, DigitSet::EMPTY, count)
    });
}

struct Skyline<'a> {
    size: usize,
    cases: &'a mut Vec<Case>,
}

impl Skyline<'_> {
    /// Fills `case` from the cell `at` on, in every way that adds `count` digits to those `seen`.
    fn extend(&mut self, mut case: Case, at: usize, seen: DigitSet, count: i32) {
        let highest = (u16::BITS - seen.bits().leading_zeros()) as usize;
        if at == self.size {
            return self.cases.extend((count == 0).then_some(case));
        }
        // There are only so many digits to hide behind the highest.
        if at < highest {
            case[at] = DigitSet::from_bits((1 << highest) - 1) - seen;
            self.extend(case, at + 1, seen, count);
        }
        // The highest digit of all is the last to be seen.
        let next = if count == 1 { self.size - 1..self.size } else { highest..self.size - 1 };
        for digit in next.map(Digit::at).filter(|_| count > 0) {
            case[at] = digit.into();
            self.extend(case, at + 1, seen | digit, count - 1);
        }
    }
}

/// The row or column of a clue fits one of the cases that `list` gives for its value.
fn along(clue: &Outside, board: &mut Builder, list: impl FnOnce(i32, &mut Vec<Case>)) {
    if let Some(value) = clue.value {
        let mut cases = Vec::new();
        list(value.into(), &mut cases);
        board.cases(&clue.ray(board.size()), cases);
    }
}
