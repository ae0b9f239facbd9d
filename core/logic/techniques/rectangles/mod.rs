//! The rectangles that the scale lacks. Four cells that are no givens, two to a house, cannot end up with just two
//! digits: those could swap. So it does not matter if some of the four have lost one of the two candidates already.

mod avoidable;

pub use avoidable::avoidable;

use crate::grid::Area;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, Link, MarkRole, Technique};
use crate::telling::{Phrase, or, say};
use crate::{Cell, CellSet, Digit, DigitSet, Rules};

/// A rectangle as it is seen from one of its corners.
#[derive(Clone, Copy)]
struct Rectangle {
    corner: Cell,
    /// The cells in the corner's row and in its column.
    sides: [Cell; 2],
    opposite: Cell,
}

/// Every rectangle within `cells` that has a corner in `corners`, and in which two digits could swap.
fn rectangles(rules: &Rules, corners: CellSet, cells: CellSet) -> impl Iterator<Item = Rectangle> {
    corners.iter().flat_map(move |corner| {
        let lines = rules.rows()[corner.row()].cells() | rules.columns()[corner.column()].cells();
        (cells - lines).iter().filter_map(move |opposite| {
            let at = |row: Cell, column: Cell| Cell::of(row.row(), column.column());
            let sides = [at(corner, opposite), at(opposite, corner)];
            let [a, b, c, d] = [corner, opposite, sides[0], sides[1]].map(|cell| rules.house_bits(cell));
            let can_swap = a & b == 0 && c & d == 0 && a | b == c | d;
            (can_swap && sides.iter().all(|&side| cells.contains(side))).then_some(Rectangle {
                corner,
                sides,
                opposite,
            })
        })
    })
}

/// Those of empty cells whose corner has two candidates, of which each other cell has some.
fn from_pairs(position: &Position) -> impl Iterator<Item = (Rectangle, DigitSet)> {
    position.cells_with(2).iter().flat_map(|corner| {
        let pair = position.digits(corner);
        let cells = position.candidates(pair, position.empty() - position.cells_with(1)).cells();
        rectangles(position.rules(), corner.into(), cells).map(move |rectangle| (rectangle, pair))
    })
}

/// Unique rectangles of types 5 and 6, and of type 1 where the fourth corner has lost a digit of the pair.
pub fn unique(position: &Position, finds: &mut Finds) -> Option<Enough> {
    from_pairs(position).find_map(|(rectangle, pair)| {
        let sixes = pair.iter().filter_map(|digit| rectangle.type_6(position, pair, digit));
        let others = [rectangle.type_1(position, pair), rectangle.type_5(position, pair)];
        others.into_iter().flatten().chain(sixes).find_map(|found| finds.offer(found))
    })
}

pub fn hidden(position: &Position, finds: &mut Finds) -> Option<Enough> {
    from_pairs(position).find_map(|(rectangle, pair)| {
        pair.iter().find_map(|digit| finds.offer(rectangle.hidden(position, pair, digit)?))
    })
}

impl Rectangle {
    fn sides(self) -> CellSet {
        CellSet::from_iter(self.sides)
    }

    fn cells(self) -> CellSet {
        self.sides() | self.corner | self.opposite
    }

    /// Whether each of some of its lines has two places for `digit`, both in the rectangle.
    fn confines(self, position: &Position, digit: Digit, lines: [Area; 2]) -> bool {
        lines.iter().all(|&line| position.places_in(digit, line) == line.cells() & self.cells())
    }

    /// Only the opposite cell has extras, and just one digit of the pair. With both, the scale has it.
    fn type_1(self, position: &Position, pair: DigitSet) -> Option<Finding> {
        let (cell, left) = (self.opposite, position.digits(self.opposite) & pair);
        let cells = self.cells() - cell;
        (left.len() == 1 && position.digits_among(cells) == pair).then_some(())?;
        let (digit, gone) = (left.first()?, position.candidates(left, cell));
        Some(Finding::new(Technique::UniqueRectangle, 45, gone, move |position| {
            (self.introduce(position, pair).named(typed(Technique::UniqueRectangle, 1)))
                .then([say!("rectangle-three", cells, cell, digit), say!("rectangle-forbidden", gone)])
        }))
    }

