//! One link of a chain: a node, and why it holds.

use super::network::{Choice, Network, Question};
use super::node::Node;
use crate::logic::Candidate;
use crate::logic::budget::Budget;

#[derive(Clone, Copy)]
pub struct Inference {
    pub node: Node,
    /// The node that set it off; for the supposition, and for what follows from many nodes, the supposition.
    pub trigger: Node,
    pub reason: Reason,
    /// The number of nodes on the way here from the supposition, both included.
    pub depth: u16,
}

/// A number in it is the index of a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Supposed,
    /// It and its trigger are members of this choice.
    Choice(Choice),
    /// Every member that is left of this choice rules it out.
    Locked(Choice),
    /// Its trigger puts the same digit in a peer that shares no house with it.
    Peer,
    /// The constraint rules it out, given only its trigger.
    Link(u16),
    /// The constraint rules it out, given what came before.
    Narrowed(u16),
    /// The constraint cannot be met, given what came before. The node is the opposite of the supposition.
    Broken(u16),
}

impl Reason {
    pub fn constraint(self) -> Option<usize> {
        match self {
            Self::Link(index) | Self::Narrowed(index) | Self::Broken(index) => Some(index.into()),
            _ => None,
        }
    }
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
        match (self.reason, &network.clues) {
            (Reason::Supposed, _) => {}
            (Reason::Choice(choice), _) if self.node.is_on() => network
                .members(choice)
                .filter(|&member| member != self.node)
                .for_each(|rival| visit(rival.opposite())),
            (Reason::Locked(choice), Some(clues)) => {
                let Candidate { cell, digit } = self.node.candidate();
                let spares_it = |&member: &Node| !clues.rivals(member).places(digit).contains(cell);
                network.members(choice).filter(spares_it).for_each(|member| visit(member.opposite()))
            }
            (Reason::Narrowed(index) | Reason::Broken(index), Some(clues)) => {
                let victim = (self.reason == Reason::Narrowed(index)).then(|| self.node.candidate());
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
        if let Reason::Choice(choice) | Reason::Locked(choice) = self.reason {
            Some(network.question(choice))
        } else {
            None
        }
    }

    /// The rule, by its index, that it is drawn from, unless that is a choice.
    pub fn rule(self, network: &Network) -> Option<usize> {
        match self.reason {
            Reason::Peer => network.rules.bond(self.trigger.candidate().cell, self.node.candidate().cell),
            reason => reason.constraint().map(|index| network.rules.constraints()[index].rule),
        }
    }
}
