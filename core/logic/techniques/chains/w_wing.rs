//! The W-wing, looked for as people do: two cells with the same two candidates, and a strong link between them.

use super::chain::Chain;
use super::choice::Scope;
use super::inference::Inference;
use super::network::Network;
use super::node::Node;
use super::warrant::Warrant;
use crate::Digit;
use crate::logic::finding::{Budget, Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::{Candidate, Technique};

pub fn w_wing(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let bivalue = position.cells_with(2);
    bivalue.iter().find_map(|first| {
        let pair = position.digits(first);
        let others = (bivalue - position.peers(first)).iter();
        others.filter(|&last| first < last && position.digits(last) == pair).find_map(|last| {
            pair.iter().find_map(|digit| {
                let [first, last] = [first, last].map(|cell| Candidate { cell, digit });
                join(position, first, last, (pair - digit).first()?, finds)
            })
        })
    })
}

/// Offers each strong link on `linked` that shows `first` or `last` to be true.
fn join(
    position: &Position,
    first: Candidate,
    last: Candidate,
    linked: Digit,
    finds: &mut Finds,
) -> Option<Enough> {
    let gone = position.seeing(first.digit, [first.cell, last.cell].into_iter().collect()).if_any()?;
    let links = position.rules().houses().iter().map(|&house| position.places_in(linked, house));
    links.filter(|places| places.len() == 2).find_map(|places| {
        (places & position.peers(first.cell)).iter().find_map(|near| {
            let far = ((places - near) & position.peers(last.cell)).first()?;
            let [a, b, c, d] =
                [first.cell, near, far, last.cell].map(|cell| Candidate { cell, digit: linked });
            // It rates as the chain that it is.
            finds.offer(Finding::new(Technique::WWing, 71, gone, move |position| {
                let network = Network::new(position, &mut Budget::full(position.rules()));
                chain(&network, [first, a, b, c, d, last], gone).teach(
                    position,
                    &network,
                    Technique::WWing,
                    gone,
                )
            }))
        })
    })
}

/// The chain through `candidates`, of which the first is taken as false.
fn chain(network: &Network, candidates: [Candidate; 6], gone: CandidateSet) -> Chain {
    let mut inferences: Vec<Inference> = Vec::new();
    for (candidate, depth) in candidates.into_iter().zip(1..) {
        let node = if depth % 2 == 0 { Node::on(candidate) } else { Node::off(candidate) };
        let trigger = inferences.last().map_or(node, |before| before.node);
        let mut choices = network.choices(trigger, Scope::Both).iter().map(|&(choice, _)| choice);
        let shared = choices.find(|&choice| {
            network.members(choice).any(|member| member == Node::on(candidate))
                && (!node.is_on() || network.size(choice) == 2)
        });
        let warrant =
            if depth == 1 { Warrant::Supposed } else { shared.map_or(Warrant::Peer, Warrant::Choice) };
        inferences.push(Inference { node, trigger, warrant, depth });
    }
    Chain { inferences, gone, ends_by_clues: false }
}
