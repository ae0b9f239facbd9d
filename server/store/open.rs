//! Opening a database: to serve it, to change it beside its server, or only to read it.

use super::migrations::our_format;
use super::writer::Writer;
use super::{Location, OpenError, Pool, Store, backfill, beside, postgres, sqlite};

impl Store {
    /// Connects, making and migrating the database as needed, and starts its writer.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let (readers, writer, _lock) = match location {
            Location::Sqlite(path) => {
                let (readers, writes, lock) = sqlite::connect(path).await?;
                (readers, Writer::start(writes, None)?, Some(lock))
            }
            Location::Postgres(url) => {
                let (readers, writes, peers) = postgres::connect(url).await?;
                (readers, Writer::start(writes, Some(peers))?, None)
            }
        };
        let edits = beside::count_edits(&readers).await.ok();
        Ok(Self { readers, writer, edits, _lock })
    }

    /// Connects to a database that is in this release's format already. It makes and migrates nothing, and takes no lock.
    pub async fn open_beside(location: &Location) -> Result<Self, OpenError> {
        let readers = Pool::open(location).await?;
        let writer = match location {
            Location::Sqlite(path) => Writer::start(sqlite::connect_beside(path).await?, None)?,
            Location::Postgres(url) => {
                let (writes, peers) = postgres::connect_to_write(url)?;
                Writer::start(writes, Some(peers))?
            }
        };
        Ok(Self { readers, writer, edits: None, _lock: None })
    }
}

impl Pool {
    /// Connects only to read, and changes nothing, so a server may be using the database.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let pool = match location {
            Location::Sqlite(path) => sqlite::connect_to_read(path).await?,
            Location::Postgres(url) => postgres::connect_to_read(url).await?,
        };
        if pool.format().await? < our_format() || backfill::reached(&mut pool.take().await?).await?.is_some()
        {
            return Err(OpenError::Older);
        }
        Ok(pool)
    }
}
