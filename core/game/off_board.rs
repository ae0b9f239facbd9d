//! Whether a command keeps to the board, which may be smaller than 9×9.

use super::Command;
use crate::{Cell, CellSet, DigitSet, Rules, SavedPosition};

/// A command names a cell or a digit that the board does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OffBoard(String);

impl Rules {
    /// Checks that the board has every cell and digit that a command names.
    ///
    /// # Errors
    ///
    /// With the first that it lacks. A game ignores such a command.
    pub fn check_command(&self, command: &Command) -> Result<(), OffBoard> {
        let (size, (cells, digits)) = (self.size(), named_by(command));
        match ((cells - self.cells()).first(), (digits - self.digits()).first()) {
            (Some(cell), _) => Err(OffBoard(format!("cell {} ({cell}) is off a {size} board", cell.index()))),
            (_, Some(digit)) => Err(OffBoard(format!("a {size} board has no digit {digit}"))),
            _ => Ok(()),
        }
    }
}

fn named_by(command: &Command) -> (CellSet, DigitSet) {
    match *command {
        Command::Select { cells } => (cells, DigitSet::EMPTY),
        Command::Enter { digit, cells, .. }
        | Command::Disqualify { digit, cells, .. }
        | Command::MarkCandidate { digit, cells, .. } => (cells.unwrap_or_default(), digit.into()),
        Command::Erase { cells } | Command::Mark { cells, .. } | Command::AddMarker { cells, .. } => {
            (cells.unwrap_or_default(), DigitSet::EMPTY)
        }
        Command::DisqualifyCandidates { ref candidates } => (
            candidates.iter().map(|each| each.cell).collect(),
            candidates.iter().map(|each| each.digit).collect(),
        ),
        Command::SetPosition { ref position } => used_by(position),
        _ => Default::default(),
    }
}

fn used_by(SavedPosition { values, notes, corner, struck }: &SavedPosition) -> (CellSet, DigitSet) {
    let held = |cell: Cell| DigitSet::from_iter(values.get(cell)) | notes[cell] | corner[cell] | struck[cell];
    (
        Cell::all().filter(|&cell| !held(cell).is_empty()).collect(),
        Cell::all().fold(DigitSet::EMPTY, |all, cell| all | held(cell)),
    )
}
