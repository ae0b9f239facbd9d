//! The columns that hold a puzzle, with their checksum. Games, races and daily puzzles all have them.

use sqlx::Row;
use sqlx::any::{AnyArguments, AnyRow};

use super::column::Columns;
use crate::error::{Error, Result};
use crate::model::Deal;

pub(super) fn checksum(deal: &Deal) -> i64 {
    let solution = deal.solution.map(|solution| solution.to_string()).unwrap_or_default();
    let tenths = deal.rating.map(|rating| rating.tenths().to_string()).unwrap_or_default();
    crc32fast::hash(format!("{} {solution} {tenths}", deal.givens).as_bytes()).into()
}

/// Starts a statement whose first four parameters are the givens, the solution, the rating and the checksum.
pub(super) fn query(deal: &Deal, sql: &'static str) -> sqlx::query::Query<'static, sqlx::Any, AnyArguments> {
    sqlx::query(sql)
        .bind(deal.givens.to_string())
        .bind(deal.solution.map(|solution| solution.to_string()))
        .bind(deal.rating.map(|rating| i64::from(rating.tenths())))
        .bind(checksum(deal))
}

pub(super) fn read_unchecked(row: &AnyRow) -> sqlx::Result<Deal> {
    Ok(Deal {
        givens: row.parsed("givens")?,
        solution: row.parsed_or_null("solution")?,
        rating: row.rating()?,
    })
}

pub(super) fn read(row: &AnyRow) -> Result<Deal> {
    let deal = read_unchecked(row).map_err(damaged_or_failed)?;
    if row.try_get("checksum").ok() != Some(checksum(&deal)) {
        return Err(Error::DamagedGame("its puzzle does not match its checksum".to_owned()));
    }
    Ok(deal)
}

/// A value that cannot be read is damage. Any other error is the database's.
pub(super) fn damaged_or_failed(cause: sqlx::Error) -> Error {
    Error::from(cause).in_game()
}
