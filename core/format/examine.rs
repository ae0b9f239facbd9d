//! Solves a puzzle that was read, and tells whether one of its rules stands only in its setter's words.

use std::fmt;

use super::reading::NamedGrid;
use crate::telling::{say, tag};
use crate::{Effort, Grid, Message, OutOfBudget, Puzzle, Rules, Solutions, Unsolved};

/// What the search makes of a [`NamedGrid`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examination {
    /// The solutions under the rules that are known.
    pub solutions: Result<Solutions, OutOfBudget>,
    /// Set when those rules are not all, so that their solutions are not the setter's.
    pub rule_in_words: Option<RuleInWords>,
    givens: Grid,
}

/// A puzzle with a rule that stands only in its text. It displays as a sentence that says so, and how that shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleInWords {
    /// The rules to play it by, for which [`Rules::has_rule_in_words`] holds.
    pub rules: Rules,
    /// The solution that came with the puzzle, if it is whole. It may break the known rules. Keep it from the player.
    pub solution: Option<Grid>,
    /// Whether a game of it can be won: it has that solution, or else its givens fit some board of its rows, columns and regions.
    pub is_playable: bool,
    sign: &'static str,
}

impl NamedGrid {
    /// Solves it, and holds the result against its own solution and the fact that it has a text.
    ///
    /// ```
    /// use ninefold_core::{Effort, Reader};
    ///
    /// let blank = "[{}, {}, {}, {}]";
    /// let json = format!(r#"{{"size": 4, "grid": [{0}, {0}, {0}, {0}], "ruleset": "Guess."}}"#, blank);
    /// let examination = Reader::any_rules().read_whole(json.as_bytes())?.puzzles[0].examine(Effort::Brief);
    /// assert!(examination.puzzle().is_err());
    /// assert!(examination.rule_in_words.is_some_and(|words| words.rules.has_rule_in_words()));
    /// # Ok::<(), ninefold_core::ReadError>(())
    /// ```
    pub fn examine(&self, effort: Effort) -> Examination {
        let (rules, solutions) = (self.rules(), self.rules().solve(&self.givens, effort));
        // A solution that goes against the givens is left over from another puzzle.
        let own = self.own_solution.as_deref().filter(|own| agree(own, &self.givens));
        let may_have_more = own.is_some() || rules.description().text.is_some();
        let sign = match solutions {
            Ok(Solutions::None) if may_have_more => Some("none"),
            Ok(Solutions::Many(_)) if may_have_more => Some("many"),
            Ok(Solutions::One(found)) if own.is_some_and(|own| !agree(own, &found)) => Some("differs"),
            Err(_) if own.is_some_and(|own| !rules.conflicts(own).is_empty()) => Some("breaks"),
            _ => rules.has_rule_in_words().then_some("stated"),
        };
        let rule_in_words = sign.map(|sign| {
            let fits = |own: &Grid, cell| own.get(cell).is_some_and(|digit| rules.digits().contains(digit));
            let solution = own.copied().filter(|own| rules.cells().iter().all(|cell| fits(own, cell)));
            let is_reworded = solutions == Ok(Solutions::None);
            let is_playable = solution.is_some()
                || matches!(solutions, Ok(Solutions::One(_) | Solutions::Many(_)))
                || rules.bare().solve(&self.givens, effort) != Ok(Solutions::None);
            RuleInWords { rules: rules.with_words(is_reworded), solution, is_playable, sign }
        });
        Examination { solutions, rule_in_words, givens: self.givens }
    }

    /// What [`examine`](Self::examine) says of a rule in words. Without a text or a solution, that takes no search.
    pub fn rule_in_words(&self, effort: Effort) -> Option<RuleInWords> {
        let description = self.rules.as_ref().map(Rules::description);
        let has_words = description.is_some_and(|it| it.text.is_some() || it.rule_in_words);
        (has_words || self.own_solution.is_some()).then(|| self.examine(effort).rule_in_words)?
    }
}

impl Examination {
    /// The puzzle under the known rules.
    ///
    /// # Errors
    ///
    /// Unless they leave exactly one solution, and the effort was enough to tell.
    pub fn puzzle(&self) -> Result<Puzzle, Unsolved> {
        Ok(Puzzle::of(self.givens, self.solutions?)?)
    }
}

impl RuleInWords {
    /// Its sentence, for any language.
    pub fn message(&self) -> Message {
        Message(say!("rule-in-words", sign = tag(self.sign)))
    }
}

impl fmt::Display for RuleInWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Whether two grids have the same digit wherever both have one.
fn agree(one: &Grid, other: &Grid) -> bool {
    (one.filled() & other.filled()).iter().all(|cell| one.get(cell) == other.get(cell))
}
