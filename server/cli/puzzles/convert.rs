//! `ninefold convert`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold_core::{Effort, Form, NamedGrid, write_puzzles};

use super::answer;
use super::input::InputFile;
use super::output::{Failure, Output};
use super::workers::Workers;

const BATCH: usize = 256;
const WRITE_BYTES: usize = 32 << 10;

#[derive(clap::Args)]
#[command(after_help = "\
Only givens and rules are written, and they are not checked for a solution. `fpuzzles` and `ninefold` hold any rules.
Another form leaves out a puzzle that it cannot hold.

Examples:
  ninefold convert forum-post.txt --to line
  ninefold generate --count 50 | ninefold convert --to opensudoku > new.opensudoku

Exits with 1 if a line is bad or a puzzle is left out, and 2 if the input cannot be read or the form holds none of it.")]
pub struct Convert {
    #[command(flatten)]
    input: InputFile,
    /// The form to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = forms())]
    to: Form,
    // Taken as by every puzzle command, though rewriting is too quick to share out.
    #[command(flatten)]
    _workers: Workers,
}

/// Takes the name of a form.
pub fn forms() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(Form::ALL.iter().map(|form| form.as_str())).try_map(|word| word.parse::<Form>())
}

impl Convert {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let mut input = self.input.open(output)?;
        let mut outcome = Ok(());
        let batches = std::iter::from_fn(|| {
            let mut batch = Vec::with_capacity(BATCH);
            outcome = input.fill(&mut batch, BATCH);
            output.progress.advance(batch.len());
            (!batch.is_empty()).then_some(batch)
        });
        // The solution by which a rule in words shows is not written, so the finding is.
        let with_rules = |(index, puzzle): (usize, NamedGrid)| match puzzle.rule_in_words(Effort::Brief) {
            Some(words) => {
                output.warn(format_args!("puzzle {}: {words}", answer::label(index, &puzzle)));
                (puzzle.givens, words.rules)
            }
            None => (puzzle.givens, puzzle.rules().clone()),
        };
        let refuse = |index: usize, error| {
            output.mark_incomplete();
            output.warn(format_args!("puzzle {} is left out: {error}", index + 1));
        };
        let (mut text, mut written) = (String::new(), 0);
        for piece in write_puzzles(batches.fuse().flatten().enumerate().map(with_rules), self.to, refuse) {
            text += &piece;
            written += 1;
            if text.len() >= WRITE_BYTES {
                output.write(text.as_bytes())?;
                text.clear();
            }
        }
        output.write(text.as_bytes())?;
        outcome.and(if written > 0 { Ok(()) } else { Err(Failure::NoneHeld(self.to)) })
    }
}
