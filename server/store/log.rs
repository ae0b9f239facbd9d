//! A game's log, which is the truth about it. Each entry has a checksum.

use futures_util::StreamExt;
use ninefold_core::{CommandId, Seat};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::Db;
use super::column::placeholders;
use crate::error::{Error, Result};
use crate::model::{Entry, LoggedEntry, Name};
use crate::time::Time;

/// How many entries are read at a time, so that nobody waits long for a reader or a core.
pub const SLICE: usize = 256;

/// The most entries in one statement.
pub(super) const MOST_AT_ONCE: usize = 1024;

/// An entry with its game's key.
pub(super) type NewRow<'e> = (i64, &'e Entry);

/// A row of the log as it was found.
pub struct Stored {
    /// The game's key, then its number, version, seat and time.
    numbers: [i64; 5],
    id: Option<String>,
    command: String,
    effect: Option<String>,
    checksum: i64,
}

fn checksum(numbers: [i64; 5], texts: [Option<&str>; 3]) -> i64 {
    let mut crc = crc32fast::Hasher::new();
    let lengths = texts.map(|text| text.map_or(-1, |text| text.len() as i64));
    numbers.iter().chain(&lengths).for_each(|number| crc.update(&number.to_le_bytes()));
    texts.iter().flatten().for_each(|text| crc.update(text.as_bytes()));
    crc.finalize().into()
}

fn damaged(number: i64, cause: impl std::fmt::Display) -> Error {
    Error::DamagedGame(format!("entry {number} of its log is damaged ({cause})"))
}

impl Stored {
    /// From a row that begins with the entry's columns. They are taken by position, since a long log has many rows.
    pub(super) fn read(game: i64, row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            numbers: [game, row.try_get(0)?, row.try_get(1)?, row.try_get(2)?, row.try_get(3)?],
            id: row.try_get(4)?,
            command: row.try_get(5)?,
            effect: row.try_get(6)?,
            checksum: row.try_get(7)?,
        })
    }

    /// The checksum that it should have.
    pub fn seal(&self) -> i64 {
        checksum(self.numbers, [self.id.as_deref(), Some(&self.command), self.effect.as_deref()])
    }

    /// An entry that is as it was written, and still cannot be read, is from a newer release.
    pub fn open(self) -> Result<Entry> {
        if self.checksum != self.seal() {
            return Err(damaged(self.numbers[1], "it does not match its checksum"));
        }
        self.open_unchecked().map_err(|_| Error::Newer)
    }

    pub fn open_unchecked(self) -> Result<Entry> {
        let [_, number, version, seat, at] = self.numbers;
        let entry = || -> Result<Entry, sqlx::error::BoxDynError> {
            Ok(Entry {
                number: number.try_into()?,
                version: version.try_into()?,
                seat: Seat(seat.try_into()?),
                id: self.id.map(CommandId::try_from).transpose()?,
                command: self.command,
                at: Time(at),
                effect: self.effect.as_deref().map(serde_json::from_str).transpose()?,
                effect_json: self.effect,
            })
        };
        entry().map_err(|cause| damaged(number, cause))
    }
}

/// The entries that follow the one numbered `after`, in order. Fewer than [`SLICE`] are the last.
pub async fn slice(db: &mut Db, game: i64, after: u32) -> Result<Vec<Stored>> {
    let sql = "SELECT number, version, seat, at, id, command, effect, checksum FROM entries
               WHERE game = $1 AND number > $2 ORDER BY number LIMIT $3";
    let mut rows = sqlx::query(sql).bind(game).bind(i64::from(after)).bind(SLICE as i64).fetch(db);
    let mut found = Vec::new();
    while let Some(row) = rows.next().await {
        found.push(row.and_then(|row| Stored::read(game, &row)).map_err(|cause| match cause.into() {
            Error::Damaged(cause) => damaged(i64::from(after) + found.len() as i64 + 1, cause),
            cause => cause,
        })?);
    }
    Ok(found)
}

/// The applied entries that follow a version.
pub async fn page(db: &mut Db, game: i64, after_version: u32, limit: u32) -> Result<Vec<LoggedEntry>> {
    // An entry's number is never below its version, which lets the index find the place.
    let sql =
        "SELECT e.number, e.version, e.seat, e.at, e.id, e.command, e.effect, e.checksum, m.player, p.name
               FROM entries e
               LEFT JOIN members m ON m.game = e.game AND m.seat = e.seat
               LEFT JOIN players p ON p.id = m.player
               WHERE e.game = $1 AND e.number > $2 AND e.version > $2 AND e.effect IS NOT NULL
               ORDER BY e.number LIMIT $3";
    let mut rows =
        sqlx::query(sql).bind(game).bind(i64::from(after_version)).bind(i64::from(limit)).fetch(db);
    let mut found = Vec::new();
    while let Some(row) = rows.next().await.transpose()? {
        let name = row.try_get::<Option<&str>, _>("name")?.map(Name::visible_part);
        found.push(LoggedEntry {
            entry: Stored::read(game, &row)?.open()?,
            player: row.try_get("player")?,
            name,
        });
        tokio::task::coop::consume_budget().await;
    }
    Ok(found)
}

/// Inserts entries in one statement. Returns what the statement's `ending` asks for.
///
/// The rows are made up to one of a few counts with empty ones, so that every such statement stays prepared.
pub(super) async fn insert(db: &mut Db, rows: &[NewRow<'_>], ending: &str) -> sqlx::Result<Vec<i64>> {
    let count = rows.len().next_multiple_of(rows.len().next_power_of_two().div_ceil(4));
    let values = placeholders(db, count, 9);
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO entries (game, number, version, seat, at, id, command, effect, checksum)
         SELECT * FROM (VALUES {values}) AS new WHERE column1 IS NOT NULL{ending}"
    )));
    for &(key, entry) in rows {
        let numbers = [key, entry.number.into(), entry.version.into(), entry.seat.0.into(), entry.at.0];
        let texts =
            [entry.id.as_ref().map(AsRef::as_ref), Some(&*entry.command), entry.effect_json.as_deref()];
        query = numbers.into_iter().fold(query, |query, number| query.bind(number));
        query = texts.into_iter().fold(query, |query, text| query.bind(text)).bind(checksum(numbers, texts));
    }
    for _ in rows.len()..count {
        query = (0..5).fold(query, |query, _| query.bind(None::<i64>));
        query = (0..3).fold(query, |query, _| query.bind(None::<&str>)).bind(None::<i64>);
    }
    query.fetch_all(db).await?.iter().map(|row| row.try_get(0)).collect()
}
