//! Chains of alternating strong and weak links. If the first candidate is false the last is true, so
//! whatever conflicts with both goes. When the two conflict with each other, the chain is a loop.

use super::narration::{draw, narrate};
use super::network::{Network, Node, Question};
use super::surcharge;
use super::trail::{Inference, Rules, Trail};
use crate::logic::budget::Budget;
use crate::logic::candidate::CandidateSet;
use crate::logic::finding::Finding;
use crate::logic::layouts::stray_digits;
use crate::logic::lesson::Lesson;
use crate::logic::position::Position;
use crate::logic::{Candidate, Technique};
use crate::telling::{Phrase, and, clauses, or, say};
use crate::{CellSet, DigitSet};

/// From a candidate taken as false to one that is then true.
struct Chain(Vec<Inference>);

/// The lowest-rated chain or loop; among those, the shortest.
pub fn alternating(position: &Position, budget: &mut Budget) -> Option<Finding> {
    if budget.is_spent() {
        return None;
    }
    let network = Network::new(position);
    let mut best: Option<((u8, usize), Chain)> = None;
    // The plainer kinds go first, since they win ties.
    let kinds = [
        (Rules::ONE_DIGIT, stray_digits(position), 65),
        (Rules::BIVALUE_CELLS, DigitSet::ALL, 65),
        (Rules::MIXED, DigitSet::ALL, 70),
    ];
    for (rules, digits, lowest) in kinds {
        for start in network.nodes(digits).filter(|&node| rules.has_strong_link(&network, node)) {
            let could_win = |&nodes: &usize| {
                best.as_ref().is_none_or(|(cost, _)| (lowest + surcharge(nodes), nodes) < *cost)
            };
            let Some(max_depth) = (4..=LONGEST).step_by(2).take_while(could_win).last() else { break };
            let trail = Trail::follow(&network, &rules, start.opposite(), max_depth, budget);
            for end in trail.inferences.iter().filter(|end| end.node.is_on() && end.depth >= 4) {
                if conflicting(position, start.candidate(), end.node.candidate()).is_empty() {
                    continue;
                }
                let chain = Chain(trail.proof(&network, &[end.node]));
                let cost = (chain.tenths(), chain.0.len());
                if best.as_ref().is_none_or(|(best, _)| cost < *best) && chain.is_simple() {
                    best = Some((cost, chain));
                }
            }
        }
    }
    let ((tenths, _), chain) = best?;
    let (technique, gone) = (chain.technique(position), chain.eliminations(position));
    Some(Finding::new(technique, tenths, gone, move |position| {
        chain.teach(position, &network, technique, gone)
    }))
}

/// More nodes than any chain that a person would follow.
const LONGEST: usize = 64;

/// The candidates that cannot be true with `one`, and cannot be true with `other`.
fn conflicting(position: &Position, one: Candidate, other: Candidate) -> CandidateSet {
    if one.digit == other.digit {
        position.seeing(one.digit, CellSet::from(one.cell) | other.cell)
    } else if one.cell == other.cell {
        position.candidates(position.digits(one.cell) - one.digit - other.digit, one.cell)
    } else if one.cell.peers().contains(other.cell) {
        let mut swapped = position.candidates(one.digit, other.cell);
        swapped |= position.candidates(other.digit, one.cell);
        swapped
    } else {
        CandidateSet::default()
    }
}

