//! How hard a step or a puzzle is: its rating, and the bands that ratings fall in.

mod difficulty;
mod grade;
mod level;
mod rating;

pub use difficulty::{Difficulty, ParseDifficultyError};
pub use grade::Grade;
pub use level::Level;
pub use rating::Rating;
