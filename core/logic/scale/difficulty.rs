//! The four bands of the scale.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How hard a puzzle is, by the hardest step that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Rated below 1.5: scanning the boxes is enough.
    Easy,
    /// Below 2.5: it can be solved without notes.
    Medium,
    /// Below 5.0: it needs notes and small patterns.
    Hard,
    /// 5.0 and up: large patterns and chains.
    Diabolical,
}

/// A word that names no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a difficulty: choose easy, medium, hard or diabolical")]
pub struct ParseDifficultyError(String);

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// Its name in JSON and on the command line.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|difficulty| difficulty.as_str() == word);
        named.ok_or_else(|| ParseDifficultyError(word.to_owned()))
    }
}
