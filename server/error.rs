//! Every way in which a request can fail. Each message tells the caller what to change.

use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;
use ninefold_core::{
    CellSet, CommandId, DrillError, OffBoard, OutOfBudget, PuzzleError, ReadError, RecipeError, Unsolved,
};

use crate::model::Kind;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    Unauthorized(&'static str),
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("{0}")]
    NotFound(&'static str),
    #[error("this route does not take that method: see the Allow header")]
    MethodNotAllowed,
    #[error(
        "the game is at version {actual}, not {expected}: read it again, or leave out `expected_version`"
    )]
    StaleVersion { expected: u64, actual: u32 },
    #[error("the id {:?} was spent on a different command: give each command an id of its own", .0.as_ref())]
    IdReused(CommandId),
    #[error("another game has this `id`: give each game a random one of its own")]
    GameIdReused,
    #[error(
        "this device already has games: send `merge: true` to bring them along for good, \
         or `merge: false` to leave them behind"
    )]
    WouldMerge,
    #[error("{0}")]
    WrongStage(&'static str),
    #[error("this is of a {0}: add `?rules=any` if your program can play other rules than classic 9×9")]
    OtherRules(Kind),
    #[error("the limit is {most} {what}")]
    Full { most: usize, what: &'static str },
    #[error("the limit is {most} {what}")]
    OverBudget { most: ByteSize, what: &'static str },
    #[error("the body is larger than the limit of {} KiB", .0 / 1024)]
    TooLarge(usize),
    #[error("{0}")]
    Unreadable(String),
    #[error("this puzzle has no solution{}", clash(*.conflicts))]
    NoSolution { conflicts: CellSet },
    #[error(
        "this puzzle has more than one solution: add a given, or start a game of it with `allow_ambiguous`"
    )]
    ManySolutions,
    #[error("there are {0} puzzles here: send one (/puzzles/parse lists them)")]
    ManyPuzzles(usize),
    #[error("{0}")]
    RuleInWords(String),
    #[error("{0}")]
    TooHard(String),
    #[error("the limit is {limit}: wait, then try again")]
    RateLimited { limit: String, retry_after: Duration },
    #[error("the server is too busy: try again")]
    Busy,
    /// Inside a job: what it was decided on no longer holds.
    #[error("something else came first: try again")]
    Beaten,
    #[error(
        "a newer release of Ninefold has upgraded the database, and this server is older: try again, to reach another"
    )]
    Newer,
    #[error("the database could not do this: try again, with the same `id` if it is a command")]
    Database(Arc<sqlx::Error>),
    #[error("this game cannot be opened: {0}. Its host can restore it from a backup")]
    DamagedGame(String),
    #[error(
        "something that this needs is damaged in the database ({0}). Its host can find it with `ninefold check`"
    )]
    Damaged(String),
    #[error("the server has a fault, which is in its log")]
    Internal,
    #[error("command {index}: {cause}")]
    InBatch { index: usize, cause: Box<Error> },
}

fn clash(conflicts: CellSet) -> String {
    let cells: Vec<String> = conflicts.iter().map(|cell| cell.to_string()).collect();
    if cells.is_empty() { String::new() } else { format!(": the givens clash in {}", cells.join(", ")) }
}

impl Error {
    pub const NO_GAME: Self = Self::NotFound("you have no game with this id");
    pub const NO_RACE: Self = Self::NotFound("you are in no race with this id");
    pub const NO_EXERCISE: Self =
        Self::NotFound("you have no exercise with this id: only the latest 50 are kept");
    pub const NO_INVITE: Self =
        Self::NotFound("this invite is wrong or has been revoked: ask for a new link");
    pub const NOT_ADMITTED: Self = Self::Forbidden(
        "this server lets in only those who are invited, and this invite is wrong or lets nobody new in any more: \
         ask for a new link",
    );
    pub const NO_PAIRING: Self = Self::NotFound("this code is wrong, used or expired: make a new one");
    pub const BAD_TOKEN: Self = Self::Unauthorized("this token is wrong or has been revoked");
    pub const READ_ONLY: Self =
        Self::Forbidden("this key is read-only: it changes nothing, signs nothing in, and is shown no codes");

    pub fn bad_request(detail: impl ToString) -> Self {
        Self::BadRequest(detail.to_string())
    }

    /// For an error in reading a game or its puzzle.
    pub fn in_game(self) -> Self {
        match self {
            Self::Damaged(cause) => Self::DamagedGame(format!("its row is damaged ({cause})")),
            other => other,
        }
    }

    pub fn at_index(self, index: usize) -> Self {
        Self::InBatch { index, cause: Box::new(self) }
    }

    /// The error of the command itself, for a command that was sent alone.
    pub fn unbatched(self) -> Self {
        match self {
            Self::InBatch { cause, .. } => *cause,
            other => other,
        }
    }

    pub fn unsolvable(cause: Unsolved, conflicts: CellSet) -> Self {
        match cause {
            Unsolved::NoPuzzle(PuzzleError::NoSolution) => Self::NoSolution { conflicts },
            Unsolved::NoPuzzle(PuzzleError::ManySolutions) => Self::ManySolutions,
            cause => Self::TooHard(cause.to_string()),
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        // SQLITE_CORRUPT in any of its variants, and PostgreSQL's two codes for the same.
        let is_corrupt = |code: &str| matches!(code, "11" | "267" | "523" | "779" | "XX001" | "XX002");
        match &cause {
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Damaged(cause.to_string()),
            sqlx::Error::Database(error) if error.code().is_some_and(|code| is_corrupt(&code)) => {
                Self::Damaged(error.message().to_owned())
            }
            _ => Self::Database(Arc::new(cause)),
        }
    }
}

impl From<ReadError> for Error {
    fn from(cause: ReadError) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl From<OutOfBudget> for Error {
    fn from(cause: OutOfBudget) -> Self {
        Self::TooHard(cause.to_string())
    }
}

impl From<OffBoard> for Error {
    fn from(cause: OffBoard) -> Self {
        Self::bad_request(cause)
    }
}

impl From<RecipeError> for Error {
    fn from(cause: RecipeError) -> Self {
        Self::bad_request(cause)
    }
}

impl From<DrillError> for Error {
    fn from(cause: DrillError) -> Self {
        Self::bad_request(cause)
    }
}

/// Logs the failure of work that nobody waits for, or that a later run makes good.
pub fn log_failure<T>(what: &str, result: Result<T>) {
    match result {
        Ok(_) => {}
        Err(Error::Database(cause)) => tracing::warn!(%cause, "could not {what}"),
        Err(cause) => tracing::warn!(%cause, "could not {what}"),
    }
}
