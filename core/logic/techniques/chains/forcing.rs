//! Forcing chains: a supposition that contradicts itself is false, and what follows in every case is true.

use super::narration::{draw, narrate};
use super::network::{Choice, Network, Node, Question};
use super::surcharge;
use super::trail::{Inference, Rules, Trail};
use crate::DigitSet;
use crate::logic::budget::Budget;
use crate::logic::finding::{Effect, Finding};
use crate::logic::layouts::stray_digits;
use crate::logic::lesson::Lesson;
use crate::logic::position::Position;
use crate::logic::{Candidate, Technique};
use crate::telling::{Phrase, or, say};

/// A contradiction on one digit.
pub fn nishio(position: &Position, budget: &mut Budget) -> Option<Finding> {
    let digits = stray_digits(position);
    let mut search = Search::new(position, digits, &Rules::NISHIO, budget)?;
    search.contradictions();
    search.finding(75, |_| Technique::Nishio)
}

/// Plain chains from every candidate of a cell, or from every place for a digit in a house.
pub fn forcing(position: &Position, budget: &mut Budget) -> Option<Finding> {
    let mut search = Search::new(position, DigitSet::ALL, &Rules::MIXED, budget)?;
    search.choices();
    search.finding(80, |form| match form {
        Form::Cases(choice) if choice.is_cell() => Technique::CellForcingChain,
        _ => Technique::HouseForcingChain,
    })
}

/// Chains that keep their eliminations.
pub fn dynamic(position: &Position, budget: &mut Budget) -> Option<Finding> {
    let mut search = Search::new(position, DigitSet::ALL, &Rules::DYNAMIC, budget)?;
    search.contradictions();
    search.choices();
    search.true_or_false();
    search.finding(85, |_| Technique::DynamicForcingChain)
}

/// The shape of an argument.
#[derive(Clone, Copy)]
enum Form {
    /// The opposite of the conclusion makes this candidate both true and false.
    Contradiction(Node),
    /// Each member of the choice leads to the conclusion.
    Cases(Choice),
    /// This candidate leads to the conclusion whether it is true or false.
    TrueOrFalse(Node),
}

#[derive(Clone, Copy)]
struct Argument {
    form: Form,
    conclusion: Node,
    /// The sum over its branches.
    nodes: usize,
}

/// Looks for the shortest argument.
struct Search {
    network: Network,
    /// By node, what follows from supposing it.
    trails: Vec<Option<Box<Trail>>>,
    best: Option<Argument>,
}

impl Search {
    /// Follows every supposition about `digits`.
    fn new(position: &Position, digits: DigitSet, rules: &Rules, budget: &mut Budget) -> Option<Self> {
        if budget.is_spent() {
            return None;
        }
        let network = Network::new(position);
        let mut trails: Vec<_> = std::iter::repeat_with(|| None).take(Node::COUNT).collect();
        for on in network.nodes(digits) {
            let off = (rules.dynamic && rules.has_strong_link(&network, on)).then_some(on.opposite());
            for node in [on].into_iter().chain(off) {
                trails[node.index()] =
                    Some(Box::new(Trail::follow(&network, rules, node, usize::MAX, budget)));
            }
        }
        Some(Self { network, trails, best: None })
    }

    fn trails(&self, suppositions: impl IntoIterator<Item = Node>) -> impl Iterator<Item = &Trail> {
        suppositions.into_iter().filter_map(|node| self.trails[node.index()].as_deref())
    }

    fn to_beat(&self) -> usize {
        self.best.map_or(usize::MAX, |best| best.nodes)
    }

    fn contradictions(&mut self) {
        for trail in self.trails.iter().flatten() {
            let Some(clash) = trail.contradiction else { continue };
            let nodes =
                [clash, clash.opposite()].map(|node| trail.proof_size(&self.network, node)).iter().sum();
            if nodes < self.to_beat() {
                let conclusion = trail.inferences[0].node.opposite();
                self.best = Some(Argument { form: Form::Contradiction(clash), conclusion, nodes });
            }
        }
    }

    fn choices(&mut self) {
        for choice in Choice::all() {
            self.agree(Form::Cases(choice));
        }
    }

    fn true_or_false(&mut self) {
        for node in (0..Node::COUNT).map(Node::at) {
            if !node.is_on() && self.trails[node.index()].is_some() {
                self.agree(Form::TrueOrFalse(node.opposite()));
            }
        }
    }

