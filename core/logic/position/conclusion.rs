//! What a step does to a position.

use super::candidate::{Candidate, CandidateSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Conclusion {
    Place(Candidate),
    Eliminate(CandidateSet),
}

impl From<Candidate> for Conclusion {
    fn from(candidate: Candidate) -> Self {
        Self::Place(candidate)
    }
}

impl From<CandidateSet> for Conclusion {
    fn from(candidates: CandidateSet) -> Self {
        Self::Eliminate(candidates)
    }
}
