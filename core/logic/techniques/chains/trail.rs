//! Everything that follows from one supposition, found breadth first, with the warrant for each.

use std::ops::Range;

use super::choice::Scope;
use super::clues::{Clues, ruled_out};
use super::inference::Inference;
use super::network::Network;
use super::node::{Node, NodeSet};
use super::reach::Reach;
use super::warrant::Warrant;
use crate::CellSet;
use crate::logic::finding::Budget;
use crate::logic::position::CandidateSet;
use crate::logic::techniques::subsets::count;
use crate::rules::Candidates;

/// More members than this seldom have a rival in common.
const MOST_LOCKED: usize = 4;

pub struct Trail {
    /// In the order found, starting with the supposition.
    pub inferences: Vec<Inference>,
    pub nodes: NodeSet,
    /// A candidate, taken as true, that the trail makes both true and false. Only a dynamic trail stops at one.
    pub contradiction: Option<Node>,
    /// For each node that holds, its index in `inferences`.
    ranks: Box<[u16; Node::COUNT]>,
}

impl Trail {
    /// Follows `supposition` to at most `max_depth` nodes.
    pub fn follow(
        network: &Network,
        reach: &Reach,
        supposition: Node,
        max_depth: usize,
        budget: &mut Budget,
    ) -> Self {
        let mut trail = Self {
            inferences: Vec::with_capacity(256),
            nodes: NodeSet::default(),
            contradiction: None,
            ranks: Box::new([0; Node::COUNT]),
        };
        trail.add(
            Inference { node: supposition, trigger: supposition, warrant: Warrant::Supposed, depth: 1 },
            false,
        );
        let (mut left, mut start) = (network.masks().to_vec(), 0);
        let mut narrowing = reach.narrowing(network).map(|clues| (clues, clues.start));
        for _ in 1..max_depth {
            let level = start..trail.inferences.len();
            start = level.end;
            let goes_on = !level.is_empty()
                && level.clone().try_for_each(|rank| trail.spread(network, reach, rank, &mut left)).is_some()
                && (!reach.locking || trail.lock(network, level.clone(), &left, budget).is_some())
                && narrowing.as_mut().is_none_or(|(clues, candidates)| {
                    trail.narrow(clues, level, candidates, budget).is_some()
                });
            if !goes_on {
                break;
            }
        }
        budget.spend(trail.inferences.len());
        trail
    }

    /// Adds what the node of this rank forces, where `left` has the masks of the choices. None at a contradiction.
    #[inline]
    fn spread(&mut self, network: &Network, reach: &Reach, rank: usize, left: &mut [u16]) -> Option<()> {
        let Inference { node: trigger, depth, .. } = self.inferences[rank];
        let inference = |node, warrant| Inference { node, trigger, warrant, depth: depth + 1 };
        if !trigger.is_on() {
            for &(choice, bit) in network.choices(trigger, reach.strong) {
                let others = left[choice.index()] & !bit;
                if reach.dynamic {
                    left[choice.index()] = others;
                }
                if others & others.wrapping_sub(1) == 0
                    && let Some(last) = network.members_in(choice, others).next()
                {
                    self.add(inference(last, Warrant::Choice(choice)), reach.dynamic)?;
                }
            }
            return Some(());
        }
        for &(choice, bit) in network.choices(trigger, reach.weak) {
            for rival in network.members_in(choice, left[choice.index()] & !bit) {
                self.add(inference(rival.opposite(), Warrant::Choice(choice)), reach.dynamic)?;
            }
        }
        for &(node, warrant) in network.clues.as_ref().map_or(&[][..], |clues| clues.links(trigger)) {
            if reach.constraints || warrant == Warrant::Peer {
                self.add(inference(node, warrant), reach.dynamic)?;
            }
        }
        Some(())
    }

