//! `/puzzles`: the engine, for anyone. None of it runs on the queue of hints and imports, so it never holds up a game.

use axum::response::Response;
use ninefold_core::{
    Cell, CellSet, Difficulty, Effort, Explanation, Grid, Level, Message, NamedGrid, Rating, ReadError,
    Reader, Reading, Rules, Size, Solutions, Technique, Variant, suspects, write_board,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::kinds::Wish;
use crate::error::{Error, Result};
use crate::http::request::{Json, Worded, from_object, object};
use crate::http::upload::{LARGEST_FILE, PuzzleFile, PuzzleText, Upload};
use crate::live::{Asker, solvable};
use crate::model::{Kind, Scope, warnings};

const MOST_TRIALS: usize = 20_000;
/// Each trial goes through the rules at its cell. Past this weight, all of them are more than a brief effort.
const LIGHT_RULES: usize = 64 * 1024;

/// Read a file of puzzles
///
/// The form is recognised by the content. What cannot be read for sure is refused, with the line and the cause. Up to 4 MiB.
/// Nothing is solved, so a rule that stands only in words shows first in /puzzles/solve.
#[utoipa::path(post, path = "/puzzles/parse", tag = "Puzzles", security(()), params(Scope, Worded), request_body = PuzzleFile,
    responses((status = 200, description = "What the file holds", body = Reading)))]
pub(super) async fn parse_puzzles(scope: Scope, upload: Upload<LARGEST_FILE>) -> Result<Response> {
    let reader = if scope == Scope::Any { Reader::any_rules() } else { Reader::new() };
    let reader = reader.in_language(upload.language);
    upload.answer_file(move |file| reader.read_whole(file).map_err(unreadable)).await
}

/// The reader does not know how a caller asks for more than classic Sudoku.
fn unreadable(cause: ReadError) -> Error {
    let message = cause.message();
    Error::Unreadable(match message.reason() {
        "only-nine" | "only-classic" => Message::new("needs-any-rules").message("cause", message),
        _ => message,
    })
}

/// What a puzzle is played by.
#[derive(Serialize, ToSchema)]
struct About {
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    rules: Rules,
}

impl From<Rules> for About {
    fn from(rules: Rules) -> Self {
        Self { kind: Kind::from(&rules), rules }
    }
}

/// Under the rules that are known. It is `unknown` when the search gave up, which it never does on a classic puzzle.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SolutionCount {
    None,
    One,
    Many,
    Unknown,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Solved {
    #[schema(inline)]
    solutions: SolutionCount,
    /// The solution, or one of them.
    #[schema(required)]
    solution: Option<Grid>,
    /// The same, as text with its boxes set apart.
    #[schema(required)]
    grid: Option<String>,
    givens: Grid,
    /// The givens that clash.
    conflicts: CellSet,
    /// In a classic puzzle with no solution, the givens of which another digit would leave exactly one.
    suspects: CellSet,
    /// That some rule stands only in words, or that some drawings are of no known rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<&'static str>,
    /// With a rule in words, whether the text brings a solution to count mistakes by.
    #[serde(skip_serializing_if = "Option::is_none")]
    has_own_solution: Option<bool>,
    #[serde(flatten)]
    #[schema(inline)]
    about: About,
}

/// Solve a puzzle
#[utoipa::path(post, path = "/puzzles/solve", tag = "Puzzles", security(()), request_body = PuzzleText,
    responses((status = 200, description = "How many solutions it has, and one of them", body = Solved)))]
pub(super) async fn solve_puzzle(upload: Upload) -> Result<Response> {
    let job = |read: NamedGrid, effort| {
        let (givens, examination) = (read.givens, read.examine(effort));
        let has_own_solution = examination.rule_in_words.as_ref().map(|words| words.solution.is_some());
        let rules = examination.rule_in_words.map_or_else(|| read.rules().clone(), |words| words.rules);
        let (solutions, solution) = match examination.solutions {
            Ok(Solutions::None) => (SolutionCount::None, None),
            Ok(Solutions::One(solution)) => (SolutionCount::One, Some(solution)),
            Ok(Solutions::Many(solution)) => (SolutionCount::Many, Some(solution)),
            Err(_) if effort == Effort::Full => (SolutionCount::Unknown, None),
            Err(spent) => return Err(spent.into()),
        };
        Ok(Solved {
            solutions,
            solution,
            grid: solution.map(|solution| write_board(&solution, &rules)),
            givens,
            conflicts: rules.conflicts(&givens),
            suspects: if rules.is_classic() { suspects(&givens) } else { CellSet::EMPTY },
            warnings: warnings(&rules),
            has_own_solution,
            about: rules.into(),
        })
    };
    upload.answer(job).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Rated {
    rating: Rating,
    difficulty: Difficulty,
    /// Null unless it is a classic 9×9 puzzle that rates 9.0 at most.
    #[schema(required)]
    level: Option<Level>,
    /// The hardest technique that it needs.
    technique: Technique,
}

/// Rate a puzzle
#[utoipa::path(post, path = "/puzzles/rate", tag = "Puzzles", security(()), request_body = PuzzleText,
    responses((status = 200, description = "Its rating", body = Rated)))]
