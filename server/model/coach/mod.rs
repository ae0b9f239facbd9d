//! The coach's rules: what a game's log tells of a player, how their exercises went, and what to practise when.

mod advice;
mod attempt;
mod practice;
mod report;
mod skills;
mod study;
#[cfg(test)]
mod tests;

pub use self::advice::Named;
pub use self::attempt::{Attempt, AttemptStatus};
pub use self::practice::Practice;
pub use self::report::Report;
pub use self::skills::{Overview, Skills};
pub use self::study::{Study, Watch};
