//! Who sits in which seat. Entries name only seats, so this is all that changes when players merge or go.

use ninefold_core::Seat;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::Columns;
use super::{Db, Notice, Tx};
use crate::error::Result;
use crate::model::{Member, Role};
use crate::secret::Id;

/// A player's place in a game, found without opening the game, which may be damaged.
#[derive(Clone)]
pub struct Membership {
    pub key: i64,
    pub game: Id,
    pub race: Option<Id>,
    pub player: Id,
    pub seat: Seat,
    pub role: Role,
    /// The room that the game's log has been given.
    pub bytes: u64,
}

macro_rules! select_memberships {
    ($rest:literal) => {
        concat!(
            "SELECT g.key, g.id, g.race, g.bytes, m.player, m.seat, m.role FROM members m JOIN games g ON g.key = m.game
             WHERE m.role IS NOT NULL AND ",
            $rest
        )
    };
}

fn read(row: &AnyRow) -> Result<Membership> {
    Ok(Membership {
        key: row.try_get("key")?,
        game: row.try_get("id")?,
        race: row.try_get("race").unwrap_or_default(),
        player: row.try_get("player")?,
        seat: Seat(row.number("seat")?),
        role: row.parsed("role")?,
        bytes: row.number("bytes").unwrap_or_default(),
    })
}

pub async fn find(db: &mut Db, game: &Id, player: &Id) -> Result<Option<Membership>> {
    let query = sqlx::query(select_memberships!("g.id = $1 AND m.player = $2")).bind(game).bind(player);
    query.fetch_optional(db).await?.as_ref().map(read).transpose()
}

/// Up to `most` of a player's places.
pub async fn of_player(db: &mut Db, player: &Id, most: i64) -> Result<Vec<Membership>> {
    let query = sqlx::query(select_memberships!("m.player = $1 LIMIT $2")).bind(player).bind(most);
    query.fetch_all(db).await?.iter().map(read).collect()
}

/// A game's present members, longest-standing first, and whether it is racing. A game that has none has been deleted.
pub async fn of_game(db: &mut Db, game: i64) -> Result<(Vec<Member>, bool)> {
    let sql = "SELECT m.seat, m.player, m.role, p.name, p.first_played_at, g.racing
               FROM members m JOIN players p ON p.id = m.player JOIN games g ON g.key = m.game
               WHERE m.game = $1 AND m.role IS NOT NULL ORDER BY m.since";
    let rows = sqlx::query(sql).bind(game).fetch_all(db).await?;
    let member = |row: &AnyRow| {
        Ok(Member {
            seat: Seat(row.number("seat")?),
            player: row.try_get("player")?,
            name: row.name("name")?,
            role: row.parsed("role")?,
            has_played: row.number_or_null::<i64>("first_played_at")?.is_some(),
        })
    };
    let members =
        rows.iter().map(member).collect::<sqlx::Result<_>>().map_err(super::deals::damaged_or_failed)?;
    Ok((members, rows.first().map_or(Ok(false), |row| row.flag("racing"))?))
}

/// How many games there are with either of two players in them.
pub async fn count_games(db: &mut Db, players: [&Id; 2]) -> Result<usize> {
    let sql = if players[0] == players[1] {
        "SELECT COUNT(*) AS games FROM members WHERE player IN ($1, $2) AND role IS NOT NULL"
    } else {
        "SELECT COUNT(DISTINCT game) AS games FROM members WHERE player IN ($1, $2) AND role IS NOT NULL"
    };
    Ok(sqlx::query(sql).bind(players[0]).bind(players[1]).fetch_one(db).await?.number("games")?)
}

/// The seat that a player had in a game, with its history and spent ids, or else a new one.
pub async fn seat_for(db: &mut Db, game: i64, player: &Id) -> Result<Option<Seat>> {
    let sql = "SELECT COALESCE(MIN(CASE WHEN player = $2 THEN seat END), MAX(seat) + 1) AS seat FROM members WHERE game = $1";
    Ok(sqlx::query(sql).bind(game).bind(player).fetch_one(db).await?.number_or_null("seat")?.map(Seat))
}

/// Puts a player in a seat, as of a version.
pub async fn seat(tx: &mut Tx, game: i64, seat: Seat, player: &Id, role: Role, since: u32) -> Result<()> {
    let sql = "INSERT INTO members (game, seat, player, role, since) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (game, seat) DO UPDATE SET role = $4, since = $5";
    let insert = sqlx::query(sql).bind(game).bind(i64::from(seat.0)).bind(player).bind(role.as_str());
    Ok(insert.bind(i64::from(since)).execute(tx.db()).await.map(drop)?)
}

/// Gives a present member another role, or with None empties their seat.
pub async fn set_role(tx: &mut Tx, game: i64, player: &Id, role: Option<Role>) -> Result<()> {
    let update =
        sqlx::query("UPDATE members SET role = $3 WHERE game = $1 AND player = $2 AND role IS NOT NULL");
    Ok(update.bind(game).bind(player).bind(role.map(Role::as_str)).execute(tx.db()).await.map(drop)?)
}

/// Gives up to `most` of a player's newest seats to another, but for those in games that the other is in too. Tells how many.
pub async fn hand_over(tx: &mut Tx, from: &Id, into: &Id, most: i64) -> Result<usize> {
    let sql = "UPDATE members SET player = $2 WHERE (game, seat) IN (
                   SELECT m.game, m.seat FROM members m WHERE m.player = $1 AND (m.role IS NULL OR NOT EXISTS (
                       SELECT 1 FROM members o WHERE o.game = m.game AND o.player = $2 AND o.role IS NOT NULL))
                   ORDER BY m.game DESC LIMIT $3)
               RETURNING (SELECT id FROM games WHERE key = members.game)";
    let games: Vec<Id> = sqlx::query_scalar(sql).bind(from).bind(into).bind(most).fetch_all(tx.db()).await?;
    let count = games.len();
    games.into_iter().for_each(|game| tx.tell(Notice::Members(game)));
    Ok(count)
}
