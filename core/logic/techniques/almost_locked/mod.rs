//! Almost locked sets that are linked by a digit which only one of them can hold. If the first set of a row lacks some
//! digit, each takes a link from the next, and the last must have that digit.

mod set;
mod story;

use set::Surveyed;

use crate::logic::Technique;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::{Digit, DigitSet};

/// The most pairs of wings that are tried, those around the smallest sets first.
const MOST_WINGS: usize = 1_000_000;

/// Two sets, with one link or two.
pub fn xz(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let sets = set::all(position);
    pairs(&sets).find_map(|(one, other)| {
        let links = Some(one.links(other)).filter(|links| !links.is_empty())?;
        // Within one house, they are a naked set or a larger set of their own kind.
        let is_one_set = position.rules().houses_holding(one.set.cells | other.set.cells).next().is_some();
        match links.len() {
            _ if is_one_set || !(one.set.cells & other.set.cells).is_empty() => None,
            1 => offer_chain(Technique::AlsXz, 68, &[one, other], &[links.first()?], finds),
            _ => finds.offer(doubly_linked(one, other, links)?),
        }
    })
}

/// A set, and two more that are linked to it by different digits.
pub fn xy_wing(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let (sets, mut tries) = (set::all(position), 0..MOST_WINGS);
    sets.iter().find_map(|pivot| {
        let wings = sets.iter().flat_map(|wing| pivot.links(wing).iter().map(move |link| (wing, link)));
        let wings = Vec::from_iter(wings);
        pairs(&wings).zip(&mut tries).find_map(|((&(one, x), &(other, y)), _)| {
            let is_wing = x != y && one.set.cells != other.set.cells;
            is_wing.then(|| offer_chain(Technique::AlsXyWing, 74, &[one, pivot, other], &[x, y], finds))?
        })
    })
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().enumerate().flat_map(|(at, later)| items[..at].iter().map(move |earlier| (earlier, later)))
}

/// Offers a finding for each other digit that the first and the last of `sets` share.
#[inline]
fn offer_chain<const SETS: usize, const LINKS: usize>(
    technique: Technique,
    tenths: u8,
    sets: &[&Surveyed; SETS],
    links: &[Digit; LINKS],
    finds: &mut Finds,
) -> Option<Enough> {
    let (first, last) = (sets[0], sets[SETS - 1]);
    ((first.set.digits & last.set.digits) - DigitSet::from_iter(*links)).iter().find_map(|digit| {
        let victims = Some(first.common_rivals(last, digit)).filter(|cells| !cells.is_empty())?;
        let (sets, links, gone) = (sets.map(|each| each.set), *links, CandidateSet::of(digit, victims));
        let found =
            Finding::new(technique, tenths, gone, move |at| story::chain(at, &sets, &links, digit, gone));
        finds.offer(found.of_length(sets.iter().map(|set| 2 * set.cells.len()).sum()))
    })
}

/// Each set loses one of the links, so both have all their other digits.
fn doubly_linked(one: &Surveyed, other: &Surveyed, links: DigitSet) -> Option<Finding> {
    let mut gone = CandidateSet::default();
    for digit in Digit::all() {
        let either = one.rivals[digit.index()] | other.rivals[digit.index()];
        gone.add(digit, if links.contains(digit) { one.common_rivals(other, digit) } else { either });
    }
    let (sets, gone) = ([one.set, other.set], gone.if_any().filter(|_| links.len() == 2)?);
    let found =
        Finding::new(Technique::AlsXz, 68, gone, move |at| story::doubly_linked(at, sets, links, gone));
    Some(found.of_length(2 * (one.set.cells | other.set.cells).len()))
}
