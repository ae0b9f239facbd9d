//! Turns a description into houses, peers and constraints.

use super::description::limit;
use super::kinds::{Case, Cases, Combination, Constraint, DigitSets, Kind, Pair, Sum};
use super::{Candidates, Description, Rule, Size, Variant};
use crate::grid::{Area, AreaKind};
use crate::{Cell, CellSet, Digit, DigitSet, Message};

const MAX_HOUSES: usize = 64;
const MAX_CONSTRAINTS: usize = 2000;
/// A skyscraper has up to 1,764, and a board has room for 36.
const MAX_CASES: usize = 65_000;

#[derive(Clone)]
pub(super) struct Built {
    pub description: Description,
    pub variant: Variant,
    pub cells: CellSet,
    pub houses: Vec<Area>,
    /// How many of the houses are regions.
    pub regions: usize,
    /// For each cell, a bit for each of its houses.
    pub house_bits: [u64; 81],
    pub groups: Vec<Area>,
    pub peers: [CellSet; 81],
    /// The peers that each rule about moves adds.
    pub moves: Vec<(usize, [CellSet; 81])>,
    pub allowed: Candidates,
    /// Each rule that narrows a cell, with that cell and the digits that it leaves.
    pub narrowed: Vec<(usize, Cell, DigitSet)>,
    pub constraints: Vec<Constraint>,
}

/// A constraint is stronger for knowing which of its cells differ, so it is made once all peers are known.
type Pending = Box<dyn FnOnce(&[CellSet; 81]) -> Kind>;

/// What a rule's function tells its meaning to. Digits are plain numbers here, since rules do sums with them.
pub(super) struct Builder {
    built: Built,
    rule: usize,
    pending: Vec<(usize, Pending)>,
    cases: usize,
}

/// `constrain` tells the builder what one rule means.
pub(super) fn build(description: Description, constrain: fn(&Rule, &mut Builder)) -> Result<Built, Message> {
    let (size, rules) = (description.size, description.rules.clone());
    let mut board = Builder::new(description);
    board.add_regions();
    board.built.regions = board.built.houses.len();
    (0..size.get()).for_each(|at| board.add_area(AreaKind::Column, at, size.rectangle(0, at, size.get(), 1)));
    (0..size.get()).for_each(|at| board.add_area(AreaKind::Row, at, size.rectangle(at, 0, 1, size.get())));
    for (index, rule) in rules.iter().enumerate().filter(|(index, rule)| !rules[..*index].contains(rule)) {
        board.rule = index;
        constrain(rule, &mut board);
        limit(board.built.houses.len(), MAX_HOUSES, "houses")?;
        limit(board.pending.len(), MAX_CONSTRAINTS, "constraints")?;
        limit(board.cases, MAX_CASES, "cases")?;
    }
    let Builder { mut built, pending, .. } = board;
    for (index, house) in built.houses.iter().enumerate() {
        house.cells().iter().for_each(|cell| built.house_bits[cell] |= 1 << index);
    }
    built.constraints =
        pending.into_iter().map(|(rule, make)| Constraint::new(rule, make(&built.peers))).collect();
    Ok(built)
}

impl Builder {
    fn new(description: Description) -> Self {
        let (cells, digits) = (description.size.cells(), description.size.digits());
        let (houses, groups, moves, narrowed, constraints) = Default::default();
        let allowed =
            std::array::from_fn(|at| if cells.contains(Cell::at(at)) { digits } else { DigitSet::EMPTY });
        let (variant, peers) = (Variant::of(&description), [CellSet::EMPTY; 81]);
        let built = Built {
            description,
            variant,
            cells,
            houses,
            regions: 0,
            house_bits: [0; 81],
            groups,
            peers,
            moves,
            allowed,
            narrowed,
            constraints,
        };
        Self { built, rule: 0, pending: Vec::new(), cases: 0 }
    }

    /// A region that is a whole row or column adds nothing.
    fn add_regions(&mut self) {
        let (size, mut regions) = (self.size(), self.regions());
        // They are named by number, which a player can tell only from where they start.
        regions.sort_by_key(|region| region.first());
        let frame = |region: CellSet| {
            let (first, last) = (region.first()?, region.iter().last()?);
            let width = (last.column() + 1).checked_sub(first.column())?;
            let height = last.row() + 1 - first.row();
            (size.rectangle(first.row(), first.column(), height, width) == region)
                .then_some(height.max(width))
        };
        let are_boxes = regions.iter().all(|&region| frame(region).is_some());
        for (index, region) in regions.into_iter().enumerate() {
            if frame(region) != Some(size.get()) {
                self.add_area(if are_boxes { AreaKind::Box } else { AreaKind::Region }, index, region);
            }
        }
    }

