//! A position as choices. Under the classic rules, every link of a chain is two members of one choice.

use super::choice::{Choice, Question, Scope};
use super::clues::Clues;
use super::node::Node;
use crate::logic::Candidate;
use crate::logic::finding::Budget;
use crate::logic::position::Position;
use crate::logic::techniques::subsets;
use crate::{Cell, Digit, DigitSet, Rules};

pub struct Network {
    pub rules: Rules,
    /// The links that are in no choice, unless the rules are classic.
    pub clues: Option<Clues>,
    /// For each choice, a mask of the members that are still possible.
    masks: Vec<u16>,
    members: Vec<[Node; 9]>,
    /// Each candidate's choices with its bit in each: its cell's, then its houses'.
    choices: Vec<(Choice, u16)>,
    /// For each candidate, where its part of `choices` starts and ends.
    spans: Box<[[u16; 2]; Node::COUNT / 2]>,
}

impl Network {
    pub fn new(position: &Position, budget: &mut Budget) -> Self {
        let (rules, houses) = (position.rules(), position.rules().houses());
        let count = 81 + 9 * houses.len();
        let (mut masks, mut members) = (vec![0; count], vec![[Node::default(); 9]; count]);
        let (mut choices, mut spans) = (Vec::with_capacity(1024), Box::new([[0; 2]; Node::COUNT / 2]));
        for cell in position.empty().iter() {
            let own = houses.iter().enumerate().filter(|(index, _)| rules.house_bits(cell) >> index & 1 != 0);
            let ranks = Vec::from_iter(own.map(|(index, house)| (index, house.cells().rank(cell))));
            for digit in position.digits(cell).iter() {
                let (node, start) = (Node::on(Candidate { cell, digit }), choices.len());
                let places = ranks.iter().map(|&(house, rank)| (81 + 9 * house + digit.index(), rank));
                for (choice, rank) in std::iter::once((cell.index(), digit.index())).chain(places) {
                    masks[choice] |= 1 << rank;
                    members[choice][rank] = node;
                    choices.push((Choice(choice as u16), 1 << rank));
                }
                spans[node.index() / 2] = [start as u16, choices.len() as u16];
            }
        }
        Self { rules: rules.clone(), clues: Clues::new(position, budget), masks, members, choices, spans }
    }

    pub fn all_choices(&self) -> impl Iterator<Item = Choice> + use<> {
        (0..self.masks.len() as u16).map(Choice)
    }

    /// The choices that a candidate is a member of, each with its bit there.
    #[inline(always)]
    pub fn choices(&self, node: Node, scope: Scope) -> &[(Choice, u16)] {
        let [start, end] = self.spans[node.index() / 2].map(usize::from);
        match scope {
            Scope::Cell => &self.choices[start..start + 1],
            Scope::Houses => &self.choices[start + 1..end],
            Scope::Both => &self.choices[start..end],
        }
    }

    pub fn question(&self, choice: Choice) -> Question {
        match choice.index() {
            cell @ ..81 => Question::Cell(Cell::at(cell)),
            other => Question::Place(self.rules.houses()[(other - 81) / 9], Digit::at(other % 9)),
        }
    }

    /// By [`Choice::index`], the members that are possible.
    pub fn masks(&self) -> &[u16] {
        &self.masks
    }

    pub fn size(&self, choice: Choice) -> usize {
        subsets::count(self.masks[choice.index()])
    }

    /// The possible members of a choice, taken as true.
    pub fn members(&self, choice: Choice) -> impl Iterator<Item = Node> + Clone {
        self.members_in(choice, self.masks[choice.index()])
    }

    /// Those whose bits are in `mask`.
    #[inline]
    pub fn members_in(&self, choice: Choice, mut mask: u16) -> impl Iterator<Item = Node> + Clone {
        let members = &self.members[choice.index()];
        std::iter::from_fn(move || {
            let member = *members.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(member)
        })
    }

    /// Every candidate of `digits`, taken as true.
    pub fn nodes(&self, digits: DigitSet) -> impl Iterator<Item = Node> {
        self.all_choices()
            .take(81)
            .flat_map(move |cell| self.members_in(cell, self.masks[cell.index()] & digits.bits()))
    }
}
