//! What one cell rules out of others: through a relation, or as their peer.

use super::super::board::{Boards, listed, nine_times};
use super::super::lanes::{Lanes, Vector};
use crate::rules::{Combination, Pair};
use crate::{Cell, CellSet, Digit, DigitSet};

/// A relation with more pairs of digits than this seldom comes to need a certain digit.
const MOST_COMBINATIONS: usize = 20;

/// Cells that all stand in one relation to `from`.
pub(super) struct Relation {
    from: u8,
    /// For each digit there, those that the others may hold.
    partners: [i16; 9],
    to: Vec<u8>,
}

impl Relation {
    /// Adds both directions of a pair.
    pub fn add(all: &mut Vec<Self>, pair: &Pair) {
        for side in 0..2 {
            let partners = std::array::from_fn(|at| pair.partners(side, Digit::at(at)).bits() as i16);
            let (from, to) = (pair.cells[side].into(), pair.cells[1 - side].into());
            match all.iter_mut().find(|known| known.from == from && known.partners == partners) {
                Some(known) => known.to.push(to),
                None => all.push(Self { from, partners, to: vec![to] }),
            }
        }
    }

    pub fn cost(&self) -> usize {
        30 + 2 * self.to.len()
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, boards: &mut Boards<V>) {
        let (digits, mut partners) = (boards[self.from], Lanes::zero());
        nine_times!(|at| {
            partners |= digits.has(1 << at) & Lanes::of(self.partners[at]);
        });
        boards.keep(&self.to, partners);
    }
}

/// A dot or an X as a small cage, so that a digit which it must hold leaves the cells around it.
pub(super) fn as_combination(pair: &Pair) -> Option<Combination> {
    let is_either_way = |digit| pair.partners(0, digit) - digit == pair.partners(1, digit);
    let with = |digit| pair.partners(0, digit).iter().map(move |partner| DigitSet::from(digit) | partner);
    let combination =
        Combination { cells: pair.cells.into_iter().collect(), sets: Digit::all().flat_map(with).collect() };
    let is_tight = combination.sets.iter().count() <= MOST_COMBINATIONS;
    (Digit::all().all(is_either_way) && is_tight).then_some(combination)
}

/// Two cells that must be equal have each other's peers.
pub(super) fn share_peers(pair: &Pair, peers: &mut [CellSet; 81]) {
    if Digit::all().all(|digit| (pair.partners(0, digit) - digit).is_empty()) {
        let shared = peers[pair.cells[0]] | peers[pair.cells[1]];
        for cell in pair.cells {
            peers[cell] = shared - cell;
            (shared - cell).iter().for_each(|peer| peers[peer] |= cell);
        }
    }
}

/// The peers of a cell that no house or combination looks after.
pub(super) struct FarPeers {
    cell: u8,
    peers: Vec<u8>,
}

impl FarPeers {
    pub fn new(cell: Cell, peers: CellSet) -> Option<Self> {
        (!peers.is_empty()).then(|| Self { cell: cell.into(), peers: listed(peers) })
    }

    pub fn cost(&self) -> usize {
        4 + 2 * self.peers.len()
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, boards: &mut Boards<V>) {
        let placed = boards[self.cell].single();
        boards.keep(&self.peers, !placed);
    }
}
