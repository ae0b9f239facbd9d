//! The whole result of an applied command, and the form in which it is stored.

use serde::{Deserialize, Serialize};

use super::square::is_default;
use super::{Change, Clock, Status};
use crate::{CellSet, Technique};

/// The whole result of an applied command. A game's effects, in order, rebuild it without its rules.
///
/// Its JSON is a stored format that every later release reads. The default effect is a new game's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(with = "packed", default, skip_serializing_if = "is_default")]
    pub(super) changes: Vec<Change>,
    /// Present when the changes are a new Move: its aim.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) aim: Option<CellSet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) selection: CellSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) notes_mode: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) position: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) status: Status,
    /// Always written and never left to a default, so that an entry which was emptied is known to be damaged.
    #[serde(rename = "ms")]
    pub(super) elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mistakes: u32,
    #[serde(rename = "hints", default, skip_serializing_if = "is_default")]
    pub(super) hints_used: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shared: bool,
    /// Of the hint that it counts. 0.1.0 stored none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) technique: Option<Technique>,
}

/// A change is stored as `[cell, before, after]`, with each square as one number. Where a candidate has a colour, a
/// fourth item has those colours, before and after.
mod packed {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::is_default;
    use crate::{CandidateMarkers, Cell, Change, Square};

    #[derive(Serialize, Deserialize)]
    struct Packed(
        Cell,
        u64,
        u64,
        #[serde(default, skip_serializing_if = "is_default")] [CandidateMarkers; 2],
    );

    pub fn serialize<S: Serializer>(changes: &[Change], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(changes.iter().map(|&Change { cell, before, after }| {
            Packed(cell, before.pack(), after.pack(), [before.candidate_markers, after.candidate_markers])
        }))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Change>, D::Error> {
        let square = |bits, markers| {
            Square::unpack(bits, markers).ok_or_else(|| D::Error::custom(format!("{bits} is no square")))
        };
        Vec::<Packed>::deserialize(deserializer)?
            .into_iter()
            .map(|Packed(cell, before, after, markers)| {
                Ok(Change { cell, before: square(before, markers[0])?, after: square(after, markers[1])? })
            })
            .collect()
    }
}

impl Effect {
    /// The cells that changed, in rising order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The game's status afterwards.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The game's clock at that moment.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// The game's clock at `now`, if this effect was made at `made_at` and is its latest.
    pub fn elapsed_ms_at(&self, made_at: u64, now: u64, racing: bool) -> u64 {
        Clock { started_at: 0, read_at: made_at, elapsed_ms: self.elapsed_ms }.at(now, self.status, racing)
    }

    /// The game's mistakes so far.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// The game's hints so far.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// The technique of the hint that it counts, if it counts one.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// Whether a second player had joined by then.
    pub fn shared(&self) -> bool {
        self.shared
    }
}
