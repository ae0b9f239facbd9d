//! The rules' tests, and the random rules that other modules' tests use too.

mod agreement;
mod descriptions;
pub(crate) mod oracle;
pub(crate) mod random;

pub(crate) use random::random_puzzle;
