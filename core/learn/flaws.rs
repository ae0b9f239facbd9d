//! What keeps some cells from being a technique's pattern, or a digit from being a single. It looks only at what the
//! player has marked, so it gives no answer away.

use super::verdict::Miss;
use super::{Exercise, Verdict};
use crate::Technique::*;
use crate::grid::Area;
use crate::rules::Candidates;
use crate::telling::{Phrase, or, say, spelled};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Rules};

/// The cells that a player has marked, on their board.
struct Marked {
    cells: CellSet,
    candidates: Candidates,
}

/// Why a pattern fails, or `Ok` if it holds.
type Check = Result<(), Phrase>;

/// For cells that are no instance. None if there is nothing plain to say of them.
pub(super) fn of_pattern(exercise: &Exercise, cells: CellSet) -> Option<Miss> {
    let (marked, technique) = (Marked { cells, candidates: exercise.candidates() }, exercise.technique);
    let sized = |size: usize| require(cells.len() == size, || say!("flaw-size", size = spelled(size)));
    let check = match technique {
        Pointing | Claiming => marked.locked(technique == Pointing),
        NakedPair => sized(2).and_then(|()| marked.naked()),
        NakedTriple => sized(3).and_then(|()| marked.naked()),
        NakedQuad => sized(4).and_then(|()| marked.naked()),
        HiddenPair => sized(2).and_then(|()| marked.hidden()),
        HiddenTriple => sized(3).and_then(|()| marked.hidden()),
        HiddenQuad => sized(4).and_then(|()| marked.hidden()),
        XWing => sized(4).and_then(|()| marked.fish(2)),
        Swordfish => marked.fish(3),
        Jellyfish => marked.fish(4),
        XyWing => sized(3).and_then(|()| marked.wing(2)),
        XyzWing => sized(3).and_then(|()| marked.wing(3)),
        // Passing these checks does not yet make a pattern.
        Skyscraper | TwoStringKite | TurbotFish => Err(marked.links().err()?),
        EmptyRectangle | FinnedXWing | FinnedSwordfish | FinnedJellyfish => Err(marked.shared().err()?),
        WWing => Err(marked.twins().err()?),
        UniqueRectangle | HiddenRectangle | AvoidableRectangle => Err(marked.rectangle().err()?),
        _ => return None,
    };
    Some(match check {
        Ok(()) => (Verdict::Near, say!("flaw-idle", technique), CellSet::EMPTY),
        Err(why) => (Verdict::Wrong, why, cells),
    })
}

/// For a digit that no instance places.
pub(super) fn of_digit(exercise: &Exercise, Candidate { cell, digit }: Candidate) -> Phrase {
    let (marked, rules) =
        (Marked { cells: cell.into(), candidates: exercise.candidates() }, Rules::classic());
    let holder = rules.peers(cell).iter().find(|&peer| exercise.position.values.get(peer) == Some(digit));
    let rivals = rules.houses_of(cell).map(|house| (house, marked.places(digit, house) - cell));
    let others = marked.candidates[cell] - digit;
    match (holder, rivals.min_by_key(|(_, rivals)| rivals.len())) {
        _ if exercise.position.values.get(cell).is_some() => say!("flaw-filled", cells = marked.cells),
        (Some(holder), _) => say!("flaw-seen", cell, digit, holder),
        _ if exercise.technique == FullHouse => say!("flaw-not-last", cell),
        _ if exercise.technique == NakedSingle && !others.is_empty() => {
            say!("flaw-other-digits", cell, digits = or(others.iter()))
        }
        (_, Some((house, rivals))) if !rivals.is_empty() => {
            say!("flaw-other-places", house, digit, cells = or(rivals.iter()))
        }
        _ => say!("miss-no-pattern", technique = exercise.technique),
    }
}

fn require(holds: bool, flaw: impl FnOnce() -> Phrase) -> Check {
    if holds { Ok(()) } else { Err(flaw()) }
}

impl Marked {
    fn places(&self, digit: Digit, house: Area) -> CellSet {
        house.cells().iter().filter(|&cell| self.candidates[cell].contains(digit)).collect()
    }

