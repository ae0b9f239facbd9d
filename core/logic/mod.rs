//! The logic solver: takes one human step at a time. Ratings, hints and explanations all come from it.

mod budget;
mod candidate;
mod difficulty;
mod finding;
mod hint;
mod layouts;
mod order;
mod passage;
mod plan;
mod position;
mod progress;
mod rating;
mod row;
mod solver;
mod step;
mod story;
mod subsets;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use candidate::Candidate;
pub use difficulty::{Difficulty, ParseDifficultyError};
pub(crate) use hint::next_hint;
pub(crate) use progress::Progress;
pub use rating::Rating;
pub use solver::{Explanation, Grade, explain, rate};
pub use step::{Link, Mark, MarkRole, Part, Step, Warning};
pub use technique::Technique;
