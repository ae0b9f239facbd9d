//! Two cells whose digits must go together: dots, X and V, whispers, extremes, clones and palindromes.

use super::deduction::any_of;
use super::{Deduction, View, introduce, whole_rule};
use crate::logic::Candidate;
use crate::logic::candidate::CandidateSet;
use crate::logic::position::Position;
use crate::rules::{Constraint, Kind, Pair};
use crate::telling::{clue, or, say, statement};
use crate::{Cell, CellSet, DigitSet};

/// A pair as seen from one of its cells.
#[derive(Clone, Copy)]
pub(super) struct Facing<'a> {
    pair: &'a Pair,
    side: usize,
    pub from: Cell,
    pub to: Cell,
}

impl<'a> Facing<'a> {
    /// From its first cell and from its second. Nothing, unless it is a pair.
    pub fn both(constraint: &'a Constraint) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..2).filter_map(|side| Self::at(constraint, side))
    }

    pub fn at(constraint: &'a Constraint, side: usize) -> Option<Self> {
        let Kind::Pair(pair) = &constraint.kind else { return None };
        Some(Self { pair, side, from: pair.cells[side], to: pair.cells[1 - side] })
    }

    pub fn partners(self, digits: impl Into<DigitSet>) -> DigitSet {
        self.pair.partners(self.side, digits)
    }
}

/// A filled cell whose digit has just one partner.
pub fn only_partner(position: &Position, index: usize) -> Option<Deduction> {
    let constraint = &position.rules().constraints()[index];
    let cell = (constraint.cells & position.empty()).only()?;
    let facing = Facing::both(constraint).find(|facing| facing.to == cell)?;
    let (from, partners) = (facing.from, facing.partners(position.possible(facing.from)));
    let digit = (partners & position.digits(cell)).first().filter(|_| partners.len() == 1)?;
    Some(Deduction::placing(Candidate { cell, digit }, move |position| {
        let part = say!("partners-only", cell = from, digits = position.possible(from), partners);
        introduce(position, index, CellSet::from(from) | cell).then([part])
    }))
}

/// The partners of a filled cell's digit, or with notes, those of any cell's candidates.
pub fn partners(position: &Position, index: usize, view: View) -> Option<Deduction> {
    let constraint = &position.rules().constraints()[index];
    if (constraint.cells & position.empty()).len() != 1 + usize::from(view.is_noted()) {
        return None;
    }
    let (facing, kept) = Facing::both(constraint).find_map(|facing| {
        let kept = facing.partners(position.possible(facing.from));
        (!(position.digits(facing.to) - kept).is_empty()).then_some((facing, kept))
    })?;
    // The rule may say the same of the cell's other neighbours.
    let (cell, digits) = (facing.from, position.possible(facing.from));
    let others = whole_rule(position.rules(), index).iter().filter(|each| each.cells.contains(cell));
    let alike =
        others.flat_map(Facing::both).filter(|each| each.from == cell && each.partners(digits) == kept);
    let teach = move |position: &Position, gone: CandidateSet| {
        let (all, marks) = (position.rules().digits(), position.candidates(digits, cell));
        // A digit that would repeat is no partner either, but that goes without saying beside a filled cell.
        let barred = if view.is_noted() { all - kept } else { all - kept - digits };
        let part = match kept.len() <= barred.len().max(4) || barred.is_empty() {
            true => say!("partners-only", partners = or(kept.iter())),
            false => say!("partners-barred", barred = or(barred.iter())),
        };
        let part = part.with("cell", cell).with("digits", or(digits.iter()));
        introduce(position, index, gone.cells() | cell).then([part]).pattern(marks)
    };
    Deduction::keeping(position, View::Bare, alike.map(|each| each.to).collect(), |_| kept, teach)
}

/// Digits that have no partner at all, such as a whisper's 5.
pub fn unpartnered(position: &Position, first: usize) -> Option<Deduction> {
    let (all, mut kept, mut cells) = (position.rules().digits(), [DigitSet::ALL; 81], CellSet::EMPTY);
    let open =
        whole_rule(position.rules(), first).iter().filter(|each| (each.cells - position.empty()).is_empty());
    for facing in open.flat_map(Facing::both) {
        kept[facing.to] &= facing.partners(all);
        cells |= facing.to;
    }
    Deduction::keeping(
        position,
        View::Bare,
        cells,
        |cell| kept[cell],
        move |position, gone| {
            let clue = clue(position.rules().constraints()[first].rule);
            let digits = or(gone.digits().iter());
            introduce(position, first, cells).then([say!(
                "partners-none",
                clue,
                digits,
                victims = any_of(gone)
            )])
        },
    )
}

/// A digit between two cells that see each other, and that would both need the same partner.
pub fn shared_partner(position: &Position, index: usize) -> Option<Deduction> {
    let (constraints, empty) = (position.rules().constraints(), position.empty());
    let is_open = |index: usize| (constraints[index].cells - empty).is_empty();
    let own = Some(&constraints[index]).filter(|_| is_open(index))?;
    let later = position.survey().pairs.iter().copied().filter(|&other| other > index);
    later.filter(|&other| (constraints[other].cells & own.cells).len() == 1 && is_open(other)).find_map(
        |other| {
            let cell = (constraints[other].cells & own.cells).first()?;
            let from_it = |at: usize| Facing::both(&constraints[at]).find(|facing| facing.from == cell);
            let arms = [from_it(index)?, from_it(other)?];
            let ends = position
                .peers(arms[0].to)
                .contains(arms[1].to)
                .then(|| CellSet::from(arms[0].to) | arms[1].to)?;
            let (digit, partner) = position.digits(cell).iter().find_map(|digit| {
                let [one, other] = arms.map(|arm| arm.partners(digit) & position.digits(arm.to));
                Some((digit, one.first().filter(|_| one == other && one.len() == 1)?))
            })?;
            Deduction::removing(Candidate { cell, digit }.into(), move |position, _| {
                let rules = position.rules();
                let [rule, second] = [index, other].map(|at| rules.constraints()[at].rule);
                introduce(position, index, ends | cell)
                    .then((second != rule).then(|| statement(rules, second)))
                    .then([say!("partner-shared", cell, digit, ends, partner)])
                    .pattern(position.candidates(partner, ends))
                    .rules([second])
            })
        },
    )
}
