//! Forcing chains: a supposition that contradicts itself is false, and what follows in every case is true.

use super::argument::{Form, teach};
use super::network::{Choice, Network};
use super::node::Node;
use super::reach::Reach;
use super::surcharge;
use super::trail::Trail;
use crate::DigitSet;
use crate::logic::budget::Budget;
use crate::logic::finding::{Effect, Finding};
use crate::logic::finds::{Enough, Finds};
use crate::logic::layouts::stray_digits;
use crate::logic::position::Position;
use crate::logic::{Rating, Technique};

/// A contradiction on one digit.
pub fn nishio(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let digits = stray_digits(position);
    let mut search = Search::new(position, digits, &Reach::NISHIO, finds.budget)?;
    search.contradictions();
    let found = search.finding(75, |_| Technique::Nishio)?;
    finds.offer(found)
}

/// Plain chains from every candidate of a cell, or from every place for a digit in a house.
pub fn forcing(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let [cells, houses] =
        [Technique::CellForcingChain, Technique::HouseForcingChain].map(|each| finds.wants(each));
    let mut search = Search::new(position, DigitSet::ALL, &Reach::MIXED, finds.budget)?;
    search.choices(|choice| if choice.is_cell() { cells } else { houses });
    let found = search.finding(80, |form| match form {
        Form::Cases(choice) if choice.is_cell() => Technique::CellForcingChain,
        _ => Technique::HouseForcingChain,
    })?;
    finds.offer(found)
}

/// Chains that keep their eliminations.
pub fn dynamic(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let found = Search::new(position, DigitSet::ALL, &Reach::DYNAMIC, finds.budget)?.in_every_form(85)?;
    finds.offer(found)
}

/// Dynamic chains that also use locked candidates on their way.
pub fn locking(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let found = Search::new(position, DigitSet::ALL, &Reach::LOCKING, finds.budget)?.in_every_form(90)?;
    finds.offer(found)
}

#[derive(Clone, Copy)]
struct Argument {
    form: Form,
    conclusion: Node,
    /// The sum over its branches.
    nodes: usize,
}

/// Looks for the shortest argument.
struct Search<'a> {
    network: Network,
    /// By node, what follows from supposing it.
    trails: Vec<Option<Box<Trail>>>,
    best: Option<Argument>,
    budget: &'a mut Budget,
}

impl<'a> Search<'a> {
    /// Follows every supposition about `digits`.
    fn new(position: &Position, digits: DigitSet, reach: &Reach, budget: &'a mut Budget) -> Option<Self> {
        if budget.is_spent() {
            return None;
        }
        let network = Network::new(position, budget);
        let mut trails: Vec<_> = std::iter::repeat_with(|| None).take(Node::COUNT).collect();
        for on in network.nodes(digits) {
            // With constraints, one search alone could outlast the budget many times over.
            if reach.narrowing(&network).is_some() && budget.is_spent() {
                return None;
            }
            let off = (reach.dynamic && reach.has_strong_link(&network, on)).then_some(on.opposite());
            for node in [on].into_iter().chain(off) {
                trails[node.index()] =
                    Some(Box::new(Trail::follow(&network, reach, node, usize::MAX, budget)));
            }
        }
        Some(Self { network, trails, best: None, budget })
    }

    fn to_beat(&self) -> usize {
        self.best.map_or(usize::MAX, |best| best.nodes)
    }

    fn in_every_form(mut self, base: u8) -> Option<Finding> {
        self.contradictions();
        self.choices(|_| true);
        self.true_or_false();
        self.finding(base, |_| Technique::DynamicForcingChain)
    }

    fn contradictions(&mut self) {
        for trail in self.trails.iter().flatten() {
            let Some(clash) = trail.contradiction else { continue };
            let goals = [(&**trail, clash), (&**trail, clash.opposite())];
            if let Some(nodes) = size(&self.network, goals.into_iter(), self.to_beat(), self.budget) {
                let conclusion = trail.inferences[0].node.opposite();
                self.best = Some(Argument { form: Form::Contradiction(clash), conclusion, nodes });
            }
        }
    }

    fn choices(&mut self, is_wanted: impl Fn(&Choice) -> bool) {
        for choice in self.network.all_choices().filter(is_wanted) {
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
        let trails: Vec<&Trail> = self
            .branches(form, Node::default())
            .into_iter()
            .filter_map(|node| self.trails[node.index()].as_deref())
            .collect();
        let Some((first, others)) = trails.split_first() else { return };
        let mut agreed = first.nodes;
        others.iter().for_each(|trail| agreed.retain(&trail.nodes));
        for conclusion in agreed.iter() {
            let goals = trails.iter().map(|&trail| (trail, conclusion));
            if let Some(nodes) = size(&self.network, goals, self.to_beat(), self.budget) {
                self.best = Some(Argument { form, conclusion, nodes });
            }
        }
    }

    fn finding(self, base: u8, technique: impl Fn(Form) -> Technique) -> Option<Finding> {
        let Argument { form, conclusion, nodes } = self.best?;
        let goals = match form {
            Form::Contradiction(clash) => vec![clash, clash.opposite()],
            _ => vec![conclusion],
        };
        let branches = self.branches(form, conclusion).into_iter();
        let trails = branches.filter_map(|node| self.trails[node.index()].as_deref());
        let proofs: Vec<_> = trails.map(|trail| trail.proof(&self.network, &goals, self.budget)).collect();
        let effect = match conclusion.is_on() {
            true => Effect::Place(conclusion.candidate()),
            false => Effect::Eliminate(conclusion.candidate().into()),
        };
        let network = self.network;
        let tenths = (base + surcharge(nodes)).min(Rating::HIGHEST.tenths() - 1);
        Some(Finding::new(technique(form), tenths, effect, move |_| {
            teach(&network, form, conclusion, &proofs)
        }))
    }
}

/// The sum of the sizes of some proofs, if that is below `limit`.
fn size<'a>(
    network: &Network,
    mut goals: impl Iterator<Item = (&'a Trail, Node)> + Clone,
    limit: usize,
    budget: &mut Budget,
) -> Option<usize> {
    // A proof is at least as large as it is deep, and its depth is known already.
    let depth: usize = goals.clone().map(|(trail, goal)| usize::from(trail.inference(goal).depth)).sum();
    if depth >= limit {
        return None;
    }
    goals.try_fold(0, |sum, (trail, goal)| Some(sum + trail.proof_size(network, goal, limit - sum, budget)?))
}
