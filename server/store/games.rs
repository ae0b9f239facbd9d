//! A game's row, which fixes its puzzle.

use jiff::civil::Date;
use ninefold_core::{Game, Grid, Puzzle, Rating};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::column::Columns;
use super::{Notice, Role, Store, Transaction, members, players};
use crate::error::{Error, Result};
use crate::secret::Id;
use crate::time::Time;

/// What a game is played on. Givens with several solutions have neither a solution nor a rating.
#[derive(Clone, Copy)]
pub struct Deal {
    pub givens: Grid,
    pub solution: Option<Grid>,
    pub rating: Option<Rating>,
}

impl From<(Puzzle, Rating)> for Deal {
    fn from((puzzle, rating): (Puzzle, Rating)) -> Self {
        Self { givens: *puzzle.givens(), solution: Some(*puzzle.solution()), rating: Some(rating) }
    }
}

impl FromRow<'_, AnyRow> for Deal {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            givens: row.parsed("givens")?,
            solution: row.parsed_or_null("solution")?,
            rating: row.rating()?,
        })
    }
}

type Query<'q> = sqlx::query::Query<'q, sqlx::Any, sqlx::any::AnyArguments>;

impl Deal {
    /// Starts a statement whose first three parameters are the givens, the solution and the rating.
    pub(super) fn query(&self, sql: &'static str) -> Query<'static> {
        sqlx::query(sql)
            .bind(self.givens.to_string())
            .bind(self.solution.map(|solution| solution.to_string()))
            .bind(self.rating.map(|rating| i64::from(rating.tenths())))
    }
}

#[derive(Clone)]
pub struct GameRow {
    pub key: i64,
    pub id: Id,
    pub deal: Deal,
    pub started_at: Time,
    pub daily: Option<Date>,
    pub race: Option<Id>,
}

impl FromRow<'_, AnyRow> for GameRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            key: row.try_get("key")?,
            id: row.try_get("id")?,
            deal: Deal::from_row(row)?,
            started_at: row.try_get("started_at")?,
            daily: row.parsed_or_null("daily")?,
            race: row.try_get("race")?,
        })
    }
}

impl GameRow {
    /// The game before its first entry.
    pub fn start(&self) -> Game {
        let game = Game::new(self.deal.givens, self.deal.solution, self.started_at.millis());
        if self.race.is_some() { game.racing() } else { game }
    }
}

/// How a game begins, whatever its puzzle.
pub struct Opening {
    pub id: Id,
    pub started_at: Time,
}

/// Why a game is made, when it is not just for its own sake.
pub(super) enum Occasion<'a> {
    None,
    Daily(Date),
    Race(&'a Id),
}

/// Makes a game with its owner in the first seat, and returns its key.
pub(super) async fn insert(
    transaction: &mut Transaction,
    owner: &Id,
    deal: &Deal,
    Opening { id, started_at }: &Opening,
    occasion: Occasion<'_>,
) -> Result<i64> {
    let (daily, race) = match occasion {
        Occasion::None => (None, None),
        Occasion::Daily(date) => (Some(date.to_string()), None),
        Occasion::Race(id) => (None, Some(id)),
    };
    let key: i64 = deal
        .query(
            "INSERT INTO games (givens, solution, rating, id, started_at, daily, race, summary_values, summary_number)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $1, 0) ON CONFLICT (id) DO NOTHING RETURNING key",
        )
        .bind(id)
        .bind(*started_at)
        .bind(daily)
        .bind(race)
        .fetch_optional(&mut **transaction)
        .await?
        .ok_or(Error::GameIdReused)?
        .try_get(0)?;
    sqlx::query("INSERT INTO members (game, seat, player, role, since) VALUES ($1, 0, $2, $3, 0)")
        .bind(key)
        .bind(owner)
        .bind(Role::Owner.as_str())
        .execute(&mut **transaction)
        .await?;
    Ok(key)
}

impl Store {
    /// Makes a game, or else returns the one that the owner has under its id already.
    pub async fn create_game(&self, owner: &Id, deal: &Deal, opening: &Opening) -> Result<Option<GameRow>> {
        let mut transaction = self.writes.begin().await?;
        players::lock(&mut transaction, owner).await?;
        let sql = "SELECT g.* FROM games g JOIN members m ON m.game = g.key
                   WHERE g.id = $1 AND m.player = $2 AND m.role = 'owner'";
        let existing: Option<GameRow> =
            sqlx::query_as(sql).bind(&opening.id).bind(owner).fetch_optional(&mut *transaction).await?;
        if existing.is_none() {
            members::allow_another_game(&mut transaction, owner).await?;
            insert(&mut transaction, owner, deal, opening, Occasion::None).await?;
        }
        transaction.commit().await?;
        Ok(existing)
    }

    /// Makes a game older. A race's keeps its start.
    pub async fn backdate_game(&self, Opening { id, started_at }: &Opening) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        sqlx::query("UPDATE games SET started_at = $2 WHERE id = $1 AND started_at > $2 AND race IS NULL")
            .bind(id)
            .bind(*started_at)
            .execute(&mut *transaction)
            .await?;
        Ok(self.writes.commit(transaction, Notice::Game(id.clone())).await?)
    }

    pub async fn game(&self, id: &Id) -> Result<GameRow> {
        match sqlx::query_as("SELECT * FROM games WHERE id = $1").bind(id).fetch_optional(&self.reads).await {
            Err(sqlx::Error::ColumnDecode { index, .. }) => {
                Err(Error::DamagedGame(format!("its {index} is damaged")))
            }
            row => row?.ok_or(Error::NO_GAME),
        }
    }

    /// Deletes a game with its log, members and invites.
    pub async fn delete_game(&self, id: &Id) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        sqlx::query("DELETE FROM games WHERE id = $1").bind(id).execute(&mut *transaction).await?;
        Ok(self.writes.commit(transaction, Notice::Game(id.clone())).await?)
    }
}
