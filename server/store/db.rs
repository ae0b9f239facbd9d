//! A connection, with a limit on every wait. sqlx has none, so a network that fell silent would hold a game, or the
//! writer, for ever.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Either, Execute, Executor, SqlStr};

use crate::error::Result;

#[derive(Clone)]
pub struct Pool {
    pub(super) inner: AnyPool,
    /// None on SQLite, which has no network.
    pub(super) patience: Option<Duration>,
}

/// Runs statements, and gives up on one that gets no answer.
#[derive(Debug)]
pub struct Db {
    pub(super) connection: PoolConnection<Any>,
    pub(super) patience: Option<Duration>,
}

impl Pool {
    pub async fn take(&self) -> Result<Db> {
        Ok(self.acquire().await?)
    }

    pub async fn close(&self) {
        self.inner.close().await;
    }

    pub(super) async fn acquire(&self) -> sqlx::Result<Db> {
        Ok(Db { connection: self.inner.acquire().await?, patience: self.patience })
    }
}

impl Db {
    pub(super) fn is_sqlite(&self) -> bool {
        self.connection.backend_name() == "SQLite"
    }

    /// Runs statements that have no parameters, and returns the rows of them all.
    pub(super) async fn run(&mut self, sql: &'static str) -> sqlx::Result<Vec<AnyRow>> {
        sqlx::raw_sql(sql).fetch_all(self).await
    }
}

pub(super) async fn within<T>(
    patience: impl Into<Option<Duration>>,
    wait: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let Some(patience) = patience.into() else { return wait.await };
    tokio::time::timeout(patience, wait).await.unwrap_or_else(|_| {
        let silence = format!("no answer in {} seconds", patience.as_secs());
        Err(std::io::Error::new(std::io::ErrorKind::TimedOut, silence).into())
    })
}

type Answers<'e> = BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>;

impl<'c> Executor<'c> for &'c mut Db {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> Answers<'e>
    where
        'c: 'e,
    {
        let (patience, answers) = (self.patience, self.connection.fetch_many(query));
        if patience.is_none() {
            return answers;
        }
        stream::try_unfold(answers, move |mut answers| async move {
            Ok(within(patience, answers.try_next()).await?.map(|answer| (answer, answers)))
        })
        .boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        within(self.patience, self.connection.fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        within(self.patience, self.connection.prepare_with(sql, parameters)).boxed()
    }
}

pub(super) async fn connect_once(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await
}
