//! A puzzle in the making, the changes that can be made to it, and what it has to be in the end.

use super::style::Cutback;
use crate::logic::Progress;
use crate::rules::{Description, Rule, Shape};
use crate::{CellSet, Difficulty, Effort, Grid, Puzzle, Rating, Rules, Size, Solutions};

/// Rules, a grid that keeps to them, and the cells of it that are shown.
#[derive(Clone)]
pub(super) struct Draft {
    pub rules: Rules,
    pub solution: Grid,
    pub given: CellSet,
}

/// The highest rating of a new puzzle.
pub(super) fn ceiling(difficulty: Difficulty) -> Rating {
    Rating::at(match difficulty {
        Difficulty::Easy => 14,
        Difficulty::Medium => 24,
        Difficulty::Hard => 49,
        Difficulty::Diabolical => 75,
    })
}

/// The usual boxes, with further rules. A board of 5 or 7 has only its rows and columns.
pub(super) fn boxed(size: Size, rules: Vec<Rule>) -> Option<Rules> {
    Rules::new(Description { rules, ..Description::plain(size) }).ok()
}

impl Draft {
    /// One that has clues and no givens yet.
    pub fn clued(size: Size, clues: Vec<Rule>, solution: Grid) -> Option<Self> {
        Some(Self { rules: boxed(size, clues)?, solution, given: CellSet::EMPTY })
    }

    pub fn givens(&self) -> Grid {
        let mut givens = Grid::EMPTY;
        self.given.iter().for_each(|cell| givens.set(cell, self.solution.get(cell)));
        givens
    }

    /// It must be known to have one solution.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::of(self.givens(), Solutions::One(self.solution)).expect("one solution makes a puzzle")
    }

    /// None if an earlier cut took a rule that this one takes.
    pub fn after(&self, cut: &Cutback) -> Option<Self> {
        let mut draft = Self { given: self.given - cut.givens, ..self.clone() };
        if !cut.rules.is_empty() {
            let mut description = self.rules.description().clone();
            for rule in &cut.rules {
                description.rules.remove(description.rules.iter().position(|each| each == rule)?);
            }
            description.rules.extend_from_slice(&cut.instead);
            draft.rules = Rules::new(description).ok()?;
        }
        Some(draft)
    }

    /// Whether some clue on the board would have only givens, and so no point, if `cells` were given too.
    pub fn would_bury_a_clue(&self, cells: CellSet) -> bool {
        let shapes = self.rules.description().rules.iter().map(Rule::shape);
        let mut clues = shapes.filter(|shape| !matches!(shape, Shape::Everywhere(_) | Shape::Outside(_)));
        clues.any(|clue| clue.cells().into_iter().all(|cell| (self.given | cells).contains(cell)))
    }

    pub fn has_one_solution(&self) -> bool {
        matches!(self.rules.solve(&self.givens(), Effort::Brief), Ok(Solutions::One(_)))
    }

    /// Its rating, if logic finishes it under `ceiling`. That proves the solution to be the only one, unless the rules
    /// are only houses: there, some techniques take it for granted.
    pub fn rate_up_to(&self, ceiling: Rating) -> Option<Rating> {
        Some(Progress::new(&self.rules, &self.givens()).advance(ceiling)?.rating)
    }

    /// Whether it has nothing but rows, columns and regions.
    pub fn is_bare(&self) -> bool {
        self.rules.description().rules.is_empty()
    }

    /// Whether every house has at least two cells to fill. A house that is nearly all given looks lopsided.
    pub fn is_spread(&self) -> bool {
        self.rules.houses().iter().all(|house| (house.cells() - self.given).len() >= 2)
    }

    /// Whether its givens have several solutions without its rules, and leave most of the board open to a player who
    /// ignores those.
    pub fn needs_its_rules(&self) -> bool {
        if self.is_bare() {
            return true;
        }
        let bare = self.rules.bare();
        let mut progress = Progress::new(&bare, &self.givens());
        progress.advance(ceiling(Difficulty::Medium));
        2 * progress.empty().len() >= (bare.cells() - self.given).len()
            && matches!(bare.solve(&self.givens(), Effort::Brief), Ok(Solutions::Many(_)))
    }
}
