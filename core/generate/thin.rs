//! Takes from a draft what it can do without, which is also what makes it harder.

use super::draft::{Draft, ceiling};
use super::givens::places;
use super::style::{Cutback, Style};
use super::{Dice, Recipe, families};
use crate::{Difficulty, Rating};

/// How many other givens are tried in place of one cut that goes too far.
const SWAPS: usize = 6;

/// Cuts givens and then clues, as long as the draft stays within a difficulty. It gives the rating that is reached.
pub(super) fn thin(
    draft: &mut Draft,
    style: &Style,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<Rating> {
    if draft.rules.is_classic() {
        // Its search is so much faster than logic that it pays to rate only the outcome, and to miss more often.
        cut_givens(draft, style, Draft::has_one_solution, dice);
        return draft.rate_up_to(ceiling(difficulty));
    }
    // Chains are slow, above all to give up, so they are left for the last cut.
    let plain = difficulty.min(Difficulty::Hard);
    let mut refused = cut_givens(draft, style, |thinner| rate(thinner, plain).is_some(), dice);
    if draft.given.len() > style.most_givens {
        return None;
    }
    // A family that steers by itself may hand over a draft that is diabolical already.
    let Some(mut rating) = rate(draft, plain) else { return rate(draft, difficulty) };
    let (mut cuts, mut made) = (style.cuts.iter(), 0);
    while (made < style.wanted_cuts || rating.difficulty() < plain)
        && let Some(cut) = cuts.next()
    {
        match draft.after(cut).and_then(|thinner| Some((rate(&thinner, plain)?, thinner))) {
            Some(outcome) => ((rating, *draft), made) = (outcome, made + 1),
            None => refused.push(cut.clone()),
        }
    }
    if rating.difficulty() == difficulty {
        Some(rating)
    } else {
        push(draft, refused.iter().chain(cuts), style, difficulty, dice)
    }
}

/// A classic puzzle with one solution, which has lost all the givens that it can, down to `fewest_givens`.
pub(super) fn dug_classic(fewest_givens: usize, dice: &mut Dice) -> Option<Draft> {
    let (mut draft, style) = families::lay_out(Recipe::classic(Difficulty::Hard), dice)?;
    cut_givens(&mut draft, &Style { fewest_givens, ..style }, Draft::has_one_solution, dice);
    draft.is_spread().then_some(draft)
}

/// Takes givens away in random order wherever the rest `will_do`, and gives the cuts that went too far.
fn cut_givens(
    draft: &mut Draft,
    style: &Style,
    will_do: impl Fn(&Draft) -> bool,
    dice: &mut Dice,
) -> Vec<Cutback> {
    let mut refused = Vec::new();
    for givens in dice.shuffled(style.symmetry.orbits(draft.rules.size(), draft.given)) {
        if (draft.given - givens).len() >= style.fewest_givens {
            draft.given -= givens;
            if !will_do(draft) {
                draft.given |= givens;
                refused.push(Cutback { givens, ..Cutback::default() });
            }
        }
    }
    refused
}

/// Makes cuts until one brings a draft that is too easy to its difficulty. Where a cut goes too far, a given
/// elsewhere may bring it just far enough back.
fn push<'a>(
    draft: &mut Draft,
    cuts: impl Iterator<Item = &'a Cutback>,
    style: &Style,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<Rating> {
    for cut in cuts {
        let Some(thinner) = draft.after(cut) else { continue };
        let has_one = thinner.has_one_solution();
        // A given seldom mends a draft with several solutions, and clues make each search dear.
        if !has_one && !thinner.rules.constraints().is_empty() {
            continue;
        }
        let rated = |each: Draft| Some((each.rate_up_to(ceiling(difficulty))?, each));
        let outcome = has_one.then(|| rated(thinner.clone())).flatten().or_else(|| {
            places(thinner.rules.cells() - draft.given, &thinner, style, dice)
                .take(SWAPS)
                .map(|givens| Draft { given: thinner.given | givens, ..thinner.clone() })
                .filter(|each| (style.fewest_givens..=style.most_givens).contains(&each.given.len()))
                .filter(|each| has_one || each.has_one_solution())
                .filter_map(rated)
                .find(|(rating, _)| rating.difficulty() == difficulty)
        });
        if let Some((rating, harder)) = outcome {
            *draft = harder;
            if rating.difficulty() == difficulty {
                return Some(rating);
            }
        }
    }
    None
}

/// The rating of a draft, if it has one solution and is no harder than `difficulty`. The search goes first where
/// logic might take one solution for granted, or would be slow to fail.
fn rate(draft: &Draft, difficulty: Difficulty) -> Option<Rating> {
    let is_searched =
        difficulty == Difficulty::Diabolical || difficulty == Difficulty::Hard && draft.is_bare();
    (!is_searched || draft.has_one_solution()).then(|| draft.rate_up_to(ceiling(difficulty)))?
}
