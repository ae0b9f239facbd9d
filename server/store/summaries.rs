//! How a player's games stand, without opening them. The status, clock and counts are those of a game's latest entry.

use ninefold_core::{Grid, Status};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::{Columns, readable};
use super::log::Stored;
use super::{Db, games};
use crate::error::Result;
use crate::model::{Deal, GameCursor, GameRow, Kind, Scope, Summary, UnsolvedGame, caps};
use crate::secret::Id;
use crate::time::Time;

macro_rules! select_summaries {
    ($rest:literal) => {
        concat!(
            "SELECT e.number, e.version, e.seat, e.at, e.id AS command_id, e.command, e.effect, e.checksum AS seal,
                    g.*, m.role, COALESCE(e.at, g.started_at) AS updated_at
             FROM members m JOIN games g ON g.key = m.game
             LEFT JOIN entries e ON e.game = g.key AND e.number = (
                 SELECT number FROM entries WHERE game = g.key AND effect IS NOT NULL ORDER BY number DESC LIMIT 1)
             WHERE m.player = $1 AND m.role IS NOT NULL AND ",
            $rest
        )
    };
}

fn read(row: &AnyRow) -> sqlx::Result<Summary> {
    let (key, sound) = (row.try_get("key")?, games::read(row).ok());
    let latest = row.try_get::<Option<i64>, _>(0)?.map(|_| Stored::read(key, row).ok()?.open().ok());
    let values = row.parsed("summary_values").ok().filter(|_| sound.is_some());
    let damaged = sound.is_none() || matches!(latest, Some(None));
    let mut game = match sound {
        Some(game) => game,
        None => unreadable(key, row.try_get("id")?),
    };
    if values.is_none() {
        game.summary_number = 0;
    }
    let latest = latest.flatten();
    Ok(Summary {
        role: row.parsed("role")?,
        updated_at: row.try_get("updated_at").unwrap_or(Time(0)),
        solved_at: row.try_get("solved_at").unwrap_or_default(),
        latest_number: latest.as_ref().map_or(0, |entry| entry.number),
        latest: latest.and_then(|entry| entry.effect).unwrap_or_default(),
        values: values.unwrap_or(game.deal.givens),
        game,
        damaged,
    })
}

fn unreadable(key: i64, id: Id) -> GameRow {
    let deal =
        Deal { givens: Grid::EMPTY, solution: None, rating: None, kind: Kind::CLASSIC, rules_checksum: None };
    GameRow {
        key,
        id,
        deal,
        started_at: Time(0),
        daily: None,
        race: None,
        racing: false,
        bytes: 0,
        summary_number: 0,
    }
}

/// A player's games, last played first.
pub async fn page(
    db: &mut Db,
    player: &Id,
    (status, scope): (Option<Status>, Scope),
    after: Option<GameCursor>,
    limit: usize,
) -> Result<Vec<Summary>> {
    let after = after.unwrap_or(GameCursor { updated_at: Time(i64::MAX), key: 0 });
    let is_solved = status.map(|status| status == Status::Solved);
    let query = sqlx::query(select_summaries!(
        "($2 IS NULL OR (g.solved_at IS NOT NULL) = ($2 = 1)) AND (COALESCE(e.at, g.started_at), g.key) < ($3, $4)
         AND ($6 = 1 OR g.variant = 'classic' AND g.size = 9)
         ORDER BY updated_at DESC, g.key DESC LIMIT $5"
    ));
    // Only the latest entry tells a paused game from one that is being played.
    let most = if is_solved == Some(false) { caps::GAMES.most } else { 2 * limit };
    let query = query
        .bind(player)
        .bind(is_solved.map(i64::from))
        .bind(after.updated_at)
        .bind(after.key)
        .bind(most as i64)
        .bind(i64::from(scope == Scope::Any));
    let is_wanted = |game: &Summary| is_solved != Some(false) || status == Some(game.latest.status());
    Ok(readable(query.fetch(db), limit, |row| Ok(Some(read(row)?).filter(is_wanted))).await?)
}

/// The unsolved games that a player plays in.
pub async fn unsolved(db: &mut Db, player: &Id) -> Result<Vec<UnsolvedGame>> {
    let query = sqlx::query(select_summaries!("m.role <> 'spectator' AND g.solved_at IS NULL")).bind(player);
    let games = readable(query.fetch(db), usize::MAX, |row| {
        let Summary { game, latest, damaged, .. } = read(row)?;
        Ok((!damaged).then(|| UnsolvedGame {
            kind: game.deal.kind,
            difficulty: game.deal.difficulty(),
            mistakes: latest.mistakes(),
        }))
    });
    Ok(games.await?)
}
