//! Writes puzzles in each [`Form`], and a position as a pencil-mark grid or for HoDoKu.

use super::draw::{Boxes, dotted, joined, write_board};
use super::form::Form;
use super::{fpuzzles, small};
use crate::{Cell, DigitSet, Grid, Rules, Size, Variant};

/// A [`Form`] cannot hold a puzzle's size or rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the form `{form}` cannot hold {what}: use `fpuzzles` or `ninefold`")]
pub struct WriteError {
    form: Form,
    what: String,
}

impl Form {
    /// Checks that it can hold a puzzle of a kind that has one solution, and the usual boxes unless it is a jigsaw.
    ///
    /// # Errors
    ///
    /// When it cannot.
    pub fn check_kind(self, variant: Variant, size: Size) -> Result<(), WriteError> {
        let what = match variant {
            _ if matches!(self, Self::FPuzzles | Self::Ninefold) => return Ok(()),
            Variant::Classic if self != Self::OpenSudoku || size == Size::NINE => return Ok(()),
            Variant::Classic => format!("a {size} board"),
            Variant::Other => "this puzzle's rules".to_owned(),
            _ => format!("the rules of a puzzle of the kind `{variant}`"),
        };
        Err(WriteError { form: self, what })
    }

    /// Checks that a puzzle in this form would read back with the same size and rules.
    fn check(self, givens: &Grid, rules: &Rules) -> Result<(), WriteError> {
        self.check_kind(rules.variant(), rules.size())?;
        if matches!(self, Self::FPuzzles | Self::Ninefold) || rules.size() == Size::NINE {
            return Ok(());
        }
        let read = if self == Self::Line { small::read_line } else { small::read_rows };
        match read(&digits(givens, rules)) {
            Ok(back) if Boxes::of(back.puzzle.rules()) == Boxes::of(rules) => Ok(()),
            _ => Err(WriteError {
                form: self,
                what: format!("a {} board whose givens do not tell its size and boxes", rules.size()),
            }),
        }
    }
}

/// Writes one puzzle. The text ends with a line end.
///
/// ```
/// use ninefold_core::{Form, Grid, write_grid};
///
/// let grid: Grid = format!("12{}", "0".repeat(79)).parse()?;
/// assert!(write_grid(&grid, Form::Ss).starts_with("12.|...|...\n"));
/// # Ok::<(), ninefold_core::ParseGridError>(())
/// ```
pub fn write_grid(grid: &Grid, form: Form) -> String {
    write_grids([*grid], form).collect()
}

/// Writes any number of puzzles as one text, a piece for each, so that a long list need not fit in memory.
///
/// In JSON, one puzzle stands alone and several make a list.
pub fn write_grids(grids: impl IntoIterator<Item = Grid>, form: Form) -> impl Iterator<Item = String> {
    framed(grids.into_iter().map(move |grid| body(&grid, Rules::classic(), form)), form)
}

/// Writes one puzzle of any size and rules, and never a solution. The text ends with a line end.
///
/// # Errors
///
/// When the form cannot hold them.
pub fn write_puzzle(givens: &Grid, rules: &Rules, form: Form) -> Result<String, WriteError> {
    form.check(givens, rules)?;
    Ok(framed(std::iter::once(body(givens, rules, form)), form).collect())
}

/// Does what [`write_grids`] does for puzzles of any size and rules. Each that the form cannot hold is left out, and
/// given to `refuse` with its index.
pub fn write_puzzles(
    puzzles: impl IntoIterator<Item = (Grid, Rules)>,
    form: Form,
    mut refuse: impl FnMut(usize, WriteError),
) -> impl Iterator<Item = String> {
    let bodies = puzzles.into_iter().enumerate().filter_map(move |(index, (givens, rules))| {
        form.check(&givens, &rules).map_err(|error| refuse(index, error)).ok()?;
        Some(body(&givens, &rules, form))
    });
    framed(bodies, form)
}

