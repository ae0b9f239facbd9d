//! Finned fish: a fish but for a few more places in its lines, the fins. Either a fin has the digit or the fish holds,
//! so the digit goes from those of the fish's victims that see every fin.

use super::fish::{lines, orientations};
use super::layouts::stray_digits;
use super::subsets::{Extent, count, find_masks};
use crate::grid::Area;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{MarkRole, Technique};
use crate::telling::{say, spelled};
use crate::{CellSet, Digit};

/// The most crossing lines that the fins may lie in. In boxes of three they lie in two.
const WIDEST_FINS: usize = 3;

struct Fish {
    digit: Digit,
    bases: Vec<Area>,
    covers: Vec<Area>,
    body: CellSet,
    fins: CellSet,
}

pub fn find(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let (technique, tenths) = match size {
        2 => (Technique::FinnedXWing, 43),
        3 => (Technique::FinnedSwordfish, 53),
        _ => (Technique::FinnedJellyfish, 60),
    };
    let rules = position.rules();
    stray_digits(position).iter().find_map(|digit| {
        let places = position.places(digit);
        orientations(rules, places).into_iter().find_map(|(masks, along, across)| {
            let mut visit = |bases, crossed: u16| {
                let (bases, inside) = (lines(along, bases), places & Area::union(lines(along, bases)));
                let parts =
                    std::iter::successors(Some(crossed), |&part| Some(part.checked_sub(1)? & crossed));
                parts.filter(|&covers| count(covers) == size).find_map(|covers| {
                    let covered = places & Area::union(lines(across, covers));
                    let (body, fins) = (inside & covered, inside - covered);
                    let gone = position.seeing(digit, fins).within(covered - body).if_any()?;
                    // A line with nothing but fins is locked candidates.
                    bases.clone().all(|base| !(base.cells() & body).is_empty()).then_some(())?;
                    let (bases, covers) = (bases.clone().collect(), lines(across, covers).collect());
                    let fish = Fish { digit, bases, covers, body, fins };
                    finds.offer(Finding::new(technique, tenths, gone, move |at| {
                        fish.teach(at, technique, gone)
                    }))
                })
            };
            (size + 1..=size + WIDEST_FINS)
                .find_map(|width| find_masks(&masks, Extent { size, width }, &mut visit))
        })
    })
}

impl Fish {
    fn teach(self, position: &Position, technique: Technique, gone: CandidateSet) -> Story {
        let Self { digit, bases, covers, body, fins } = self;
        let parts = [
            say!(
                "finned",
                digit,
                bases = bases.clone(),
                covers = covers.clone(),
                count = spelled(fins.len())
            ),
            say!("finned-fins", fins),
            say!("finned-without", digit, along = bases[0], size = spelled(bases.len()), fins),
            say!("finned-with", digit, fins),
            say!("finned-either-way", covers = covers.clone(), digit, fins, gone),
        ];
        let is_sashimi = bases.iter().any(|base| (base.cells() & body).len() == 1);
        let story = Story::new(say!("finned-look", digit, houses = bases.clone()), []);
        let [opening, exception, rest @ ..] = parts;
        let story = (story.then([opening]).claim(CandidateSet::of(digit, body), []))
            .then([exception])
            .claim(CandidateSet::of(digit, fins), [])
            .then(rest)
            .pattern(CandidateSet::of(digit, body))
            .marks(MarkRole::On, CandidateSet::of(digit, fins))
            .houses(bases)
            .houses(covers)
            .bonds(position.rules(), [(fins, gone.cells())]);
        if is_sashimi { story.named(say!("sashimi-technique", technique)) } else { story }
    }
}
