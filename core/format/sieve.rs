//! Decides which grids are puzzles, and not the solution or a saved state of the one before, and which fault
//! explains a text that has none.

use super::error::Cause;
use super::finding::{Finding, Format, Quota, Sighting};
use super::symbol::{builds_on, is_full};
use super::text::variant;
use super::{Found, NamedGrid, ReadError};
use crate::Grid;

/// After this many warnings without a puzzle, the text is taken to be something else.
const MAX_EARLY_WARNINGS: usize = 1000;

#[derive(Default)]
pub(super) struct Sieve {
    /// Held back until there is a puzzle, since without one they are an error and no warnings.
    found: Vec<Found>,
    first_format: Option<Format>,
    previous: Option<Grid>,
    after_fault: bool,
    /// A pencil-mark grid waits in case its puzzle is printed below it.
    pencil_marks: Option<Sighting>,
    doubt: Option<ReadError>,
    /// With one, puzzles are held to it, and all but the early warnings are only counted.
    quota: Option<Quota>,
    puzzles: usize,
    warnings: usize,
}

/// What is known of a text once it has ended.
pub(super) struct Totals {
    pub first_format: Format,
    pub warnings: usize,
}

impl Sieve {
    pub fn within(quota: Quota) -> Self {
        Self { quota: Some(quota), ..Self::default() }
    }

    pub fn has_puzzle(&self) -> bool {
        self.first_format.is_some()
    }

    pub fn reserve(&mut self, puzzles: usize) {
        self.found.reserve(puzzles);
    }

    #[inline]
    pub fn sift(&mut self, finding: Finding) -> Result<(), ReadError> {
        match finding {
            Finding::Grid(sighting) => return self.sift_grid(sighting),
            Finding::Refusal(error) => return Err(error),
            Finding::Remark(remark) => self.warn(Found::Remark(remark)),
            Finding::Fault(error) => {
                self.release_pencil_marks();
                self.warn(Found::BadLine(error));
                self.after_fault = true;
            }
            Finding::Doubt(error) if self.doubt.is_none() || error.cause.names_the_kind() => {
                self.doubt = Some(error)
            }
            Finding::Doubt(_) => {}
        }
        if !self.has_puzzle() && self.warnings > MAX_EARLY_WARNINGS {
            Err(self.explanation())
        } else {
            Ok(())
        }
    }

    #[inline]
    fn sift_grid(&mut self, sighting: Sighting) -> Result<(), ReadError> {
        let Sighting { grid, line, format, .. } = &sighting;
        self.quota.map_or(Ok(()), |quota| quota.allow(self.puzzles + 1, *line))?;
        let after_fault = std::mem::take(&mut self.after_fault);
        if is_full(grid) && !self.previous.as_ref().is_some_and(is_full) {
            if self.previous.is_some() && variant::is_region_map(grid) {
                return Err(Cause::Variant("jigsaw").at(*line));
            }
            let solves = self.previous.is_some_and(|previous| builds_on(grid, &previous));
            if (solves || after_fault) && grid.conflicts().is_empty() {
                if !solves {
                    let remark = format!(
                        "line {line}: left out a full grid, as the solution of the bad puzzle before it"
                    );
                    self.warn(Found::Remark(remark));
                }
                return Ok(());
            }
        }
        if matches!(format, Format::Rows | Format::Sheet | Format::PencilMarks)
            && let Some(previous) = self.previous.filter(|previous| builds_on(grid, previous))
        {
            if *format == Format::PencilMarks {
                return Ok(());
            } else if previous != *grid {
                let remark =
                    format!("line {line}: left out a grid that only adds digits to the one before it");
                self.warn(Found::Remark(remark));
                return Ok(());
            }
        }
        if self.pencil_marks.is_some() {
            self.pencil_marks.take_if(|marks| builds_on(&marks.grid, grid));
            self.release_pencil_marks();
        }
        self.previous = Some(*grid);
        match format {
            Format::PencilMarks => self.pencil_marks = Some(sighting),
            _ => self.keep(sighting),
        }
        Ok(())
    }

    #[inline]
    fn keep(&mut self, Sighting { grid, name, format, .. }: Sighting) {
        self.first_format.get_or_insert(format);
        self.puzzles += 1;
        self.found.push(Found::Puzzle(NamedGrid { givens: grid, name }));
    }

    fn warn(&mut self, warning: Found) {
        if self.quota.is_none() || self.warnings <= MAX_EARLY_WARNINGS {
            self.found.push(warning);
        }
        self.warnings += 1;
    }

    fn release_pencil_marks(&mut self) {
        if let Some(marks) = self.pencil_marks.take() {
            self.warn(Found::Remark(format!(
                "line {}: read every single digit of this pencil-mark grid as a given, \
                 though some may be the player's digits or lone candidates",
                marks.line
            )));
            self.keep(marks);
        }
    }

    /// What was found since the last call.
    pub fn take(&mut self) -> Vec<Found> {
        if self.has_puzzle() { std::mem::take(&mut self.found) } else { Vec::new() }
    }

    pub fn finish(mut self) -> Result<(Vec<Found>, Totals), ReadError> {
        self.release_pencil_marks();
        match self.first_format {
            Some(first_format) => Ok((self.found, Totals { first_format, warnings: self.warnings })),
            None => Err(self.explanation()),
        }
    }

    fn explanation(&self) -> ReadError {
        let faults = self.found.iter().filter_map(|found| match found {
            Found::BadLine(error) => Some(error),
            _ => None,
        });
        let best = faults.chain(&self.doubt).min_by_key(|error| !error.cause.names_the_kind());
        match (best, &self.doubt) {
            // A count of what is left of a broken document says less than its syntax error.
            (
                Some(ReadError { cause: Cause::GridLength(_), .. }),
                Some(doubt @ ReadError { cause: Cause::Invalid(..), .. }),
            ) => doubt.clone(),
            _ => best.cloned().unwrap_or(Cause::NoPuzzle.at(1)),
        }
    }
}
