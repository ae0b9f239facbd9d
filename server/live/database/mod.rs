//! What a host does with a whole database: opening and upgrading it, checking it, copying it, and seeing to its players.

mod backups;
mod check;
mod roster;
mod upgrade;

use std::path::Path;

pub use self::backups::Backups;
pub use self::check::{Checked, check};
pub use self::roster::Roster;
use crate::store::{self, Store};
pub use crate::store::{Location, OpenError};

/// A database in this release's format, which only this process writes to if it is a file.
pub struct Database {
    pub(super) store: Store,
}

impl Database {
    /// Makes or upgrades it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let store = Store::open(location).await?;
        upgrade::backfill(&store).await?;
        Ok(Self { store })
    }

    /// How many rows there are to copy.
    pub async fn rows(&self) -> Result<u64, OpenError> {
        self.store.rows().await
    }

    /// Copies and checks everything, telling `copied` of the rows as they go.
    pub async fn copy_into(&self, target: &Self, copied: impl FnMut(u64)) -> Result<(), OpenError> {
        self.store.copy_into(&target.store, copied).await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// Writes a consistent copy of a SQLite file, which a server may be using, to a new file.
pub async fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    store::backup(path, copy).await
}
