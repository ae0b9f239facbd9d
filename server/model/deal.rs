//! What a game or a race is played on.

use std::sync::Arc;

use ninefold_core::{Difficulty, Drill, Grid, Level, Message, Puzzle, Rating, Recipe, Rules};

use super::Kind;
use crate::error::{Error, Result};

/// Every view of a game holds its rules, and a race stores them for each racer.
const LARGEST_RULES: usize = 64 * 1024;

/// A puzzle without the text of its rules, which is all that a list needs. Givens with several solutions have neither a
/// solution nor a rating. With a rule in words there is no rating, and the solution is the setter's.
#[derive(Clone, Copy)]
pub struct Deal {
    pub givens: Grid,
    pub solution: Option<Grid>,
    pub rating: Option<Rating>,
    pub kind: Kind,
    /// None if it has no [`RulesText`].
    pub rules_checksum: Option<u32>,
}

impl Deal {
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.rating.map(Rating::difficulty)
    }

    pub fn level(&self) -> Option<Level> {
        self.kind.level(self.rating, &self.givens)
    }

    pub fn blanks(&self) -> usize {
        (self.kind.size.cells() - self.givens.filled()).len()
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        (self.givens, self.rules_checksum) == (other.givens, other.rules_checksum)
    }

    /// Whether its solution is the one solution of its givens, under the classic rules.
    pub fn is_sound(&self) -> bool {
        self.solution.is_none_or(|solution| {
            Puzzle::new(self.givens).is_ok_and(|puzzle| *puzzle.solution() == solution)
        })
    }
}

/// Rules as they are stored: in JSON, or not at all if they are the bare classic ones.
#[derive(Clone, Default)]
pub struct RulesText(pub Option<Arc<str>>);

impl RulesText {
    pub fn checksum(&self) -> Option<u32> {
        self.0.as_ref().map(|json| crc32fast::hash(json.as_bytes()))
    }

    pub fn bytes(&self) -> u64 {
        self.0.as_ref().map_or(0, |json| json.len() as u64)
    }

    /// It runs no search. What has passed its checksum and cannot be read is from a newer release.
    pub fn open(&self) -> Result<Rules> {
        let Some(json) = &self.0 else { return Ok(Rules::classic().clone()) };
        serde_json::from_str(json).map_err(|_| Error::Newer)
    }
}

/// What a fresh puzzle is to be.
#[derive(Clone, Copy)]
pub enum Wanted {
    Recipe(Recipe),
    Drill(Drill),
}

impl Wanted {
    pub fn generate(self, seed: u64) -> (Rules, Puzzle, Rating) {
        match self {
            Self::Recipe(recipe) => recipe.generate(seed),
            Self::Drill(drill) => {
                let (puzzle, rating) = drill.generate(seed);
                (Rules::classic().clone(), puzzle, rating)
            }
        }
    }

    /// Whether a deal may have been made for it. What a puzzle needs is not stored, so any classic one may be a drill's.
    pub fn could_give(self, deal: &Deal) -> bool {
        match self {
            Self::Recipe(recipe) => {
                (deal.kind, deal.difficulty()) == (recipe.into(), Some(recipe.difficulty()))
                    && recipe.level().is_none_or(|level| deal.level() == Some(level))
            }
            Self::Drill(_) => deal.kind == Kind::CLASSIC,
        }
    }
}

/// A whole puzzle, as it is handed to a new game or race.
#[derive(Clone)]
pub struct Handout {
    pub deal: Deal,
    pub rules: RulesText,
}

impl Handout {
    pub fn new(rules: &Rules, givens: Grid, solution: Option<Grid>, rating: Option<Rating>) -> Result<Self> {
        let json = (rules != Rules::classic()).then(|| serde_json::to_string(rules));
        let text = RulesText(json.transpose().map_err(|_| Error::Internal)?.map(Arc::from));
        if text.bytes() > LARGEST_RULES as u64 {
            return Err(Error::Unreadable(
                Message::new("rules-too-large").number("kib", LARGEST_RULES / 1024),
            ));
        }
        let deal = Deal { givens, solution, rating, kind: rules.into(), rules_checksum: text.checksum() };
        Ok(Self { deal, rules: text })
    }

    pub fn generate(wanted: Wanted, seed: u64) -> Result<Self> {
        let (rules, puzzle, rating) = wanted.generate(seed);
        Self::new(&rules, *puzzle.givens(), Some(*puzzle.solution()), Some(rating))
    }
}

/// What a player should be told of some rules before playing by them.
pub fn warnings(rules: &Rules) -> Vec<&'static str> {
    let in_words = "some rule of this puzzle stands only in its text, so there are no hints and no rating";
    let drawn =
        "this puzzle has drawings that no known rule accounts for, so a rule may stand only in its text";
    [(rules.has_rule_in_words(), in_words), (rules.has_drawings(), drawn)]
        .into_iter()
        .filter_map(|(holds, warning)| holds.then_some(warning))
        .collect()
}
