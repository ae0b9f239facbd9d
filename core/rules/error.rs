//! Why a description is no set of rules.

/// Why a description of rules is refused. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(pub(super) String);

/// Refuses more than `most` of some `things`.
pub(super) fn limit(count: usize, most: usize, things: &str) -> Result<(), RulesError> {
    if count <= most {
        return Ok(());
    }
    Err(RulesError(format!("it is past the limit of {most} {things}")))
}
