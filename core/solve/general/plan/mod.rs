//! A puzzle's rules as a list of steps that narrow all the boards at once. A round takes each step in turn.
//!
//! The steps only have to be sound: a full board is checked against the rules themselves.

mod cage;
mod diagram;
mod equation;
mod hidden_sums;
mod houses;
mod pairs;

use super::board::{Boards, listed};
use super::lanes::{LaneSet, Lanes, Vector};
use crate::rules::{Candidates, Combination, DigitSets, Kind, Sum};
use crate::{Cell, CellSet, Rules};
use cage::PlannedCage;
use diagram::Diagram;
use equation::{Bounds, Equation, Stack};
use houses::{PlannedHouse, TwinSets};
use pairs::{FarPeers, Relation};

#[derive(Default)]
pub(super) struct Plan {
    pub cells: Vec<u8>,
    pub houses: Vec<PlannedHouse>,
    /// The cells of each house, cage, equation and diagram, in the order of a round.
    pub scopes: Vec<CellSet>,
    digits: i16,
    far_peers: Vec<FarPeers>,
    relations: Vec<Relation>,
    twins: Vec<TwinSets>,
    cages: Vec<PlannedCage>,
    equations: Vec<Equation>,
    /// The cells that are in an equation.
    summed: Vec<u8>,
    diagrams: Vec<Diagram>,
}

/// The room that a round works in.
pub(super) struct Bench<V> {
    bounds: Bounds<V>,
    stacks: Vec<[Stack<V>; 2]>,
    nodes: Vec<[Lanes<V>; 2]>,
}

/// What went wrong first in each lane.
pub(super) struct Faults<V> {
    /// The number of a scope, from 1. It is 0 where none is at fault.
    pub scope: Lanes<V>,
    /// If that is a house, the digits that had no place in it, or two.
    pub digits: Lanes<V>,
    next: i16,
}

impl<V: Vector> Bench<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { bounds: Bounds::new(), stacks: Vec::new(), nodes: Vec::new() }
    }
}

impl<V: Vector> Faults<V> {
    /// Takes a test of whether the next scope failed, and gives one of whether it was the first to.
    #[inline(always)]
    fn add(&mut self, failed: Lanes<V>) -> Lanes<V> {
        let is_first = self.scope.is_zero() & failed;
        self.next += 1;
        self.scope |= is_first & Lanes::of(self.next);
        is_first
    }
}

impl Plan {
    pub fn new(rules: &Rules, start: &Candidates) -> Self {
        let mut plan =
            Self { cells: listed(rules.cells()), digits: rules.digits().bits() as i16, ..Self::default() };
        let mut peers = std::array::from_fn(|at| rules.peers(Cell::at(at)));
        let (mut combinations, mut sums, mut case_scopes) = (Vec::new(), Vec::new(), Vec::new());
        for constraint in rules.constraints() {
            match &constraint.kind {
                Kind::Pair(pair) => {
                    Relation::add(&mut plan.relations, pair);
                    pairs::share_peers(pair, &mut peers);
                    combinations.extend(pairs::as_combination(pair));
                }
                Kind::Sum(sum) => sums.push(sum),
                Kind::Combination(combination) => combinations.push(combination.clone()),
                Kind::Cases(cases) => {
                    plan.diagrams.push(Diagram::new(cases, start));
                    case_scopes.push(constraint.cells);
                }
            }
        }
        let hidden = hidden_sums::hidden_sums(rules, &sums, &peers);
        let mut sum_scopes = Vec::new();
        for sum in sums.into_iter().chain(&hidden) {
            if let Some(combination) = as_combination(sum) {
                combinations.push(combination);
            } else if let Some(equation) = Equation::new(sum) {
                plan.equations.push(equation);
                sum_scopes.push(sum.cells());
            }
        }
        plan.summed = listed(sum_scopes.iter().fold(CellSet::EMPTY, |all, &cells| all | cells));
        plan.scopes = rules.houses().iter().map(|house| house.cells()).collect();
        plan.houses = plan.scopes.iter().copied().map(PlannedHouse::new).collect();
        plan.twins = TwinSets::all(rules);
        plan.cages = combinations.iter().map(|each| PlannedCage::new(each, rules, &peers)).collect();
        plan.scopes.extend(combinations.iter().map(|each| each.cells));
        for &cells in &plan.scopes {
            cells.iter().for_each(|cell| peers[cell] -= cells);
        }
        plan.far_peers = rules.cells().iter().filter_map(|cell| FarPeers::new(cell, peers[cell])).collect();
        plan.scopes.extend(sum_scopes.into_iter().chain(case_scopes));
        plan
    }

    /// About how many vector instructions a round takes.
    pub fn cost(&self) -> usize {
        let steps = (self.far_peers.iter().map(FarPeers::cost))
            .chain(self.relations.iter().map(Relation::cost))
            .chain(self.cages.iter().map(PlannedCage::cost))
            .chain(self.equations.iter().map(Equation::cost))
            .chain(self.diagrams.iter().map(Diagram::cost));
        150 * self.houses.len() + 40 * self.twins.len() + 30 * self.summed.len() + steps.sum::<usize>()
    }

    /// Takes a round in the `busy` lanes. It may leave anything in the others.
    #[inline(always)]
    pub fn narrow<V: Vector>(
        &self,
        boards: &mut Boards<V>,
        busy: LaneSet,
        bench: &mut Bench<V>,
    ) -> Faults<V> {
        let digits = Lanes::of(self.digits);
        let mut faults = Faults { scope: Lanes::zero(), digits: Lanes::zero(), next: 0 };
        for house in &self.houses {
            let wrong = house.narrow(boards, digits);
            let is_first = faults.add(!wrong.is_zero());
            faults.digits |= is_first & wrong;
        }
        for peers in &self.far_peers {
            peers.narrow(boards);
        }
        for relation in &self.relations {
            relation.narrow(boards);
        }
        for twins in &self.twins {
            twins.narrow(boards);
        }
        for cage in &self.cages {
            faults.add(cage.narrow(boards, digits, busy));
        }
        bench.bounds.read(boards, &self.summed);
        for equation in &self.equations {
            faults.add(equation.tighten(&mut bench.bounds, &mut bench.stacks));
        }
        bench.bounds.write(boards, &self.summed);
        for diagram in &self.diagrams {
            faults.add(diagram.narrow(boards, &mut bench.nodes));
        }
        faults
    }
}

/// A plain sum of cells that all differ.
fn as_combination(sum: &Sum) -> Option<Combination> {
    let [part] = sum.parts[..] else { return None };
    let sets = DigitSets::of_sum(sum.total) & DigitSets::of_size(part.cells.len());
    (part.weight == 1).then_some(Combination { cells: part.cells, sets })
}
