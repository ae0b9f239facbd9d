//! Two cells whose digits must go together: dots, X and V, whispers, extremes, clones and palindromes.

use super::deduction::any_of;
use super::{Deduction, Lens, introduce, whole_rule};
use crate::logic::Candidate;
use crate::logic::position::{CandidateSet, Position};
use crate::rules::{Constraint, Kind, Pair};
use crate::telling::{Phrase, and, clue, or, say};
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

/// The partners of a filled cell's digit, or with notes, those of each cell's candidates.
pub fn partners(position: &Position, index: usize, lens: Lens) -> Option<Deduction> {
    let constraint = &position.rules().constraints()[index];
    if (constraint.cells & position.empty()).len() != 1 + usize::from(lens.is_noted()) {
        return None;
    }
    let (mut barred, mut sides) = (CandidateSet::default(), Vec::new());
    for facing in Facing::both(constraint) {
        let (cell, digits) = (facing.from, position.possible(facing.from));
        let kept = facing.partners(digits);
        if !(position.digits(facing.to) - kept).is_empty() {
            // The rule may say the same of the cell's other neighbours.
            let others = whole_rule(position.rules(), index).iter().flat_map(Facing::both);
            let alike = others.filter(|each| each.from == cell && each.partners(digits) == kept);
            let targets = alike.map(|each| each.to).collect::<CellSet>() & position.empty();
            (position.rules().digits() - kept).iter().for_each(|digit| barred.add(digit, targets));
            sides.push((cell, kept, targets));
        }
    }
    Deduction::removing(barred, move |position, gone| {
        let used = sides.into_iter().filter(|&(_, _, targets)| !(targets & gone.cells()).is_empty());
        used.fold(introduce(position, index, gone.cells()), |story, (cell, kept, _)| {
            let marks = position.candidates(DigitSet::ALL, cell);
            story.then([tell_partners(position, cell, kept)]).cells(cell).pattern(marks)
        })
    })
}

/// Lists the digits that can go with those of `cell`, or the others if they are fewer.
fn tell_partners(position: &Position, cell: Cell, kept: DigitSet) -> Phrase {
    let digits = position.possible(cell);
    // A digit that would repeat is no partner either, but that goes without saying beside a filled cell.
    let barred = position.rules().digits() - kept - if digits.len() == 1 { digits } else { DigitSet::EMPTY };
    let part = match kept.len() <= barred.len().max(2) || barred.is_empty() {
        true => say!("partners-only", partners = or(kept.iter())),
        false => say!("partners-barred", barred = or(barred.iter())),
    };
    part.with("cell", cell).with("digits", or(digits.iter()))
}

/// Digits that have no partner at all, such as a whisper's 5, on all the clues of one of the survey's kinds.
pub fn unpartnered(position: &Position, kind: usize) -> Option<Deduction> {
    fn open<'a>(position: &'a Position, kind: usize) -> impl Iterator<Item = (usize, &'a Constraint)> {
        let pairs = position.survey().alike[kind]
            .iter()
            .map(|&index| (index, &position.rules().constraints()[index]));
        pairs.filter(|(_, pair)| (pair.cells - position.empty()).is_empty())
    }
    let (all, mut kept, mut cells) = (position.rules().digits(), [DigitSet::ALL; 81], CellSet::EMPTY);
    for facing in open(position, kind).flat_map(|(_, pair)| Facing::both(pair)) {
        kept[facing.to] &= facing.partners(all);
        cells |= facing.to;
    }
    let teach = move |position: &Position, gone: CandidateSet| {
        let bars = |facing: Facing| !(gone.digits_at(facing.to) - facing.partners(all)).is_empty();
        let mut used = Vec::from_iter(open(position, kind).filter(|(_, pair)| Facing::both(pair).any(bars)));
        used.dedup_by_key(|(_, pair)| pair.rule);
        let (first, pair) = used[0];
        let others = match used.len() {
            1 => None,
            2..=4 => Some(say!(
                "partners-none-nor",
                clues = and(used[1..].iter().map(|(_, pair)| clue(pair.rule)))
            )),
            _ => Some(say!("partners-none-anywhere")),
        };
        let (clue, digits) = (clue(pair.rule), or(gone.digits().iter()));
        introduce(position, first, gone.cells())
            .then([say!("partners-none", clue, digits, victims = any_of(gone))])
            .then(others)
            .rules(used.iter().map(|(_, pair)| pair.rule))
    };
    Deduction::keeping(position, Lens::Bare, cells, |cell| kept[cell], teach)
}

/// A digit between two cells that see each other, and that would both need the same partner.
pub fn shared_partner(position: &Position, index: usize) -> Option<Deduction> {
    let (constraints, empty) = (position.rules().constraints(), position.empty());
    let is_open = |index: usize| (constraints[index].cells - empty).is_empty();
    let own = Some(&constraints[index]).filter(|_| is_open(index))?;
    let near = own.cells.iter().flat_map(|cell| &position.survey().pairs_at[cell.index()]);
    let later = near.copied().filter(|&other| other > index);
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
                    .then((second != rule).then(|| rules.statement(second)))
                    .then([say!("partner-shared", cell, digit, ends, partner)])
                    .pattern(position.candidates(partner, ends))
                    .rules([second])
            })
        },
    )
}
