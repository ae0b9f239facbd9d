//! Chains: suppose that a candidate is true or false, and follow what that forces.

mod alternating;
mod chain;
mod choice;
mod clues;
mod forcing;
mod inference;
mod narration;
mod network;
mod node;
mod reach;
mod scheme;
mod trail;
mod w_wing;
mod warrant;

pub use alternating::alternating;
pub use forcing::{dynamic, forcing, locking, nishio};
pub use w_wing::w_wing;

/// The tenths that a chain's length adds to its rating: one for each of 4, 6, 8, 12, 16, 24… that its
/// nodes, less two, exceed. It stops short of the rating of the search.
fn surcharge(nodes: usize) -> u8 {
    const LIMITS: [usize; 14] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384];
    LIMITS.iter().filter(|&&limit| nodes > limit + 2).count() as u8
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chain_rates_a_tenth_higher_past_each_limit_and_always_below_the_search() {
        assert_eq!([4, 6, 7, 8, 9, 14, 15, 98, 99].map(super::surcharge), [0, 0, 1, 1, 2, 3, 4, 9, 10]);
        assert!(85 + super::surcharge(usize::MAX) < 100);
    }
}
