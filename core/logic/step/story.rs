//! What a step says and what it draws.

use super::drawing::{Link, Mark, MarkRole};
use super::passage::Passage;
use crate::grid::{Area, AreaKind};
use crate::logic::Candidate;
use crate::logic::position::CandidateSet;
use crate::telling::{Phrase, and, clue, say};
use crate::{CellSet, House, HouseKind, Rules};

/// The argument and the drawing of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Story {
    pub(super) name: Option<Phrase>,
    pub look: Phrase,
    /// A passage that is too long in some language becomes several parts.
    pub(super) passages: Vec<Passage>,
    pub cells: CellSet,
    pub houses: Vec<House>,
    pub(super) areas: Vec<CellSet>,
    pub(super) rules: Vec<usize>,
    pub marks: Vec<Mark>,
    pub(super) links: Vec<Link>,
}

impl Story {
    /// `look` says where to look, without the answer. Each of `parts` is a sentence or two of the argument, and
    /// draws the candidates that it is the first to name.
    pub fn new(look: Phrase, parts: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            name: None,
            look,
            passages: parts.into_iter().map(Passage::from).collect(),
            cells: CellSet::EMPTY,
            houses: Vec::new(),
            areas: Vec::new(),
            rules: Vec::new(),
            marks: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Goes on with the argument.
    pub fn then(mut self, parts: impl IntoIterator<Item = Phrase>) -> Self {
        self.passages.extend(parts.into_iter().map(Passage::from));
        self
    }

    /// Has the latest part draw these, whichever part names them first. They still have to be added.
    pub fn claim(
        mut self,
        candidates: impl Into<CandidateSet>,
        links: impl IntoIterator<Item = Link>,
    ) -> Self {
        if let Some(latest) = self.passages.last_mut() {
            latest.candidates |= candidates.into();
            latest.links.extend(links);
        }
        self
    }

    /// Has the latest part open a later case, in which `trues` hold and the other candidates that it claims do not.
    pub fn anew(mut self, trues: CandidateSet) -> Self {
        if let Some(latest) = self.passages.last_mut() {
            latest.anew = Some(trues);
        }
        self
    }

    /// Puts other stories before it. The first of them says where to look.
    pub fn after(self, earlier: Vec<Self>) -> Self {
        earlier.into_iter().rfold(self, |later, mut story| {
            // A clue that is used twice is stated once.
            let opening = story.passages.first().map(|part| part.phrase.clone());
            story
                .passages
                .extend(later.passages.into_iter().filter(|part| Some(&part.phrase) != opening.as_ref()));
            add(&mut story.houses, later.houses);
            add(&mut story.links, later.links);
            story.name = story.name.or(later.name);
            let marked = |story: Self, mark: Mark| story.marks(mark.role, mark.candidate());
            later
                .marks
                .into_iter()
                .fold(story, marked)
                .cells(later.cells)
                .areas(later.areas)
                .rules(later.rules)
        })
    }

    /// Gives it a more exact name than its technique's.
    pub fn named(self, name: Phrase) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn cells(mut self, cells: impl Into<CellSet>) -> Self {
        self.cells |= cells.into();
        self
    }

    /// Shades houses or other areas of the rules, and uses the rules that made them.
    pub fn houses(self, areas: impl IntoIterator<Item = Area>) -> Self {
        areas.into_iter().fold(self, |mut story, area| match classic_house(area) {
            Some(house) => {
                add(&mut story.houses, [house]);
                story
            }
            None => story.areas([area.cells()]).rules(area.kind.rule()),
        })
    }

    /// Shades any cells as one area.
    pub fn areas(mut self, areas: impl IntoIterator<Item = CellSet>) -> Self {
        add(&mut self.areas, areas);
        self
    }

    /// Uses rules, by their indexes.
    pub fn rules(mut self, rules: impl IntoIterator<Item = usize>) -> Self {
        add(&mut self.rules, rules);
        self
    }

    /// The argument needs each of one set of cells to see each of another. If that takes more than rows, columns
    /// and regions, it begins by naming the rules.
    pub fn bonds(mut self, rules: &Rules, seeing: impl IntoIterator<Item = (CellSet, CellSet)>) -> Self {
        let mut bonds = Vec::new();
        for (cells, others) in seeing.into_iter().filter(|_| rules.has_far_peers()) {
            for cell in cells.iter() {
                add(&mut bonds, (others - cell).iter().filter_map(|other| rules.bond(cell, other)));
            }
        }
        if !bonds.is_empty() {
            let named = say!("relies-on", clues = and(bonds.iter().copied().map(clue)));
            self.passages.insert(0, named.repeating("clues").into());
        }
        self.rules(bonds)
    }

    /// Adds candidates, and their cells, to the pattern. A candidate keeps the first role that it is given.
    pub fn marks(mut self, role: MarkRole, candidates: impl Into<CandidateSet>) -> Self {
        for Candidate { cell, digit } in candidates.into().iter() {
            self.cells |= cell;
            if !self.marks.iter().any(|mark| (mark.cell, mark.digit) == (cell, digit)) {
                self.marks.push(Mark { cell, digit, role });
            }
        }
        self
    }

    pub fn pattern(self, candidates: impl Into<CandidateSet>) -> Self {
        self.marks(MarkRole::Pattern, candidates)
    }

    /// Has the latest part draw these as false. Their cells are no part of the pattern.
    pub(super) fn crossing_out(mut self, gone: &[Candidate]) -> Self {
        self.marks.extend(gone.iter().map(|&Candidate { cell, digit }| Mark {
            cell,
            digit,
            role: MarkRole::Off,
        }));
        self.claim(CandidateSet::from_iter(gone.iter().copied()), [])
    }

    /// Adds a link, and has the latest part draw it.
    pub fn claim_link(self, link: Link) -> Self {
        self.claim(CandidateSet::default(), [link]).link(link.from, link.to, link.strong)
    }

    pub fn link(mut self, from: Candidate, to: Candidate, strong: bool) -> Self {
        add(&mut self.links, [Link { from, to, strong }]);
        self
    }
}

/// Adds those of `items` that are new.
fn add<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

/// The same house, if it is one that a program which knows only classic Sudoku can shade.
fn classic_house(area: Area) -> Option<House> {
    let house = |kind| House::at(kind, area.index.into());
    match area.kind {
        AreaKind::Row => Some(house(HouseKind::Row)),
        AreaKind::Column => Some(house(HouseKind::Column)),
        AreaKind::Box if area.index < 9 => {
            Some(house(HouseKind::Box)).filter(|house| house.cells() == area.cells())
        }
        _ => None,
    }
}
