//! Rules about the digits along a line, other than their sums.

use crate::rules::builder::Builder;
use crate::rules::{GapLine, Line};
use crate::{Cell, CellSet, DigitSet};

pub fn thermometer(line: &Line, board: &mut Builder) {
    board.distinct(set(line));
    steps(&line.cells, board, |one, next| one < next);
}

pub fn slow_thermometer(line: &Line, board: &mut Builder) {
    steps(&line.cells, board, |one, next| one <= next);
}

pub fn whisper(line: &GapLine, board: &mut Builder) {
    steps(&line.cells, board, |one, next| (one - next).abs() >= line.gap.into());
}

pub fn palindrome(line: &Line, board: &mut Builder) {
    for (&cell, &twin) in line.cells.iter().zip(line.cells.iter().rev()).take(line.cells.len() / 2) {
        board.pair([cell, twin], |one, other| one == other);
    }
}

pub fn renban(line: &Line, board: &mut Builder) {
    board.combination(set(line), |digits| (digits.bits() & !(digits.bits() << 1)).is_power_of_two());
}

pub fn nabner(line: &Line, board: &mut Builder) {
    board.combination(set(line), |digits| digits.bits() & digits.bits() << 1 == 0);
}

pub fn between(line: &Line, board: &mut Builder) {
    by_ends(line, board, 0, |low, high, digit| low < digit && digit < high);
}

pub fn lockout(line: &Line, board: &mut Builder) {
    by_ends(line, board, board.size().get() as i32 / 2, |low, high, digit| digit < low || high < digit);
}

/// Where the digits do not split evenly, the low and the high ones are as many as each other.
pub fn entropic(line: &Line, board: &mut Builder) {
    let size = board.size().get() as i32;
    let outer = (size + 1) / 3;
    in_threes(line, board, |digit| i32::from(digit > outer) + i32::from(digit > size - outer));
}

pub fn modular(line: &Line, board: &mut Builder) {
    in_threes(line, board, |digit| digit % 3);
}

fn set(line: &Line) -> CellSet {
    line.cells.iter().copied().collect()
}

fn steps(cells: &[Cell], board: &mut Builder, test: impl Fn(i32, i32) -> bool) {
    for step in cells.windows(2) {
        board.pair([step[0], step[1]], &test);
    }
}

/// A case for each two digits at the ends that are `gap` apart or more. The inner digits `fit` the lower and the higher.
fn by_ends(line: &Line, board: &mut Builder, gap: i32, fits: fn(i32, i32, i32) -> bool) {
    let [first, ref inner @ .., last] = line.cells[..] else { return };
    let ends = board.numbers().flat_map(|one| board.numbers().map(move |other| (one, other)));
    let case = |(one, other): (i32, i32)| {
        let mut case = [board.digits(|digit| fits(one.min(other), one.max(other), digit)); 9];
        (case[0], case[1]) = (board.digits(|digit| digit == one), board.digits(|digit| digit == other));
        case
    };
    let cases: Vec<_> = ends.filter(|(one, other)| (one - other).abs() >= gap).map(case).collect();
    for stretch in inner.chunks(7).chain(inner.is_empty().then_some(inner)) {
        board.cases(&[&[first, last], stretch].concat(), cases.clone());
    }
}

/// Any three cells in a row are of the three classes, so the classes repeat along the line in one of six orders.
fn in_threes(line: &Line, board: &mut Builder, class: impl Fn(i32) -> i32) {
    let classes: [DigitSet; 3] = [0, 1, 2].map(|wanted| board.digits(|digit| class(digit) == wanted));
    let orders = [(0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
    let cases = orders.map(|(start, turn)| std::array::from_fn(|at| classes[(start + turn * at) % 3]));
    // Two cells in common fix the order from one stretch to the next.
    for start in (0..line.cells.len().saturating_sub(2).max(1)).step_by(7) {
        board.cases(&line.cells[start..line.cells.len().min(start + 9)], cases);
    }
}
