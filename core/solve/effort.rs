//! How long the general search may go on. It counts work rather than time, so an answer is the same on any machine.

/// How much work a search may do before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Some hundredths of a second, which is enough for nearly every puzzle that people play.
    Brief,
    /// Up to about ten seconds, which is thirty times what the hardest known killers take.
    Full,
}

/// The search spent its [`Effort`] before it could tell how many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this puzzle is too hard for the search: it gave up before it could count the solutions")]
#[non_exhaustive]
pub struct OutOfBudget;

impl Effort {
    /// In vector instructions, roughly.
    pub(super) fn work(self) -> u64 {
        match self {
            Self::Brief => 150_000_000,
            Self::Full => 30_000_000_000,
        }
    }
}
