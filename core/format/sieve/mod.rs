//! Keeps the grids that are puzzles, and not about the one next to them, and picks the fault that explains a text that has none.

mod others;
mod ruled;

use self::others::Others;
use super::allowance::Allowance;
use super::error::{Cause, ReadError};
use super::intake::Intake;
use super::jigsaw;
use super::label::Label;
use super::reading::{Found, NamedGrid, Reading};
use super::related::builds_on;
use super::report::{FEWEST_GIVENS, Format, MAX_POSITIONS, Quota, Report, Sighting};
use crate::telling::{Phrase, say};
use crate::{Grid, Language, Message, SavedPosition};

const MAX_WARNINGS: usize = 100;
/// After this many warnings without a puzzle, the text is taken to be something else.
const MAX_EARLY_WARNINGS: usize = 1000;

const MOST_SOLVED_LATER: usize = 1000;

#[derive(Default)]
pub(super) struct Sieve {
    pub intake: Intake,
    pub language: Language,
    allowance: Allowance,
    others: Others,
    /// Held back until there is a puzzle, since without one they are an error and no warnings.
    found: Vec<Found>,
    first_format: Option<Format>,
    last: Option<Sighting>,
    /// The last grid waits for what the next one may tell of it.
    is_waiting: bool,
    /// The first puzzles, whose solutions may come after them all.
    first_puzzles: Vec<Grid>,
    after_fault: bool,
    /// The line of the first full grid that was kept. From then on, the text is a list of such.
    first_full: Option<usize>,
    doubt: Option<ReadError>,
    /// With one, puzzles are held to it, and all but the early warnings are only counted.
    quota: Option<Quota>,
    puzzles: usize,
    warnings: usize,
    /// Those of a whole text's first warnings.
    reasons: Vec<Message>,
}

impl Sieve {
    /// Nothing will be taken before the end.
    pub fn hold_all(&mut self, quota: Quota) {
        (self.quota, self.allowance) = (Some(quota), Allowance::WHOLE_TEXT);
    }

    pub fn has_grid(&self) -> bool {
        self.puzzles > 0 || self.is_waiting || self.others.waiting.is_some()
    }

    #[inline]
    pub fn sift(&mut self, report: Report) -> Result<(), ReadError> {
        if !matches!(report, Report::Regions(..) | Report::Doubt(_)) {
            self.release_small()?;
        }
        match report {
            Report::Grid(map) if jigsaw::is_grid_map(&map.grid) => {
                self.sift_regions(&map.grid.to_string(), map.line)?
            }
            Report::Grid(solution) if self.others.is_solved_by(&solution.grid) => {}
            Report::Grid(sighting) => self.sift_grid(sighting)?,
            Report::Small(board) => {
                self.others.see_plain()?;
                self.release();
                (self.last, self.others.waiting) = (None, Some(board));
            }
            Report::Regions(map, line) => self.sift_regions(&map, line)?,
            Report::Ruled(ruled) => self.sift_ruled(ruled)?,
            Report::Refusal(error) => self.sift_refusal(error)?,
            Report::Fault(error) => self.sift_fault(error),
            Report::Doubt(error) => self.sift_doubt(error),
        }
        if self.puzzles == 0 && self.warnings > MAX_EARLY_WARNINGS { Err(self.explanation()) } else { Ok(()) }
    }

    fn sift_doubt(&mut self, error: ReadError) {
        let error = self.intake.reword(error);
        self.note_doubt(&error);
        let weight =
            |doubt: &ReadError| (doubt.cause.names_the_kind(), matches!(doubt.cause, Cause::Unknown(_)));
        if self.doubt.as_ref().is_none_or(|doubt| weight(&error) > weight(doubt)) {
            self.doubt = Some(error);
        }
    }

    fn sift_fault(&mut self, error: ReadError) {
        (self.after_fault, self.others.has_faults) = (true, true);
        self.release();
        self.leave_out(self.intake.reword(error));
        (self.last, self.after_fault) = (None, true);
    }

    #[inline]
    fn sift_grid(&mut self, mut next: Sighting) -> Result<(), ReadError> {
        self.others.see_plain()?;
        let puzzles = self.puzzles + usize::from(self.is_waiting) + 1;
        self.quota.map_or(Ok(()), |quota| quota.allow(puzzles, next.line))?;
        if let Some(last) = &mut self.last {
            let givens = last.grid;
            if last.absorb(&next, false) || next.label == Label::Sequel && next.format != Format::Json {
                self.is_waiting |= last.grid != givens;
                return Ok(());
            }
            if next.is_solution() && self.first_puzzles.iter().any(|puzzle| builds_on(&next.grid, puzzle)) {
                return Ok(());
            }
            self.is_waiting = self.is_waiting && !next.absorb_earlier(last);
        }
        self.release();
        (self.last, self.is_waiting) = (Some(next), true);
        Ok(())
    }

    /// Stops a grid waiting if it is on a line of its own. A full one that other lines have followed waits for those.
    pub fn release_line(&mut self, is_latest: bool) {
        let is_line = |last: &Sighting| matches!(last.format, Format::Line | Format::Hodoku | Format::Link);
        let is_ripe = |last: &Sighting| is_line(last) && (is_latest || !last.is_full());
        if !self.others.has_maps && self.last.as_ref().is_some_and(is_ripe) {
            self.release();
        }
    }

