//! The techniques, a module for each family. Each finds a pattern and can say why it holds.

pub(super) mod aligned;
pub(super) mod almost_locked;
pub(super) mod chains;
pub(super) mod clues;
pub(super) mod colouring;
mod deadly;
pub(super) mod finned;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod large_wings;
mod layouts;
pub(super) mod locked;
pub(super) mod rectangles;
pub(super) mod search;
pub(super) mod sets;
pub(super) mod singles;
pub(super) mod strong_links;
mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod unique_loops;
pub(super) mod wings;
