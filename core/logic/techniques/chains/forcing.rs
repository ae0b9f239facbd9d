//! Forcing chains: a supposition that contradicts itself is false, and what follows in every case is true.

use super::choice::Choice;
use super::network::Network;
use super::node::Node;
use super::reach::Reach;
use super::scheme::{Scheme, teach};
use super::surcharge;
use super::trail::Trail;
use crate::DigitSet;
use crate::logic::finding::{Budget, Enough, Finding, Finds};
use crate::logic::position::{Conclusion, Position};
use crate::logic::techniques::layouts::stray_digits;
use crate::logic::{Rating, Technique};

/// A contradiction on one digit.
pub fn nishio(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let digits = stray_digits(position);
    let mut all = Suppositions::new(position, digits, &Reach::NISHIO, finds.budget)?;
    all.contradictions();
    let found = all.finding(75, |_| Technique::Nishio)?;
    finds.offer(found)
}

/// Plain chains from every candidate of a cell, or from every place for a digit in a house.
pub fn forcing(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let [cells, houses] =
        [Technique::CellForcingChain, Technique::HouseForcingChain].map(|each| finds.wants(each));
    let mut all = Suppositions::new(position, DigitSet::ALL, &Reach::MIXED, finds.budget)?;
    all.choices(|choice| if choice.is_cell() { cells } else { houses });
    let found = all.finding(80, |scheme| match scheme {
        Scheme::Cases(choice) if choice.is_cell() => Technique::CellForcingChain,
        _ => Technique::HouseForcingChain,
    })?;
    finds.offer(found)
}

/// Chains that keep their eliminations.
pub fn dynamic(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let found =
        Suppositions::new(position, DigitSet::ALL, &Reach::DYNAMIC, finds.budget)?.by_every_scheme(85)?;
    finds.offer(found)
}

/// Dynamic chains that also use locked candidates on their way.
pub fn locking(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let found =
        Suppositions::new(position, DigitSet::ALL, &Reach::LOCKING, finds.budget)?.by_every_scheme(90)?;
    finds.offer(found)
}

#[derive(Clone, Copy)]
struct ForcingChain {
    scheme: Scheme,
    conclusion: Node,
    /// The sum over its branches.
    nodes: usize,
}

/// What follows from each supposition, and the shortest forcing chain that has been found in that.
struct Suppositions<'a> {
    network: Network,
    /// By node, what follows from supposing it.
    trails: Vec<Option<Box<Trail>>>,
    best: Option<ForcingChain>,
    budget: &'a mut Budget,
}

impl<'a> Suppositions<'a> {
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

    fn by_every_scheme(mut self, base: u8) -> Option<Finding> {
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
                self.best = Some(ForcingChain { scheme: Scheme::Contradiction(clash), conclusion, nodes });
            }
        }
    }

    fn choices(&mut self, is_wanted: impl Fn(&Choice) -> bool) {
        for choice in self.network.all_choices().filter(is_wanted) {
            self.agree(Scheme::Cases(choice));
        }
    }

    fn true_or_false(&mut self) {
        for node in (0..Node::COUNT).map(Node::at) {
            if !node.is_on() && self.trails[node.index()].is_some() {
                self.agree(Scheme::TrueOrFalse(node.opposite()));
            }
        }
    }

    /// The suppositions of a forcing chain.
    fn branches(&self, scheme: Scheme, conclusion: Node) -> Vec<Node> {
        match scheme {
            Scheme::Contradiction(_) => vec![conclusion.opposite()],
            Scheme::Cases(choice) => self.network.members(choice).collect(),
            Scheme::TrueOrFalse(node) => vec![node, node.opposite()],
        }
    }

    /// Tries each conclusion that all the cases of `scheme` agree on.
    fn agree(&mut self, scheme: Scheme) {
        let trails: Vec<&Trail> = self
            .branches(scheme, Node::default())
            .into_iter()
            .filter_map(|node| self.trails[node.index()].as_deref())
            .collect();
        let Some((first, others)) = trails.split_first() else { return };
        let mut agreed = first.nodes;
        others.iter().for_each(|trail| agreed.retain(&trail.nodes));
        for conclusion in agreed.iter() {
            let goals = trails.iter().map(|&trail| (trail, conclusion));
            if let Some(nodes) = size(&self.network, goals, self.to_beat(), self.budget) {
                self.best = Some(ForcingChain { scheme, conclusion, nodes });
            }
        }
    }

    fn finding(self, base: u8, technique: impl Fn(Scheme) -> Technique) -> Option<Finding> {
        let ForcingChain { scheme, conclusion, nodes } = self.best?;
        let goals = match scheme {
            Scheme::Contradiction(clash) => vec![clash, clash.opposite()],
            _ => vec![conclusion],
        };
        let branches = self.branches(scheme, conclusion).into_iter();
        let trails = branches.filter_map(|node| self.trails[node.index()].as_deref());
        let proofs: Vec<_> = trails.map(|trail| trail.proof(&self.network, &goals, self.budget)).collect();
        let shown = match conclusion.is_on() {
            true => Conclusion::Place(conclusion.candidate()),
            false => Conclusion::Eliminate(conclusion.candidate().into()),
        };
        let network = self.network;
        let tenths = (base + surcharge(nodes)).min(Rating::HIGHEST.tenths() - 1);
        Some(Finding::new(technique(scheme), tenths, shown, move |_| {
            teach(&network, scheme, conclusion, &proofs)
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
