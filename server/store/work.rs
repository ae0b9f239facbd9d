//! What waits for the writer: a game's next entries, or a job.

use std::any::Any;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::Tx;
use crate::error::Result;
use crate::model::Entry;
use crate::secret::Id;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Something else came first: another server's entry, the game's deletion, its race's end. Nothing was stored.
    Beaten,
}

/// One game's next entries, which go in whole or not at all.
pub(super) struct Append {
    pub key: i64,
    pub game: Id,
    pub entries: Arc<[Entry]>,
}

pub(super) type Written = Result<Box<dyn Any + Send>>;
pub(super) type Job = Box<dyn for<'t> FnOnce(&'t mut Tx) -> LocalBoxFuture<'t, Written> + Send>;

pub(super) enum Work {
    Append(Append),
    /// With the key of the game whose log it adds to, if any.
    Job(Option<i64>, Job),
}

pub(super) fn erased<T: Send + 'static>(job: impl AsyncFnOnce(&mut Tx) -> Result<T> + Send + 'static) -> Job {
    Box::new(|tx| async move { Ok(Box::new(job(tx).await?) as Box<dyn Any + Send>) }.boxed_local())
}
