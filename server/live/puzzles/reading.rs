//! From a text that someone brought to a puzzle with one solution, or to one that can be played.

use ninefold_core::{
    Cell, CellSet, Command, Effort, Examination, Grid, Language, Message, NamedGrid, Puzzle, Reader, Rules,
    SavedPosition, Step,
};

use crate::error::{Error, Result};
use crate::model::Handout;

/// The puzzle of a file that must hold exactly one. One that cannot be read may be the one that was meant.
pub fn one_puzzle(file: &[u8]) -> Result<NamedGrid> {
    let mut reading = Reader::any_rules().read_whole(file)?;
    match (reading.puzzles.len(), reading.bad_line) {
        (1, Some(bad_line)) => Err(bad_line.into()),
        (1, None) => Ok(reading.puzzles.remove(0)),
        (several, _) => Err(Error::ManyPuzzles(several)),
    }
}

/// Refuses a puzzle that logic cannot reason about.
pub fn solvable(read: &NamedGrid, effort: Effort) -> Result<Puzzle> {
    let examination = read.examine(effort);
    match &examination.rule_in_words {
        Some(words) => {
            Err(Error::RuleInWords(Message::new("words-not-rated").message("words", words.message())))
        }
        None => puzzle_of(read, &examination),
    }
}

/// Every step of the position that it carries, or else of its givens.
pub fn steps_of(read: &NamedGrid, effort: Effort, language: Language) -> Result<Vec<Step>> {
    let (rules, position) = (read.rules(), read.position.as_deref().cloned());
    require_effort_to_list(rules, effort)?;
    if let Some(words) = read.examine(effort).rule_in_words {
        return Err(Error::RuleInWords(Message::new("words-not-listed").message("words", words.message())));
    }
    let mut position = position.unwrap_or_else(|| SavedPosition::new(read.givens));
    require_givens(&position, &read.givens)?;
    rules.check_command(&Command::SetPosition { position: Box::new(position.clone()) })?;
    read.givens.filled().iter().for_each(|cell| position.values.set(cell, read.givens.get(cell)));
    match rules.conflicts(&position.values) {
        CellSet::EMPTY => Ok(rules.steps(&read.givens, &position, language).collect()),
        conflicts => Err(Error::NoSolution { conflicts }),
    }
}

/// A position may leave a given out, but cannot change it.
pub fn require_givens(position: &SavedPosition, givens: &Grid) -> Result<()> {
    let differs = |&cell: &Cell| position.values.get(cell).is_some_and(|own| Some(own) != givens.get(cell));
    match givens.filled().iter().find(differs) {
        Some(cell) => {
            Err(Error::BadRequest(format!("`position` has another digit than the given in {cell}")))
        }
        None => Ok(()),
    }
}

/// Under other rules, listing steps has no brief way, and may take seconds.
pub fn require_effort_to_list(rules: &Rules, effort: Effort) -> Result<()> {
    match effort {
        Effort::Brief if !rules.is_classic() => Err(Error::TOO_HARD),
        _ => Ok(()),
    }
}

fn puzzle_of(read: &NamedGrid, examination: &Examination) -> Result<Puzzle> {
    examination.puzzle().map_err(|cause| Error::unsolvable(cause, read.rules().conflicts(&read.givens)))
}

pub(super) fn playable(text: &str, allow_ambiguous: bool, effort: Effort) -> Result<Handout> {
    let read = one_puzzle(text.as_bytes())?;
    let (rules, givens, examination) = (read.rules(), read.givens, read.examine(effort));
    let handout = match (
        examination.rule_in_words.as_ref().filter(|words| words.is_playable),
        puzzle_of(&read, &examination),
    ) {
        (Some(words), _) => Handout::new(&words.rules, givens, words.solution, None),
        (None, Ok(puzzle)) => {
            Handout::new(rules, givens, Some(*puzzle.solution()), Some(rules.rate(&puzzle, effort)?.rating))
        }
        (None, Err(Error::ManySolutions)) if allow_ambiguous => Handout::new(rules, givens, None, None),
        (None, Err(Error::TooHard(_))) if allow_ambiguous && effort == Effort::Full => {
            Handout::new(rules, givens, None, None)
        }
        (None, Err(error)) => Err(error),
    }?;
    if handout.deal.blanks() == 0 {
        return Err(Error::Unreadable(Message::new("solved-already")));
    }
    Ok(handout)
}
