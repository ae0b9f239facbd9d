//! Copying a SQLite database that a server may be using.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::{AnyConnection, Connection};
use tempfile::{NamedTempFile, TempPath};

use super::{OpenError, sqlite};

/// Writes a consistent copy of the database at `path` to the new file `copy`.
pub async fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    let taken = || io::Error::new(ErrorKind::AlreadyExists, "the copy exists already: name a new file");
    if copy.try_exists()? {
        return Err(taken().into());
    }
    let connection = sqlite::connect_to_existing(path).await?;
    // A copy that was cut short never has the name of a whole one, nor that of another which is being made.
    let copy = std::path::absolute(copy)?;
    let partial = tempfile::Builder::new()
        .prefix("ninefold-")
        .suffix(".partial")
        .make_in(copy.parent().unwrap_or(&copy), |path| File::create_new(path))?;
    fill(&partial, connection).await?;
    partial.persist_noclobber(&copy).map_err(|failure| match failure.error.kind() {
        ErrorKind::AlreadyExists => taken(),
        _ => failure.error,
    })?;
    sync_name(&copy);
    Ok(())
}

/// A whole copy that has no backup's name yet. Dropping it deletes it.
pub struct Partial(TempPath);

impl Partial {
    /// Copies the database that this process serves. What an earlier run left `at` that place is replaced.
    pub async fn of_served(database: &Path, at: &Path) -> Result<Self, OpenError> {
        let at = std::path::absolute(at)?;
        for left in [sqlite::with_suffix(&at, "-journal"), at.clone()] {
            fs::remove_file(left)
                .or_else(|cause| if cause.kind() == ErrorKind::NotFound { Ok(()) } else { Err(cause) })?;
        }
        let partial = NamedTempFile::from_parts(File::create_new(&at)?, TempPath::try_from_path(at)?);
        fill(&partial, sqlite::connect_again(database).await?).await?;
        Ok(Self(partial.into_temp_path()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// In the place of any file of that name.
    pub fn keep_as(self, name: &Path) -> io::Result<()> {
        self.0.persist(name)?;
        sync_name(name);
        Ok(())
    }
}

async fn fill(empty: &NamedTempFile, mut source: AnyConnection) -> Result<(), OpenError> {
    // As bytes, since a file's name need not be UTF-8.
    let name = empty.path().as_os_str().as_encoded_bytes();
    sqlx::query("VACUUM INTO CAST($1 AS TEXT)").bind(name).execute(&mut source).await?;
    source.close().await?;
    Ok(empty.as_file().sync_all()?)
}

/// A new name is safe only once its folder is synced, which not every system can do.
fn sync_name(file: &Path) {
    let _ = File::open(file.parent().unwrap_or(file)).and_then(|folder| folder.sync_all());
}
