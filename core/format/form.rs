//! The forms that a puzzle can be written in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A way to write puzzles. Each can be read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// 81 digits on a line, with 0 for a blank.
    Line,
    /// Nine rows in ASCII boxes.
    Grid,
    /// Nine bare rows, as SadMan Sudoku and SudoCue save them.
    Sdk,
    /// Simple Sudoku's rows and rules.
    Ss,
    /// Nine rows of nine fields.
    Csv,
    /// Nine arrays of nine numbers.
    Json,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// A link to f-puzzles, which SudokuPad opens too. It holds any rules.
    FPuzzles,
    /// A line of JSON with `givens` and `rules`, as a game has them. It holds any rules.
    Ninefold,
}

/// A name that no [`Form`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a form: choose from {names}", names = Form::ALL.iter().map(|form| form.as_str()).collect::<Vec<_>>().join(", "))]
pub struct ParseFormError(String);

impl Form {
    /// Every form.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Ss,
        Self::Csv,
        Self::Json,
        Self::OpenSudoku,
        Self::FPuzzles,
        Self::Ninefold,
    ];

    /// Its name in JSON and on the command line.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Sdk => "sdk",
            Self::Ss => "ss",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::OpenSudoku => "opensudoku",
            Self::FPuzzles => "fpuzzles",
            Self::Ninefold => "ninefold",
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Form {
    type Err = ParseFormError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|form| form.as_str().eq_ignore_ascii_case(id));
        known.copied().ok_or_else(|| ParseFormError(id.to_owned()))
    }
}
