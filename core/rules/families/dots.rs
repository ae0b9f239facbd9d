//! Rules about the edge between two cells: what a mark on it says, and what it says to have none.

use crate::Cell;
use crate::rules::builder::Builder;
use crate::rules::{Dot, Rule};

pub fn difference(dot: &Dot, board: &mut Builder) {
    board.pair(dot.cells, |one, other| (one - other).abs() == i32::from(dot.value));
}

pub fn ratio(dot: &Dot, board: &mut Builder) {
    board.pair(dot.cells, |one, other| in_ratio(one, other, dot.value));
}

pub fn xv(dot: &Dot, board: &mut Builder) {
    board.pair(dot.cells, |one, other| one + other == i32::from(dot.value));
}

pub fn nonconsecutive(board: &mut Builder) {
    for edge in bare_edges(board, kropki_dot) {
        board.pair(edge, |one, other| (one - other).abs() != 1);
    }
}

pub fn negative_ratio(board: &mut Builder) {
    let value = |rule: &Rule| if let Rule::Ratio(dot) = rule { Some(dot.value) } else { None };
    let mut ratios: Vec<u16> = board.rules().iter().filter_map(value).collect();
    ratios.extend(ratios.is_empty().then_some(2));
    ratios.dedup();
    for edge in bare_edges(board, kropki_dot) {
        board.pair(edge, |one, other| !ratios.iter().any(|&ratio| in_ratio(one, other, ratio)));
    }
}

pub fn negative_xv(board: &mut Builder) {
    for edge in bare_edges(board, |rule| if let Rule::Xv(dot) = rule { Some(dot) } else { None }) {
        board.pair(edge, |one, other| !matches!(one + other, 5 | 10));
    }
}

fn in_ratio(one: i32, other: i32, ratio: u16) -> bool {
    one.max(other) == one.min(other) * i32::from(ratio)
}

fn kropki_dot(rule: &Rule) -> Option<&Dot> {
    if let Rule::Difference(dot) | Rule::Ratio(dot) = rule { Some(dot) } else { None }
}

/// The edges that have no such mark.
fn bare_edges(board: &Builder, mark: fn(&Rule) -> Option<&Dot>) -> Vec<[Cell; 2]> {
    let marked: Vec<_> = board.rules().iter().filter_map(mark).map(|dot| dot.cells).collect();
    let is_bare =
        |&[one, other]: &[Cell; 2]| !marked.contains(&[one, other]) && !marked.contains(&[other, one]);
    board.size().edges().filter(is_bare).collect()
}
