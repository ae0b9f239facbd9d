//! `ninefold generate`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold_core::{Difficulty, Drill, Form, Level, Recipe, Size, Variant, write_puzzles};

use super::convert::forms;
use super::output::{Failure, Output};
use super::workers::Workers;
use crate::model::Wanted;

/// Odd and large, so that the lists of nearby seeds share no puzzle.
const SEED_STRIDE: u64 = 0xD134_2543_DE82_EF95;

#[derive(clap::Args)]
#[command(after_help = "\
Prints a line for each puzzle: its digits with 0 for a blank, or an f-puzzles link if it has other rules.

Examples:
  ninefold generate --difficulty hard --to grid
  ninefold generate --level 5
  ninefold generate --technique xy_wing
  ninefold generate --variant killer --size 6 --difficulty easy
  ninefold generate --count 500 --seed 7 > puzzles.sdm

Exits with 2 if no such puzzle can be made, or the form cannot hold it.")]
pub struct Generate {
    /// How hard the puzzles are [default: medium, or easy on a board too small for that]
    #[arg(long, short)]
    #[arg(value_parser = PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::as_str)).try_map(|word| word.parse::<Difficulty>()))]
    difficulty: Option<Difficulty>,
    /// A narrower band than a difficulty, from 1 to 9, for classic 9×9
    #[arg(long, short, value_name = "N", conflicts_with = "difficulty")]
    #[arg(value_parser = clap::value_parser!(u8).try_map(Level::try_from))]
    level: Option<Level>,
    /// A technique that hints come to, and to none harder, for classic 9×9: x_wing, for one
    #[arg(long, short, value_name = "ID", conflicts_with_all = ["difficulty", "level"], value_parser = drill)]
    technique: Option<Drill>,
    /// What kind of puzzles they are
    #[arg(long, default_value = "classic")]
    #[arg(value_parser = PossibleValuesParser::new(Variant::GENERATED.iter().map(|each| each.as_str())).try_map(|word| word.parse::<Variant>()))]
    variant: Variant,
    /// How many cells lie along a side, from 4 to 9
    #[arg(long, value_name = "N", default_value = "9")]
    #[arg(value_parser = clap::value_parser!(u8).try_map(Size::try_from))]
    size: Size,
    /// The form to write [default: line, or fpuzzles for other rules]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = forms())]
    to: Option<Form>,
    /// How many puzzles to make
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,
    /// Make the same puzzles each time, on any number of threads [default: random]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    workers: Workers,
}

fn drill(id: &str) -> Result<Drill, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Drill::new(id.parse()?)?)
}

impl Generate {
    fn wanted(&self) -> Result<Wanted, Failure> {
        let order = |difficulty| Recipe::new(self.variant, self.size, difficulty);
        let usual = || Recipe::usual(self.variant, self.size);
        match self
            .level
            .map(|level| Wanted::Recipe(Recipe::of_level(level)))
            .or(self.technique.map(Wanted::Drill))
        {
            None => Ok(Wanted::Recipe(self.difficulty.map_or_else(usual, order)?)),
            Some(wanted) if (self.variant, self.size) == (Variant::Classic, Size::NINE) => Ok(wanted),
            Some(_) => Err(Failure::NotClassic),
        }
    }

    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let wanted = self.wanted()?;
        let usual = Form::Line.check_kind(self.variant, self.size).map_or(Form::FPuzzles, |()| Form::Line);
        let form = self.to.unwrap_or(usual);
        form.check_kind(self.variant, self.size)?;
        let first = self.seed.unwrap_or_else(rand::random);
        let mut seeds = (0..self.count).map(|index| first.wrapping_add(index.wrapping_mul(SEED_STRIDE)));
        let fill = |batch: &mut Vec<u64>| {
            batch.extend(seeds.next());
            Ok(())
        };
        output.progress.expect(self.count);
        self.workers.run(output, fill, |index, &seed, text| {
            let (rules, puzzle, _) = wanted.generate(seed);
            // What stands round a puzzle depends only on whether others come before and after it.
            let (before, after) = (usize::from(index > 0), usize::from(index as u64 + 1 < self.count));
            let (list, mut outcome) = (vec![(*puzzle.givens(), rules); before + 1 + after], Ok(()));
            let piece = write_puzzles(list, form, |_, error| outcome = Err(error.into())).nth(before);
            text.extend(piece.unwrap_or_default().bytes());
            outcome
        })
    }
}
