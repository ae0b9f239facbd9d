//! Every way in which a request can fail. Each message tells the caller what to change.

use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;
use ninefold_core::{
    CellSet, CommandId, DrillError, Message, OffBoard, OutOfBudget, PuzzleError, ReadError, RecipeError,
    Unsolved,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A variant's lone `&'static str` is the id of its message, and a `what` is a case in that message.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    /// A program's mistake, in English.
    BadRequest(String),
    /// Something that a person typed.
    BadInput(Message),
    Unauthorized(&'static str),
    Forbidden(&'static str),
    NotFound(&'static str),
    MethodNotAllowed,
    StaleVersion {
        expected: u64,
        actual: u32,
    },
    IdReused(CommandId),
    /// The id that was chosen for a game or a race.
    IdTaken(&'static str),
    WouldMerge,
    WrongStage(&'static str),
    /// With the name of the kind.
    OtherRules(String),
    Full {
        most: usize,
        what: &'static str,
    },
    OverBudget {
        most: ByteSize,
        what: &'static str,
    },
    TooLarge(usize),
    Unreadable(Message),
    NoSolution {
        conflicts: CellSet,
    },
    ManySolutions,
    ManyPuzzles(usize),
    RuleInWords(Message),
    TooHard(&'static str),
    RateLimited {
        limit: Message,
        retry_after: Duration,
    },
    Busy,
    /// Inside a job: what it was decided on no longer holds.
    Beaten,
    Newer,
    Database(Arc<sqlx::Error>),
    DamagedGame(String),
    Damaged(String),
    Internal,
    InBatch {
        index: usize,
        cause: Box<Error>,
    },
}

impl Error {
    pub const NO_GAME: Self = Self::NotFound("no-game");
    pub const NO_RACE: Self = Self::NotFound("no-race");
    pub const REMOVED: Self = Self::Forbidden("removed-from-race");
    pub const NO_EXERCISE: Self = Self::NotFound("no-exercise");
    pub const NO_INVITE: Self = Self::NotFound("no-invite");
    pub const NOT_ADMITTED: Self = Self::Forbidden("not-admitted");
    pub const NO_PAIRING: Self = Self::NotFound("no-pairing");
    pub const BAD_TOKEN: Self = Self::Unauthorized("bad-token");
    pub const READ_ONLY: Self = Self::Forbidden("read-only-key");

    /// With less than the full effort, it only says to try again with that.
    pub const TOO_HARD: Self = Self::TooHard("too-hard");

    /// Its words are in `core/languages/en/errors.ftl`.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::BadRequest(detail) => Message::new("bad-request").text("detail", detail),
            Self::BadInput(message) | Self::Unreadable(message) | Self::RuleInWords(message) => message,
            Self::Unauthorized(reason)
            | Self::Forbidden(reason)
            | Self::NotFound(reason)
            | Self::IdTaken(reason)
            | Self::WrongStage(reason)
            | Self::TooHard(reason) => Message::new(reason),
            Self::MethodNotAllowed => Message::new("no-method"),
            Self::StaleVersion { expected, actual } => {
                Message::new("stale-version").text("actual", actual).text("expected", expected)
            }
            Self::IdReused(id) => Message::new("command-id-reused").text("id", format!("{:?}", id.as_ref())),

            Self::WouldMerge => Message::new("would-merge"),
            Self::OtherRules(kind) => Message::new("other-rules").text("kind", kind),
            Self::Full { most, what } => Message::new("full").number("most", most).text("what", what),
            Self::OverBudget { most, what } => {
                Message::new("over-budget").text("most", most).text("what", what)
            }
            Self::TooLarge(bytes) => Message::new("too-large").number("kib", bytes / 1024),
            Self::NoSolution { conflicts: CellSet::EMPTY } => Message::new("no-solution"),
            Self::NoSolution { conflicts } => Message::new("givens-clash").cells("cells", conflicts),
            Self::ManySolutions => Message::new("many-solutions"),
            Self::ManyPuzzles(count) => Message::new("many-puzzles").number("count", count),
            Self::RateLimited { limit, .. } => Message::new("rate-limited").message("limit", limit),
            Self::Busy => Message::new("busy"),
            Self::Beaten => Message::new("beaten"),
            Self::Newer => Message::new("newer-database"),
            Self::Database(_) => Message::new("database-failed"),
            Self::DamagedGame(cause) => Message::new("damaged-game").text("cause", cause),
            Self::Damaged(cause) => Message::new("damaged").text("cause", cause),
            Self::Internal => Message::new("internal"),
            Self::InBatch { index, cause } => {
                Message::new("in-batch").number("index", index).message("cause", cause.message())
            }
        }
    }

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
            _ => Self::TOO_HARD,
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
        Self::Unreadable(cause.message())
    }
}

impl From<OutOfBudget> for Error {
    fn from(_: OutOfBudget) -> Self {
        Self::TOO_HARD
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
