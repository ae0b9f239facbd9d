//! Which step comes next. There are two orders of the techniques: a `plan` follows the one by rating, and the `easiest`
//! step is found in the one by teaching.

pub(super) mod by_rating;
pub(super) mod by_teaching;
pub(super) mod easiest;
pub(super) mod plan;
pub(super) mod row;
