//! The sets of digits that cells which all differ can hold: a cage's, a renban's, or those of any sum.

use super::deduction::any_of;
use super::equation::Source;
use super::{Deduction, Lens, required};
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::rules::{Combination, DigitSets, Kind};
use crate::telling::{Argument, joined, or, say, spelled};
use crate::{CellSet, DigitSet};

/// No sum has more combinations than this.
const MOST_LISTED: usize = 12;
/// With more combinations than this, those that do not fit the candidates are not listed.
const MOST_SIFTED: usize = 4;

/// How much a deduction may have to go through. It is within these if either holds.
#[derive(Clone, Copy)]
pub struct Few {
    pub cells: usize,
    pub sets: usize,
}

/// The empty cells of a clue, if they all differ, and the sets that they can hold.
#[derive(Clone, Copy)]
pub(super) struct Holdings {
    source: Source,
    cells: CellSet,
    /// What they add up to, if the clue is a sum.
    total: Option<i32>,
    /// All that the clue allows.
    listed: DigitSets,
    /// Those of them that fit what is in view.
    fitting: DigitSets,
}

impl Holdings {
    pub fn of(position: &Position, source: Source, lens: Lens, few: Few) -> Option<Self> {
        let all = source.cells(position);
        let cells = Some(all & position.empty()).filter(|cells| !cells.is_empty())?;
        let (total, listed) = match combination(position, source) {
            Some(combination) => {
                let held = held(position, all);
                let sets = combination.sets.iter().filter(|&set| (held - set).is_empty());
                (None, sets.map(|set| set - held).collect())
            }
            None => {
                let rest = source
                    .rest(position, 2..=9)
                    .filter(|rest| rest.parts.len() == 1 && rest.parts[0].weight == 1)?;
                let seen =
                    held(position, all & position.rules().seeing_all(cells)) | !position.rules().digits();
                let sets = DigitSets::of_sum(rest.total) & DigitSets::of_size(cells.len());
                (Some(rest.total), sets.iter().filter(|&set| (set & seen).is_empty()).collect::<DigitSets>())
            }
        };
        (cells.len() <= few.cells || listed.iter().nth(few.sets).is_none()).then_some(())?;
        let fitting = match lens {
            Lens::Bare => listed,
            Lens::Noted => listed & DigitSets::held_by(cells.iter().map(|cell| position.digits(cell))),
        };
        (!fitting.is_empty()).then_some(Self { source, cells, total, listed, fitting })
    }

    /// Digits that are in no combination go.
    pub fn unused(self, position: &Position) -> Option<Deduction> {
        let used = union(self.fitting);
        Deduction::keeping(
            position,
            Lens::Bare,
            self.cells,
            |_| used,
            move |position, _| {
                let shown = position.candidates(used, self.cells);
                self.teach(position).pattern(shown).claim(shown, [])
            },
        )
    }

    /// A digit that is in every combination is in one of the cells.
    pub fn needed(self, position: &Position) -> Option<Deduction> {
        let common = self.fitting.common();
        required::among(position, common, self.cells, move |position, digits| {
            let has_choice = self.fitting.iter().nth(1).is_some();
            self.teach(position).then(has_choice.then(|| say!("combinations-share", digits)))
        })
    }

    fn teach(self, position: &Position) -> Story {
        let (listed, fitting) = (self.listed.iter().count(), self.fitting.iter().count());
        let all = self.source.cells(position);
        let held = held(position, all);
        let show = |sets: DigitSets| {
            let mut sets = Vec::from_iter(sets.iter());
            sets.sort_by_key(|set| Vec::from_iter(set.iter()));
            or(sets.into_iter().map(|set| if self.total.is_some() { added(set) } else { run(set | held) }))
        };
        let is_direct = listed > MOST_SIFTED && fitting < listed;
        let sets = show(if is_direct { self.fitting } else { self.listed });
        let first = match self.total {
            _ if fitting > MOST_LISTED => say!("combinations-many", count = fitting),
            Some(total) => {
                let (size, repeats) = (spelled(self.cells.len()), or(self.repeats(position, total).iter()));
                say!("combinations-of-sum", total, size, repeats, sets, noted = is_direct)
            }
            None => say!("combinations-of-line", held, sets, noted = is_direct),
        };
        let is_evident =
            self.total.is_none() || position.rules().groups().iter().any(|area| area.cells() == all);
        let differing = (!is_evident).then(|| say!("combinations-differ", cells = self.cells));
        let sifted = (!is_direct && fitting < listed).then(|| {
            let missing = union(self.listed) - position.digits_among(self.cells);
            match self.listed.iter().filter(|&set| (set & missing).is_empty()).count() == fitting {
                true => say!("combinations-lacking", digits = or(missing.iter()), sets = show(self.fitting)),
                false => say!("combinations-fitting", sets = show(self.fitting)),
            }
        });
        self.source.introduce(position).then(differing).then([first]).then(sifted)
    }

    /// The digits of the clue that strike some combinations off the list.
    fn repeats(self, position: &Position, total: i32) -> DigitSet {
        let (rules, sets) =
            (position.rules(), DigitSets::of_sum(total) & DigitSets::of_size(self.cells.len()));
        let used = union(sets.iter().filter(|&set| (set - rules.digits()).is_empty()).collect());
        used & held(position, self.source.cells(position) & rules.seeing_all(self.cells))
    }
}

fn combination<'a>(position: &Position<'a>, source: Source) -> Option<&'a Combination> {
    let Source::Clue(index) = source else { return None };
    let Kind::Combination(combination) = &position.rules().constraints()[index].kind else { return None };
    Some(combination)
}

/// The digits of those of `cells` that are filled.
fn held(position: &Position, cells: CellSet) -> DigitSet {
    (cells - position.empty()).iter().filter_map(|cell| position.values().get(cell)).collect()
}

fn union(sets: DigitSets) -> DigitSet {
    sets.iter().fold(DigitSet::EMPTY, |all, set| all | set)
}

/// "1+2+5".
pub(super) fn added(set: DigitSet) -> Argument {
    joined(say!("list-added"), set.iter())
}

/// "3-4-5".
fn run(set: DigitSet) -> Argument {
    joined(say!("list-run"), set.iter())
}

pub fn unused(position: &Position, index: usize, lens: Lens, few: Few) -> Option<Deduction> {
    Holdings::of(position, Source::Clue(index), lens, few)?.unused(position)
}

pub fn needed(position: &Position, index: usize, lens: Lens, few: Few) -> Option<Deduction> {
    Holdings::of(position, Source::Clue(index), lens, few)?.needed(position)
}

/// Candidates that are in no arrangement of a line's sets among up to `most` empty cells.
pub fn arranged(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    let (source, few) = (Source::Clue(index), Few { cells: most, sets: 0 });
    let combination = combination(position, source)?;
    let holdings = Holdings::of(position, source, Lens::Noted, few)?;
    let mut kept = Lens::Noted.of(position, combination.cells);
    let changed = combination.narrow(&mut kept)?;
    Deduction::keeping(
        position,
        Lens::Noted,
        changed,
        |cell| kept[cell],
        move |position, gone| {
            holdings.teach(position).then([say!("combinations-arranged", victims = any_of(gone))])
        },
    )
}
