//! Each technique on a position of its own, from `positions.txt`.

use crate::logic::finding::Budget;
use crate::logic::order::by_rating::RATING_ORDER;
use crate::logic::position::Position;
use crate::logic::{Step, Steps, Technique};
use crate::{Cell, CellSet, Digit, Effort, Grid, Language, Rules};

/// A block of `positions.txt`.
struct Sample {
    name: &'static str,
    position: Position<'static>,
    outcome: &'static str,
    text: &'static str,
}

fn samples() -> impl Iterator<Item = Sample> {
    include_str!("positions.txt").split("\n\n").skip(1).map(|block| {
        let mut lines: Vec<_> = block.lines().collect();
        let rules = match lines[1].starts_with('{') {
            true => Box::leak(Box::new(serde_json::from_str(lines.remove(1)).unwrap())),
            false => Rules::classic(),
        };
        let [name, board, outcome, text] = lines[..] else { panic!("{block}") };
        let mut words = board.split(' ');
        let values = words.next().unwrap();
        let symbols = Cell::all().zip(values.split_inclusive(|symbol| symbol != '+'));
        let entered: CellSet = symbols.filter(|(_, symbol)| symbol.len() > 1).map(|(cell, _)| cell).collect();
        let values: Grid = values.replace('+', "").parse().unwrap();
        let mut position = Position::new(rules, &values).with_givens(values.filled() - entered);
        for (name, digits) in words.map(|word| word.split_once('-').unwrap()) {
            let cell = Cell::all().find(|cell| cell.to_string() == name).unwrap();
            for digit in Digit::all().filter(|digit| digits.contains(&digit.to_string())) {
                position.eliminate(digit, cell.into());
            }
        }
        Sample { name, position, outcome, text }
    })
}

impl Sample {
    /// What the scale finds, or else the first of that name in the teaching order.
    fn step(&self) -> Step {
        let findings = RATING_ORDER
            .iter()
            .filter_map(|row| row.try_on(&self.position, &mut Budget::full(self.position.rules())));
        let listed = std::iter::once_with(|| Steps::of(self.position.clone(), true, None, Language::ENGLISH))
            .flatten();
        let mut steps =
            findings.map(|finding| finding.into_step(&self.position, Language::ENGLISH)).chain(listed);
        steps.find(|step| step.name == self.name).unwrap_or_else(|| panic!("no {} was found", self.name))
    }
}

pub fn one_of_each() -> impl Iterator<Item = Step> {
    samples().map(|sample| sample.step())
}

/// With `NINEFOLD_REWORD=1`, it writes today's texts instead.
#[test]
fn each_technique_finds_rates_and_tells_its_pattern() {
    if std::env::var_os("NINEFOLD_REWORD").is_some() {
        let reword = |file: String, sample: Sample| file.replacen(sample.text, &sample.step().text, 1);
        let file = samples().fold(include_str!("positions.txt").to_owned(), reword);
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/logic/tests/positions.txt"), file)
            .unwrap();
    }
    for sample in samples() {
        let step = sample.step();
        let placed = step.place.iter().map(|each| format!(" {}={}", each.cell, each.digit));
        let eliminated = step.eliminate.iter().map(|each| format!(" {}-{}", each.cell, each.digit));
        let outcome = step.rating.to_string() + &placed.chain(eliminated).collect::<String>();
        assert_eq!((outcome.as_str(), step.text.as_str()), (sample.outcome, sample.text), "{}", sample.name);
        let puzzle = sample.position.rules().puzzle(*sample.position.values(), Effort::Full).unwrap();
        super::soundness::assert_sound(&step, &sample.position, puzzle.solution());
    }
}

#[test]
fn every_technique_has_a_position() {
    let covered: Vec<Technique> = samples().map(|sample| sample.step().technique).collect();
    let missing: Vec<_> = Technique::ALL.iter().filter(|technique| !covered.contains(technique)).collect();
    assert_eq!(missing, [&Technique::Mistake, &Technique::Search]);
}

#[test]
fn a_chain_is_drawn_as_alternating_links_from_end_to_end() {
    for sample in
        samples().filter(|sample| matches!(sample.name, "Skyscraper" | "XY-chain" | "Continuous loop"))
    {
        let links = sample.step().links;
        assert!(links.len() >= 3, "{}", sample.name);
        for pair in links.windows(2) {
            assert!(
                pair[0].to == pair[1].from && pair[0].strong != pair[1].strong,
                "{}: {links:?}",
                sample.name
            );
        }
    }
}
