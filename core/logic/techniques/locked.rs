//! Locked candidates: a house's places for a digit all lie where it crosses a second house, so the rest of
//! that second house loses the digit. So does any other cell that sees them all.

use crate::grid::Area;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{or, say};
use crate::{CellSet, Digit};

#[derive(Clone, Copy)]
struct Lock {
    digit: Digit,
    /// The house that needs the digit.
    base: Area,
    /// The house that holds all of its places.
    cover: Area,
    places: CellSet,
    /// The other places in `cover`.
    targets: CellSet,
}

pub fn pointing(position: &Position, finds: &mut Finds) -> Option<Enough> {
    locks(position, position.rules().region_houses(), finds.wants_every())
        .find_map(|lock| finds.offer(lock.eliminating(Technique::Pointing, 26)))
}

pub fn claiming(position: &Position, finds: &mut Finds) -> Option<Enough> {
    locks(position, position.rules().line_houses(), finds.wants_every())
        .find_map(|lock| finds.offer(lock.eliminating(Technique::Claiming, 28)))
}

pub fn direct_pointing(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let regions = position.rules().region_houses();
    locks(position, regions, finds.wants_every())
        .find_map(|lock| lock.placing(position, regions, Technique::DirectPointing, 17, finds))
}

pub fn direct_claiming(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let lines = position.rules().line_houses();
    locks(position, lines, finds.wants_every())
        .find_map(|lock| lock.placing(position, lines, Technique::DirectClaiming, 19, finds))
}

/// A house's places for a digit are all seen by a cell, though they lie in no second house.
pub fn common_peers(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let rules = position.rules();
    rules.houses().iter().find_map(|&base| {
        Digit::all().find_map(|digit| {
            let places = Some(position.places_in(digit, base)).filter(|places| places.len() > 1)?;
            let gone = position.seeing(digit, places).if_any()?;
            let beyond =
                rules.houses_holding(places).fold(gone.cells(), |cells, house| cells - house.cells());
            // In a list, that would repeat pointing or claiming.
            if beyond.is_empty() && finds.wants_every() {
                return None;
            }
            finds.offer(Finding::new(Technique::CommonPeers, 29, gone, move |position| {
                introduce(digit, base, places, base)
                    .then([say!("common-peers", digit, places, gone)])
                    .bonds(position.rules(), [(places, gone.cells())])
            }))
        })
    })
}

/// Where houses overlap, some places may have several covers. The scale looks only at the first.
fn locks(position: &Position, bases: &[Area], every_cover: bool) -> impl Iterator<Item = Lock> {
    bases.iter().flat_map(move |&base| {
        Digit::all().flat_map(move |digit| {
            let places = position.places_in(digit, base);
            let locks = position.rules().houses_holding(places).filter_map(move |cover| {
                let targets = position.places_in(digit, cover) - base.cells();
                (!targets.is_empty() && places.len() > 1).then_some(Lock {
                    digit,
                    base,
                    cover,
                    places,
                    targets,
                })
            });
            locks.take(if every_cover { usize::MAX } else { 1 })
        })
    })
}

impl Lock {
    fn eliminating(self, technique: Technique, tenths: u8) -> Finding {
        let gone = CandidateSet::of(self.digit, self.targets);
        Finding::new(technique, tenths, gone, move |_| {
            self.teach(self.base).then([say!(
                "locked-cover-removing",
                digit = self.digit,
                cover = self.cover,
                gone
            )])
        })
    }

    /// The hidden singles that the lock leaves in houses of the same kind as its base.
    fn placing(
        self,
        position: &Position,
        houses: &[Area],
        technique: Technique,
        tenths: u8,
        finds: &mut Finds,
    ) -> Option<Enough> {
        let digit = self.digit;
        houses.iter().find_map(|&house| {
            let cells = house.cells();
            let touched = house.kind == self.base.kind && !(cells & self.targets).is_empty();
            let cell = ((position.places(digit) & cells) - self.targets).only().filter(|_| touched)?;
            finds.offer(Finding::new(technique, tenths, Candidate { cell, digit }, move |position| {
                let places = or(position.places_in(digit, house).iter());
                let ending = [
                    say!("locked-cover", digit, cover = self.cover),
                    say!("direct-single", house, places, cell, digit),
                ];
                let excluded = CandidateSet::of(digit, self.targets & house.cells());
                self.teach(house).then(ending).marks(MarkRole::Off, excluded).cells(cell).houses([house])
            }))
        })
    }

    fn teach(self, also: Area) -> Story {
        introduce(self.digit, self.base, self.places, also).houses([self.cover])
    }
}

/// Says that `base` has only these places for a digit. The player is to look at `also` too.
fn introduce(digit: Digit, base: Area, places: CellSet, also: Area) -> Story {
    let look = say!("where-digit-look", digit, houses = vec![base, also]);
    Story::new(look, [say!("locked-places", base, digit, places = or(places.iter()))])
        .pattern(CandidateSet::of(digit, places))
        .houses([base])
}
