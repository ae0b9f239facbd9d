//! What chains can infer from rules other than houses: a digit from a far peer, and whatever a constraint rules out.

use super::node::Node;
use super::warrant::Warrant;
use crate::logic::Candidate;
use crate::logic::finding::Budget;
use crate::logic::position::{CandidateSet, Position};
use crate::rules::{Candidates, Constraint, Kind};
use crate::{CellSet, DigitSet, Rules};

/// With more empty cells than this, what one digit does to a constraint is too hard to see to be a plain link.
const MOST_CELLS_FOR_A_LINK: usize = 3;

pub struct Clues {
    rules: Rules,
    /// What each cell may hold before anything is supposed.
    pub start: Candidates,
    /// By candidate, the nodes that follow at once if it is true.
    links: Vec<Vec<(Node, Warrant)>>,
    /// By candidate, all that cannot be true with it.
    rivals: Vec<CandidateSet>,
}

impl Clues {
    /// None under the classic rules.
    pub fn new(position: &Position, budget: &mut Budget) -> Option<Self> {
        let rules = position.rules();
        if rules.is_classic() {
            return None;
        }
        let (links, rivals) =
            (vec![Vec::new(); Node::COUNT / 2], vec![CandidateSet::default(); Node::COUNT / 2]);
        let mut clues = Self { rules: rules.clone(), start: position.possibilities(), links, rivals };
        for candidate in position.candidates(DigitSet::ALL, position.empty()).iter() {
            let Candidate { cell, digit } = candidate;
            let rivals = &mut clues.rivals[Node::on(candidate).index() / 2];
            *rivals = position.candidates(position.digits(cell) - digit, cell);
            rivals.add(digit, position.places(digit) & rules.peers(cell));
            let far = rules.houses_of(cell).fold(rules.peers(cell), |far, house| far - house.cells());
            clues.link(candidate, position.candidates(digit, far).iter(), Warrant::Peer);
        }
        for (index, constraint) in rules.constraints().iter().enumerate() {
            let empty = constraint.cells & position.empty();
            for candidate in position
                .candidates(DigitSet::ALL, empty)
                .iter()
                .filter(|_| empty.len() <= MOST_CELLS_FOR_A_LINK)
            {
                let mut supposed = clues.start;
                supposed[candidate.cell] = candidate.digit.into();
                let gone = ruled_out(constraint, &supposed, budget).into_iter().flatten();
                clues.link(candidate, gone, Warrant::Link(index as u16));
            }
        }
        Some(clues)
    }

    fn link(&mut self, from: Candidate, gone: impl Iterator<Item = Candidate>, warrant: Warrant) {
        let at = Node::on(from).index() / 2;
        for rival in gone {
            self.links[at].push((Node::off(rival), warrant));
            self.rivals[at].add(rival.digit, rival.cell.into());
        }
    }

    pub fn links(&self, node: Node) -> &[(Node, Warrant)] {
        &self.links[node.index() / 2]
    }

    /// The candidates that cannot be true with this one.
    pub fn rivals(&self, node: Node) -> &CandidateSet {
        &self.rivals[node.index() / 2]
    }

    /// Those that cannot be true with any of `nodes`. None if there are none.
    pub fn rivals_of_all(&self, nodes: impl IntoIterator<Item = Node>) -> Option<CandidateSet> {
        nodes.into_iter().map(|node| *self.rivals(node)).reduce(|all, next| all & next)?.if_any()
    }

    /// The rule, by its index, by which one candidate rules out another, unless a row, column or region does.
    pub fn rule_against(&self, from: Candidate, rival: Candidate) -> Option<usize> {
        if from.cell == rival.cell {
            return None;
        }
        if from.digit == rival.digit && self.rules.peers(from.cell).contains(rival.cell) {
            return self.rules.bond(from.cell, rival.cell);
        }
        let &(_, warrant) = self.links(Node::on(from)).iter().find(|(node, _)| *node == Node::off(rival))?;
        warrant.constraint().map(|index| self.constraints()[index].rule)
    }

    pub fn constraints(&self) -> &[Constraint] {
        self.rules.constraints()
    }

    /// A few of the `known` nodes from which a constraint rules out `victim`, or, with no victim, cannot be met.
    pub fn grounds(
        &self,
        constraint: usize,
        victim: Option<Candidate>,
        known: impl Iterator<Item = Node>,
        budget: &mut Budget,
    ) -> Vec<Node> {
        let constraint = &self.constraints()[constraint];
        let mut grounds =
            Vec::from_iter(known.filter(|node| constraint.cells.contains(node.candidate().cell)));
        let filled: CellSet =
            grounds.iter().filter(|node| node.is_on()).map(|node| node.candidate().cell).collect();
        grounds.retain(|node| node.is_on() || !filled.contains(node.candidate().cell));
        // The latest took the longest to reach, so they are the first to be done without.
        for at in (0..grounds.len()).rev() {
            let (spared, mut left) = (grounds.remove(at), self.start);
            grounds.iter().for_each(|node| node.narrow(&mut left));
            let still_follows = ruled_out(constraint, &left, budget)
                .is_none_or(|mut gone| gone.any(|each| Some(each) == victim));
            if !still_follows {
                grounds.insert(at, spared);
            }
        }
        grounds
    }
}

/// Those of `candidates` that a constraint rules out. None if it cannot be met.
pub fn ruled_out(
    constraint: &Constraint,
    candidates: &Candidates,
    budget: &mut Budget,
) -> Option<impl Iterator<Item = Candidate> + use<>> {
    budget.spend(
        constraint.cells.len()
            * match &constraint.kind {
                Kind::Pair(_) => 1,
                Kind::Combination(_) => 4,
                Kind::Sum(_) => 10,
                Kind::Cases(cases) => 2 * cases.blocks(),
            },
    );
    let (before, mut after) = (*candidates, *candidates);
    let changed = constraint.narrow(&mut after)?;
    Some(changed.iter().flat_map(move |cell| {
        (before[cell] - after[cell]).iter().map(move |digit| Candidate { cell, digit })
    }))
}
