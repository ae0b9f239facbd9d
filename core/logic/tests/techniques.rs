//! Each technique on a position of its own, from `positions.txt`.

use crate::logic::budget::Budget;
use crate::logic::order::ORDER;
use crate::logic::position::Position;
use crate::logic::{Step, Steps, Technique};
use crate::{Cell, CellSet, Digit, Effort, Grid, Rules};

/// A block of `positions.txt`.
struct Case {
    name: &'static str,
    position: Position<'static>,
    outcome: &'static str,
    text: &'static str,
}

fn cases() -> impl Iterator<Item = Case> {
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
        Case { name, position, outcome, text }
    })
}

impl Case {
    /// What the scale finds, or else the first of that name in the teaching order.
    fn step(&self) -> Step {
        let findings = ORDER
            .iter()
            .filter_map(|row| row.try_on(&self.position, &mut Budget::full(self.position.rules())));
        let listed = std::iter::once_with(|| Steps::of(self.position.clone(), true, None)).flatten();
        let mut steps = findings.map(|finding| finding.into_step(&self.position)).chain(listed);
        steps.find(|step| step.name == self.name).unwrap_or_else(|| panic!("no {} was found", self.name))
    }
}

pub fn one_of_each() -> impl Iterator<Item = Step> {
    cases().map(|case| case.step())
}

/// With `NINEFOLD_REWORD=1`, it writes today's texts instead.
#[test]
fn each_technique_finds_rates_and_tells_its_pattern() {
    if std::env::var_os("NINEFOLD_REWORD").is_some() {
        let reword = |file: String, case: Case| file.replacen(case.text, &case.step().text, 1);
        let file = cases().fold(include_str!("positions.txt").to_owned(), reword);
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/logic/tests/positions.txt"), file)
            .unwrap();
    }
    for case in cases() {
        let step = case.step();
        let placed = step.place.iter().map(|each| format!(" {}={}", each.cell, each.digit));
        let eliminated = step.eliminate.iter().map(|each| format!(" {}-{}", each.cell, each.digit));
        let outcome = step.rating.to_string() + &placed.chain(eliminated).collect::<String>();
        assert_eq!((outcome.as_str(), step.text.as_str()), (case.outcome, case.text), "{}", case.name);
        let puzzle = case.position.rules().puzzle(*case.position.values(), Effort::Full).unwrap();
        super::soundness::assert_sound(&step, &case.position, puzzle.solution());
    }
}

#[test]
fn every_technique_has_a_position() {
    let covered: Vec<Technique> = cases().map(|case| case.step().technique).collect();
    let missing: Vec<_> = Technique::ALL.iter().filter(|technique| !covered.contains(technique)).collect();
    assert_eq!(missing, [&Technique::Mistake, &Technique::Search]);
}

#[test]
fn a_chain_is_drawn_as_alternating_links_from_end_to_end() {
    for case in cases().filter(|case| matches!(case.name, "Skyscraper" | "XY-chain" | "Continuous loop")) {
        let links = case.step().links;
        assert!(links.len() >= 3, "{}", case.name);
        for pair in links.windows(2) {
            assert!(
                pair[0].to == pair[1].from && pair[0].strong != pair[1].strong,
                "{}: {links:?}",
                case.name
            );
        }
    }
}
