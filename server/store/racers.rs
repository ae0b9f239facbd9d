//! Who is in a race, how far they are, and the results that are final.

use ninefold_core::{Cell, Status};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::column::Columns;
use super::games::{self, Occasion, Opening};
use super::{Player, Race, RaceStatus, Store, Summary, Transaction, members};
use crate::caps;
use crate::error::{Error, Result};
use crate::secret::Id;
use crate::time::Time;

const PENALTY_MS: u64 = 30_000;

pub struct Racer {
    pub player: Player,
    pub game: Option<Id>,
    pub progress: Progress,
    /// Whether the progress is stored as the racer's result.
    pub is_final: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The right digits entered.
    pub filled: u32,
    pub mistakes: u32,
    /// Once solved: the time from the start, with the penalties.
    pub time_ms: Option<u64>,
}

impl FromRow<'_, AnyRow> for Racer {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let filled = row.number_or_null("filled")?;
        Ok(Self {
            player: Player::from_row(row)?,
            game: row.try_get("game")?,
            progress: Progress {
                filled: filled.unwrap_or(0),
                mistakes: row.number_or_null("mistakes")?.unwrap_or(0),
                time_ms: row.number_or_null("time_ms")?,
            },
            is_final: filled.is_some(),
        })
    }
}

pub(super) async fn insert(transaction: &mut Transaction, race: &Id, player: &Id) -> Result<()> {
    members::allow_another_game(transaction, player).await?;
    sqlx::query("INSERT INTO racers (race, player, joined_at) VALUES ($1, $2, $3)")
        .bind(race)
        .bind(player)
        .bind(Time::now())
        .execute(&mut **transaction)
        .await?;
    Ok(())
}

pub(super) async fn deal_game(
    transaction: &mut Transaction,
    race: &Race,
    started_at: Time,
    player: &Id,
) -> Result<()> {
    let opening = Opening { id: Id::random(), started_at };
    let game = games::insert(transaction, player, &race.deal, &opening, Occasion::Race(&race.id)).await?;
    let seat = sqlx::query("UPDATE racers SET game = $3 WHERE race = $1 AND player = $2");
    seat.bind(&race.id).bind(player).bind(game).execute(&mut **transaction).await?;
    Ok(())
}

/// Finishes a running race if told to, or if nobody is still at it.
async fn finish(transaction: &mut Transaction, race: &Id, regardless: bool) -> Result<()> {
    sqlx::query(
        "UPDATE races SET finished_at = $2 WHERE id = $1 AND started_at IS NOT NULL AND finished_at IS NULL
         AND ($3 = 1 OR NOT EXISTS (SELECT 1 FROM racers WHERE race = $1 AND left_at IS NULL AND time_ms IS NULL))",
    )
    .bind(race)
    .bind(Time::now())
    .bind(i64::from(regardless))
    .execute(&mut **transaction)
    .await?;
    Ok(())
}

impl Store {
    /// Those who are in a race, in the order of joining, with their progress as of now.
    pub async fn racers(&self, race: &Race) -> Result<Vec<Racer>> {
        // Read before the racers: a result that becomes final in between is then in one or the other.
        let games = match race.status {
            RaceStatus::Running => self.open_race_games(&race.id).await?,
            _ => Vec::new(),
        };
        let sql = "SELECT p.id, p.name, g.id AS game, r.filled, r.mistakes, r.time_ms
                   FROM racers r JOIN players p ON p.id = r.player LEFT JOIN games g ON g.key = r.game
                   WHERE r.race = $1 AND r.left_at IS NULL ORDER BY r.joined_at, p.id";
        let mut racers: Vec<Racer> = sqlx::query_as(sql).bind(&race.id).fetch_all(&self.reads).await?;
        for racer in racers.iter_mut().filter(|racer| !racer.is_final) {
            if let Some(summary) = games.iter().find(|summary| Some(&summary.game.id) == racer.game.as_ref())
            {
                racer.progress = self.progress(summary).await?;
            }
        }
        Ok(racers)
    }

