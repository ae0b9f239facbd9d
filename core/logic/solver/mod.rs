//! What the rest of the crate asks of logic: a rating, an explanation, a hint, a list of steps, or the way through a puzzle.

pub(super) mod explain;
mod hint;
mod listing;
mod path;
mod progress;
mod rate;

pub use explain::{Explanation, explain};
pub(crate) use hint::{Sight, hint_steps, next_hint};
pub(crate) use listing::Steps;
pub(crate) use path::{Path, instances, techniques_from};
pub(crate) use progress::Progress;
pub use rate::rate;
