//! Connecting to PostgreSQL, and the notifications by which its servers nudge each other.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::any::AnyPoolOptions;
use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use url::Url;

use super::db::{connect_once, within};
use super::migrations::{POSTGRES as MIGRATIONS, check_migrations};
use super::{Db, Notice, OpenError, Pool};
use crate::secret::Id;

const CHANNEL: &str = "ninefold";
const READERS: u32 = 8;
/// A notification has to fit 8,000 bytes, and a notice that goes with a write names one id of at most 64.
const NOTICES_AT_ONCE: usize = 90;
/// How long a server that has just been stopped may take to be gone, in steps of the delay to reconnect.
const STEPS_TO_LEAVE: u32 = 12;
/// How long any wait for the database may take.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long the listener may be quiet before it is tested, and how long the test of any connection may take.
const TEST: Duration = Duration::from_secs(3);
/// A connection that answered this lately is used without a test.
const FRESH: Duration = Duration::from_millis(100);
const RECONNECT_DELAY: Duration = Duration::from_millis(250);

/// The timeouts end a statement that nobody waits for any more, and free the locks of a server that vanished
/// in mid-transaction.
const SETUP: &str = "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '5s'; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Both end on the database's format. The second takes the lock by which jobs run one at a time.
pub(super) const BEGIN: &str =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT MAX(version) FROM _sqlx_migrations; SAVEPOINT part";
pub(super) const BEGIN_ALONE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT 1 FROM pg_advisory_xact_lock(963013732); \
    SELECT MAX(version) FROM _sqlx_migrations; SAVEPOINT part";

/// A server is known by the connection on which it listens. What another role's connections do is hidden, so any of
/// those that has no program's name counts too.
const OTHER_SERVERS: &str = r#"
    SELECT 'process ' || pid || COALESCE(' from ' || host(client_addr), '') FROM pg_stat_activity
    WHERE datname = current_database() AND usename IS NOT NULL AND (query IN ('LISTEN "ninefold"', 'SELECT 1')
          OR query = '<insufficient privilege>' AND application_name = '')"#;

/// The pools to read and to write with.
pub(super) async fn connect(url: &Url) -> Result<(Pool, Pool, Peers), OpenError> {
    let (mut connection, state) = inspect(url).await?;
    if state == Schema::Behind {
        wait_for_older_servers(&mut connection).await?;
    }
    MIGRATIONS.run(&mut connection).await?;
    connection.close().await?;
    let (writes, peers) = connect_to_write(url)?;
    Ok((pool(url, READERS)?, writes, peers))
}

pub(super) fn connect_to_write(url: &Url) -> Result<(Pool, Peers), OpenError> {
    Ok((pool(url, 1)?, Peers { url: url.clone(), server: Id::random(), era: Arc::default() }))
}

pub(super) async fn connect_to_read(url: &Url) -> Result<Pool, OpenError> {
    let (connection, state) = inspect(url).await?;
    connection.close().await?;
    if state == Schema::Empty { Err(OpenError::Missing) } else { Ok(pool(url, 1)?) }
}

#[derive(PartialEq)]
enum Schema {
    Empty,
    Behind,
    Current,
}

/// On a connection of its own, since a pool would retry in silence and then report only that it timed out.
async fn inspect(url: &Url) -> Result<(AnyConnection, Schema), OpenError> {
    let mut connection = within(PATIENCE, connect_once(url.as_str())).await?;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()")
            .fetch_all(&mut connection)
            .await?;
    let state = if tables.iter().any(|table| table == "_sqlx_migrations") {
        if check_migrations(&mut connection, &MIGRATIONS).await? { Schema::Behind } else { Schema::Current }
    } else if tables.is_empty() {
        Schema::Empty
    } else {
        return Err(OpenError::Foreign);
    };
    Ok((connection, state))
}

