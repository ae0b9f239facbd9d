//! The kinds of chain, by the inferences that each may make.

use super::choice::Scope;
use super::clues::Clues;
use super::network::Network;
use super::node::Node;

/// Which inferences a trail may make.
pub struct Reach {
    /// Where a false candidate makes the last one left true.
    pub strong: Scope,
    /// Where a true candidate makes the others false. Its other peers count too.
    pub weak: Scope,
    /// Whether it runs through constraints.
    pub constraints: bool,
    /// Whether eliminations are kept, so that several together can force a candidate.
    pub dynamic: bool,
    /// Whether a choice that is down to a few members rules out what all of them do.
    pub locking: bool,
}

impl Reach {
    pub const ONE_DIGIT: Self = Self {
        strong: Scope::Houses,
        weak: Scope::Houses,
        constraints: false,
        dynamic: false,
        locking: false,
    };
    pub const BIVALUE_CELLS: Self = Self { strong: Scope::Cell, ..Self::ONE_DIGIT };
    pub const MIXED: Self =
        Self { strong: Scope::Both, weak: Scope::Both, constraints: true, dynamic: false, locking: false };
    pub const NISHIO: Self = Self { dynamic: true, ..Self::ONE_DIGIT };
    pub const DYNAMIC: Self = Self { dynamic: true, ..Self::MIXED };
    pub const LOCKING: Self = Self { locking: true, ..Self::DYNAMIC };

    /// Whether a candidate's being false makes another true.
    pub fn has_strong_link(&self, network: &Network, node: Node) -> bool {
        network.choices(node, self.strong).iter().any(|&(choice, _)| network.size(choice) == 2)
    }

    /// The constraints that take up what a trail eliminates.
    pub fn narrowing<'a>(&self, network: &'a Network) -> Option<&'a Clues> {
        network
            .clues
            .as_ref()
            .filter(|clues| self.dynamic && self.constraints && !clues.constraints().is_empty())
    }
}