    /// Whether a race is finished, also when its last solve is only in a racer's log so far, as after a crash.
    pub async fn is_over(&self, race: &Race) -> Result<bool> {
        if race.status != RaceStatus::Running {
            return Ok(race.status == RaceStatus::Finished);
        }
        let games = self.open_race_games(&race.id).await?;
        Ok(!games.is_empty() && games.iter().all(|game| game.latest.status() == Status::Solved))
    }

    async fn progress(&self, summary: &Summary) -> Result<Progress> {
        let (values, deal, latest) = (self.values(summary).await?, &summary.game.deal, &summary.latest);
        let is_right =
            |cell: &Cell| deal.solution.is_some_and(|solution| solution.get(*cell) == values.get(*cell));
        Ok(Progress {
            filled: (!deal.givens.filled()).iter().filter(is_right).count() as u32,
            mistakes: latest.mistakes(),
            time_ms: (latest.status() == Status::Solved)
                .then(|| latest.elapsed_ms() + PENALTY_MS * u64::from(latest.mistakes())),
        })
    }

    /// Joining twice is harmless. A latecomer gets a game on the running clock.
    pub async fn join_race(&self, id: &Id, player: &Id) -> Result<()> {
        let (mut transaction, race) = self.lock_race(id).await?;
        let all: Vec<(Id, Option<Time>)> =
            sqlx::query_as("SELECT player, left_at FROM racers WHERE race = $1")
                .bind(id)
                .fetch_all(&mut *transaction)
                .await?;
        match all.iter().find(|(racer, _)| racer == player) {
            Some((_, None)) => return Ok(()),
            // A fresh board would wipe their penalties.
            Some(_) => {
                return Err(Error::WrongStage(
                    "you left this race after its start, and cannot join it again",
                ));
            }
            None if race.status == RaceStatus::Finished => {
                return Err(Error::WrongStage("this race is finished"));
            }
            None => caps::RACERS.allow(all.iter().filter(|(_, left_at)| left_at.is_none()).count() + 1)?,
        }
        insert(&mut transaction, id, player).await?;
        if let Some(started_at) = race.started_at {
            deal_game(&mut transaction, &race, started_at, player).await?;
        }
        self.commit_race(transaction, id).await
    }

    /// A result that is final stays in the standings.
    pub async fn leave_race(&self, id: &Id, player: &Id) -> Result<()> {
        let (mut transaction, race) = self.lock_race(id).await?;
        let leave = match race.status {
            RaceStatus::Finished => return Ok(()),
            RaceStatus::Waiting => {
                sqlx::query("DELETE FROM racers WHERE race = $1 AND player = $2").bind(id).bind(player)
            }
            RaceStatus::Running => {
                let sql = "UPDATE racers SET left_at = $3 WHERE race = $1 AND player = $2 AND filled IS NULL";
                sqlx::query(sql).bind(id).bind(player).bind(Time::now())
            }
        };
        leave.execute(&mut *transaction).await?;
        finish(&mut transaction, id, false).await?;
        self.commit_race(transaction, id).await
    }

    /// Makes these racers' progress final. The race finishes if nobody is still at it, or `regardless`.
    pub async fn record_results(&self, id: &Id, racers: &[&Racer], regardless: bool) -> Result<()> {
        let (mut transaction, race) = self.lock_race(id).await?;
        if race.status != RaceStatus::Running {
            return Ok(());
        }
        for Racer { player, progress, .. } in racers {
            sqlx::query("UPDATE racers SET filled = $3, mistakes = $4, time_ms = $5 WHERE race = $1 AND player = $2 AND filled IS NULL")
                .bind(id)
                .bind(&player.id)
                .bind(i64::from(progress.filled))
                .bind(i64::from(progress.mistakes))
                .bind(progress.time_ms.map(|time_ms| time_ms as i64))
                .execute(&mut *transaction)
                .await?;
        }
        finish(&mut transaction, id, regardless).await?;
        self.commit_race(transaction, id).await
    }
}