/// A new format is written only when no server is left that could not read it.
async fn wait_for_older_servers(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let mut steps = 0;
    loop {
        let others: Vec<String> = sqlx::query_scalar(OTHER_SERVERS).fetch_all(&mut *connection).await?;
        // Those of this release, which have just migrated it, are no obstacle.
        if others.is_empty() || !check_migrations(connection, &MIGRATIONS).await? {
            return Ok(());
        }
        if steps == STEPS_TO_LEAVE {
            return Err(OpenError::OlderServer(others.join(", ")));
        }
        steps += 1;
        sleep(RECONNECT_DELAY).await;
    }
}

/// The pool's own tests would wait for ever on a connection that has fallen silent, and never replace it.
fn pool(url: &Url, size: u32) -> sqlx::Result<Pool> {
    let options = AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE)
        .after_connect(|connection, _| {
            Box::pin(async move { sqlx::raw_sql(SETUP).execute(connection).await.map(drop) })
        })
        .test_before_acquire(false)
        .before_acquire(|connection, use_of| {
            Box::pin(async move {
                if use_of.idle_for > FRESH {
                    within(TEST, connection.ping()).await?;
                }
                Ok(true)
            })
        })
        .after_release(|connection, _| {
            Box::pin(async { within(TEST, connection.ping()).await.map(|()| true) })
        });
    Ok(Pool { inner: options.connect_lazy(url.as_str())?, patience: Some(PATIENCE) })
}

/// This server's place among those that share the database.
#[derive(Clone)]
pub(super) struct Peers {
    url: Url,
    server: Id,
    /// Counts the commits whose outcome it never learnt.
    era: Arc<AtomicU64>,
}

#[derive(Serialize, Deserialize)]
struct Notification<N> {
    from: Id,
    era: u64,
    notices: N,
}

impl Peers {
    /// A commit that failed here may yet go through there. Its notice is then news to this server too.
    pub(super) fn lose_track(&self) {
        self.era.fetch_add(1, Ordering::SeqCst);
    }

    pub(super) async fn notify(&self, db: &mut Db, notices: &[Notice]) -> sqlx::Result<()> {
        let era = self.era.load(Ordering::SeqCst);
        for notices in notices.chunks(NOTICES_AT_ONCE) {
            let payload = serde_json::to_string(&Notification { from: self.server.clone(), era, notices })
                .map_err(|error| sqlx::Error::Encode(error.into()))?;
            sqlx::query("SELECT 1 FROM pg_notify($1, $2)")
                .bind(CHANNEL)
                .bind(payload)
                .execute(&mut *db)
                .await?;
        }
        Ok(())
    }

    /// Passes on the other servers' notices, with the server that each is from, for as long as anyone receives them.
    pub(super) async fn listen(self, notices: mpsc::UnboundedSender<(Id, Notice)>) {
        while !notices.is_closed() {
            if let Err(cause) = self.listen_until_cut_off(&notices).await {
                tracing::warn!(%cause, "not listening to the other servers; trying again");
            }
            let _ = notices.send((self.server.clone(), Notice::Missed));
            sleep(RECONNECT_DELAY).await;
        }
    }

    async fn listen_until_cut_off(&self, notices: &mpsc::UnboundedSender<(Id, Notice)>) -> sqlx::Result<()> {
        let mut listener = within(PATIENCE, PgListener::connect(self.url.as_str())).await?;
        listener.eager_reconnect(false);
        within(PATIENCE, listener.listen(CHANNEL)).await?;
        let _ = notices.send((self.server.clone(), Notice::Missed));
        loop {
            let Ok(received) = timeout(TEST, listener.try_recv()).await else {
                within(TEST, listener.execute("SELECT 1")).await?;
                continue;
            };
            let Some(notification) = received? else { return Ok(()) };
            // What cannot be read is from a newer release, in the middle of an upgrade.
            let Ok(message) = serde_json::from_str::<Notification<Vec<Notice>>>(notification.payload())
            else {
                let _ = notices.send((self.server.clone(), Notice::Missed));
                continue;
            };
            let was_lost_track_of = message.era < self.era.load(Ordering::SeqCst);
            for notice in message.notices {
                if message.from != self.server
                    || was_lost_track_of && !matches!(notice, Notice::Presence { .. })
                {
                    let _ = notices.send((message.from.clone(), notice));
                }
            }
        }
    }
}
