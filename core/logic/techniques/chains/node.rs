//! What a chain is made of: candidates taken as true or as false, and sets of them.

use crate::logic::Candidate;
use crate::rules::Candidates;
use crate::{Cell, Digit};

/// A candidate taken as true (on) or as false (off).
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    pub const COUNT: usize = 2 * 729;

    pub fn on(Candidate { cell, digit }: Candidate) -> Self {
        Self::at((cell.index() * 9 + digit.index()) * 2 + 1)
    }

    pub fn off(candidate: Candidate) -> Self {
        Self::on(candidate).opposite()
    }

    pub const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    /// The same candidate, taken the other way.
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Takes from `candidates` what it rules out in its own cell.
    pub fn narrow(self, candidates: &mut Candidates) {
        let Candidate { cell, digit } = self.candidate();
        candidates[cell] = if self.is_on() { candidates[cell] & digit } else { candidates[cell] - digit };
    }

    pub fn candidate(self) -> Candidate {
        Candidate { cell: Cell::at(self.index() / 18), digit: Digit::at(self.index() / 2 % 9) }
    }
}

/// A set of nodes.
#[derive(Clone, Copy, Default)]
pub struct NodeSet([u64; Node::COUNT.div_ceil(64)]);

impl NodeSet {
    pub fn contains(&self, node: Node) -> bool {
        self.0[node.index() / 64] >> (node.index() % 64) & 1 != 0
    }

    /// Whether it was new.
    pub fn insert(&mut self, node: Node) -> bool {
        let new = !self.contains(node);
        self.0[node.index() / 64] |= 1 << (node.index() % 64);
        new
    }

    pub fn retain(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }

    pub fn iter(&self) -> impl Iterator<Item = Node> {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| Node::at(index * 64 + rest.trailing_zeros() as usize))
        })
    }
}
