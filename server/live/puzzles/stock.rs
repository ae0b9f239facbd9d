//! A few ready puzzles, made in idle time, so that a new game is instant: classic ones always, and others of the
//! recipes that were asked for last.

use std::io;
use std::sync::Arc;
use std::thread::{self, Thread};

use ninefold_core::{Difficulty, Recipe};
use parking_lot::Mutex;

use super::cpu::step_back;
use crate::error::{Result, log_failure};
use crate::model::{Handout, Wanted};

const EACH_CLASSIC: usize = 24;
const EACH_OTHER: usize = 4;
const OTHER_RECIPES: usize = 32;

/// The recipe that was asked for last comes last.
struct Shelves(Vec<(Recipe, Vec<Handout>)>);

pub struct Stock {
    shelves: Arc<Mutex<Shelves>>,
    maker: Thread,
}

fn fresh(recipe: Recipe) -> Result<Handout> {
    Handout::generate(Wanted::Recipe(recipe), rand::random())
}

pub(super) fn is_classic(recipe: Recipe) -> bool {
    recipe == Recipe::classic(recipe.difficulty())
}

impl Shelves {
    fn new() -> Self {
        Self(Difficulty::ALL.map(|difficulty| (Recipe::classic(difficulty), Vec::new())).into())
    }

    fn take(&mut self, recipe: Recipe) -> Option<Handout> {
        let place = self.0.iter().position(|(shelved, _)| *shelved == recipe);
        let mut ready = place.map(|place| self.0.remove(place).1).unwrap_or_default();
        let taken = ready.pop();
        self.0.push((recipe, ready));
        if self.0.len() > Difficulty::ALL.len() + OTHER_RECIPES {
            self.0.remove(self.0.iter().position(|(oldest, _)| !is_classic(*oldest))?);
        }
        taken
    }

    /// The emptiest that has room, and of those the one that was asked for last.
    fn wanted(&self) -> Option<Recipe> {
        let room = |recipe| if is_classic(recipe) { EACH_CLASSIC } else { EACH_OTHER };
        let short = self.0.iter().rev().filter(|(recipe, ready)| ready.len() < room(*recipe));
        short.min_by_key(|(_, ready)| ready.len()).map(|(recipe, _)| *recipe)
    }

    fn put(&mut self, recipe: Recipe, handout: Handout) {
        if let Some((_, ready)) = self.0.iter_mut().find(|(shelved, _)| *shelved == recipe) {
            ready.push(handout);
        }
    }
}

impl Stock {
    pub(super) fn start() -> io::Result<Self> {
        let shelves = Arc::new(Mutex::new(Shelves::new()));
        let to_fill = Arc::clone(&shelves);
        let maker = thread::Builder::new().name("stock".to_owned()).spawn(move || keep_filled(&to_fill))?;
        Ok(Self { shelves, maker: maker.thread().clone() })
    }

    pub(super) fn take(&self, recipe: Recipe) -> Option<Handout> {
        let taken = self.shelves.lock().take(recipe);
        self.maker.unpark();
        taken
    }
}

fn keep_filled(shelves: &Mutex<Shelves>) {
    step_back(19);
    loop {
        let wanted = shelves.lock().wanted();
        match wanted {
            Some(recipe) => {
                log_failure("make a puzzle", fresh(recipe).map(|made| shelves.lock().put(recipe, made)))
            }
            None => thread::park(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_recipes_asked_for_last_are_kept_beside_the_classic_ones() {
        let (mut shelves, handout) = (Shelves::new(), fresh(Recipe::classic(Difficulty::Easy)).unwrap());
        let mut ask_and_fill = |asked: &[Recipe]| {
            let found = asked.iter().filter(|&&recipe| shelves.take(recipe).is_some()).count();
            while let Some(recipe) = shelves.wanted() {
                shelves.put(recipe, handout.clone());
            }
            (found, shelves.0.iter().map(|(_, ready)| ready.len()).sum::<usize>() - 4 * EACH_CLASSIC)
        };
        let others: Vec<_> = Recipe::all().filter(|&recipe| !is_classic(recipe)).collect();
        assert_eq!(ask_and_fill(&[]), (0, 0));
        assert_eq!(ask_and_fill(&others[..1]), (0, EACH_OTHER));
        assert_eq!(ask_and_fill(&others), (1, OTHER_RECIPES * EACH_OTHER));
        assert_eq!(ask_and_fill(&[others[others.len() - 1], Recipe::classic(Difficulty::Hard)]).0, 2);
        assert_eq!(ask_and_fill(&others[..1]).0, 0);
    }
}
