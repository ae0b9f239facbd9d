//! Unique rectangles and loops: cells that lie two to a house and all have the same two candidates. With no
//! other candidate, the two digits could swap, and the puzzle would have two solutions.

use super::deadly::{Deadly, Escape, WayOut};
use super::subsets::{Extent, find_digits};
use crate::logic::Technique;
use crate::logic::finding::{Enough, Finds};
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::telling::say;
use crate::{Cell, CellSet, DigitSet, Rules};

pub fn find(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let (bivalue, mut tried) = (position.cells_with(2), CellSet::EMPTY);
    for start in bivalue.iter() {
        let pair = position.digits(start);
        let usable = pair.iter().fold(!tried, |usable, digit| usable & position.places(digit));
        let mut loops = Vec::new();
        Loops { position, pair, usable, bivalue }
            .grow(Partial::default().with(position.rules(), start, 0), &mut loops);
        // Every loop through this cell is now known.
        tried |= start;
        for cells in loops {
            let (technique, base) = match cells.len() {
                4 => (Technique::UniqueRectangle, 45),
                6 => (Technique::UniqueLoop, 46),
                8 => (Technique::UniqueLoop, 47),
                _ => (Technique::UniqueLoop, 50),
            };
            let (pattern, extras) = (position.candidates(pair, cells), position.candidates(!pair, cells));
            let deadly = Deadly { technique, pattern, extras, introduce };
            for way in deadly.ways_out(position).into_iter().chain(hidden_sets(position, &deadly)) {
                // The scale counts type 5 as type 2. It is taught under its own name.
                let is_type_5 = cells.len() == 4
                    && matches!(way.0, Escape::OneDigit(_))
                    && position.rules().houses_holding(extras.cells()).next().is_none();
                if is_type_5 && finds.wants_every() {
                    continue;
                }
                let found = deadly.finding(base + way.0.surcharge(), way);
                finds.weigh_at((found.rating, way.0.number().into()), found);
            }
        }
    }
    None
}

/// A loop being built. Its cells are on two sides, one for each digit.
#[derive(Clone, Copy, Default)]
struct Partial {
    cells: CellSet,
    /// For each side, a bit for each house in which it has a cell.
    houses: [u64; 2],
}

impl Partial {
    fn with(mut self, rules: &Rules, cell: Cell, side: usize) -> Self {
        self.cells |= cell;
        self.houses[side] |= rules.house_bits(cell);
        self
    }
}

struct Loops<'a> {
    position: &'a Position<'a>,
    pair: DigitSet,
    usable: CellSet,
    bivalue: CellSet,
}

impl Loops<'_> {
    /// Gives a house that has one cell of the loop its second, until no such house is left.
    fn grow(&self, partial: Partial, loops: &mut Vec<CellSet>) {
        let open = partial.houses[0] ^ partial.houses[1];
        if open == 0 {
            return loops.push(partial.cells);
        }
        // Rows go first, then columns, then regions.
        let rules = self.position.rules();
        let (columns, rows) = (rules.region_houses().len(), rules.region_houses().len() + rules.size().get());
        let first = [rows, columns].into_iter().find(|first| open >> first != 0).unwrap_or(0);
        let bit = first + (open >> first).trailing_zeros() as usize;
        let side = (partial.houses[0] >> bit & 1) as usize;
        let house = rules.houses()[bit];
        for cell in ((self.usable & house.cells()) - partial.cells).iter() {
            let fuller = (partial.cells | cell) - self.bivalue;
            // No type of loop has more than two cells with extras, unless all have the same one.
            let has_a_type = fuller.len() <= 2 || (self.position.digits_among(fuller) - self.pair).len() == 1;
            if has_a_type && partial.houses[side] & rules.house_bits(cell) == 0 {
                self.grow(partial.with(rules, cell, side), loops);
            }
        }
    }
}

/// Only one of two cells with extras can hold a digit of the pair, so they count as one place for it.
fn hidden_sets(position: &Position, deadly: &Deadly) -> impl Iterator<Item = WayOut> {
    let (roof, extra, pair) = (deadly.extras.cells(), deadly.extras.digits(), deadly.pattern.digits());
    position.rules().houses_holding(roof).filter(move |_| roof.len() == 2 && extra.len() > 1).filter_map(
        move |house| {
            let empty = position.empty() & house.cells();
            (2..empty.len() - 1).find_map(|size| {
                find_digits(position, empty, Extent { size, width: size + 1 }, |digits, places| {
                    let cells = places - roof;
                    let gone = position.candidates(!digits, cells).if_any()?;
                    (digits & (pair | extra) == pair)
                        .then_some((Escape::HiddenSet { house, cells, digits }, gone))
                })
            })
        },
    )
}

fn introduce(deadly: &Deadly) -> Story {
    let (cells, pair) = (deadly.pattern.cells(), deadly.pattern.digits());
    let parts = [say!("unique-loop", cells, pair), say!("unique-loop-swapping")];
    Story::new(say!("unique-loop-look", size = cells.len(), pair), parts)
}
