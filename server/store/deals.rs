//! The columns that hold a puzzle, with their checksum. Games, races and daily puzzles all have them.

use sqlx::Row;
use sqlx::any::{AnyArguments, AnyRow};

use super::Db;
use super::column::Columns;
use crate::error::{Error, Result};
use crate::model::{Deal, Kind, RulesText};

type Query = sqlx::query::Query<'static, sqlx::Any, AnyArguments>;

pub(super) fn checksum(deal: &Deal) -> i64 {
    let solution = deal.solution.map(|solution| solution.to_string()).unwrap_or_default();
    let tenths = deal.rating.map(|rating| rating.tenths().to_string()).unwrap_or_default();
    let rules = match (deal.kind, deal.rules_checksum) {
        (Kind::CLASSIC, None) => String::new(),
        (Kind { variant, size }, rules) => format!(" {variant} {} {}", u8::from(size), rules.unwrap_or(0)),
    };
    crc32fast::hash(format!("{} {solution} {tenths}{rules}", deal.givens).as_bytes()).into()
}

/// Starts a statement whose first four parameters are the givens, the solution, the rating and the checksum.
pub(super) fn query(deal: &Deal, sql: &'static str) -> Query {
    sqlx::query(sql)
        .bind(deal.givens.to_string())
        .bind(deal.solution.map(|solution| solution.to_string()))
        .bind(deal.rating.map(|rating| i64::from(rating.tenths())))
        .bind(checksum(deal))
}

/// The same, and then the variant, the size and the checksum of the rules.
pub(super) fn query_with_kind(deal: &Deal, sql: &'static str) -> Query {
    query(deal, sql)
        .bind(deal.kind.variant.as_str())
        .bind(i64::from(u8::from(deal.kind.size)))
        .bind(deal.rules_checksum.map(i64::from))
}

pub(super) fn read_unchecked(row: &AnyRow) -> sqlx::Result<Deal> {
    // The classic daily puzzles have no such columns.
    let (kind, rules_checksum) = match row.try_column("variant") {
        Ok(_) => (row.kind()?, row.number_or_null("rules_checksum")?),
        Err(_) => (Kind::CLASSIC, None),
    };
    Ok(Deal {
        givens: row.parsed("givens")?,
        solution: row.parsed_or_null("solution")?,
        rating: row.rating()?,
        kind,
        rules_checksum,
    })
}

/// A deal's rules, from a query that gives `rules`. If it finds no row, the deal is `gone`.
pub(super) async fn rules(db: &mut Db, deal: &Deal, query: Query, gone: Error) -> Result<RulesText> {
    if deal.rules_checksum.is_none() {
        return Ok(RulesText::default());
    }
    let row = query.fetch_optional(db).await.map_err(damaged_or_failed)?.ok_or(gone)?;
    let text = RulesText(row.try_get::<Option<&str>, _>("rules").map_err(damaged_or_failed)?.map(Into::into));
    if text.checksum() != deal.rules_checksum {
        return Err(Error::DamagedGame("its rules do not match their checksum".to_owned()));
    }
    Ok(text)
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
