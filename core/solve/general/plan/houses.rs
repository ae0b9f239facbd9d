//! What houses rule out: a placed digit from its peers, other digits from a digit's last place, and what two houses do not share.

use super::super::board::{Boards, NOWHERE, listed, nine_times};
use super::super::lanes::{Lanes, Vector};
use crate::grid::AreaKind;
use crate::{CellSet, Rules, Size};

/// Leftovers of more cells than this seldom lack a digit.
const MOST_LEFT_OVER: usize = 6;

pub(in super::super) struct PlannedHouse(pub [u8; 9]);

impl PlannedHouse {
    pub fn new(cells: CellSet) -> Self {
        let mut cells = cells.iter();
        Self(std::array::from_fn(|_| cells.next().map_or(NOWHERE, u8::from)))
    }

    /// Gives the digits that have no place in it, or two.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, boards: &mut Boards<V>, digits: Lanes<V>) -> Lanes<V> {
        let [mut once, mut twice, mut placed, mut clashing] = [Lanes::zero(); 4];
        let [mut own, mut singles] = [[Lanes::zero(); 9]; 2];
        nine_times!(|at| {
            own[at] = boards[self.0[at]];
            singles[at] = own[at].single();
            twice |= once & own[at];
            once |= own[at];
            clashing |= placed & singles[at];
            placed |= singles[at];
        });
        nine_times!(|at| {
            let left = own[at] & !(placed ^ singles[at]);
            let hidden = left & !twice;
            boards[self.0[at]] = hidden.is_zero().pick(left, hidden);
        });
        clashing | (once ^ digits)
    }
}

/// Two sets of cells that hold the same digits.
pub(super) struct TwinSets([Vec<u8>; 2]);

impl TwinSets {
    /// The rests of two houses that cross, and the leftovers of a jigsaw.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let houses = rules.houses();
        let pairs = (0..houses.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let pairs = pairs.map(|(one, other)| (houses[one].cells(), houses[other].cells()));
        let crossing = pairs.filter(|&(one, other)| (one & other).len() >= 2);
        crossing
            .chain(leftovers(rules))
            .map(|(one, other)| Self([one - other, other - one].map(listed)))
            .collect()
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, boards: &mut Boards<V>) {
        let [one, other] = &self.0;
        let shared = boards.digits_in(one) & boards.digits_in(other);
        boards.keep(one, shared);
        boards.keep(other, shared);
    }
}

/// Each band of lines, with as many regions that nearly fill it.
fn leftovers(rules: &Rules) -> impl Iterator<Item = (CellSet, CellSet)> {
    let size = rules.size().get();
    bands(rules.size()).filter_map(move |band| {
        let regions = rules.houses().iter().filter(|house| house.kind == AreaKind::Region);
        let mostly_inside =
            regions.map(|house| house.cells()).filter(|&cells| 2 * (cells & band).len() > size);
        let union = mostly_inside.fold(CellSet::EMPTY, |union, cells| union | cells);
        let is_close = (1..=MOST_LEFT_OVER).contains(&(union - band).len());
        (union.len() == band.len() && band.len() > size && is_close).then_some((union, band))
    })
}

/// Each run of rows, and of columns.
pub(super) fn bands(size: Size) -> impl Iterator<Item = CellSet> {
    let side = size.get();
    let runs = (0..side).flat_map(move |first| (1..=side - first).map(move |count| (first, count)));
    runs.flat_map(move |(first, count)| {
        [size.rectangle(first, 0, count, side), size.rectangle(0, first, side, count)]
    })
}