    #[inline]
    fn release(&mut self) {
        let Some(last) = self.last.as_mut().filter(|_| std::mem::take(&mut self.is_waiting)) else { return };
        let (line, format, is_full) = (last.line, last.format, last.is_full());
        let is_sequel = || last.label.is_sequel() || self.first_full.is_none() && last.is_solution();
        if last.is_mask() || last.grid == Grid::EMPTY && last.position.is_some() {
            let cause = if last.is_mask() { Cause::LoneMask } else { Cause::NoGivens };
            return self.leave_out(cause.at(line));
        } else if std::mem::take(&mut self.after_fault) && is_sequel() {
            return self.remark(line, say!("remark-solution-of-bad"));
        }
        let is_solved = |values: Grid| (!values.filled() | values.conflicts()).is_empty();
        let position = last
            .position
            .take()
            .filter(|own| !is_solved(own.values) && **own != SavedPosition::new(last.grid));
        let mut puzzle = NamedGrid {
            givens: last.grid,
            name: last.name.take(),
            position,
            rules: None,
            own_solution: None,
        };
        let is_cut =
            puzzle.position.take_if(|_| self.quota.is_some() && self.puzzles >= MAX_POSITIONS).is_some();
        let remarks = [
            last.remark.take(),
            (format == Format::PencilMarks).then_some(|| say!("remark-single-digits")),
            is_cut.then_some(|| say!("remark-long-list")),
        ];
        remarks.into_iter().flatten().for_each(|remark| self.remark(line, remark()));
        if is_full {
            self.first_full.get_or_insert(line);
        } else if self.puzzles < MOST_SOLVED_LATER && puzzle.givens.filled().len() >= FEWEST_GIVENS {
            self.first_puzzles.push(puzzle.givens);
        }
        self.first_format.get_or_insert(format);
        self.puzzles += 1;
        self.found.push(Found::Puzzle(puzzle));
    }

    fn remark(&mut self, line: usize, remark: Phrase) {
        self.warn(Message(say!("remark", line, remark)), None);
    }

    fn leave_out(&mut self, error: ReadError) {
        self.warn(error.message(), Some(error));
    }

    /// A stream gives each warning at once. A whole text has them worded at its end, and holds only its bad lines.
    fn warn(&mut self, message: Message, bad_line: Option<ReadError>) {
        if self.quota.is_none() {
            let remark = || Found::Remark(message.in_language(self.language));
            self.found.push(bad_line.map_or_else(remark, Found::BadLine));
        } else {
            self.found.extend(bad_line.filter(|_| self.warnings <= MAX_EARLY_WARNINGS).map(Found::BadLine));
            self.reasons.extend((self.warnings < MAX_WARNINGS).then_some(message));
        }
        self.warnings += 1;
    }

    /// What was found since the last call.
    pub fn take(&mut self) -> Vec<Found> {
        self.allowance.spent = 0;
        if self.puzzles > 0 { std::mem::take(&mut self.found) } else { Vec::new() }
    }

    /// A full grid beside digits that were not read is most likely their solution.
    pub fn finish(mut self) -> Result<Self, ReadError> {
        self.release_small()?;
        let unread = self.doubt.clone().filter(|doubt| matches!(doubt.cause, Cause::Unknown(_)));
        self.after_fault |= unread.is_some() && self.puzzles == 0;
        self.release();
        match (self.first_full, unread) {
            (Some(line), Some(unread)) => {
                self.remark(line, say!("remark-full-beside", fault = unread.message().0))
            }
            (Some(line), None) if self.puzzles == 1 => self.remark(line, say!("remark-full")),
            _ => {}
        }
        if self.puzzles > 0 { Ok(self) } else { Err(self.explanation()) }
    }

    pub fn into_reading(self) -> Result<Reading, ReadError> {
        let format = self.first_format.ok_or_else(|| self.explanation())?.id();
        let (mut puzzles, mut reasons, mut bad_line) = (Vec::with_capacity(self.puzzles), self.reasons, None);
        for found in self.found {
            match found {
                Found::Puzzle(puzzle) => puzzles.push(puzzle),
                Found::Remark(_) => {}
                Found::BadLine(error) => bad_line = bad_line.or(Some(error)),
            }
        }
        if self.warnings > MAX_WARNINGS {
            reasons.push(Message(say!("more-warnings", count = self.warnings - MAX_WARNINGS)));
        }
        let warnings = reasons.iter().map(|reason| reason.in_language(self.language)).collect();
        Ok(Reading { puzzles, format, warnings, reasons, bad_line })
    }

    fn explanation(&self) -> ReadError {
        let faults = self.found.iter().filter_map(|found| match found {
            Found::BadLine(error) => Some(error),
            _ => None,
        });
        // A count of what is left of a broken document says less than its syntax error.
        let is_broken = self.doubt.as_ref().is_some_and(|doubt| matches!(doubt.cause, Cause::Invalid(..)));
        let faults = faults.filter(|error| !is_broken || !matches!(error.cause, Cause::GridLength(_)));
        let best = faults
            .chain(&self.doubt)
            .min_by_key(|error| (!error.cause.is_of_rules(), !error.cause.names_the_kind()));
        let best = best.filter(|best| best.cause.is_of_rules()).or(self.others.refusal.as_ref()).or(best);
        self.intake.conclude(best.cloned().unwrap_or(Cause::NoPuzzle.at(1)))
    }
}
