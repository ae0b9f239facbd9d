//! `/exercises`: exercises, whose answers stay here until they are found or asked for.

use axum::extract::State;
use axum::http::StatusCode;
use ninefold_core::{Answer, Candidate, CellSet, DigitSet, Goal, Grid, Language, Step, Technique, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};
use crate::http::Uses;
use crate::http::request::{Json, NoFields, Path, Worded};
use crate::live::{Caller, Coach, Shown};
use crate::model::coach::{AttemptStatus, Named};
use crate::secret::Id;

/// No step removes nearly so many.
const MOST_CANDIDATES: usize = 81;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct ExercisePath {
    /// The exercise's id.
    #[param(value_type = String)]
    id: Id,
}

/// A position of a classic puzzle, in which a technique is the next thing needed.
#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
pub(super) struct ExerciseView {
    id: Id,
    #[serde(flatten)]
    #[schema(inline)]
    named: Named,
    /// What to do, in words.
    task: String,
    #[schema(inline)]
    goal: Goal,
    /// Whether the pattern's `cells` are an answer too.
    takes_pattern: bool,
    /// Whether it is where you stuck in a game of your own.
    own: bool,
    givens: Grid,
    values: Grid,
    /// For each of the 81 cells, the digits that it may still hold.
    candidates: Vec<DigitSet>,
    /// False if it can be done from the digits alone.
    needs_candidates: bool,
    status: AttemptStatus,
    /// How many answers were not right.
    misses: u32,
    /// Null while it is open. After a right answer, it is the step that you found.
    #[schema(required)]
    step: Option<Step>,
}

impl ExerciseView {
    fn new((attempt, step): Shown, language: Language) -> Self {
        let exercise = attempt.exercise;
        Self {
            id: attempt.id,
            named: Named::new(exercise.technique, language),
            task: exercise.task(language),
            goal: exercise.goal(),
            takes_pattern: exercise.takes_pattern(),
            own: attempt.own,
            givens: exercise.givens,
            values: exercise.position.values,
            candidates: exercise.candidates().into(),
            needs_candidates: exercise.needs_candidates(),
            status: attempt.status,
            misses: attempt.misses,
            step,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewExercise {
    /// One that /lessons lists with `has_exercises`. Left out, the coach chooses.
    technique: Option<Technique>,
    /// True for the position where you last stuck on it, or 404; false for a new one. Left out, it is your own once.
    own: Option<bool>,
}

/// Get an exercise
#[utoipa::path(post, path = "/exercises", tag = "Learning", params(Worded), request_body(content = Option<NewExercise>, example = json!({"technique": "x_wing"})),
    responses((status = 201, description = "The exercise, open", body = ExerciseView)))]
pub(super) async fn create_exercise(
    State(coach): Uses<Coach>,
    caller: Caller,
    Json(new): Json<NewExercise>,
) -> Result<(StatusCode, Json<ExerciseView>)> {
    let shown = coach.give(&caller.player, new.technique, new.own).await?;
    Ok((StatusCode::CREATED, Json(ExerciseView::new(shown, caller.language))))
}

/// Read an exercise
///
/// Your latest 50 are kept.
#[utoipa::path(get, path = "/exercises/{id}", tag = "Learning", params(ExercisePath, Worded),
    responses((status = 200, description = "The exercise", body = ExerciseView)))]
pub(super) async fn get_exercise(
    State(coach): Uses<Coach>,
    caller: Caller,
    Path(exercise): Path<ExercisePath>,
) -> Result<Json<ExerciseView>> {
    Ok(Json(ExerciseView::new(
        coach.exercise(&exercise.id, &caller.player, caller.language).await?,
        caller.language,
    )))
}

/// Either `cells` or `candidates`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Answer, example = json!({"candidates": [{"cell": 40, "digit": 5}]}))]
pub(super) struct Marked {
    /// The cells of the pattern.
    cells: Option<CellSet>,
    /// Some or all of the candidates that it removes, or the digit that it places. At most 81.
    candidates: Option<Vec<Candidate>>,
}

impl TryFrom<Marked> for Answer {
    type Error = Error;

    fn try_from(marked: Marked) -> Result<Self> {
        match (marked.cells, marked.candidates) {
            (Some(cells), None) if !cells.is_empty() => Ok(Self::Cells(cells)),
            (None, Some(mut candidates)) if (1..=MOST_CANDIDATES).contains(&candidates.len()) => {
                candidates.sort();
                candidates.dedup();
                Ok(Self::Candidates(candidates))
            }
            _ => Err(Error::bad_request("give either `cells` or `candidates`, with 1 to 81 of them")),
        }
    }
}

/// The `verdict` is `near` for part of a right answer, or for one that is true for another reason.
#[derive(Serialize, ToSchema)]
pub(super) struct Judged {
    #[schema(inline)]
    verdict: Verdict,
    /// Why, in words.
    text: String,
    /// The marked cells that are to blame.
    cells: CellSet,
    exercise: ExerciseView,
}

/// Answer an exercise
///
/// Any true instance of the technique is right. Only the first answer counts for the coach, and the same one twice in a
/// row is one miss, so it is safe to send again.
#[utoipa::path(post, path = "/exercises/{id}/answer", tag = "Learning", params(ExercisePath, Worded), request_body = Marked,
    responses((status = 200, description = "The verdict", body = Judged)))]
pub(super) async fn answer_exercise(
    State(coach): Uses<Coach>,
    caller: Caller,
    Path(exercise): Path<ExercisePath>,
    Json(marked): Json<Marked>,
) -> Result<Json<Judged>> {
    let (judgement, shown) =
        coach.answer(&exercise.id, &caller.player, marked.try_into()?, caller.language).await?;
    Ok(Json(Judged {
        verdict: judgement.verdict,
        text: judgement.text,
        cells: judgement.cells,
        exercise: ExerciseView::new(shown, caller.language),
    }))
}

/// Ask for an exercise's answer
///
/// An open one then counts as missed.
#[utoipa::path(post, path = "/exercises/{id}/reveal", tag = "Learning", params(ExercisePath, Worded),
    responses((status = 200, description = "The exercise, with its step", body = ExerciseView)))]
pub(super) async fn reveal_exercise(
    State(coach): Uses<Coach>,
    caller: Caller,
    Path(exercise): Path<ExercisePath>,
    _: Json<NoFields>,
) -> Result<Json<ExerciseView>> {
    Ok(Json(ExerciseView::new(
        coach.reveal(&exercise.id, &caller.player, caller.language).await?,
        caller.language,
    )))
}
