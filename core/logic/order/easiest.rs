//! The step that a person finds most easily, which hints, reviews and lessons give. It is of the first row of the
//! teaching order that has any, and among those the one that leads soonest to a digit.

use std::collections::HashSet;

use super::by_rating::last_planned;
use super::by_teaching::{self, LAST_BASIC, TEACHING_ORDER};
use super::plan;
use super::row::Row;
use crate::logic::Technique;
use crate::logic::finding::{Budget, Finding, Identity};
use crate::logic::position::{Conclusion, Position};
use crate::logic::techniques::singles;

/// How many of a row's findings are followed to see where they lead, and for how many steps.
const MOST_FOLLOWED: usize = 24;
const MOST_STEPS_AHEAD: usize = 5;
/// The most findings that one row lists.
const MOST_OF_A_ROW: usize = 200;

/// The finding to teach, if logic has one.
pub(crate) fn next(position: &Position, budget: &mut Budget) -> Option<Finding> {
    easy_digit(position, budget).or_else(|| planned(position, budget)).or_else(|| {
        by_teaching::rows().find_map(|row| match row.is_for_clues() {
            true => row.try_on(position, budget),
            false => best(position, row, budget),
        })
    })
}

/// Every instance of a technique, the best for a hint first. Of chains there is the shortest for each conclusion, and of
/// nishio and forcing chains just the shortest.
pub(crate) fn instances(position: &Position, technique: Technique, budget: &mut Budget) -> Vec<Finding> {
    let found = gather(position, by_teaching::rows(), |each| each == technique, budget);
    found.into_iter().map(|(_, finding)| finding).collect()
}

/// The findings of some rows, each once. The first is the one that a hint would choose among them.
pub(crate) fn gather(
    position: &Position,
    rows: impl Iterator<Item = &'static Row>,
    is_wanted: impl Fn(Technique) -> bool,
    budget: &mut Budget,
) -> Vec<(Identity, Finding)> {
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    for row in rows {
        let techniques = Vec::from_iter(row.techniques.iter().copied().filter(|&each| is_wanted(each)));
        let mut found = smallest_first(position, row, &techniques, budget);
        if all.is_empty() {
            soonest_first(position, row, &mut found, budget);
        }
        all.extend(found.into_iter().filter(|(identity, _)| seen.insert(*identity)).take(MOST_OF_A_ROW));
    }
    all
}

/// Any single, unless a clue gives a digit more easily.
fn easy_digit(position: &Position, budget: &mut Budget) -> Option<Finding> {
    let single = singles::any(position)?;
    let by_clue = position.has_clues().then(|| plan::next(position, single.rating, budget)).flatten();
    by_clue.filter(|found| matches!(found.conclusion, Conclusion::Place(_))).or(Some(single))
}

/// What the plan makes of the clues. If that is a pattern, another of its kind takes its place by leading to a digit
/// sooner.
fn planned(position: &Position, budget: &mut Budget) -> Option<Finding> {
    position.has_clues().then_some(())?;
    let last = last_planned(position.rules()).tenths();
    let mut rows =
        Vec::from_iter(by_teaching::rows().filter(|row| row.lowest <= last && row.has_work(position)));
    rows.sort_by_key(|row| row.lowest);
    let planned = plan::plan(position, &rows, budget)?;
    let Some(row) = TEACHING_ORDER.iter().find(|row| row.techniques.contains(&planned.technique)) else {
        return Some(planned);
    };
    let rival = best(position, row, budget);
    [planned].into_iter().chain(rival).min_by_key(|found| steps_to_a_digit(position, row, found, budget))
}

fn best(position: &Position, row: &Row, budget: &mut Budget) -> Option<Finding> {
    let mut found = smallest_first(position, row, row.techniques, budget);
    soonest_first(position, row, &mut found, budget);
    found.into_iter().next().map(|(_, finding)| finding)
}

/// Singles stay in the order in which people scan for them, and clues in their own.
fn is_ranked(row: &Row) -> bool {
    !(row.is_for_clues() || row.techniques[0].is_single())
}

fn smallest_first(
    position: &Position,
    row: &Row,
    techniques: &[Technique],
    budget: &mut Budget,
) -> Vec<(Identity, Finding)> {
    let found = row.every(position, techniques, budget).into_iter();
    let mut found = Vec::from_iter(found.map(|finding| finding.identified(position)));
    if is_ranked(row) {
        found
            .sort_by_cached_key(|(identity, finding)| (finding.length, identity.cells.len(), finding.rating));
    }
    let mut seen = HashSet::new();
    found.retain(|(identity, _)| seen.insert(*identity));
    found
}

/// A chain gives way only to one of about its own length.
fn soonest_first(position: &Position, row: &Row, found: &mut [(Identity, Finding)], budget: &mut Budget) {
    let class = |finding: &Finding| finding.length.max(8).div_ceil(4);
    let Some(shortest) = found.first().filter(|_| is_ranked(row)).map(|(_, first)| class(first)) else {
        return;
    };
    let count = found.iter().take(MOST_FOLLOWED).take_while(|(_, each)| class(each) == shortest).count();
    found[..count].sort_by_cached_key(|(_, finding)| steps_to_a_digit(position, row, finding, budget));
}

/// How many more steps it takes to place a digit after a finding of `row`, with the basic rows that are no harder.
fn steps_to_a_digit(position: &Position, row: &Row, finding: &Finding, budget: &mut Budget) -> usize {
    let (mut ahead, mut conclusion) = (position.clone(), finding.conclusion);
    let easier = TEACHING_ORDER.iter().filter(|other| other.lowest <= row.lowest.min(LAST_BASIC));
    for count in 0..MOST_STEPS_AHEAD {
        if matches!(conclusion, Conclusion::Place(_)) {
            return count;
        }
        ahead.apply(&conclusion);
        let Some(next) = easier.clone().find_map(|row| row.try_on(&ahead, budget)) else { break };
        conclusion = next.conclusion;
    }
    MOST_STEPS_AHEAD
}
