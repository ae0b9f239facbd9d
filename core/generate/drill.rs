//! Classic puzzles for one technique: hints come to it on the way, and to nothing harder. Most puzzles need none of the
//! rarer techniques, so after a few tries one is taken from the bank and shuffled.

use std::sync::LazyLock;

use super::shuffle::shuffled;
use super::{Dice, thin};
use crate::logic::Path;
use crate::{Grid, Puzzle, Rating, Rules, Technique, rate};

/// How many new puzzles are tried, and then how many shuffles. Ties between steps can fall otherwise in a shuffle.
const TRIES: usize = 24;

/// A line for each puzzle: a technique's id, and the givens. `tests/bank.rs` makes it.
static BANK: LazyLock<Vec<(Technique, Grid)>> = LazyLock::new(|| {
    let read = |line: &str| {
        let (technique, givens) = line.split_once(' ')?;
        Some((technique.parse().ok()?, givens.parse().ok()?))
    };
    include_str!("bank.txt").lines().map(|line| read(line).expect("a line of the bank")).collect()
});

/// A technique that puzzles can be made for.
///
/// ```
/// use ninefold_core::{Drill, Technique};
///
/// let (puzzle, rating) = Drill::new(Technique::Swordfish)?.generate(1);
/// println!("{} rates {rating}", puzzle.givens());
/// assert!(Drill::new(Technique::Mistake).is_err());
/// # Ok::<(), ninefold_core::DrillError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill(Technique);

/// A technique that no puzzle can be made for. Its message names those that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no puzzle can be made for {}: choose one of {}",
    .0.id(),
    Vec::from_iter(Drill::all().map(|drill| drill.0.id())).join(", ")
)]
pub struct DrillError(Technique);

impl Drill {
    /// Checks a technique, at once.
    ///
    /// # Errors
    ///
    /// When it is for other rules, or an easier technique nearly always does its work first.
    pub fn new(technique: Technique) -> Result<Self, DrillError> {
        Self(technique).banked().next().map(|_| Self(technique)).ok_or(DrillError(technique))
    }

    /// Every drill, in the teaching order.
    pub fn all() -> impl Iterator<Item = Self> {
        BANK.chunk_by(|one, next| one.0 == next.0).map(|alike| Self(alike[0].0))
    }

    /// What its puzzles need.
    pub const fn technique(self) -> Technique {
        self.0
    }

    /// Makes a puzzle, and tells its rating. Its givens look the same after a half turn.
    /// A seed gives the same puzzle on any machine, though not in every version of this crate.
    pub fn generate(self, seed: u64) -> (Puzzle, Rating) {
        let puzzle = Puzzle::new(self.givens(seed)).expect("a shuffle keeps the one solution");
        let rating = rate(&puzzle).rating;
        (puzzle, rating)
    }

    pub(crate) fn givens(self, seed: u64) -> Grid {
        let dice = &mut Dice::salted(seed, 1 << 24 | self.0 as u64);
        let banked = dice.pick(self.banked()).expect("a drill has a puzzle in the bank");
        let suits = |givens: &Grid| suits(self.0, givens);
        let fresh = (0..TRIES).filter_map(|_| dug(self.0, dice)).find(suits);
        fresh.or_else(|| (0..TRIES).map(|_| shuffled(&banked, dice)).find(suits)).unwrap_or(banked)
    }

    /// Its puzzles in the bank. The first shows it most plainly.
    pub(crate) fn banked(self) -> impl Iterator<Item = Grid> + Clone {
        BANK.iter().filter(move |(technique, _)| *technique == self.0).map(|&(_, givens)| givens)
    }
}

/// A new puzzle that may need a technique. Those for a first lesson keep more givens than they need.
pub(super) fn dug(technique: Technique, dice: &mut Dice) -> Option<Grid> {
    let fewest_givens = match technique {
        Technique::FullHouse => 45,
        Technique::HiddenSingle => 36,
        _ => 0,
    };
    Some(thin::dug_classic(fewest_givens, dice)?.givens())
}

/// Whether a learner of `technique` has still to learn `other`. No puzzle has only full houses.
pub(super) fn is_beyond(technique: Technique, other: Technique) -> bool {
    other.teaching_rank() > technique.teaching_rank().max(Technique::HiddenSingle.teaching_rank())
}

pub(super) fn suits(technique: Technique, givens: &Grid) -> bool {
    let mut path = Path::new(Rules::classic(), givens);
    let within = path.by_ref().take_while(|&other| !is_beyond(technique, other));
    within.filter(|&other| other == technique).count() > 0 && path.is_solved()
}
