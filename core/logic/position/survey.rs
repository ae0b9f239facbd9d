//! What there is to look at under some rules, sorted once so that each technique visits only its own clues.

use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::leftovers::{self, Leftover};
use crate::rules::{Kind, Rule, Rules, Shape};

/// As many as a cell has neighbours. Each two of them are tried together.
const MOST_PAIRS_AT_A_CELL: usize = 8;

/// Each list of numbers has indexes of constraints, unless it says otherwise.
#[derive(Default)]
pub struct Survey {
    /// Every constraint that is smaller than a house.
    pub small: Vec<usize>,
    /// Pairs that are drawn, other than a thermometer's.
    pub pairs: Vec<usize>,
    /// The same by cell, up to a number for each. It is empty if there are none.
    pub pairs_at: Vec<Vec<usize>>,
    /// Pairs that hold wherever nothing is drawn.
    pub unmarked: Vec<usize>,
    /// Indexes of the lists of `alike` pairs, which ask the same: all black dots, all Vs.
    pub kinds: Vec<usize>,
    pub alike: Vec<Vec<usize>>,
    /// The first of each thermometer.
    pub thermometers: Vec<usize>,
    /// The first of each whisper line.
    pub whispers: Vec<usize>,
    pub cages: Vec<usize>,
    /// Sums of any kind, cages too.
    pub sums: Vec<usize>,
    /// Sums and combinations.
    pub groups: Vec<usize>,
    pub cases: Vec<usize>,
    /// Indexes of the `blocks` that are one house, and of those that are several.
    pub houses: Vec<usize>,
    pub bands: Vec<usize>,
    pub blocks: Vec<Block>,
    /// Indexes of the `leftovers`.
    pub cuts: Vec<usize>,
    pub leftovers: Vec<Leftover>,
}

impl Survey {
    pub fn of(rules: &Rules) -> Self {
        let (mut survey, constraints) = (Self::default(), rules.constraints());
        let mut alike = BTreeMap::<_, Vec<usize>>::new();
        for (index, constraint) in constraints.iter().enumerate() {
            let is_first = index == 0 || constraints[index - 1].rule != constraint.rule;
            let rule = rules.rule(constraint.rule);
            let add = |list: &mut Vec<usize>, belongs: bool| list.extend(belongs.then_some(index));
            add(&mut survey.small, constraint.cells.len() < rules.size().get());
            match (&constraint.kind, rule) {
                (Kind::Pair(_), Rule::Thermometer(_) | Rule::SlowThermometer(_)) => {
                    add(&mut survey.thermometers, is_first)
                }
                (Kind::Pair(_), _) if !rules.rule(constraint.rule).is_drawn() => survey.unmarked.push(index),
                (Kind::Pair(_), _) => {
                    survey.pairs.push(index);
                    survey.pairs_at.resize(81, Vec::new());
                    for cell in constraint.cells.iter() {
                        let near = &mut survey.pairs_at[cell.index()];
                        add(near, near.len() < MOST_PAIRS_AT_A_CELL);
                    }
                    alike.entry(likeness(rule)).or_default().push(index);
                    add(&mut survey.whispers, is_first && matches!(rule, Rule::Whisper(_)));
                }
                (Kind::Sum(_), _) => {
                    survey.sums.push(index);
                    survey.groups.push(index);
                    add(&mut survey.cages, matches!(rule, Rule::Cage(_)));
                }
                (Kind::Combination(_), _) => survey.groups.push(index),
                (Kind::Cases(_), _) => survey.cases.push(index),
            }
        }
        (survey.kinds, survey.alike) = ((0..alike.len()).collect(), alike.into_values().collect());
        survey.blocks = blocks::all(rules, &survey.cages);
        (survey.houses, survey.bands) =
            (0..survey.blocks.len()).partition(|&at| survey.blocks[at].is_one_house());
        survey.leftovers = leftovers::all(rules);
        survey.cuts = (0..survey.leftovers.len()).collect();
        survey
    }
}

/// What rules have in common that ask the same of their pairs.
fn likeness(rule: &Rule) -> (&'static str, u16) {
    match rule.shape() {
        Shape::Dot(dot) => (rule.id(), dot.value),
        Shape::GapLine(line) => (rule.id(), line.gap),
        _ => (rule.id(), 0),
    }
}