    /// The candidates that the cells have between them.
    fn digits(&self) -> Result<DigitSet, Phrase> {
        let filled: CellSet = self.cells.iter().filter(|&cell| self.candidates[cell].is_empty()).collect();
        require(filled.is_empty(), || {
            say!("flaw-filled", cells = filled.iter().take(4).collect::<CellSet>())
        })?;
        Ok(self.cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates[cell]))
    }

    /// The candidates that each of the cells has.
    fn shared(&self) -> Result<DigitSet, Phrase> {
        let shared = self.cells.iter().fold(self.digits()?, |digits, cell| digits & self.candidates[cell]);
        require(!shared.is_empty(), || say!("flaw-no-digit")).map(|()| shared)
    }

    fn houses(&self) -> Result<Vec<Area>, Phrase> {
        let houses = Vec::from_iter(Rules::classic().houses_holding(self.cells));
        require(!houses.is_empty(), || say!("flaw-no-house")).map(|()| houses)
    }

    fn touched(&self, houses: &[Area]) -> Vec<Area> {
        Vec::from_iter(houses.iter().copied().filter(|house| !(house.cells() & self.cells).is_empty()))
    }

    fn naked(&self) -> Check {
        let (digits, size) = (self.digits()?, self.cells.len());
        self.houses()?;
        require(digits.len() == size, || say!("flaw-naked", digits, size = spelled(size)))
    }

    fn hidden(&self) -> Check {
        let (digits, size) = (self.digits()?, self.cells.len());
        let confined = |house| -> DigitSet {
            digits.iter().filter(|&digit| (self.places(digit, house) - self.cells).is_empty()).collect()
        };
        let best = self.houses()?.into_iter().max_by_key(|&house| confined(house).len());
        best.map_or(Ok(()), |house| {
            let elsewhere = digits - confined(house);
            require(confined(house).len() >= size, || {
                say!("flaw-hidden", house, digits = elsewhere, size = spelled(size))
            })
        })
    }

    fn locked(&self, is_from_box: bool) -> Check {
        let houses = self.houses()?;
        let base =
            houses.iter().find(|house| house.kind.is_region() == is_from_box).filter(|_| houses.len() == 2);
        self.confined([vec![*base.ok_or_else(|| say!("flaw-no-crossing"))?]])
    }

    fn fish(&self, size: usize) -> Check {
        let ways = [self.touched(Rules::classic().rows()), self.touched(Rules::classic().columns())];
        require(ways.iter().all(|lines| lines.len() == size), || say!("flaw-fish", size = spelled(size)))?;
        self.confined(ways)
    }

    /// Whether some digit has no other places than the cells, in one of these groups of houses.
    fn confined(&self, ways: impl IntoIterator<Item = Vec<Area>>) -> Check {
        let shared = self.shared()?;
        let strays = ways.into_iter().flat_map(|houses| {
            shared.iter().map(move |digit| {
                let places =
                    houses.iter().fold(CellSet::EMPTY, |all, &house| all | self.places(digit, house));
                (places - self.cells, digit, houses.clone())
            })
        });
        strays.min_by_key(|(cells, ..)| cells.len()).map_or(Ok(()), |(cells, digit, houses)| {
            require(cells.is_empty(), || {
                say!("flaw-other-places", house = houses, digit, cells = or(cells.iter()))
            })
        })
    }

    /// A grouped link has more cells, and is not checked.
    fn links(&self) -> Check {
        let is_linked = |digit| {
            let places = Rules::classic().houses().iter().map(|&house| self.places(digit, house));
            let links = Vec::from_iter(places.filter(|places| places.len() == 2));
            links.iter().any(|&link| (link - self.cells).is_empty() && links.contains(&(self.cells - link)))
        };
        let shared = self.shared()?;
        require(self.cells.len() > 4 || shared.iter().any(is_linked), || say!("flaw-links"))
    }

    fn twins(&self) -> Check {
        let has_twin = |cell: Cell| {
            let pair = self.candidates[cell];
            pair.len() == 2 && (self.cells - cell).iter().any(|other| self.candidates[other] == pair)
        };
        require(self.cells.iter().any(has_twin), || say!("flaw-twins"))
    }

    fn rectangle(&self) -> Check {
        let rules = Rules::classic();
        let kinds = [rules.rows(), rules.columns(), rules.region_houses()];
        let has_shape = self.cells.len() == 4 && kinds.iter().all(|houses| self.touched(houses).len() == 2);
        require(has_shape, || say!("flaw-rectangle"))
    }

    fn wing(&self, width: usize) -> Check {
        let digits = self.digits()?;
        require(digits.len() == 3, || say!("flaw-naked", digits, size = spelled(3)))?;
        let is_pivot = |pivot: Cell| {
            let pincers = self.cells - pivot;
            let mut pairs = Vec::from_iter(self.cells.iter().map(|cell| self.candidates[cell].bits()));
            pairs.sort_unstable();
            pairs.dedup();
            pairs.len() == 3
                && self.candidates[pivot].len() == width
                && pincers.iter().all(|cell| self.candidates[cell].len() == 2)
                && (pincers - Rules::classic().peers(pivot)).is_empty()
        };
        require(self.cells.iter().any(is_pivot), || say!("flaw-wing", width = spelled(width)))
    }
}
