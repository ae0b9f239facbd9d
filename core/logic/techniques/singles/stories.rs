//! Why a single's rivals are gone: a digit in a row, column or region, one that a rule brings into sight, a mark on
//! the cell, or an earlier step.

use std::collections::BTreeMap;

use crate::grid::Area;
use crate::logic::Candidate;
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::telling::{clauses, clue, or, say, tag};
use crate::{Cell, CellSet, Digit, DigitSet, Rules};

/// The cells that are `told` have been accounted for.
pub fn hidden(
    position: &Position,
    house: Area,
    Candidate { cell, digit }: Candidate,
    told: CellSet,
) -> Story {
    let (rules, others) = (position.rules(), (position.empty() & house.cells()) - cell - told);
    let holders: CellSet = Cell::all().filter(|&cell| position.values().get(cell) == Some(digit)).collect();
    let (blockers, left) = blockers(rules, holders, others);
    let (mut far, mut marked) = (BTreeMap::<_, CellSet>::new(), BTreeMap::<_, CellSet>::new());
    let need = (told.is_empty() || !others.is_empty()).then(|| say!("hidden-single-need", house, digit));
    let mut story =
        Story::new(say!("hidden-single-look", house, digit), need).cells(blockers | cell).houses([house]);
    let mut removed = CellSet::EMPTY;
    for other in left.iter() {
        if !rules.allowed()[other].contains(digit) {
            *marked.entry(mark(rules, other)).or_default() |= other;
            story = story.rules(rules.rules_at(other));
        } else if let Some(bond) =
            holders.iter().find_map(|holder| Some((holder, rules.bond(holder, other)?)))
        {
            *far.entry(bond).or_default() |= other;
        } else {
            removed |= other;
        }
    }
    if removed == others && told.is_empty() {
        return story.then([say!("hidden-single-all-removed", cell, digit)]);
    }
    story = story
        .then((!removed.is_empty()).then(|| say!("hidden-single-removed", digit, cells = removed)))
        .then(marked.into_iter().map(|(mark, cells)| say!("hidden-single-marked", mark = tag(mark), cells)));
    for ((holder, rule), cells) in far {
        story = story
            .then([say!("hidden-single-far", digit, holder, cells, clue = clue(rule))])
            .cells(holder)
            .rules([rule]);
    }
    story.then([match blockers.is_empty() {
        true => say!("leaves-single", house, cell, digit),
        false => say!("hidden-single-blocked", blockers, all = (left | told).is_empty(), cell, digit),
    }])
}

/// A few `holders` that between them see `cells` along rows, columns and regions, and the cells that none sees so.
fn blockers(rules: &Rules, holders: CellSet, mut cells: CellSet) -> (CellSet, CellSet) {
    let seen = |holder, cells: CellSet| match rules.has_far_peers() {
        true => {
            (rules.peers(holder) & cells).iter().filter(|&cell| rules.bond(holder, cell).is_none()).collect()
        }
        false => rules.peers(holder) & cells,
    };
    let mut blockers = CellSet::EMPTY;
    while let Some(holder) = holders.iter().max_by_key(|&holder| seen(holder, cells).len()) {
        if seen(holder, cells).is_empty() {
            break;
        }
        blockers |= holder;
        cells -= seen(holder, cells);
    }
    (blockers, cells)
}

/// The digits that are `told` have been accounted for.
pub fn naked(position: &Position, Candidate { cell, digit }: Candidate, told: DigitSet) -> Story {
    let (rules, mut reasons) = (position.rules(), Vec::new());
    let allowed = rules.allowed()[cell];
    let mut used =
        Vec::from_iter(rules.rules_at(cell).filter(|_| !(rules.digits() - allowed - told).is_empty()));
    if !used.is_empty() {
        reasons.push(say!("naked-single-marked", mark = tag(mark(rules, cell)), digits = allowed));
    }
    let mut held = BTreeMap::<Option<usize>, DigitSet>::new();
    let value = |peer| position.values().get(peer).map(|digit: Digit| (peer, digit));
    for (peer, digit) in rules.peers(cell).iter().filter_map(value) {
        *held.entry(rules.bond(cell, peer)).or_default() |= digit;
    }
    let houses = rules.houses_of(cell).filter(|house| house.kind.rule().is_none());
    let region = rules.areas().find(|area| area.kind.is_region() && area.cells().contains(cell));
    let home = region.copied().unwrap_or(rules.columns()[cell.column()]);
    let mut left = allowed - digit - told;
    for (bond, digits) in held {
        let digits = digits & left;
        left -= digits;
        match bond {
            _ if digits.is_empty() => {}
            None => reasons.push(say!("naked-single-seen", home, digits)),
            Some(rule) => {
                reasons.push(say!("naked-single-far", digits, clue = clue(rule)));
                used.push(rule);
            }
        }
    }
    reasons.extend((!left.is_empty()).then(|| say!("naked-single-removed", digits = left)));
    let untold = rules.digits() - told;
    let text = match untold.len() {
        _ if told.is_empty() => say!("naked-single"),
        1 => say!("so-is"),
        2..=5 => say!("naked-single-left", digits = or(untold.iter())),
        _ => say!("naked-single-rest"),
    };
    let listed = say!("naked-single-reasons", cell, reasons = clauses(reasons.clone()));
    let apart = [listed.spilling("reasons", say!("naked-single-also")), say!("so-is", cell, digit)];
    let text = text.with("cell", cell).with("digit", digit).with("reasons", clauses(reasons)).or_else(apart);
    let houses = houses.filter(|_| untold.len() > 1);
    Story::new(say!("naked-single-look", cell), [text]).cells(cell).houses(houses).rules(used)
}

/// The type of the rule that narrows a cell, if there is just one.
fn mark(rules: &Rules, cell: Cell) -> &'static str {
    match Vec::from_iter(rules.rules_at(cell))[..] {
        [rule] => rules.rule(rule).id(),
        _ => "several",
    }
}
