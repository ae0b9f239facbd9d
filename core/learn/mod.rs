//! Learning: the lessons of the course, and exercises with a judge for their answers.

mod course;
mod example;
mod exercise;
mod flaws;
mod instances;
mod judge;
mod outline;
#[cfg(test)]
mod tests;
mod verdict;

pub use course::{Chapter, Course, Lesson, Taught};
pub use example::Example;
pub use exercise::{Exercise, Goal};
pub use judge::{Answer, Judgement};
pub use verdict::Verdict;
