//! A strong link on one digit: a house whose places for it fall into two groups, each where it crosses another house.

use crate::grid::{Area, AreaKind};
use crate::logic::position::Position;
use crate::{CellSet, Digit, Rules};

/// If the digit is not in `start`, it is in `end`.
#[derive(Clone, Copy)]
pub struct StrongLink {
    pub house: Area,
    pub start: CellSet,
    pub end: CellSet,
    /// The cells that see all of `start`.
    pub sees_start: CellSet,
    /// The cells that see all of `end`.
    pub sees_end: CellSet,
}

impl StrongLink {
    pub fn cells(&self) -> CellSet {
        self.start | self.end
    }

    /// The row and the column along which more than two cells of a region lie, as an empty rectangle's do.
    pub fn cross(&self, rules: &Rules) -> Option<(Area, Area)> {
        (self.house.kind.is_region() && self.cells().len() > 2).then_some(())?;
        let along = |group, kind| rules.houses_holding(group).find(|house| house.kind == kind);
        let lines = |one, other| along(one, AreaKind::Row).zip(along(other, AreaKind::Column));
        lines(self.start, self.end).or_else(|| lines(self.end, self.start))
    }
}

/// Every strong link on `digit`, in both directions.
pub fn all(position: &Position, digit: Digit) -> Vec<StrongLink> {
    let (rules, mut links) = (position.rules(), Vec::<StrongLink>::new());
    // Lines come first: two places that share a line and a box are easier to see as the line's.
    for &house in rules.houses().iter().rev() {
        let places = position.places_in(digit, house);
        let known = links.len();
        for start in groups(rules, house, places) {
            let end = places - start;
            let is_group = end.len() == 1 || rules.houses_holding(end).count() >= 2;
            if is_group && !links[known..].iter().any(|link| link.start == start) {
                let (sees_start, sees_end) = (rules.seeing_all(start), rules.seeing_all(end));
                links.push(StrongLink { house, start, end, sees_start, sees_end });
                links.push(StrongLink {
                    house,
                    start: end,
                    end: start,
                    sees_start: sees_end,
                    sees_end: sees_start,
                });
            }
        }
    }
    links
}

/// The parts of `places` that may be one end of a link: either of two cells, or what a crossing house holds.
fn groups(rules: &Rules, house: Area, places: CellSet) -> impl Iterator<Item = CellSet> {
    let count = places.len();
    let seeds = match count {
        3..=6 if house.kind.is_line() => 1,
        3..=6 => count,
        _ => 0,
    };
    let crosses = move |other: &Area| *other != house && !(other.kind.is_line() && house.kind.is_line());
    let crossing = places.iter().take(seeds).flat_map(move |cell| rules.houses_of(cell).filter(crosses));
    crossing
        .map(move |other| places & other.cells())
        .chain(places.first().filter(|_| count == 2).map(CellSet::from))
}
