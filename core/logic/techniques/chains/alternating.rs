//! Chains of alternating strong and weak links. If the first candidate is false the last is true, so
//! whatever conflicts with both goes. When the two conflict with each other, the chain is a loop.

use super::chain::{Chain, conflicting};
use super::network::Network;
use super::reach::Reach;
use super::surcharge;
use super::trail::Trail;
use crate::DigitSet;
use crate::logic::budget::Budget;
use crate::logic::finding::Finding;
use crate::logic::layouts::stray_digits;
use crate::logic::position::Position;

/// The lowest-rated chain or loop; among those, the shortest.
pub fn alternating(position: &Position, budget: &mut Budget) -> Option<Finding> {
    if budget.is_spent() {
        return None;
    }
    let network = Network::new(position, budget);
    let mut best: Option<((u8, usize), Chain)> = None;
    // The plainer kinds go first, since they win ties.
    let kinds = [
        (Reach::ONE_DIGIT, stray_digits(position), 65),
        (Reach::BIVALUE_CELLS, DigitSet::ALL, 65),
        (Reach::MIXED, DigitSet::ALL, 70),
    ];
    for (reach, digits, lowest) in kinds {
        for start in network.nodes(digits).filter(|&node| reach.has_strong_link(&network, node)) {
            let could_win = |&nodes: &usize| {
                best.as_ref().is_none_or(|(cost, _)| (lowest + surcharge(nodes), nodes) < *cost)
            };
            let Some(max_depth) = (4..=LONGEST).step_by(2).take_while(could_win).last() else { break };
            let trail = Trail::follow(&network, &reach, start.opposite(), max_depth, budget);
            let clues = network.clues.as_ref().filter(|_| reach.constraints);
            for end in
                trail.inferences.iter().filter(|end| end.node.is_on() && (end.depth >= 4 || clues.is_some()))
            {
                let plain = conflicting(position, start.candidate(), end.node.candidate()).if_any();
                let Some(gone) = plain.or_else(|| clues?.rivals_of_all([start, end.node])) else { continue };
                // A lone strong link needs a clue, or it is locked candidates.
                if end.depth < 4 && plain.is_some() {
                    continue;
                }
                let inferences = trail.proof(&network, &[end.node], budget);
                let chain = Chain { inferences, gone, ends_by_clues: plain.is_none() };
                let cost = (chain.tenths(position), chain.inferences.len());
                if best.as_ref().is_none_or(|(best, _)| cost < *best) && chain.is_simple() {
                    best = Some((cost, chain));
                }
            }
        }
    }
    let ((tenths, _), chain) = best?;
    let (technique, gone) = (chain.technique(position), chain.eliminations(position));
    Some(Finding::new(technique, tenths, gone, move |position| {
        chain.teach(position, &network, technique, gone)
    }))
}

/// More nodes than any chain that a person would follow.
const LONGEST: usize = 64;
