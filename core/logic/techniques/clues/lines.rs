//! What carries along a whole line of pairs: a thermometer's least and most, and a whisper's highs and lows.

use super::pairs::Facing;
use super::{Deduction, Lens, introduce, whole_rule};
use crate::logic::position::{CandidateSet, Position};
use crate::rules::{Candidates, Constraint, Rule};
use crate::telling::{Phrase, and, say};
use crate::{Cell, CellSet, Digit, DigitSet};

fn cells_of(pairs: &[Constraint]) -> CellSet {
    pairs.iter().fold(CellSet::EMPTY, |cells, pair| cells | pair.cells)
}

/// The pairs of a thermometer, from its bulb or from its tip.
fn steps(pairs: &[Constraint], upward: bool) -> impl Iterator<Item = Facing<'_>> {
    let pair = move |at: usize| &pairs[if upward { at } else { pairs.len() - 1 - at }];
    (0..pairs.len()).filter_map(move |at| Facing::at(pair(at), usize::from(!upward)))
}

/// What is left for each cell, given only those before it.
fn climb(pairs: &[Constraint], upward: bool, mut open: Candidates) -> Candidates {
    for step in steps(pairs, upward) {
        let partners = step.partners(open[step.from]);
        open[step.to] &= partners;
    }
    open
}

pub fn least_and_most(position: &Position, first: usize, lens: Lens) -> Option<Deduction> {
    let pairs = whole_rule(position.rules(), first);
    let cells = Some(cells_of(pairs)).filter(|&cells| !(cells & position.empty()).is_empty())?;
    let open = lens.of(position, cells);
    let [up, down] = [true, false].map(|upward| climb(pairs, upward, open));
    Deduction::keeping(
        position,
        lens,
        cells,
        |cell| up[cell] & down[cell],
        move |position, gone| {
            let pairs = whole_rule(position.rules(), first);
            let parts = [(true, up), (false, down)]
                .map(|(upward, left)| tell_climb(position, pairs, upward, [&open, &left], gone));
            introduce(position, first, cells)
                .then(parts.into_iter().flatten().map(|part| part.with("noted", lens.is_noted())))
        },
    )
}

/// Counts from the nearest cell that sets the bound, as far as the last that loses a digit by it.
fn tell_climb(
    position: &Position,
    pairs: &[Constraint],
    upward: bool,
    [open, left]: [&Candidates; 2],
    gone: CandidateSet,
) -> Option<Phrase> {
    let start = steps(pairs, upward).take(1).map(|step| step.from);
    let cells = Vec::from_iter(start.chain(steps(pairs, upward).map(|step| step.to)));
    let bound = |digits: DigitSet| if upward { digits.first() } else { digits.last() };
    let loses = |&cell: &Cell| {
        let is_past =
            |digit: Digit| bound(left[cell]).is_some_and(|bound| digit != bound && (digit < bound) == upward);
        gone.digits_at(cell).iter().any(is_past)
    };
    let (first, last) = (cells.iter().position(loses)?, cells.iter().rposition(loses)?);
    let anchor = cells[..first].iter().rposition(|&cell| bound(open[cell]) == bound(left[cell])).unwrap_or(0);
    let mut bounds = cells[anchor..=last].iter().filter_map(|&cell| {
        let digit = bound(left[cell])?;
        Some(match position.empty().contains(cell) {
            true => say!("bound", what = cell, least = upward, number = digit),
            false => say!("is", cell, digit),
        })
    });
    Some(
        say!("climb", upward, anchor = bounds.next()?, bounds = and(bounds))
            .spilling("bounds", say!("climb-also")),
    )
}

/// Where the gap is half the board or more, low and high digits take turns, so one cell decides all.
pub fn highs_and_lows(position: &Position, first: usize, lens: Lens) -> Option<Deduction> {
    let (rules, size) = (position.rules(), position.rules().size().get() as i32);
    let Rule::Whisper(line) = rules.rule(rules.constraints()[first].rule) else { return None };
    let gap = Some(i32::from(line.gap)).filter(|gap| 2 * gap >= size)?;
    let low: DigitSet = rules.digits().iter().filter(|digit| digit.number() + gap <= size).collect();
    let high: DigitSet = rules.digits().iter().filter(|digit| digit.number() > gap).collect();
    let (at, cell, is_low) = line.cells.iter().enumerate().find_map(|(at, &cell)| {
        let is_seen = lens.is_noted() || !position.empty().contains(cell);
        let [is_low, is_high] = [high, low].map(|other| (position.possible(cell) & other).is_empty());
        (is_seen && is_low != is_high).then_some((at, cell, is_low))
    })?;
    let every_other = |from: usize| line.cells.iter().copied().skip(from % 2).step_by(2).collect::<CellSet>();
    let (lows, highs) = (every_other(at + usize::from(!is_low)), every_other(at + usize::from(is_low)));
    let kept = |cell| if lows.contains(cell) { low } else { high };
    Deduction::keeping(position, Lens::Bare, lows | highs, kept, move |position, gone| {
        let sides = [(lows, true), (highs, false)].map(|(cells, is_low)| (cells & gone.cells(), is_low));
        let sides = sides.into_iter().filter(|(cells, _)| !cells.is_empty());
        let sides = and(sides.map(|(cells, is_low)| say!("side", cells, is_low)));
        let known = say!("side", cells = CellSet::from(cell), is_low);
        let known = say!("highs-and-lows-known", known, sides, noted = position.empty().contains(cell));
        introduce(position, first, lows | highs)
            .then([say!("highs-and-lows", low, high), known.repeating("sides")])
    })
}