fn framed(bodies: impl Iterator<Item = String>, form: Form) -> impl Iterator<Item = String> {
    let mut bodies = bodies.enumerate().peekable();
    std::iter::from_fn(move || {
        let (index, body) = bodies.next()?;
        let (first, last) = (index == 0, bodies.peek().is_none());
        let [opening, between, closing] = match form {
            Form::Line | Form::FPuzzles | Form::Ninefold => ["", "", ""],
            Form::Grid | Form::Sdk | Form::Ss | Form::Csv => ["", "\n", ""],
            Form::Json if first && last => ["", "", "\n"],
            Form::Json => ["[", ", ", "]\n"],
            Form::OpenSudoku => [OPENSUDOKU_OPENING, "", "</opensudoku>\n"],
        };
        Some([if first { opening } else { between }, &body, if last { closing } else { "" }].concat())
    })
}

const OPENSUDOKU_OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";

fn digits(grid: &Grid, rules: &Rules) -> String {
    let text = grid.to_string();
    match rules.size() {
        Size::NINE => text,
        size => (0..size.get()).map(|row| &text[9 * row..][..size.get()]).collect(),
    }
}

fn body(grid: &Grid, rules: &Rules, form: Form) -> String {
    let side = rules.size().get();
    let rows = || grid.numbers().chunks(9).take(side).map(|row| &row[..side]);
    match form {
        Form::Line => digits(grid, rules) + "\n",
        Form::Grid => write_board(grid, rules),
        Form::Sdk => dotted(grid, rules).chunks(side).map(|row| joined(row, "") + "\n").collect(),
        Form::Ss => {
            let Boxes { height, width, .. } = Boxes::of(rules);
            let row = |row: &[char]| joined(row.chunks(width).map(|part| joined(part, "")), "|") + "\n";
            let band = |band: &[char]| band.chunks(side).map(row).collect::<String>();
            joined(
                dotted(grid, rules).chunks(side * height).map(band),
                &("-".repeat(side + side / width - 1) + "\n"),
            )
        }
        Form::Csv => rows().map(|row| joined(row, ",") + "\n").collect(),
        Form::Json => format!("[\n{}\n]", joined(rows().map(|row| format!("  {row:?}")), ",\n")),
        Form::OpenSudoku => format!("  <game data=\"{grid}\"/>\n"),
        Form::FPuzzles => fpuzzles::link(grid, rules) + "\n",
        Form::Ninefold => format!("{}\n", serde_json::json!({"givens": grid, "rules": rules})),
    }
}

/// Writes a position as forums show it: the puzzle, and below it a group of digits for each cell.
///
/// A filled cell shows its digit and an empty one its candidates. The text reads back as `givens`.
pub fn write_pencil_marks(givens: &Grid, values: &Grid, candidates: &[DigitSet; 81]) -> String {
    let group = |cell| match values.get(cell) {
        Some(digit) => digit.to_string(),
        None if candidates[cell].is_empty() => ".".to_owned(),
        None => joined(candidates[cell].iter(), ""),
    };
    let groups: Vec<_> = Cell::all().map(group).collect();
    format!("{}\n\n{}", givens.to_string().replace('0', "."), Boxes::CLASSIC.draw(&groups, "  "))
}

/// Writes a position as a line of HoDoKu's library, which tells a player's digits from givens and lone candidates.
///
/// The text reads back as `givens` and this position.
pub fn write_hodoku(givens: &Grid, values: &Grid, candidates: &[DigitSet; 81]) -> String {
    let cells = Cell::all().map(|cell| match (givens.get(cell), values.get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(entered)) => format!("+{entered}"),
        (None, None) => ".".to_owned(),
    });
    let open = values.candidates();
    let deleted = Cell::all().flat_map(|cell| {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        (open[cell] - candidates[cell]).iter().map(move |digit| format!("{digit}{row}{column}"))
    });
    format!(":0000:x:{}:{}::\n", joined(cells, ""), joined(deleted, " "))
}
