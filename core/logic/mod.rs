//! The logic solver: takes one human step at a time. Ratings, hints and explanations all come from it.

mod budget;
mod candidate;
mod course;
mod difficulty;
mod finding;
mod finds;
mod hint;
mod layouts;
pub(crate) mod lessons;
mod level;
mod listing;
mod order;
mod passage;
mod path;
mod plan;
mod position;
mod progress;
mod rating;
mod reasoning;
mod row;
mod solver;
mod step;
mod story;
mod subsets;
mod teaching;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use candidate::Candidate;
pub use difficulty::{Difficulty, ParseDifficultyError};
pub(crate) use hint::{Sight, hint_steps, next_hint};
pub use level::Level;
pub(crate) use listing::Steps;
pub(crate) use path::{Path, instances, techniques_from};
pub(crate) use progress::Progress;
pub use rating::Rating;
pub use solver::{Explanation, Grade, explain, rate};
pub use step::{Link, Mark, MarkRole, Part, Step, Warning};
pub use technique::{ParseTechniqueError, Technique};
