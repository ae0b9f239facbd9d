//! Learning: the lessons of the course, and exercises with a judge for their answers.

mod example;
mod exercise;
mod flaws;
mod judge;
mod kin;
mod lesson;
mod outline;
#[cfg(test)]
mod tests;

pub use example::Example;
pub use exercise::{Exercise, Goal};
pub use judge::{Answer, Judgement, Verdict};
pub use lesson::{Chapter, Course, Lesson, Taught};
