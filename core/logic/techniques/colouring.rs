//! Simple colouring: the two ends of each strong link on a digit get opposite colours. Every cell of one colour then
//! has the digit, and no cell of the other.

use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, Link, MarkRole, Technique};
use crate::telling::say;
use crate::{Cell, CellSet, Digit};

/// With fewer cells it is locked candidates.
const FEWEST_CELLS: usize = 4;

/// All the places that strong links join to one.
#[derive(Clone)]
struct Cluster {
    digit: Digit,
    colours: [CellSet; 2],
    /// The link by which each cell after the first got its colour.
    links: Vec<Link>,
}

pub fn find(position: &Position, finds: &mut Finds) -> Option<Enough> {
    Digit::all().find_map(|digit| {
        let mut left = position.places(digit);
        let clusters = std::iter::from_fn(|| {
            let cluster = Cluster::around(position, Candidate { cell: left.first()?, digit });
            left -= cluster.cells();
            Some(cluster)
        });
        clusters.filter(|cluster| cluster.cells().len() >= FEWEST_CELLS).find_map(|cluster| {
            [cluster.wrap(position), cluster.trap(position)]
                .into_iter()
                .flatten()
                .find_map(|found| finds.offer(found))
        })
    })
}

impl Cluster {
    fn around(position: &Position, start: Candidate) -> Self {
        let Candidate { cell, digit } = start;
        let mut cluster = Self { digit, colours: [cell.into(), CellSet::EMPTY], links: Vec::new() };
        let (mut next, mut followed) = (Some(start), 0);
        while let Some(from) = next {
            let colour = usize::from(cluster.colours[0].contains(from.cell));
            for house in position.rules().houses_of(from.cell) {
                let other = (position.places_in(digit, house) - from.cell).only();
                if let Some(cell) = other.filter(|&cell| !cluster.cells().contains(cell)) {
                    cluster.colours[colour] |= cell;
                    cluster.links.push(Link { from, to: Candidate { cell, digit }, strong: true });
                }
            }
            next = cluster.links.get(followed).map(|link| link.to);
            followed += 1;
        }
        cluster
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    /// Two cells of one colour see each other, so that colour is the false one.
    fn wrap(&self, position: &Position) -> Option<Finding> {
        let (colour, one, other) = self.colours.into_iter().find_map(|colour| {
            colour.iter().find_map(|one| Some((colour, one, (position.peers(one) & colour).first()?)))
        })?;
        let (cluster, digit, gone) = (self.clone(), self.digit, CandidateSet::of(self.digit, colour));
        Some(Finding::new(Technique::SimpleColouring, 52, gone, move |position| {
            let clash = cluster.weak_link(one, other);
            (cluster.introduce(position, colour).named(say!("colouring-wrap-name")))
                .then([say!("colouring-wrap", one, other, digit)])
                .claim_link(clash)
                .then([say!("so-remove", gone)])
                .bonds(position.rules(), [(one.into(), other.into())])
        }))
    }

    /// A cell sees both colours.
    fn trap(&self, position: &Position) -> Option<Finding> {
        let (cluster, digit, colours) = (self.clone(), self.digit, self.colours);
        let witnesses = move |position: &Position, cell| {
            let [one, other] = colours.map(|colour| (position.peers(cell) & colour).first());
            one.zip(other)
        };
        let outside = (position.places(digit) - self.cells()).iter();
        let trapped: CellSet = outside.filter(|&cell| witnesses(position, cell).is_some()).collect();
        let (cell, gone) = (trapped.first()?, CandidateSet::of(digit, trapped));
        let (one, other) = witnesses(position, cell)?;
        Some(Finding::new(Technique::SimpleColouring, 52, gone, move |position| {
            let seen = trapped.iter().filter_map(|cell| {
                witnesses(position, cell).map(|(one, other)| (cell.into(), CellSet::from(one) | other))
            });
            (cluster.introduce(position, colours[1]).named(say!("colouring-trap-name")))
                .then([say!("colouring-trap", digit, cell, one, other, count = trapped.len())])
                .then([say!("so-remove", gone)])
                .bonds(position.rules(), seen)
        }))
    }

    fn weak_link(&self, from: Cell, to: Cell) -> Link {
        let [from, to] = [from, to].map(|cell| Candidate { cell, digit: self.digit });
        Link { from, to, strong: false }
    }

    /// The colour that is `off` is drawn as false.
    fn introduce(&self, position: &Position, off: CellSet) -> Story {
        let (digit, on) = (self.digit, self.cells() - off);
        let opening = say!("colouring", digit, start = self.links[0].from.cell);
        let story = Story::new(say!("colouring-look", digit), [opening])
            .then([say!("colouring-first", cells = on)])
            .claim(CandidateSet::of(digit, on), [])
            .then([say!("colouring-second", cells = off)])
            .claim(CandidateSet::of(digit, off), self.links.iter().copied())
            .then([say!("colouring-either", digit)])
            .marks(MarkRole::On, CandidateSet::of(digit, on))
            .marks(MarkRole::Off, CandidateSet::of(digit, off));
        self.links.iter().fold(story, |story, link| {
            let rule = position.rules().bond(link.from.cell, link.to.cell);
            story.link(link.from, link.to, true).rules(rule)
        })
    }
}