pub(super) async fn rate_puzzle(upload: Upload) -> Result<Response> {
    let job = |read: NamedGrid, effort| {
        let grade = read.rules().rate(&solvable(&read, effort)?, effort)?;
        let level = Kind::from(read.rules()).level(Some(grade.rating), &read.givens);
        Ok(Rated {
            rating: grade.rating,
            difficulty: grade.rating.difficulty(),
            level,
            technique: grade.technique,
        })
    };
    upload.answer(job).await
}

/// Explain a puzzle
///
/// Every step of the way to its solution, as a person would find them.
#[utoipa::path(post, path = "/puzzles/explain", tag = "Puzzles", params(Worded), security(()), request_body = PuzzleText,
    responses((status = 200, description = "Its rating and its steps", body = Explanation)))]
pub(super) async fn explain_puzzle(upload: Upload) -> Result<Response> {
    let language = upload.language;
    let job = move |read: NamedGrid, effort| {
        Ok(read.rules().explain(&solvable(&read, effort)?, effort, language)?)
    };
    upload.answer(job).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Backtracking {
    /// Pairs of a cell and the digit tried in it, or 0 when that is taken back. At most 20,000.
    #[schema(value_type = Vec<Vec<u8>>)]
    trials: Vec<(Cell, u8)>,
    /// False when there were more.
    complete: bool,
}

/// Solve a puzzle by trial and error
///
/// The digits that plain backtracking tries and takes back, for showing to people.
#[utoipa::path(post, path = "/puzzles/backtrack", tag = "Puzzles", security(()), request_body = PuzzleText,
    responses((status = 200, description = "The trials, in order", body = Backtracking)))]
pub(super) async fn backtrack_puzzle(upload: Upload) -> Result<Response> {
    let job = |read: NamedGrid, effort| {
        if effort == Effort::Brief && read.rules().weight() > LIGHT_RULES {
            return Err(Error::TOO_HARD);
        }
        let mut all =
            read.rules().backtrack(&read.givens).map(|trial| (trial.cell, trial.digit.map_or(0, u8::from)));
        Ok(Backtracking { trials: all.by_ref().take(MOST_TRIALS).collect(), complete: all.next().is_none() })
    };
    upload.answer(job).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPuzzle {
    /// Left out, it is `classic`. /puzzles/kinds lists the variants, sizes and difficulties that go together.
    variant: Option<Variant>,
    /// Left out, it is 9.
    size: Option<Size>,
    /// Left out, it is `medium`, or the nearest to that which is made.
    difficulty: Option<Difficulty>,
    /// For classic 9×9, in place of `difficulty`.
    level: Option<Level>,
    /// For classic 9×9, in place of `difficulty`: hints come to this, and to nothing harder. /lessons lists those with `has_puzzles`.
    technique: Option<Technique>,
    /// The same order and seed give the same puzzle, though another release may give another. Left out, it is random.
    #[schema(format = "uint64")]
    seed: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Generated {
    givens: Grid,
    rating: Rating,
    difficulty: Difficulty,
    /// Null unless it is a classic 9×9 puzzle that rates 9.0 at most.
    #[schema(required)]
    level: Option<Level>,
    #[serde(flatten)]
    #[schema(inline)]
    about: About,
}

/// Make a puzzle
#[utoipa::path(post, path = "/puzzles/generate", tag = "Puzzles", security(()),
    request_body(content = Option<NewPuzzle>, example = json!({"difficulty": "hard"})),
    responses((status = 200, description = "A fresh puzzle with one solution", body = Generated)))]
pub(super) async fn generate_puzzle(Upload { puzzles, body, .. }: Upload) -> Result<Json<Generated>> {
    let NewPuzzle { variant, size, difficulty, level, technique, seed } = from_object(object(&body)?)?;
    let wanted = Wish { variant, size, difficulty, level, technique }.wanted()?;
    let seed = seed.unwrap_or_else(rand::random);
    let (rules, puzzle, rating) = puzzles.make(Asker::Anyone, wanted, move || wanted.generate(seed)).await?;
    Ok(Json(Generated {
        givens: *puzzle.givens(),
        rating,
        difficulty: rating.difficulty(),
        level: Kind::from(&rules).level(Some(rating), puzzle.givens()),
        about: rules.into(),
    }))
}