impl Chain {
    fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.0.iter().map(|inference| inference.node.candidate())
    }

    fn ends(&self) -> (Candidate, Candidate) {
        (self.0[0].node.candidate(), self.0[self.0.len() - 1].node.candidate())
    }

    /// Whether no candidate comes twice. A chain in which one does holds a shorter chain.
    fn is_simple(&self) -> bool {
        self.candidates().collect::<CandidateSet>().len() == self.0.len()
    }

    fn is_loop(&self) -> bool {
        let (first, last) = self.ends();
        first.cell == last.cell || first.digit == last.digit && first.cell.peers().contains(last.cell)
    }

    fn digits(&self) -> DigitSet {
        self.candidates().map(|candidate| candidate.digit).collect()
    }

    /// For each strong link, whether it lies within a cell.
    fn strong_links(&self) -> impl Iterator<Item = bool> {
        self.0.iter().skip(1).step_by(2).map(|inference| inference.choice.is_cell())
    }

    /// The ends of each weak link, with the one that closes a loop.
    fn weak_links(&self) -> impl Iterator<Item = (Candidate, Candidate)> {
        self.candidates().skip(1).zip(self.candidates().cycle().skip(2)).step_by(2)
    }

    fn tenths(&self) -> u8 {
        let (one_digit, nodes) = (self.digits().len() == 1, self.0.len());
        match self.is_loop() {
            true if one_digit || self.strong_links().all(|in_cell| in_cell) => 65 + surcharge(nodes),
            true => 70 + surcharge(nodes),
            // An open chain also counts what it eliminates, once as true and once as false.
            false if one_digit => 66 + surcharge(nodes + 2),
            false => 70 + surcharge(nodes + 2),
        }
    }

    fn technique(&self, position: &Position) -> Technique {
        let (first, last) = self.ends();
        let (one_digit, in_cells) = (self.digits().len() == 1, self.strong_links().all(|in_cell| in_cell));
        let twins = position.digits(first.cell) == position.digits(last.cell);
        match self.is_loop() {
            true if one_digit => Technique::XCycle,
            true if in_cells => Technique::XyCycle,
            true => Technique::ContinuousLoop,
            false if one_digit => Technique::XChain,
            false if first.digit != last.digit => Technique::AlternatingChain,
            false if in_cells => Technique::XyChain,
            false if twins && self.strong_links().eq([true, false, true]) => Technique::WWing,
            false => Technique::AlternatingChain,
        }
    }

    fn eliminations(&self, position: &Position) -> CandidateSet {
        let (first, last) = self.ends();
        let mut gone = conflicting(position, first, last);
        if self.is_loop() {
            self.weak_links().for_each(|(one, other)| gone |= conflicting(position, one, other));
        }
        gone
    }

    fn teach(
        &self,
        position: &Position,
        network: &Network,
        technique: Technique,
        gone: CandidateSet,
    ) -> Lesson {
        let (first, last) = self.ends();
        let ending = if self.is_loop() {
            let useful =
                self.weak_links().filter(|&(one, other)| !conflicting(position, one, other).is_empty());
            vec![
                say!("loop-closing", cell = first.cell, digit = first.digit),
                say!("loop-both-ways", eithers = clauses(useful.map(either))),
                say!("so-remove", gone),
            ]
        } else if first.digit == last.digit {
            let holders = or((CellSet::from(first.cell) | last.cell).iter());
            vec![say!("so-one-of-them", holders, digit = first.digit, gone)]
        } else {
            vec![say!("chain-ends-see", either = either((first, last)), gone)]
        };
        let lesson = match (technique, self.0[3].choice.question()) {
            (Technique::WWing, Question::Place(house, digit)) => {
                let twins = || and([first.cell, last.cell]);
                let places = or(self.candidates().skip(2).take(2).map(|place| place.cell));
                let story = [
                    say!("w-wing-twins", twins = twins(), digits = or(position.digits(first.cell).iter())),
                    say!("w-wing", house, digit, places, first = first.cell, last = last.cell),
                ];
                Lesson::new(say!("w-wing-look", twins = twins()), story)
            }
            _ => Lesson::new(
                say!("chain-look", supposition = self.0[0].node),
                narrate(network, &self.0, "only"),
            ),
        };
        let lesson = draw(lesson.then(ending), network, &self.0);
        if self.is_loop() { lesson.link(last, first, false) } else { lesson }
    }
}

/// Says that one of two candidates is true.
fn either((one, other): (Candidate, Candidate)) -> Phrase {
    if one.cell == other.cell {
        say!("either-digit", cell = one.cell, one = one.digit, other = other.digit)
    } else if one.digit == other.digit {
        say!("either-cell", digit = one.digit, one = one.cell, other = other.cell)
    } else {
        say!("either", one = Node::on(one), other = Node::on(other))
    }
}
