//! Chains of alternating strong and weak links. If the first candidate is false the last is true, so
//! whatever conflicts with both goes. When the two conflict with each other, the chain is a loop.

use std::rc::Rc;

use super::chain::{Chain, conflicting};
use super::network::Network;
use super::reach::Reach;
use super::surcharge;
use super::trail::Trail;
use crate::DigitSet;
use crate::logic::Rating;
use crate::logic::Technique::{AlternatingChain, ContinuousLoop, XChain, XCycle, XyChain, XyCycle};
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::Position;
use crate::logic::techniques::layouts::stray_digits;

/// The shortest chain or loop between each two ends. The best is the lowest rated; among those, the shortest.
pub fn alternating(position: &Position, finds: &mut Finds) -> Option<Enough> {
    if finds.budget.is_spent() {
        return None;
    }
    let network = Rc::new(Network::new(position, finds.budget));
    let cost = |tenths, nodes: usize| (Rating::at(tenths), nodes as isize);
    // The plainer kinds go first, since they win ties.
    let kinds = [
        (Reach::ONE_DIGIT, [XChain, XCycle], 65),
        (Reach::BIVALUE_CELLS, [XyChain, XyCycle], 65),
        (Reach::MIXED, [AlternatingChain, ContinuousLoop], 70),
    ];
    for (reach, techniques, lowest) in kinds {
        let digits = match techniques {
            _ if !techniques.iter().any(|&technique| finds.wants(technique)) => continue,
            [XChain, _] => stray_digits(position),
            _ => DigitSet::ALL,
        };
        for start in network.nodes(digits).filter(|&node| reach.has_strong_link(&network, node)) {
            let could_win = |&nodes: &usize| finds.would_take(cost(lowest + surcharge(nodes), nodes));
            let Some(max_depth) = (4..=LONGEST).step_by(2).take_while(could_win).last() else { break };
            let trail = Trail::follow(&network, &reach, start.opposite(), max_depth, finds.budget);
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
                let inferences = trail.proof(&network, &[end.node], finds.budget);
                let chain = Chain { inferences, gone, ends_by_clues: plain.is_none() };
                let (tenths, nodes) = (chain.tenths(position), chain.inferences.len());
                if finds.would_take(cost(tenths, nodes)) && chain.is_simple() {
                    let (technique, gone) = (chain.technique(position), chain.eliminations(position));
                    let network = Rc::clone(&network);
                    let found = Finding::new(technique, tenths, gone, move |position| {
                        chain.teach(position, &network, technique, gone)
                    });
                    finds.weigh_at(cost(tenths, nodes), found.of_length(nodes));
                }
            }
        }
    }
    None
}

/// More nodes than any chain that a person would follow.
const LONGEST: usize = 64;
