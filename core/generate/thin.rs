//! Takes from a draft what it can do without, which is also what makes it harder.

use super::Dice;
use super::draft::{Cut, Draft, Style, ceiling};
use crate::{Difficulty, Rating};

/// Cuts givens and then clues, as long as the draft stays within a difficulty. It gives the rating that is reached.
pub(super) fn thin(
    draft: &mut Draft,
    style: &Style,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<Rating> {
    let orbits = dice.shuffled(style.symmetry.orbits(draft.rules.size(), draft.given));
    let of_givens = orbits.into_iter().map(|givens| Cut { givens, ..Cut::default() });
    let (limit, mut refused) = (ceiling(difficulty.min(Difficulty::Hard)), Vec::new());
    // The classic search is so much faster than logic that it pays to rate only the outcome, and to miss more often.
    let is_classic = draft.rules.is_classic();
    for cut in of_givens {
        let thinner = draft.after(&cut).filter(|thinner| thinner.given.len() >= style.fewest_givens);
        match thinner {
            Some(thinner) if is_classic && thinner.has_one_solution() => *draft = thinner,
            Some(thinner) if !is_classic && rate(&thinner, limit).is_some() => *draft = thinner,
            _ => refused.push(cut),
        }
    }
    if is_classic {
        return draft.rate_up_to(ceiling(difficulty));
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

/// The rating of a draft, if it has one solution and rates no higher than `ceiling`.
fn rate(draft: &Draft, ceiling: Rating) -> Option<Rating> {
    let may_assume_one = draft.is_bare() && ceiling.difficulty() >= Difficulty::Hard;
    (!may_assume_one || draft.has_one_solution()).then(|| draft.rate_up_to(ceiling))?
}
