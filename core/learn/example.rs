//! The position that a lesson shows. It comes from the generator and its step from the solver, so it cannot go stale.

use serde::Serialize;

use super::exercise::{candidates, needs_candidates};
use crate::logic::Path;
use crate::{Difficulty, DigitSet, Drill, Grid, Language, Recipe, Rules, Size, Step, Technique, Variant};

/// How many puzzles of a variant are compared.
const COMPARED: u64 = 3;
/// A longer step joins two deductions, which is too much for a first example.
const MOST_PARTS: usize = 4;

/// A position part of the way through a puzzle, and the next step there.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Example {
    /// The board's size and regions, and any other rules.
    pub rules: Rules,
    /// The clues.
    pub givens: Grid,
    /// Every digit on the board, givens included.
    pub values: Grid,
    /// For each of the 81 cells, the digits that it may still hold.
    pub candidates: Vec<DigitSet>,
    /// False if the step can be found from the digits alone.
    pub needs_candidates: bool,
    /// The step.
    pub step: Step,
}

impl Example {
    /// From the bank's puzzle of that rank.
    pub(super) fn of(technique: Technique, rank: usize) -> Option<Self> {
        let givens = Drill::new(technique).ok()?.banked().nth(rank)?;
        Self::next(Rules::classic(), givens, &mut Path::new(Rules::classic(), &givens).up_to(technique)?)
    }

    /// An early step of an easy puzzle that rests on the variant's own rule: short, and of `technique` if it can be.
    pub(super) fn under(variant: Variant, technique: Option<&Technique>) -> Option<Self> {
        let recipe = Recipe::new(variant, Size::NINE, Difficulty::Easy).ok()?;
        let examples = (0..COMPARED).flat_map(|seed| {
            let (rules, puzzle, _) = recipe.generate(seed);
            let mut path = Path::new(&rules, puzzle.givens());
            Vec::from_iter(std::iter::from_fn(|| Self::next(&rules, *puzzle.givens(), &mut path)).take(16))
        });
        examples.filter(|each| !(each.step.rules.is_empty() && each.step.areas.is_empty())).min_by_key(
            |each| {
                let Step { technique: own, text, parts, .. } = &each.step;
                let is_trivial = matches!(own, Technique::FullHouse | Technique::LastCell);
                (
                    parts.len() > MOST_PARTS,
                    Some(own) != technique,
                    is_trivial || proves_twice(&each.step),
                    each.needs_candidates,
                    text.len(),
                )
            },
        )
    }

    pub(super) fn in_language(self, language: Language) -> Self {
        Self { step: self.step.in_language(language), ..self }
    }

    pub(super) fn with_candidates(self) -> Self {
        Self { needs_candidates: true, ..self }
    }

    fn next(rules: &Rules, givens: Grid, path: &mut Path) -> Option<Self> {
        let (position, step) = (path.saved(), path.next_step()?);
        Some(Self {
            rules: rules.clone(),
            givens,
            values: position.values,
            candidates: candidates(rules, &position).into(),
            needs_candidates: needs_candidates(&position, step.place.is_empty()),
            step,
        })
    }
}

/// Whether a sandwich's crust is put in a cell, and then found there again as a single.
fn proves_twice(step: &Step) -> bool {
    let naming = |cell| step.reasoning.named_cells().filter(|cells| cells.contains(cell)).count();
    step.technique == Technique::Crusts && step.place.iter().any(|placed| naming(placed.cell) > 1)
}