    /// The suppositions of an argument.
    fn branches(&self, form: Form, conclusion: Node) -> Vec<Node> {
        match form {
            Form::Contradiction(_) => vec![conclusion.opposite()],
            Form::Cases(choice) => self.network.members(choice).collect(),
            Form::TrueOrFalse(node) => vec![node, node.opposite()],
        }
    }

    /// Tries each conclusion that all the cases of `form` agree on.
    fn agree(&mut self, form: Form) {
        let trails: Vec<&Trail> = self.trails(self.branches(form, Node::default())).collect();
        let Some((first, others)) = trails.split_first() else { return };
        let mut agreed = first.nodes;
        others.iter().for_each(|trail| agreed.retain(&trail.nodes));
        let (mut best, mut to_beat) = (self.best, self.to_beat());
        for conclusion in agreed.iter() {
            // A proof is at least as large as it is deep, and its depth is known already.
            let depth: usize =
                trails.iter().map(|trail| usize::from(trail.inference(conclusion).depth)).sum();
            if depth < to_beat {
                let nodes = trails.iter().map(|trail| trail.proof_size(&self.network, conclusion)).sum();
                if nodes < to_beat {
                    (best, to_beat) = (Some(Argument { form, conclusion, nodes }), nodes);
                }
            }
        }
        self.best = best;
    }

    fn finding(self, base: u8, technique: impl Fn(Form) -> Technique) -> Option<Finding> {
        let Argument { form, conclusion, nodes } = self.best?;
        let goals = match form {
            Form::Contradiction(clash) => vec![clash, clash.opposite()],
            _ => vec![conclusion],
        };
        let trails = self.trails(self.branches(form, conclusion));
        let proofs: Vec<_> = trails.map(|trail| trail.proof(&self.network, &goals)).collect();
        let effect = match conclusion.is_on() {
            true => Effect::Place(conclusion.candidate()),
            false => Effect::Eliminate(conclusion.candidate().into()),
        };
        let network = self.network;
        Some(Finding::new(technique(form), base + surcharge(nodes), effect, move |_| {
            let lesson = teach(&network, form, conclusion, &proofs);
            proofs.iter().fold(lesson, |lesson, proof| draw(lesson, &network, proof))
        }))
    }
}

fn teach(network: &Network, form: Form, conclusion: Node, proofs: &[Vec<Inference>]) -> Lesson {
    let (Candidate { cell, digit }, holds) = (conclusion.candidate(), conclusion.is_on());
    let members = |choice| network.members(choice).map(Node::candidate);
    let mut lesson = match form {
        Form::Contradiction(clash) => {
            let story = proofs.iter().flat_map(|proof| {
                narrate(network, proof, "only").into_iter().chain([tell_clash(proof, clash)])
            });
            return Lesson::new(say!("chain-look", supposition = conclusion.opposite()), story).then([say!(
                "supposition-wrong",
                cell,
                digit,
                holds
            )]);
        }
        Form::TrueOrFalse(supposition) => {
            Lesson::new(say!("true-or-false-look", supposition), [say!("true-or-false", supposition)])
        }
        Form::Cases(choice) => match choice.question() {
            Question::Cell(cell) => {
                let digits = or(members(choice).map(|member| member.digit));
                Lesson::new(say!("cell-cases-look", cell), [say!("cell-options", cell, digits)])
            }
            Question::Place(house, digit) => {
                let cases =
                    say!("house-cases", house, digit, cells = or(members(choice).map(|member| member.cell)));
                Lesson::new(say!("house-cases-look", house, digit), [cases]).houses([house])
            }
        },
    };
    for (index, proof) in proofs.iter().enumerate() {
        lesson = lesson
            .then(narrate(network, proof, if index == 0 { "first" } else { "later" }))
            .then((!holds && proof.len() > 1).then(|| say!("case-conclusion", conclusion)));
    }
    lesson.then([say!("cases-agree", cell, digit, holds)])
}

fn tell_clash(proof: &[Inference], clash: Node) -> Phrase {
    let denial = proof.iter().find(|inference| inference.node == clash.opposite());
    let Some(denial) = denial.filter(|denial| denial.depth > 1) else {
        return say!("clash-with-supposition");
    };
    let (one, other) = (denial.trigger.candidate(), clash.candidate());
    match denial.choice.question() {
        Question::Cell(cell) => say!("clash-in-cell", cell, one = one.digit, other = other.digit),
        Question::Place(house, digit) => {
            say!("clash-in-house", house, digit, one = one.cell, other = other.cell)
        }
    }
}
