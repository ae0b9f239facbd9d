//! The logic solver: takes one human step at a time. Ratings, hints and explanations all come from it.
//!
//! Each folder uses only those before it: `scale` and `position`, `step`, `finding`, `techniques`, `order`, `solver`.

mod finding;
mod order;
mod position;
mod scale;
mod solver;
mod step;
pub(crate) mod syllabus;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use position::Candidate;
pub use scale::{Difficulty, Grade, Level, ParseDifficultyError, Rating};
pub use solver::{Explanation, explain, rate};
pub(crate) use solver::{Path, Progress, Sight, Steps, hint_steps, instances, next_hint, techniques_from};
pub(crate) use step::Reasoning;
pub use step::{Link, Mark, MarkRole, Part, Step, Warning};
pub use technique::{ParseTechniqueError, Technique};
