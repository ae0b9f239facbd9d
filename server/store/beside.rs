//! Changing a database beside the server that may be running on it, and how that server comes to know.
//!
//! A change is one job, as the server's own are. The server then hears [`Notice::Missed`], and so reads again all
//! that it has in memory: on PostgreSQL by a notification, and on SQLite, which has none, by watching a count.

use std::time::Duration;

use tokio::sync::mpsc;

use super::{Notice, Pool, Store, Tx};
use crate::error::Result;
use crate::secret::Id;

const WATCH: Duration = Duration::from_millis(500);

impl Store {
    /// Passes on each change that is made beside this server, for as long as anyone receives them.
    pub(super) fn watch_edits(&self, notices: mpsc::UnboundedSender<(Id, Notice)>) {
        let (readers, mut known, outsider) = (self.readers.clone(), self.edits, Id::random());
        tokio::spawn(async move {
            while !notices.is_closed() {
                tokio::time::sleep(WATCH).await;
                if let Ok(edits) = count_edits(&readers).await
                    && known.replace(edits) != Some(edits)
                {
                    let _ = notices.send((outsider.clone(), Notice::Missed));
                }
            }
        });
    }
}

impl Tx {
    /// For a job that runs beside the server, and changes what that may have in memory.
    pub async fn tell_the_server(&mut self) -> Result<()> {
        self.tell(Notice::Missed);
        Ok(self.run("UPDATE counters SET host_edits = host_edits + 1").await.map(drop)?)
    }
}

pub(super) async fn count_edits(readers: &Pool) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT host_edits FROM counters").fetch_one(&mut readers.take().await?).await?)
}
