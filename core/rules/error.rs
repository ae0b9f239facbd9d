//! Why a description is no set of rules.

use crate::Message;
use crate::telling::{Phrase, say, tag};

/// Why a description of rules is refused. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(pub(crate) Message);

pub(super) fn refusal(why: Phrase) -> RulesError {
    RulesError(Message(why))
}

/// Refuses more than `most` of some `things`.
pub(super) fn limit(count: usize, most: usize, things: &str) -> Result<(), RulesError> {
    if count <= most {
        return Ok(());
    }
    Err(refusal(say!("rules-limit", most, things = tag(things))))
}