    fn add_area(&mut self, kind: AreaKind, index: usize, cells: CellSet) {
        cells.iter().for_each(|cell| self.built.peers[cell] |= cells - cell);
        let (area, size) = (Area::new(kind, index, cells), self.size().get());
        if cells.len() > size {
            self.cases(&[cells.first().expect("it has cells")], []);
        } else if cells.len() < size {
            self.built.groups.push(area);
        } else if self.built.houses.iter().all(|house| house.cells() != cells) {
            self.built.houses.push(area);
        }
    }

    fn add(&mut self, make: impl FnOnce(&[CellSet; 81]) -> Kind + 'static) {
        self.pending.push((self.rule, Box::new(make)));
    }

    pub fn size(&self) -> Size {
        self.built.description.size
    }

    pub fn regions(&self) -> Vec<CellSet> {
        self.built.description.all_regions()
    }

    /// All the rules, for one whose meaning depends on the others.
    pub fn rules(&self) -> &[Rule] {
        &self.built.description.rules
    }

    /// The board's digits that pass a test.
    pub fn digits(&self, test: impl Fn(i32) -> bool) -> DigitSet {
        self.size().digits().iter().filter(|&digit| test(digit.number())).collect()
    }

    /// No digit repeats in `cells`.
    pub fn distinct(&mut self, cells: CellSet) {
        let kind = AreaKind::Rule(self.rule as u16);
        let earlier = self.built.houses.iter().chain(&self.built.groups).filter(|area| area.kind == kind);
        self.add_area(kind, earlier.count(), cells);
    }

    /// Cells that are one of these steps apart differ.
    pub fn apart(&mut self, steps: &[(isize, isize)]) {
        let (size, mut reach) = (self.size(), [CellSet::EMPTY; 81]);
        for cell in size.cells().iter() {
            reach[cell] = steps.iter().filter_map(|&step| size.step(cell, step)).collect();
            self.built.peers[cell] |= reach[cell];
        }
        self.built.moves.push((self.rule, reach));
    }

    /// `cell` holds one of `digits`.
    pub fn only(&mut self, cell: Cell, digits: DigitSet) {
        self.built.allowed[cell] &= digits;
        self.built.narrowed.push((self.rule, cell, digits));
    }

    /// The digits of two cells pass a test.
    pub fn pair(&mut self, [one, other]: [Cell; 2], test: impl Fn(i32, i32) -> bool) {
        if one == other {
            return self.only(one, self.digits(|digit| test(digit, digit)));
        }
        let mut partners = [DigitSet::EMPTY; 9];
        for digit in self.size().digits().iter() {
            partners[digit.index()] = self.digits(|partner| test(digit.number(), partner));
        }
        self.add(move |peers| Kind::Pair(Pair::new([one, other], partners, peers[one].contains(other))));
    }

    /// Digits, each times its weight, add up to `total`.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let terms: Vec<_> = terms.into_iter().collect();
        self.add(move |peers| Kind::Sum(Sum::new(terms, total, peers)));
    }

    /// No digit repeats in `cells`, and the set of their digits passes a test.
    pub fn combination(&mut self, cells: CellSet, test: impl Fn(DigitSet) -> bool) {
        self.distinct(cells);
        if cells.len() <= self.size().get() {
            let sets = DigitSets::of_size(cells.len()).iter();
            let sets = sets.filter(|&set| (set - self.size().digits()).is_empty() && test(set)).collect();
            self.add(move |_| Kind::Combination(Combination { cells, sets }));
        }
    }

    /// Up to nine cells fit one of these cases, of which each has a set of digits for each cell.
    pub fn cases(&mut self, cells: &[Cell], cases: impl IntoIterator<Item = Case>) {
        let (cells, cases, digits) = (cells.to_vec(), Vec::from_iter(cases), self.size().digits());
        self.cases += cases.len();
        self.add(move |peers| Kind::Cases(Cases::new(&cells, cases, digits, peers)));
    }

    /// The board's digits, as numbers.
    pub fn numbers(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        self.size().digits().iter().map(Digit::number)
    }
}
