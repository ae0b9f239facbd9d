//! What a sum rules out: digits beyond the bounds that its other cells leave.

use super::super::board::{Boards, listed};
use super::super::lanes::{Lanes, Vector};
use crate::rules::Sum;

/// Leaves room in a lane for the sum of the highest digits and the total.
const MOST_WEIGHT: i32 = 1000;

pub(super) struct Equation {
    /// Cells of one weight that all differ.
    parts: Vec<(Vec<u8>, i16)>,
    total: i16,
}

/// The lowest and the highest digit of each cell that is in a sum.
pub(super) struct Bounds<V> {
    low: Box<Boards<V>>,
    high: Box<Boards<V>>,
}

/// Where the digits of a part end up when they all differ, and each is as low as it can be.
#[derive(Clone, Copy)]
pub(super) struct Stack<V> {
    /// What they add up to, and how much of that comes from having to differ.
    sum: Lanes<V>,
    excess: Lanes<V>,
    top: Lanes<V>,
}

impl<V: Vector> Bounds<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { low: Boards::empty(), high: Boards::empty() }
    }

    /// A high bound is kept negated, so that both kinds rise as they tighten.
    #[inline(always)]
    pub fn read(&mut self, boards: &Boards<V>, cells: &[u8]) {
        for &cell in cells {
            (self.low[cell], self.high[cell]) =
                (boards[cell].lowest(), Lanes::zero() - boards[cell].highest());
        }
    }

    #[inline(always)]
    pub fn write(&self, boards: &mut Boards<V>, cells: &[u8]) {
        for &cell in cells {
            let too_low = (self.low[cell] - Lanes::of(1)).digits_up_to();
            boards[cell] &= (Lanes::zero() - self.high[cell]).digits_up_to() & !too_low;
        }
    }
}

impl<V: Vector> Stack<V> {
    #[inline(always)]
    fn of(bounds: &Boards<V>, cells: &[u8]) -> Self {
        let first = bounds[cells[0]];
        match *cells {
            [_] => return Self { sum: first, excess: Lanes::zero(), top: first },
            [_, other] => {
                let (second, excess) = (bounds[other], first.equals(bounds[other]) & Lanes::of(1));
                return Self { sum: first + second + excess, excess, top: first.max(second) + excess };
            }
            _ => {}
        }
        // Each bound is sorted in among the earlier ones, and pushes up those that it meets.
        let (mut sorted, mut plain) = ([first; 9], first);
        for (count, &cell) in cells.iter().enumerate().skip(1) {
            let mut rising = bounds[cell];
            plain += rising;
            for held in &mut sorted[..count] {
                (*held, rising) = (held.min(rising), held.max(rising) - held.equals(rising));
            }
            sorted[count] = rising;
        }
        let mut sum = Lanes::zero();
        for &held in &sorted[..cells.len()] {
            sum += held;
        }
        Self { sum, excess: sum - plain, top: sorted[cells.len() - 1] }
    }
}

impl Equation {
    /// None if its numbers are too large for a lane. Only the check of a full board then holds the sum.
    pub fn new(sum: &Sum) -> Option<Self> {
        let weight: i32 = sum.terms().map(|(_, weight)| weight.abs()).sum();
        let parts = sum.parts.iter().map(|part| (listed(part.cells), part.weight as i16));
        let total = sum.total.clamp(-10 * MOST_WEIGHT, 10 * MOST_WEIGHT) as i16;
        (weight <= MOST_WEIGHT).then(|| Self { parts: parts.collect(), total })
    }

    pub fn cost(&self) -> usize {
        let part = |(cells, _): &(Vec<u8>, i16)| 20 + cells.len() * (16 + 4 * cells.len());
        self.parts.iter().map(part).sum()
    }

    /// Gives a test of whether the total is out of reach. `stacks` is room to work in.
    #[inline(always)]
    pub fn tighten<V: Vector>(&self, bounds: &mut Bounds<V>, stacks: &mut Vec<[Stack<V>; 2]>) -> Lanes<V> {
        // How far the sum may rise from its least, and fall from its most.
        let mut room = [Lanes::of(self.total), Lanes::of(-self.total)];
        stacks.clear();
        for (cells, weight) in &self.parts {
            let [low, high] = [Stack::of(&bounds.low, cells), Stack::of(&bounds.high, cells)];
            let [least, most] = if *weight > 0 { [low.sum, high.sum] } else { [high.sum, low.sum] };
            room = [room[0] - least.times(weight.abs()), room[1] - most.times(weight.abs())];
            stacks.push([low, high]);
        }
        for ((cells, weight), [low, high]) in self.parts.iter().zip(stacks.iter()) {
            let [up, down] = [steps(room[0], weight.abs()), steps(room[1], weight.abs())];
            let [up, down] = if *weight > 0 { [up, down] } else { [down, up] };
            for &cell in cells {
                let (floor, ceiling) = (bounds.low[cell], bounds.high[cell]);
                bounds.high[cell] = ceiling.max(Lanes::zero() - up - low.top.min(floor + low.excess));
                bounds.low[cell] = floor.max(Lanes::zero() - down - high.top.min(ceiling + high.excess));
            }
        }
        Lanes::zero().exceeds(room[0].min(room[1]))
    }
}

/// How far a digit of some weight can move within `room`. No digit can move by more than 8.
#[inline(always)]
fn steps<V: Vector>(room: Lanes<V>, weight: i16) -> Lanes<V> {
    if weight == 1 {
        return room;
    }
    let mut steps = Lanes::zero();
    for step in 1..9 {
        steps -= room.exceeds(Lanes::of(step * weight - 1));
    }
    steps
}
