//! Rules that add digits up.

use crate::Cell;
use crate::rules::builder::Builder;
use crate::rules::{Arrow, Cage, Line};

/// With more groups than this, each is only held equal to the next.
const MOST_COMPARED: usize = 6;

pub fn cage(cage: &Cage, board: &mut Builder) {
    board.distinct(cage.cells);
    if let Some(sum) = cage.sum {
        board.sum(cage.cells.iter().map(|cell| (cell, 1)), sum.into());
    }
}

pub fn arrow(arrow: &Arrow, board: &mut Builder) {
    let bulb = arrow.bulb.iter().zip([-100, -10, -1].into_iter().skip(3 - arrow.bulb.len()));
    for line in arrow.lines.iter().filter(|line| line.len() > 1) {
        board.sum(weighted(&line[1..], 1).chain(bulb.clone()), 0);
    }
}

pub fn double_arrow(line: &Line, board: &mut Builder) {
    if let [first, ref inner @ .., last] = line.cells[..] {
        board.sum(weighted(inner, 1).chain([(first, -1), (last, -1)]), 0);
    }
}

/// A line that ends where it starts is a ring, and has no ends to cut a run.
pub fn region_sum(line: &Line, board: &mut Builder) {
    let (regions, mut cells) = (board.regions(), line.cells.clone());
    let region = |&cell: &Cell| regions.iter().position(|region| region.contains(cell));
    if cells.len() > 2 && cells.first() == cells.last() {
        cells.pop();
        let first_run = cells.iter().take_while(|cell| region(cell) == region(&line.cells[0])).count();
        cells.rotate_left(first_run);
    }
    equal_sums(cells.chunk_by(|one, next| region(one) == region(next)).map(<[_]>::to_vec).collect(), board);
}

pub fn zipper(line: &Line, board: &mut Builder) {
    let (cells, half) = (&line.cells, line.cells.len() / 2);
    let pairs = (0..half).map(|at| vec![cells[at], cells[cells.len() - 1 - at]]);
    equal_sums(pairs.chain((cells.len() % 2 == 1).then(|| vec![cells[half]])).collect(), board);
}

/// Comparing every two groups says no more than a row of comparisons, but says it sooner. A lone cell can stand for all.
fn equal_sums(mut groups: Vec<Vec<Cell>>, board: &mut Builder) {
    groups.sort_by_key(Vec::len);
    for later in 1..groups.len() {
        let earlier = match groups.len() {
            _ if groups[0].len() == 1 => 0..1,
            ..=MOST_COMPARED => 0..later,
            _ => later - 1..later,
        };
        for group in &groups[earlier] {
            board.sum(weighted(&groups[later], 1).chain(weighted(group, -1)), 0);
        }
    }
}

fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}