    /// For each choice that the nodes of one depth have narrowed, adds what all its members rule out.
    fn lock(
        &mut self,
        network: &Network,
        level: Range<usize>,
        left: &[u16],
        budget: &mut Budget,
    ) -> Option<()> {
        let Some(clues) = &network.clues else { return Some(()) };
        let (trigger, depth) = (self.inferences[0].node, self.inferences[level.start].depth + 1);
        let gone = self.inferences[level].iter().filter(|each| !each.node.is_on());
        let choices =
            gone.flat_map(|each| network.choices(each.node, Scope::Both)).map(|&(choice, _)| choice);
        let mut choices =
            Vec::from_iter(choices.filter(|choice| (2..=MOST_LOCKED).contains(&count(left[choice.index()]))));
        choices.sort_unstable();
        choices.dedup();
        budget.spend(4 * choices.len());
        for choice in choices {
            let rivals = clues.rivals_of_all(network.members_in(choice, left[choice.index()]));
            for node in rivals.into_iter().flat_map(CandidateSet::iter).map(Node::off) {
                self.add(Inference { node, trigger, warrant: Warrant::Locked(choice), depth }, true)?;
            }
        }
        Some(())
    }

    /// Takes the nodes of one depth out of `candidates`, and adds what constraints then rule out. None at a contradiction.
    fn narrow(
        &mut self,
        clues: &Clues,
        level: Range<usize>,
        candidates: &mut Candidates,
        budget: &mut Budget,
    ) -> Option<()> {
        let (trigger, depth) = (self.inferences[0].node, self.inferences[level.start].depth + 1);
        let mut changed = CellSet::EMPTY;
        for Inference { node, .. } in &self.inferences[level] {
            let (cell, before) = (node.candidate().cell, candidates[node.candidate().cell]);
            node.narrow(candidates);
            if candidates[cell] != before {
                changed |= cell;
            }
        }
        for (constraint, index) in
            clues.constraints().iter().zip(0..).filter(|(each, _)| !(each.cells & changed).is_empty())
        {
            let Some(gone) = ruled_out(constraint, candidates, budget) else {
                let denial =
                    Inference { node: trigger.opposite(), trigger, warrant: Warrant::Broken(index), depth };
                return self.add(denial, true);
            };
            for node in gone.map(Node::off) {
                self.add(Inference { node, trigger, warrant: Warrant::Narrowed(index), depth }, true)?;
            }
        }
        Some(())
    }

    /// None if it `minds` a contradiction, and this makes one.
    #[inline]
    fn add(&mut self, inference: Inference, minds: bool) -> Option<()> {
        let node = inference.node;
        if self.nodes.insert(node) {
            self.ranks[node.index()] = self.inferences.len() as u16;
            self.inferences.push(inference);
            if minds && self.nodes.contains(node.opposite()) {
                self.contradiction = Some(Node::on(node.candidate()));
                return None;
            }
        }
        Some(())
    }

    /// Why a node of the trail holds.
    pub fn inference(&self, node: Node) -> Inference {
        self.inferences[usize::from(self.ranks[node.index()])]
    }

    /// The inferences that `conclusions` rest on, themselves included, in the order found.
    pub fn proof(&self, network: &Network, conclusions: &[Node], budget: &mut Budget) -> Vec<Inference> {
        // A constraint may need none of the supposition, but a proof still starts with it.
        let goals = [conclusions, &[self.inferences[0].node]].concat();
        let mut proof = self.gather(network, &goals, usize::MAX, budget);
        proof.sort_by_key(|inference| self.ranks[inference.node.index()]);
        proof
    }

    /// The number of nodes in the proof of `conclusion`, if that is below `limit`.
    pub fn proof_size(
        &self,
        network: &Network,
        conclusion: Node,
        limit: usize,
        budget: &mut Budget,
    ) -> Option<usize> {
        Some(self.gather(network, &[conclusion], limit, budget).len()).filter(|&size| size < limit)
    }

    /// A proof in any order, or `limit` or more of its inferences.
    fn gather(
        &self,
        network: &Network,
        conclusions: &[Node],
        limit: usize,
        budget: &mut Budget,
    ) -> Vec<Inference> {
        let (mut seen, mut proof, mut next) = (NodeSet::default(), Vec::with_capacity(64), 0);
        proof.extend(conclusions.iter().filter(|&&node| seen.insert(node)).map(|&node| self.inference(node)));
        while let Some(&inference) = proof.get(next).filter(|_| proof.len() < limit) {
            next += 1;
            inference.visit_premises(network, &self.inferences, budget, |premise| {
                if seen.insert(premise) {
                    proof.push(self.inference(premise));
                }
            });
        }
        proof
    }
}
