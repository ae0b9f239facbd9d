//! Where to guess: among the digits of a cell, or the places of a digit in a house, whichever weigh least together.

use super::board::{Boards, Masks, NOWHERE, nine_times};
use super::experience::{Guess, Weights, log};
use super::lanes::{Lanes, Vector};
use super::plan::Plan;

/// A choice is a cell's number, or from here on nine numbers for each house.
const FIRST_HOUSE: i16 = 81;
const NONE: i16 = -1;

/// Sums of weights start here. The first weight wraps one round to the lowest numbers, so an empty one is never the least.
const EMPTY: i16 = i16::MAX;

pub(super) struct Chooser<'a, V> {
    plan: &'a Plan,
    pub weights: Weights,
    /// For each cell and digit, its weight in the lanes where it is a candidate beside others.
    open: Vec<[Lanes<V>; 9]>,
}

/// The lightest choice so far in each lane.
struct Lightest<V> {
    choice: Lanes<V>,
    weight: Lanes<V>,
}

impl<V: Vector> Lightest<V> {
    #[inline(always)]
    fn offer(&mut self, choice: i16, weight: Lanes<V>) {
        // Choices come in rising order, so a later winner is the higher number.
        self.choice = self.choice.max(!self.weight.exceeds(weight) | Lanes::of(choice));
        self.weight = self.weight.min(weight);
    }
}

impl<'a, V: Vector> Chooser<'a, V> {
    #[inline(always)]
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, weights: [[0; 9]; 81], open: vec![[Lanes::zero(); 9]; usize::from(NOWHERE) + 1] }
    }

    /// A choice for each lane, to be given to [`Self::guess`].
    #[inline(always)]
    pub fn choose(&mut self, boards: &Boards<V>) -> Lanes<V> {
        let mut lightest = Lightest { choice: Lanes::of(NONE), weight: Lanes::of(EMPTY) };
        for &cell in &self.plan.cells {
            let (digits, mut sum) = (boards[cell] ^ boards[cell].single(), Lanes::zero());
            let (open, weights) = (&mut self.open[usize::from(cell)], &self.weights[usize::from(cell)]);
            nine_times!(|bit| {
                open[bit] = digits.has(1 << bit) & Lanes::of(weights[bit]);
                sum += open[bit];
            });
            // A cell is the better choice where the two weigh about the same.
            lightest.offer(cell.into(), sum.right(4).times(14) + Lanes::of(EMPTY));
        }
        for (house, first) in self.plan.houses.iter().zip((FIRST_HOUSE..).step_by(9)) {
            let mut sums = [Lanes::of(EMPTY); 9];
            for cell in house.0 {
                let open = &self.open[usize::from(cell)];
                nine_times!(|bit| {
                    sums[bit] += open[bit];
                });
            }
            nine_times!(|bit| {
                lightest.offer(first + bit as i16, sums[bit]);
            });
        }
        lightest.choice
    }

    /// The candidate of a choice to try first, and its part of the choice's weight. None if the board is full.
    pub fn guess(&self, choice: i16, masks: &Masks) -> Option<(Guess, f32)> {
        let choice = usize::try_from(choice).ok()?;
        let candidate = |at: usize| match choice.checked_sub(FIRST_HOUSE as usize) {
            Some(number) => (usize::from(self.plan.houses[number / 9].0[at]), number % 9),
            None => (choice, at),
        };
        let is_open =
            |&(cell, bit): &(usize, usize)| masks.get(cell).is_some_and(|mask| mask >> bit & 1 == 1);
        let (mut best, mut sum) = (None, 0.0);
        for (cell, bit) in (0..9).map(candidate).filter(is_open) {
            // The heaviest is the likeliest to be right, and most rules say most about the lowest and the highest digits.
            let weight = f32::from(self.weights[cell][bit]);
            let merit = 3.0 * log(weight) + bit.abs_diff(4) as f32;
            if best.is_none_or(|(most, _, _)| merit > most) {
                best = Some((merit, Guess { cell: cell as u8, bit: bit as u8, holds: true }, weight));
            }
            sum += weight;
        }
        best.map(|(_, guess, weight)| (guess, weight / sum))
    }
}
