//! A limit on work. It counts inferences rather than time, so a rating is the same on any machine.

use crate::{Effort, OutOfBudget, Rules};

/// The work that the chains may still do.
pub(crate) struct Budget(u64);

impl Budget {
    /// What one rating, explanation or hint may spend. For a classic puzzle it is several times what the hardest
    /// known ones take. Other puzzles start with many more candidates, and so with much longer searches.
    pub fn full(rules: &Rules) -> Self {
        Self(if rules.is_classic() { 4_000_000 } else { 150_000_000 })
    }

    /// What `job` makes of the budget for an effort. A brief one is that of a classic puzzle, and to spend it is to fail,
    /// so whatever comes of it is what the full one gives.
    pub fn within<T>(
        rules: &Rules,
        effort: Effort,
        job: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, OutOfBudget> {
        let is_cut = effort == Effort::Brief && !rules.is_classic();
        let mut budget = Self::full(if is_cut { Rules::classic() } else { rules });
        let done = job(&mut budget);
        if is_cut && budget.is_spent() { Err(OutOfBudget) } else { Ok(done) }
    }

    pub fn spend(&mut self, work: usize) {
        self.0 = self.0.saturating_sub(work as u64);
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
