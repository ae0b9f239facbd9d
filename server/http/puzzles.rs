//! `/puzzles`: the engine, for anyone. All of it runs on a queue of its own, so that it never holds up a game.

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use ninefold_core::{
    Cell, CellSet, Difficulty, Explanation, Form, Grid, Rating, Reading, Solutions, Technique, backtrack,
    explain, generate, rate, read, solve, suspects, write_grid,
};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::App;
use super::request::{Json, LARGEST_BODY, NoFields, from_object, object, read_body};
use super::site::Address;
use crate::error::{Error, Result};
use crate::live::{Puzzles, one_puzzle, solvable};

const LARGEST_FILE: usize = 4 * 1024 * 1024;
/// A large upload counts this many times, so that it is refused before the work if its reply would be after.
const ROOM_FOR_THE_REPLY: usize = 3;
const MOST_TRIALS: usize = 20_000;

/// Any other body, whatever its type, is read as the puzzle's file itself.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"puzzle": "800017060407065000905080310300200001070000040500004008086070504000540206050620009"}))]
pub(super) struct PuzzleText {
    /// A puzzle in any form that people write one.
    puzzle: String,
}

/// A text as `puzzle`. With other members beside that, or in any other shape, the body is read as the file itself.
// Only these members are looked at, since a tree of all that a file holds can take a hundred times its size.
#[derive(Deserialize, ToSchema)]
#[schema(example = json!({"puzzle": "800017060407065000905080310300200001070000040500004008086070504000540206050620009"}))]
pub(super) struct PuzzleFile<'b> {
    /// Puzzles in any form that people write them.
    #[serde(borrow)]
    #[schema(value_type = String)]
    puzzle: &'b RawValue,
    #[schema(ignore, value_type = Option<String>)]
    solution: Option<IgnoredAny>,
}

/// The body of a request that is within its address's rate, and of at most `LIMIT` bytes.
pub(super) struct Upload<const LIMIT: usize = LARGEST_BODY>(&'static Puzzles, Bytes);

impl<const LIMIT: usize> FromRequest<&'static App> for Upload<LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &&'static App) -> Result<Self> {
        let address = Address::of(app, request.extensions(), request.headers()).ok_or(Error::Internal)?;
        app.limits.puzzle(address)?;
        let size = request.body().size_hint().exact().map_or(LIMIT, |size| size as usize);
        let is_large = (LARGEST_BODY + 1..=LIMIT).contains(&size);
        let share = is_large.then(|| app.allowance.take(address, size * ROOM_FOR_THE_REPLY)).transpose()?;
        let body = read_body(request, LIMIT).await?;
        Ok(Self(app.live.puzzles, share.into_iter().fold(body, |body, share| share.attach(body))))
    }
}

impl<const LIMIT: usize> Upload<LIMIT> {
    /// Runs `job` on the file, and writes its reply, on the queue.
    async fn answer<T: Serialize>(
        self,
        job: impl FnOnce(&[u8]) -> Result<T> + Send + 'static,
    ) -> Result<Response> {
        let Self(puzzles, body) = self;
        let is_large = body.len() > LARGEST_BODY;
        puzzles
            .work_for_anyone(is_large, move || {
                Ok(Json(job(&file_in(body, LIMIT == LARGEST_FILE)?)?).into_response())
            })
            .await?
    }
}

/// The text in the body's `puzzle`, or else the body itself. A file may have such a member too, beside others: those are
/// a script's slips unless one is `solution`, or the route `is_for_files`.
fn file_in(body: Bytes, is_for_files: bool) -> Result<Bytes> {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body).trim_ascii();
    let is_object = json.starts_with(b"{");
    if json.is_empty() || is_object && serde_json::from_slice::<NoFields>(json).is_ok() {
        return Err(Error::bad_request(
            "missing field `puzzle`: send that, or the puzzle's file as the body",
        ));
    }
    match serde_json::from_slice(json) {
        Ok(PuzzleFile { puzzle, solution }) if is_object && puzzle.get().starts_with('"') => {
            match serde_json::from_slice(json) {
                Ok(PuzzleText { puzzle }) => Ok(puzzle.into()),
                Err(cause) if !is_for_files && solution.is_none() => Err(Error::bad_request(cause)),
                Err(_) => Ok(body),
            }
        }
        _ => Ok(body),
    }
}