    /// The extras are one digit, in cells that share no line.
    fn type_5(self, position: &Position, pair: DigitSet) -> Option<Finding> {
        let extras = position.candidates(!pair, self.cells());
        let (holders, digit) = (extras.cells(), extras.digits().first()?);
        (extras.digits().len() == 1 && (self.sides() - holders).is_empty()).then_some(())?;
        let gone = position.seeing(digit, holders).if_any()?;
        Some(Finding::new(Technique::UniqueRectangle, 46, gone, move |position| {
            (self.introduce(position, pair).named(typed(Technique::UniqueRectangle, 5)))
                .then([say!("rectangle-one-extra", digit, holders)])
                .claim(extras, [])
                .then([say!("so-one-of-them", holders = or(holders.iter()), digit, gone)])
                .marks(MarkRole::On, extras)
        }))
    }

    /// Two opposite cells have only the pair, and one of its digits makes an X-wing on the four.
    fn type_6(self, position: &Position, pair: DigitSet, digit: Digit) -> Option<Finding> {
        let (rules, ends) = (position.rules(), [self.corner, self.opposite]);
        let fuller = position.candidates(!pair, self.cells()).cells();
        (position.digits(self.opposite) == pair && fuller == self.sides()).then_some(())?;
        let ways =
            [ends.map(|cell| rules.rows()[cell.row()]), ends.map(|cell| rules.columns()[cell.column()])];
        let lines = ways.into_iter().find(|&lines| self.confines(position, digit, lines))?;
        let (gone, other) = (CandidateSet::of(digit, self.sides()), (pair - digit).first()?);
        Some(Finding::new(Technique::UniqueRectangle, 46, gone, move |position| {
            let parts = [
                say!(
                    "rectangle-diagonal",
                    sides = self.sides(),
                    ends = CellSet::from_iter(ends),
                    digit,
                    other
                ),
                say!("rectangle-forbidden", gone),
            ];
            let story = self.introduce(position, pair).named(typed(Technique::UniqueRectangle, 6));
            self.confine(story, digit, lines).then(parts)
        }))
    }

    /// One digit of the pair has no place outside it in the lines of the opposite cell, which then cannot be the other.
    fn hidden(self, position: &Position, pair: DigitSet, digit: Digit) -> Option<Finding> {
        let (rules, Self { corner, opposite, .. }) = (position.rules(), self);
        let lines = [rules.rows()[opposite.row()], rules.columns()[opposite.column()]];
        // With one fuller cell it is of type 1.
        let fuller = position.candidates(!pair, self.cells()).cells();
        (fuller.len() > 1 && self.confines(position, digit, lines)).then_some(())?;
        let other = (pair - digit).first()?;
        let gone = position.candidates(other, opposite).if_any()?;
        Some(Finding::new(Technique::HiddenRectangle, 48, gone, move |position| {
            let parts = [
                say!("rectangle-hidden", opposite, sides = self.sides(), corner, digit, other),
                say!("rectangle-forbidden", gone),
            ];
            self.confine(self.introduce(position, pair), digit, lines).then(parts)
        }))
    }

    fn introduce(self, position: &Position, pair: DigitSet) -> Story {
        let (cells, pattern) = (self.cells(), position.candidates(pair, self.cells()));
        Story::new(say!("rectangle-look", corner = self.corner, pair), [say!("rectangle", cells, pair)])
            .claim(pattern, [])
            .pattern(pattern)
    }

    /// Tells and draws the strong link on `digit` in each of `lines`.
    fn confine(self, story: Story, digit: Digit, lines: [Area; 2]) -> Story {
        let story = story.then([say!("rectangle-confined", lines = lines.to_vec(), digit)]);
        lines.iter().fold(story.houses(lines), |story, line| {
            let ends = (line.cells() & self.cells()).iter().map(|cell| Candidate { cell, digit });
            match Vec::from_iter(ends)[..] {
                [from, to] => story.claim_link(Link { from, to, strong: true }),
                _ => story,
            }
        })
    }
}

fn typed(technique: Technique, number: u8) -> Phrase {
    say!("typed-technique", technique, number)
}
