//! Why a node of a chain holds.

use super::choice::Choice;

/// A number in it is the index of a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Warrant {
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

impl Warrant {
    pub fn constraint(self) -> Option<usize> {
        match self {
            Self::Link(index) | Self::Narrowed(index) | Self::Broken(index) => Some(index.into()),
            _ => None,
        }
    }
}
