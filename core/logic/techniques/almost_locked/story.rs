//! The reasoning and the marks of linked sets.

use super::set::Set;
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, Link, MarkRole};
use crate::telling::{or, say, spelled};
use crate::{CellSet, Digit, DigitSet};

/// Each of `links` joins a set to the next. One of the sets at the ends has `digit`.
pub fn chain(position: &Position, sets: &[Set], links: &[Digit], digit: Digit, gone: CandidateSet) -> Story {
    let order = Vec::from_iter([digit].into_iter().chain(links.iter().copied()).chain([digit]));
    let mut story = introduce(position, sets, |at| DigitSet::from(order[at]) | order[at + 1]);
    let (mut lost, mut before, mut seeing) = (digit, None, Vec::new());
    for ((set, &needed), number) in sets.iter().zip(links.iter().chain([&digit])).zip(1_u8..) {
        let [off, on] = [lost, needed].map(|digit| position.candidates(digit, set.cells));
        let weak = before.and_then(|before| join(before, off, false));
        let loss = match before {
            None => say!("als-suppose", digit, cells = off.cells()),
            Some(_) => say!("als-loses", number, digit = lost, cells = off.cells()),
        };
        let need = say!("als-needs", digit = needed, holders = or(on.cells().iter()), size = set.cells.len());
        story = draw(story.then([loss]), weak).marks(MarkRole::Off, off).claim(off, []);
        story = draw(story.then([need]), join(off, on, true)).marks(MarkRole::On, on).claim(on, []);
        seeing.extend(before.map(|before| (before.cells(), off.cells())));
        (lost, before) = (needed, Some(on));
    }
    let holders = position.places(digit) & (sets[0].cells | sets[sets.len() - 1].cells);
    seeing.push((holders, gone.cells()));
    let story = story.then([
        say!("als-ends", digit, number = sets.len(), places = or(holders.iter())),
        say!("chain-ends-removing", holders, digit, gone),
    ]);
    mark_the_rest(story, position, sets).bonds(position.rules(), seeing)
}

pub fn doubly_linked(position: &Position, sets: [Set; 2], links: DigitSet, gone: CandidateSet) -> Story {
    let (mut story, mut seeing) = (introduce(position, &sets, |_| links), Vec::new());
    for digit in links.iter() {
        let [one, other] = sets.map(|set| position.candidates(digit, set.cells));
        story = draw(story.then([say!("als-link", digit)]), join(one, other, false));
        story = story.marks(MarkRole::On, one).marks(MarkRole::On, other).claim(one, []).claim(other, []);
        seeing.push((one.cells(), other.cells()));
    }
    for (set, each) in sets.iter().flat_map(|set| gone.iter().map(move |each| (set, each))) {
        let holders = position.places(each.digit) & set.cells;
        seeing.extend(
            (holders - position.peers(each.cell)).is_empty().then(|| (holders, CellSet::from(each.cell))),
        );
    }
    let is_any = |digits: DigitSet| !digits.is_empty();
    let story = (story.then([say!("als-two-links", links)]))
        .then(is_any(gone.digits() & links).then(|| say!("als-two-links-shared", links = or(links.iter()))))
        .then(is_any(gone.digits() - links).then(|| say!("als-two-links-others")))
        .then([say!("so-remove", gone)])
        .named(say!("als-doubly-linked-name"));
    mark_the_rest(story, position, &sets).bonds(position.rules(), seeing)
}

/// The digits of each set that are `argued` about are drawn when they are taken as true or false.
fn introduce(position: &Position, sets: &[Set], argued: impl Fn(usize) -> DigitSet) -> Story {
    let look = say!("als-look", count = spelled(sets.len()), cells = sets[0].cells);
    let story = sets.iter().zip(1_usize..).fold(Story::new(look, []), |story, (set, number)| {
        let Set { house, cells, digits } = *set;
        let part = match cells.only() {
            Some(cell) => say!("als-cell", number, cell, digits = or(digits.iter())),
            None => say!("als-set", number, house, cells, width = spelled(digits.len()), digits),
        };
        story
            .then([part])
            .claim(position.candidates(digits - argued(number - 1), cells), [])
            .houses((cells.len() > 1).then_some(house))
    });
    story.then([say!("als-almost")])
}

fn mark_the_rest(story: Story, position: &Position, sets: &[Set]) -> Story {
    sets.iter().fold(story, |story, set| story.pattern(position.candidates(set.digits, set.cells)))
}

/// Links two groups by their first cells.
fn join(from: CandidateSet, to: CandidateSet, strong: bool) -> Option<Link> {
    let first = |group: CandidateSet| -> Option<Candidate> { group.iter().next() };
    Some(Link { from: first(from)?, to: first(to)?, strong })
}

/// Has the latest part draw a link.
fn draw(story: Story, link: Option<Link>) -> Story {
    link.into_iter().fold(story, Story::claim_link)
}
