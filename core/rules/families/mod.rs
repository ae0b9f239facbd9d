//! What each rule means, as a function that tells the `Builder`.

pub(super) mod cells;
pub(super) mod dots;
pub(super) mod houses;
pub(super) mod indexers;
pub(super) mod lines;
pub(super) mod moves;
pub(super) mod outside;
pub(super) mod sums;
