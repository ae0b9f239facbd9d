//! What a combination rules out: cells that all differ, and hold one of a list of sets. Most are cages.

use super::super::board::{Boards, listed};
use super::super::lanes::{LaneSet, Lanes, Vector};
use crate::rules::Combination;
use crate::{CellSet, Rules};

/// With more of a cage's cells than this out of sight, a digit is seldom missing from them all.
const MOST_UNSEEN: usize = 3;

pub(super) struct PlannedCage {
    cells: Vec<u8>,
    sets: Vec<i16>,
    /// The rests of the houses that it crosses.
    crossings: Vec<Vantage>,
    /// Any other cells that see much of it.
    onlookers: Vec<Vantage>,
}

/// Cells that see all of a cage but `unseen`.
struct Vantage {
    cells: Vec<u8>,
    unseen: Vec<u8>,
}

impl PlannedCage {
    pub fn new(Combination { cells, sets }: &Combination, rules: &Rules, peers: &[CellSet; 81]) -> Self {
        let (cells, sets) = (*cells, sets.iter().filter(|&set| (set - rules.digits()).is_empty()));
        let sees_enough = |unseen: CellSet| unseen.len() <= MOST_UNSEEN && unseen.len() + 2 <= cells.len();
        let houses = rules.houses().iter().map(|house| (house.cells() - cells, cells - house.cells()));
        let crossings: Vec<_> =
            houses.filter(|&(rest, unseen)| !rest.is_empty() && sees_enough(unseen)).collect();
        let mut onlookers: Vec<(CellSet, CellSet)> = Vec::new();
        for cell in (rules.cells() - cells).iter() {
            let unseen = cells - peers[cell];
            if sees_enough(unseen)
                && !crossings.iter().any(|known| known.0.contains(cell) && known.1 == unseen)
            {
                match onlookers.iter_mut().find(|known| known.1 == unseen) {
                    Some(known) => known.0 |= cell,
                    None => onlookers.push((cell.into(), unseen)),
                }
            }
        }
        let [crossings, onlookers] = [crossings, onlookers].map(|all| {
            all.into_iter()
                .map(|(cells, unseen)| Vantage { cells: listed(cells), unseen: listed(unseen) })
                .collect()
        });
        Self { cells: listed(cells), sets: sets.map(|set| set.bits() as i16).collect(), crossings, onlookers }
    }

    pub fn cost(&self) -> usize {
        let vantages = self.crossings.iter().chain(&self.onlookers);
        8 * self.sets.len() * self.cells.len()
            + vantages.map(|sight| 12 + 3 * sight.cells.len()).sum::<usize>()
    }

    /// Gives a test of whether no set is left, in the `busy` lanes. It empties the cage in the others.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, boards: &mut Boards<V>, digits: Lanes<V>, busy: LaneSet) -> Lanes<V> {
        // A digit with no place in the rest of a house lies where the cage crosses it.
        let mut needed = Lanes::zero();
        for Vantage { cells, unseen } in &self.crossings {
            let in_rest = boards.digits_in(cells);
            needed |= digits & !in_rest;
            boards.keep(unseen, in_rest);
        }
        let optional = match self.cells.len() {
            1 => self.fit::<V, 1>(boards, needed, busy),
            2 => self.fit::<V, 2>(boards, needed, busy),
            3 => self.fit::<V, 3>(boards, needed, busy),
            4 => self.fit::<V, 4>(boards, needed, busy),
            5 => self.fit::<V, 5>(boards, needed, busy),
            6 => self.fit::<V, 6>(boards, needed, busy),
            7 => self.fit::<V, 7>(boards, needed, busy),
            8 => self.fit::<V, 8>(boards, needed, busy),
            _ => self.fit::<V, 9>(boards, needed, busy),
        };
        for vantages in [&self.crossings, &self.onlookers] {
            for Vantage { cells, unseen } in vantages {
                boards.keep(cells, optional | boards.digits_in(unseen));
            }
        }
        optional.is_zero()
    }

    /// Treats the cage as a house of each set in turn, and keeps what any of them leaves. Gives the digits that some set lacks.
    #[inline(always)]
    fn fit<V: Vector, const N: usize>(
        &self,
        boards: &mut Boards<V>,
        needed: Lanes<V>,
        busy: LaneSet,
    ) -> Lanes<V> {
        let (cells, [mut own, mut kept]) = (&self.cells[..N], [[Lanes::zero(); N]; 2]);
        let (mut present, mut needed, mut optional) = (Lanes::zero(), needed, Lanes::zero());
        for at in 0..N {
            own[at] = boards[cells[at]];
            present |= own[at];
            needed |= own[at].single();
        }
        for &set in &self.sets {
            let set = Lanes::of(set);
            let mut faults = needed & !set | set & !present;
            if N > 3 && faults.is_zero().passed() & busy == 0 {
                continue;
            }
            let [mut once, mut twice, mut placed] = [Lanes::zero(); 3];
            let [mut left, mut singles] = [[Lanes::zero(); N]; 2];
            for at in 0..N {
                left[at] = own[at] & set;
                singles[at] = left[at].single();
                twice |= once & left[at];
                once |= left[at];
                faults |= placed & singles[at];
                placed |= singles[at];
            }
            let mut fewest = Lanes::of(1);
            for at in 0..N {
                let free = left[at] & !(placed ^ singles[at]);
                let hidden = free & !twice;
                left[at] = hidden.is_zero().pick(free, hidden);
                fewest = fewest.min(left[at]);
            }
            let fits = faults.is_zero() & fewest.exceeds(Lanes::zero());
            for at in 0..N {
                kept[at] |= left[at] & fits;
            }
            optional |= !set & fits;
        }
        for at in 0..N {
            boards[cells[at]] = kept[at];
        }
        optional
    }
}
