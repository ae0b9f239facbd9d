//! The search under any rules.
//!
//! It keeps sixteen boards of its tree side by side, one in each lane of a vector, and narrows them all with the same
//! instructions, which hardly branch. A [`plan::Plan`] lists the steps of such a round.

mod board;
mod choice;
mod experience;
mod lanes;
mod plan;
mod portable;
mod search;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::{Grid, Rules, Solutions};
use search::{Outcome, Task};

/// Gives up after so much `work`, in vector instructions. The answer is the same on every processor.
pub(super) fn solve(rules: &Rules, givens: &Grid, work: u64) -> Outcome {
    if !(givens.filled() - rules.cells()).is_empty() {
        return Ok(Solutions::None);
    }
    let task = Task::new(rules, givens, work);
    #[cfg(target_arch = "x86_64")]
    if let Some(outcome) = x86::search_with_avx2(&task) {
        return outcome;
    }
    task.search::<portable::Portable>()
}