/// Read a file of puzzles
///
/// The form is recognised by the content. What cannot be read for sure is refused, with the line and the cause. Up to 4 MiB.
#[utoipa::path(post, path = "/puzzles/parse", tag = "Puzzles", security(()), request_body = PuzzleFile,
    responses((status = 200, description = "What the file holds", body = Reading)))]
pub(super) async fn parse_puzzles(upload: Upload<LARGEST_FILE>) -> Result<Response> {
    upload.answer(|file| Ok(read(file)?)).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SolutionCount {
    None,
    One,
    Many,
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
    /// With no solution, the givens of which another digit would leave exactly one.
    suspects: CellSet,
}

/// Solve a puzzle
#[utoipa::path(post, path = "/puzzles/solve", tag = "Puzzles", security(()), request_body = PuzzleText,
    responses((status = 200, description = "How many solutions it has, and one of them", body = Solved)))]
pub(super) async fn solve_puzzle(upload: Upload) -> Result<Response> {
    let job = |file: &[u8]| {
        let givens = one_puzzle(file)?;
        let (solutions, solution) = match solve(&givens) {
            Solutions::None => (SolutionCount::None, None),
            Solutions::One(solution) => (SolutionCount::One, Some(solution)),
            Solutions::Many(solution) => (SolutionCount::Many, Some(solution)),
        };
        let grid = solution.map(|solution| write_grid(&solution, Form::Grid));
        Ok(Solved {
            solutions,
            solution,
            grid,
            givens,
            conflicts: givens.conflicts(),
            suspects: suspects(&givens),
        })
    };
    upload.answer(job).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Rated {
    rating: Rating,
    difficulty: Difficulty,
    /// The hardest technique that it needs.
    technique: Technique,
}

/// Rate a puzzle
#[utoipa::path(post, path = "/puzzles/rate", tag = "Puzzles", security(()), request_body = PuzzleText,
    responses((status = 200, description = "Its rating", body = Rated)))]
pub(super) async fn rate_puzzle(upload: Upload) -> Result<Response> {
    let job = |file: &[u8]| {
        let grade = rate(&solvable(one_puzzle(file)?)?);
        Ok(Rated { rating: grade.rating, difficulty: grade.rating.difficulty(), technique: grade.technique })
    };
    upload.answer(job).await
}

/// Explain a puzzle
///
/// Every step of the way to its solution, as a person would find them.
#[utoipa::path(post, path = "/puzzles/explain", tag = "Puzzles", security(()), request_body = PuzzleText,
    responses((status = 200, description = "Its rating and its steps", body = Explanation)))]
pub(super) async fn explain_puzzle(upload: Upload) -> Result<Response> {
    upload.answer(|file| Ok(explain(&solvable(one_puzzle(file)?)?))).await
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
    let job = |file: &[u8]| {
        let mut all =
            backtrack(&one_puzzle(file)?).map(|trial| (trial.cell, trial.digit.map_or(0, u8::from)));
        Ok(Backtracking { trials: all.by_ref().take(MOST_TRIALS).collect(), complete: all.next().is_none() })
    };
    upload.answer(job).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPuzzle {
    /// Left out, it is `medium`.
    difficulty: Option<Difficulty>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Generated {
    givens: Grid,
    rating: Rating,
    difficulty: Difficulty,
}

/// Make a puzzle
#[utoipa::path(post, path = "/puzzles/generate", tag = "Puzzles", security(()),
    request_body(content = Option<NewPuzzle>, example = json!({"difficulty": "hard"})),
    responses((status = 200, description = "A fresh puzzle with one solution", body = Generated)))]
pub(super) async fn generate_puzzle(Upload(puzzles, body): Upload) -> Result<Json<Generated>> {
    let new: NewPuzzle = from_object(object(&body)?)?;
    let difficulty = new.difficulty.unwrap_or(Difficulty::Medium);
    let (puzzle, rating) =
        puzzles.work_for_anyone(false, move || generate(difficulty, rand::random())).await?;
    Ok(Json(Generated { givens: *puzzle.givens(), rating, difficulty }))
}
