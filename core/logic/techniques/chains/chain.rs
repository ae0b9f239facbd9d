//! One alternating chain: what it is called, how it rates, what it eliminates, and its story.

use super::inference::Inference;
use super::narration::{draw, narrate, seen_via};
use super::network::Network;
use super::node::Node;
use super::surcharge;
use super::warrant::Warrant;
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, Technique};
use crate::telling::{Phrase, and, clue, or, say};
use crate::{CellSet, DigitSet};

/// From a candidate taken as false to one that is then true.
pub struct Chain {
    pub inferences: Vec<Inference>,
    /// What conflicts with both of its ends.
    pub gone: CandidateSet,
    /// Whether it takes a constraint to see that.
    pub ends_by_clues: bool,
}

/// The candidates that cannot be true with `one`, and cannot be true with `other`, by their cells and peers alone.
pub fn conflicting(position: &Position, one: Candidate, other: Candidate) -> CandidateSet {
    if one.digit == other.digit {
        position.seeing(one.digit, CellSet::from(one.cell) | other.cell)
    } else if one.cell == other.cell {
        position.candidates(position.digits(one.cell) - one.digit - other.digit, one.cell)
    } else if position.peers(one.cell).contains(other.cell) {
        let mut swapped = position.candidates(one.digit, other.cell);
        swapped |= position.candidates(other.digit, one.cell);
        swapped
    } else {
        CandidateSet::default()
    }
}

impl Chain {
    fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.inferences.iter().map(|inference| inference.node.candidate())
    }

    fn ends(&self) -> (Candidate, Candidate) {
        (self.inferences[0].node.candidate(), self.inferences[self.inferences.len() - 1].node.candidate())
    }

    /// Whether no candidate comes twice. A chain in which one does holds a shorter chain.
    pub fn is_simple(&self) -> bool {
        self.candidates().collect::<CandidateSet>().len() == self.inferences.len()
    }

    fn is_loop(&self, position: &Position) -> bool {
        let (first, last) = self.ends();
        let meet = first.cell == last.cell
            || first.digit == last.digit && position.peers(first.cell).contains(last.cell);
        meet && !self.ends_by_clues
    }

    fn digits(&self) -> DigitSet {
        self.candidates().map(|candidate| candidate.digit).collect()
    }

    /// For each strong link, whether it lies within a cell.
    fn strong_links(&self) -> impl Iterator<Item = bool> {
        self.inferences
            .iter()
            .skip(1)
            .step_by(2)
            .map(|inference| matches!(inference.warrant, Warrant::Choice(choice) if choice.is_cell()))
    }

    /// The ends of each weak link, with the one that closes a loop.
    fn weak_links(&self) -> impl Iterator<Item = (Candidate, Candidate)> {
        self.candidates().skip(1).zip(self.candidates().cycle().skip(2)).step_by(2)
    }

    /// The plainer kinds of chain are named for links between peers, and have no constraint in them.
    fn has_constraint(&self) -> bool {
        self.ends_by_clues || self.inferences.iter().any(|inference| inference.warrant.constraint().is_some())
    }

    pub fn tenths(&self, position: &Position) -> u8 {
        let (one_digit, nodes) = (self.digits().len() == 1, self.inferences.len());
        match self.is_loop(position) {
            is_loop if self.has_constraint() => 70 + surcharge(if is_loop { nodes } else { nodes + 2 }),
            true if one_digit || self.strong_links().all(|in_cell| in_cell) => 65 + surcharge(nodes),
            true => 70 + surcharge(nodes),
            // An open chain also counts what it eliminates, once as true and once as false.
            false if one_digit => 66 + surcharge(nodes + 2),
            false => 70 + surcharge(nodes + 2),
        }
    }

    pub fn technique(&self, position: &Position) -> Technique {
        let (first, last) = self.ends();
        let (one_digit, in_cells) = (self.digits().len() == 1, self.strong_links().all(|in_cell| in_cell));
        let twins = position.digits(first.cell) == position.digits(last.cell);
        match self.is_loop(position) {
            true if self.has_constraint() => Technique::ContinuousLoop,
            false if self.has_constraint() => Technique::AlternatingChain,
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

    pub fn eliminations(&self, position: &Position) -> CandidateSet {
        let mut gone = self.gone;
        if self.is_loop(position) {
            self.weak_links().for_each(|(one, other)| gone |= conflicting(position, one, other));
        }
        gone
    }

    pub fn teach(
        &self,
        position: &Position,
        network: &Network,
        technique: Technique,
        gone: CandidateSet,
    ) -> Story {
        let (first, last) = self.ends();
        let against =
            |end| gone.iter().filter_map(move |rival| network.clues.as_ref()?.rule_against(end, rival));
        let mut rules = Vec::from_iter(against(first).chain(against(last)));
        rules.sort();
        rules.dedup();
        let differ = || {
            say!("chain-ends-differ", start = Node::off(first), one = Node::on(first), end = Node::on(last))
        };
        let holders = CellSet::from(first.cell) | last.cell;
        let ending = if self.is_loop(position) {
            let joints = self.weak_links().filter_map(|(one, other)| {
                let victims = conflicting(position, one, other).if_any()?.listed();
                Some(say!("loop-joint", either = either((one, other)), victims))
            });
            let cells = CellSet::from(first.cell);
            let via = seen_via(position.rules(), &[Node::on(last)], cells);
            let closing = say!("loop-closing", cells, digit = first.digit, via);
            [closing].into_iter().chain(joints).chain([say!("so-remove", gone)]).collect()
        } else if self.ends_by_clues {
            let clues = and(rules.iter().copied().map(clue));
            let by_clues = say!("chain-ends-by-clues", clues, victims = gone.listed());
            let short = say!("chain-ends-by-many-clues", victims = gone.listed());
            vec![differ(), by_clues.or_else([short]), say!("so-remove", gone)]
        } else if first.digit != last.digit {
            let swaps = gone.iter().map(|Candidate { cell, digit }| {
                let (own, other) = if cell == first.cell { (first, last) } else { (last, first) };
                say!("chain-ends-see", cell, digit, own = own.digit, other = other.cell)
            });
            [differ()].into_iter().chain(swaps).chain([say!("so-remove", gone)]).collect()
        } else {
            vec![
                say!("chain-ends", cells = CellSet::from(first.cell), end = last.cell, digit = first.digit),
                say!("chain-ends-removing", holders, digit = first.digit, gone),
            ]
        };
        let story = match technique {
            Technique::WWing => {
                let twins =
                    say!("w-wing-twins", twins = holders, digits = or(position.digits(first.cell).iter()));
                Story::new(say!("w-wing-look", twins = holders), [twins])
            }
            _ => Story::new(say!("chain-look", supposition = self.inferences[0].node), []),
        };
        let story = narrate(story, network, &self.inferences, "only");
        let story = draw(story.then(ending), network, &self.inferences).rules(rules);
        if self.is_loop(position) { story.link(last, first, false) } else { story }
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
