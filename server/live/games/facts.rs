//! What is stored in the same commit as some entries, because it follows from them: that a player has moved, a result,
//! a racer's progress, more room for the log. Most moves have none.

use std::sync::Arc;

use ninefold_core::{Game, Seat, Status};

use super::game::LiveGame;
use super::hold::Held;
use super::{Games, daily};
use crate::error::{Error, Result};
use crate::live::races::change;
use crate::model::daily::Daily;
use crate::model::race::{Event, Progress};
use crate::model::{Budgets, Claim, Entry, GameRow, Role, budget};
use crate::secret::Id;
use crate::store::games::{self, Gist};
use crate::store::{Appended, Notice, Tx, daily_tries, members, players, results, space};
use crate::time::Time;

pub(super) struct Facts {
    first_move: Option<(Seat, Time)>,
    progress: Option<Progress>,
    claims: Vec<Claim>,
    /// The bytes that the log has come to need, when that is more than its room.
    needed: Option<u64>,
    /// Stored at the solve and whenever the log gets more room, so a list never has far to read.
    gist: Option<Gist>,
    /// Who sits down, where, as what, and as of which version.
    seating: Option<(Id, Seat, Role, u32)>,
}

impl Facts {
    /// Of a seat's entries, which bring the game to `after`.
    pub fn of(live: &LiveGame, seat: Seat, after: &Game, entries: &[Entry]) -> Option<Box<Self>> {
        let moved_at = entries.iter().find(|entry| entry.changes_the_board()).map(|entry| entry.at);
        let is_new = || live.members.iter().any(|member| member.seat == seat && !member.has_played);
        let first_move = moved_at.filter(|_| is_new()).map(|at| (seat, at));
        let progress = (live.row.racing && moved_at.is_some()).then(|| Progress::of(after));
        let progress = progress.filter(|progress| *progress != Progress::of(&live.play.game));
        let needed = Some(live.play.bytes + entries.iter().map(Entry::bytes).sum::<u64>());
        let needed = needed.filter(|needed| *needed > live.row.bytes);
        let is_solve = after.status() == Status::Solved && live.play.game.status() != Status::Solved;
        if first_move.is_none() && progress.is_none() && needed.is_none() && !is_solve {
            return None;
        }

        let mut tally = live.play.tally.clone();
        entries.iter().for_each(|entry| tally.note(entry));
        let number = live.play.entries + entries.len() as u32;
        let gist = Gist { values: after.view(0).values, number, solved_at: tally.solved_at() };
        let claims = if is_solve { tally.claims(&live.row) } else { Vec::new() };
        let gist = (is_solve || needed.is_some()).then_some(gist);
        Some(Box::new(Self { first_move, progress, claims, needed, gist, seating: None }))
    }

    /// Of a `join` entry.
    pub fn of_seating(live: &LiveGame, entry: &Entry, player: &Id, role: Role) -> Box<Self> {
        let none = || {
            Box::new(Self {
                first_move: None,
                progress: None,
                claims: Vec::new(),
                needed: None,
                gist: None,
                seating: None,
            })
        };
        let mut facts =
            Self::of(live, entry.seat, &live.play.game, std::slice::from_ref(entry)).unwrap_or_else(none);
        facts.seating = Some((player.clone(), entry.seat, role, entry.version));
        facts
    }
}

impl Games {
    pub(super) async fn append_with_facts(
        &'static self,
        held: &mut Held,
        player: &Id,
        entries: Arc<[Entry]>,
        facts: Box<Facts>,
    ) -> Result<Appended> {
        let (row, first_move) = (held.row.clone(), facts.first_move);
        let room = facts.needed.map(|needed| self.quota.budgets.room_for(needed)).transpose()?;
        let turn = if room > Some(budget::ASSURED) { Some(self.growing.take(player).await?) } else { None };
        let is_member = held.member(player).is_ok();
        let job = async move |tx: &mut Tx| {
            let _turn = turn;
            let (had, racing) = games::standing(tx, row.key).await?.ok_or(Error::Beaten)?;
            // The race ended after the move was decided, so it is decided again, as one that came later.
            if row.racing && !racing {
                return Err(Error::Beaten);
            }
            if let Some(room) = room.filter(|room| *room > had) {
                grow(tx, &self.quota.budgets, row.key, had, room).await?;
            }
            if let Some((player, seat, role, since)) = &facts.seating {
                if !is_member {
                    self.quota.allow_seat(tx, player).await?;
                }
                members::seat(tx, row.key, *seat, player, *role, *since).await?;
                if let Some(daily) = Daily::of_game(&row) {
                    daily::note_sight(tx, player, daily, *role).await?;
                }
                tx.tell(Notice::Members(row.id.clone()));
            }
            if let Some((seat, at)) = facts.first_move {
                players::note_seat_played(tx, row.key, seat, at).await?;
            }
            store_ending(tx, &row, facts.gist, &facts.claims, facts.progress).await
        };
        let appended = held.written(self.store.append_with(&held.row, entries, job).await)?;
        if appended == Appended::Stored {
            held.row.bytes = room.unwrap_or(held.row.bytes);
            let mover = held
                .members
                .iter_mut()
                .find(|member| first_move.is_some_and(|(seat, _)| seat == member.seat));
            mover.into_iter().for_each(|member| member.has_played = true);
        }
        Ok(appended)
    }
}

async fn grow(tx: &mut Tx, budgets: &Budgets, game: i64, had: u64, room: u64) -> Result<()> {
    if room > budget::ASSURED {
        let (members, _) = members::of_game(tx, game).await?;
        let owner = members.iter().find(|member| member.role == Role::Owner).ok_or(Error::Beaten)?;
        budgets.allow_more(space::usage(tx, &owner.player).await?, room - had)?;
    } else {
        budgets.allow_assured(space::total(tx).await?, room - had)?;
    }
    games::add_room(tx, game, room - had).await
}

/// Stores where a log has got to, wherever that shows: in lists, in results and in its race.
pub async fn store_ending(
    tx: &mut Tx,
    row: &GameRow,
    gist: Option<Gist>,
    claims: &[Claim],
    progress: Option<Progress>,
) -> Result<()> {
    if let Some(gist) = gist {
        games::set_gist(tx, row.key, gist).await?;
    }
    for claim in claims {
        results::insert(tx, claim).await?;
        if let Some((daily, time_ms)) = claim.daily_time {
            daily_tries::finish(tx, (row.key, claim.seat), daily, time_ms).await?;
        }
    }
    match (&row.race, progress) {
        (Some(race), Some(progress)) => {
            change::report(tx, race, Event::Move { game: row.key, progress }).await
        }
        _ => Ok(()),
    }
}
