//! Random mixes of rules that a random board meets.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::oracle::is_solution;
use crate::rules::*;
use crate::{Cell, CellSet, Digit, DigitSet, Effort, Grid, Puzzle, Solutions};

pub struct Random(pub Xoshiro256PlusPlus);

/// Rules of any size and layout, and a puzzle under them. A few of its givens may be spare.
pub fn random_puzzle(seed: u64) -> (Rules, Puzzle) {
    let mut random = Random::new(seed);
    let size = *[4, 5, 6, 6, 7, 8, 9, 9].choose(&mut random.0).unwrap();
    let (rules, solution) = random.rules(size.try_into().unwrap());
    let puzzle = random.puzzle(&rules, solution);
    (rules, puzzle)
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Takes givens from a solution while it stays the only one.
    pub fn puzzle(&mut self, rules: &Rules, solution: Grid) -> Puzzle {
        let mut cells = Vec::from_iter(rules.cells().iter());
        cells.shuffle(&mut self.0);
        let mut puzzle = rules.puzzle(solution, Effort::Brief).unwrap();
        for cell in cells {
            let mut givens = *puzzle.givens();
            givens.set(cell, None);
            puzzle = rules.puzzle(givens, Effort::Brief).unwrap_or(puzzle);
        }
        puzzle
    }

    /// Some rules, and one of their solutions.
    pub fn rules(&mut self, size: Size) -> (Rules, Grid) {
        let (mut description, solution) = self.layout(size);
        for _ in 0..self.0.random_range(0..5) {
            let &(_, maker) = Rule::MAKERS.choose(&mut self.0).unwrap();
            (0..self.0.random_range(1..2 * size.get()))
                .for_each(|_| self.add(maker, &mut description, &solution));
        }
        (Rules::new(description).unwrap(), solution)
    }

    /// Adds a rule of one type that `solution` meets, if some tries find one.
    pub fn add(&mut self, maker: Maker, description: &mut Description, solution: &Grid) {
        for _ in 0..60 {
            description.rules.push(self.rule(maker, description.size));
            if description.check().is_ok() && is_solution(description, solution) {
                return;
            }
            description.rules.pop();
        }
    }

    /// Regions and rules about the whole board, which few boards meet by chance, and a board that does.
    pub fn layout(&mut self, size: Size) -> (Description, Grid) {
        let mut description = Description::plain(size);
        description.regions = match self.0.random_range(0..8) {
            0 => Some(Vec::new()),
            1 => Some(size.boxes(size.get() / size.box_height())),
            _ => None,
        };
        for (_, maker) in Rule::MAKERS {
            if let (Maker::Everywhere(make), true) = (maker, self.0.random_ratio(1, 10)) {
                description.rules.push(make(Everywhere {}));
            }
        }
        let Some(solution) = self.solution(&description) else { return self.layout(size) };
        if description.rules.is_empty() && self.0.random_ratio(1, 3) {
            description.regions = Some(self.jigsaw(description.all_regions(), &solution, size));
        }
        (description, solution)
    }

    /// A board that meets the rules, unless a few random digits leave none.
    pub fn solution(&mut self, description: &Description) -> Option<Grid> {
        let (size, mut givens) = (description.size, Grid::EMPTY);
        (0..size.get() - 2).for_each(|_| givens.set(self.cell(size), Some(self.digit(size))));
        match Rules::new(description.clone()).unwrap().solve(&givens, Effort::Brief) {
            Ok(Solutions::One(solution) | Solutions::Many(solution)) => Some(solution),
            _ => None,
        }
    }

    /// Regions that have traded cells of the same digit.
    fn jigsaw(&mut self, mut regions: Vec<CellSet>, solution: &Grid, size: Size) -> Vec<CellSet> {
        for _ in 0..4 * size.get() {
            let pair = [self.cell(size), self.cell(size)];
            let both = CellSet::from_iter(pair);
            for region in regions.iter_mut().filter(|_| solution.get(pair[0]) == solution.get(pair[1])) {
                if !(*region & both).is_empty() && both.len() == 2 {
                    *region = (*region | both) - (*region & both);
                }
            }
        }
        regions
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        size.cells().iter().choose(&mut self.0).unwrap()
    }

    pub fn digit(&mut self, size: Size) -> Digit {
        size.digits().iter().choose(&mut self.0).unwrap()
    }

    /// A king's walk, which now and then comes back to a cell.
    fn walk(&mut self, size: Size, length: usize) -> Vec<Cell> {
        let mut cells = vec![self.cell(size)];
        while cells.len() < length {
            let step = (self.0.random_range(-1..=1i8).into(), self.0.random_range(-1..=1i8).into());
            let next = size.step(cells[cells.len() - 1], step).filter(|_| step != (0, 0));
            cells.extend(next.filter(|next| !cells.contains(next) || self.0.random_ratio(1, 20)));
        }
        cells
    }

    /// A rule of a type. It may be false of every board, or refused.
    pub fn rule(&mut self, maker: Maker, size: Size) -> Rule {
        let length =
            if self.0.random_ratio(1, 12) { self.0.random_range(1..13) } else { self.0.random_range(2..6) };
        let (cells, cell, n) = (self.walk(size, length), self.cell(size), size.get() as u16);
        let (set, value) = (cells.iter().copied().collect(), self.0.random_range(0..=n * length as u16));
        match maker {
            Maker::Everywhere(make) => make(Everywhere {}),
            Maker::Spot(make) => make(Spot { cell }),
            Maker::Pencilled(make) => {
                make(Pencilled { cell, digits: DigitSet::from_bits(self.0.random()) & size.digits() })
            }
            Maker::Patch(make) => make(Patch { cells: set }),
            Maker::Cage(make) => make(Cage { cells: set, sum: Some(value).filter(|&sum| sum > 0) }),
            Maker::Dot(make) => {
                make(Dot { cells: self.walk(size, 2).try_into().unwrap(), value: value % 11 })
            }
            Maker::Corner(make) => {
                let cells = size.rectangle(cell.row().max(1) - 1, cell.column().max(1) - 1, 2, 2);
                make(Corner { cells, digits: (0..length.min(5) - 1).map(|_| self.digit(size)).collect() })
            }
            Maker::Line(make) => make(Line { cells }),
            Maker::GapLine(make) => make(GapLine { cells, gap: n / 2 + value % 2 }),
            Maker::Twins(make) => {
                make(Twins { twins: self.walk(size, length.min(2)), cells: cells[..length.min(2)].into() })
            }
            Maker::Arrow(make) => {
                let bulb = CellSet::from(cells[0]) | if length > 4 { cell } else { cells[0] };
                make(Arrow { bulb, lines: vec![cells] })
            }
            Maker::Outside(make) => {
                use Direction::*;
                let direction = *[UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight]
                    .choose(&mut self.0)
                    .unwrap();
                let (down, across) = direction.step();
                let cell = std::iter::successors(Some(cell), |&cell| size.step(cell, (-down, -across)))
                    .last()
                    .unwrap();
                make(Outside { cell, direction, value: Some(value) })
            }
        }
    }
}
