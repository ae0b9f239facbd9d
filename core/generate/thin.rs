//! Takes from a draft what it can do without, which is also what makes it harder.

use super::Dice;
use super::draft::{Draft, ceiling};
use super::style::{Cut, Style};
use crate::{Difficulty, Rating};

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
    let limit = ceiling(difficulty.min(Difficulty::Hard));
    let mut refused = cut_givens(draft, style, |thinner| rate(thinner, limit).is_some(), dice);
    if draft.given.len() > style.most_givens {
        return None;
    }
    let (mut rating, mut made) = (rate(draft, limit)?, 0);
    for cut in &style.cuts {
        if made >= style.wanted_cuts && rating.difficulty() == difficulty {
            break;
        }
        match draft.after(cut).and_then(|thinner| Some((rate(&thinner, limit)?, thinner))) {
            Some(outcome) => ((rating, *draft), made) = (outcome, made + 1),
            None => refused.push(cut.clone()),
        }
    }
    if difficulty == Difficulty::Diabolical {
        // Each of these cuts made the draft more than hard, so the first that chains can make up for will do.
        let mut harder = refused.iter().filter_map(|cut| draft.after(cut)).filter(Draft::has_one_solution);
        (rating, *draft) =
            harder.find_map(|harder| Some((harder.rate_up_to(ceiling(difficulty))?, harder)))?;
    }
    Some(rating)
}

/// Takes givens away in random order wherever the rest `will_do`, and gives the cuts that were refused.
fn cut_givens(
    draft: &mut Draft,
    style: &Style,
    will_do: impl Fn(&Draft) -> bool,
    dice: &mut Dice,
) -> Vec<Cut> {
    let mut refused = Vec::new();
    for givens in dice.shuffled(style.symmetry.orbits(draft.rules.size(), draft.given)) {
        draft.given -= givens;
        if draft.given.len() < style.fewest_givens || !will_do(draft) {
            draft.given |= givens;
            refused.push(Cut { givens, ..Cut::default() });
        }
    }
    refused
}

/// The rating of a draft, if it has one solution and rates no higher than `ceiling`.
fn rate(draft: &Draft, ceiling: Rating) -> Option<Rating> {
    let may_assume_one = draft.is_bare() && ceiling.difficulty() >= Difficulty::Hard;
    (!may_assume_one || draft.has_one_solution()).then(|| draft.rate_up_to(ceiling))?
}
