//! What a job writes with.

use std::ops::{Deref, DerefMut};

use super::{Db, Notice};

/// A connection in the writer's transaction.
pub struct Tx {
    pub(super) db: Db,
    pub(super) notices: Vec<Notice>,
    pub(super) entries: usize,
    /// Something has been done since the savepoint.
    pub(super) is_dirty: bool,
}

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.db
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.db
    }
}

impl Tx {
    /// Has this server and the others hear of a change, once it is committed.
    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub(super) fn db(&mut self) -> &mut Db {
        &mut self.db
    }
}
