//! One link of a chain: a node, and why it holds.

use super::choice::Question;
use super::network::Network;
use super::node::Node;
use super::warrant::Warrant;
use crate::logic::finding::Budget;

#[derive(Clone, Copy)]
pub struct Inference {
    pub node: Node,
    /// The node that set it off; for the supposition, and for what follows from many nodes, the supposition.
    pub trigger: Node,
    pub warrant: Warrant,
    /// The number of nodes on the way here from the supposition, both included.
    pub depth: u16,
}

impl Inference {
    /// Visits the nodes that it needs. `known` is its trail, or any proof that it is part of.
    #[inline]
    pub fn visit_premises(
        self,
        network: &Network,
        known: &[Self],
        budget: &mut Budget,
        mut visit: impl FnMut(Node),
    ) {
        match (self.warrant, &network.clues) {
            (Warrant::Supposed, _) => {}
            (Warrant::Choice(choice), _) if self.node.is_on() => network
                .members(choice)
                .filter(|&member| member != self.node)
                .for_each(|rival| visit(rival.opposite())),
            (Warrant::Locked(choice), Some(clues)) => {
                let spares_it = |&member: &Node| !clues.rivals(member).contains(self.node.candidate());
                network.members(choice).filter(spares_it).for_each(|member| visit(member.opposite()))
            }
            (Warrant::Narrowed(index) | Warrant::Broken(index), Some(clues)) => {
                let victim = (self.warrant == Warrant::Narrowed(index)).then(|| self.node.candidate());
                let earlier = known.iter().take_while(|each| each.depth < self.depth).map(|each| each.node);
                clues.grounds(index.into(), victim, earlier, budget).into_iter().for_each(visit)
            }
            _ => visit(self.trigger),
        }
    }

    /// The nodes that it needs in a proof.
    pub fn premises(self, network: &Network, proof: &[Self]) -> Vec<Node> {
        let mut premises = Vec::new();
        self.visit_premises(network, proof, &mut Budget::full(&network.rules), |node| premises.push(node));
        premises
    }

    /// What its choice decides, if it is drawn from one.
    pub fn question(self, network: &Network) -> Option<Question> {
        if let Warrant::Choice(choice) | Warrant::Locked(choice) = self.warrant {
            Some(network.question(choice))
        } else {
            None
        }
    }

    /// The rule, by its index, that it is drawn from, unless that is a choice.
    pub fn rule(self, network: &Network) -> Option<usize> {
        match self.warrant {
            Warrant::Peer => network.rules.bond(self.trigger.candidate().cell, self.node.candidate().cell),
            warrant => warrant.constraint().map(|index| network.rules.constraints()[index].rule),
        }
    }
}
