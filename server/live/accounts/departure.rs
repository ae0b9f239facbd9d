//! A player is deleted, or merged into another. That is decided in one commit, and what they had is then cleared away
//! or handed over in slices. Any server finishes what a crash or a failure left.

use std::time::Duration;

use tokio::time::timeout;

use super::Accounts;
use super::dailies::pass_on_tries;
use crate::error::{Error, Result, log_failure};
use crate::live::games::erase;
use crate::live::races::change;
use crate::model::race::Event;
use crate::model::{Role, caps};
use crate::secret::Id;
use crate::store::members::{self, Membership};
use crate::store::{Notice, Tx, exercises, pairings, players, races, results, studies};
use crate::time::Time;

/// How long a player who never made a move is kept after they were last seen.
const UNUSED: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// How long a reply waits for the last slice.
const PATIENCE: Duration = Duration::from_secs(5);

/// What one slice takes on.
const RACES: i64 = 16;
const GAMES: i64 = 32;
const BYTES: u64 = 1024 * 1024;
const SEATS: i64 = 500;
const RESULTS: i64 = 1000;

/// What is left to do after a slice.
pub(super) enum Rest {
    Nothing,
    /// More slices, once these players have left these games, which takes holding each.
    More(Vec<Membership>),
}

impl Accounts {
    pub async fn delete(&'static self, player: Id) -> Result<()> {
        let id = player.clone();
        let job = async move |tx: &mut Tx| {
            players::get(tx, &id).await?;
            players::retire(tx, &id, None).await?;
            step(tx, &id).await.map(drop)
        };
        self.quota.write(self.store, &player, job).await?;
        self.settle_soon(player).await;
        Ok(())
    }

    /// Waits a while for it, so that usually all is done by the reply.
    pub(super) async fn settle_soon(&'static self, player: Id) {
        let settling =
            tokio::spawn(async move { log_failure("settle what a player had", self.settle(player).await) });
        let _ = timeout(PATIENCE, settling).await;
    }

    /// Takes up every departure that is unfinished.
    pub(in crate::live) async fn settle_all(&'static self) -> Result<()> {
        let (retired, mut outcome) = (players::retired(&mut self.store.read().await?).await?, Ok(()));
        for player in retired {
            outcome = outcome.and(self.settle(player).await);
        }
        outcome
    }

    async fn settle(&'static self, player: Id) -> Result<()> {
        loop {
            let id = player.clone();
            let Rest::More(leavers) =
                self.quota.write(self.store, &player, async move |tx| step(tx, &id).await).await?
            else {
                return Ok(());
            };
            for Membership { game, player, .. } in leavers {
                match self.games.leave(&game, &player).await {
                    Err(Error::NotFound(_)) => {}
                    left => left?,
                }
            }
        }
    }

    /// Deletes expired codes, the times of past days, players who never played and are long gone, and results past the cap.
    pub(in crate::live) async fn clear_away(&'static self) -> Result<()> {
        while self.store.write(async |tx| pairings::delete_some_expired(tx).await).await? {}
        self.clear_old_tries().await?;
        let since = Time::now().minus(UNUSED);
        let unused = players::unused(&mut self.store.read().await?, since).await?;
        for player in unused {
            // They may have come back since the list was read.
            self.note_seen().await?;
            let id = player.clone();
            let job = async move |tx: &mut Tx| match players::is_unused(tx, &id, since).await? {
                true => players::retire(tx, &id, None).await,
                false => Ok(()),
            };
            self.store.write(job).await?;
            self.settle(player).await?;
        }
        let surpluses = results::surpluses(&mut self.store.read().await?).await?;
        for player in surpluses {
            while self.drop_some_results(player.clone()).await? > 0 {}
        }
        Ok(())
    }

    async fn drop_some_results(&self, player: Id) -> Result<usize> {
        let job = async move |tx: &mut Tx| {
            let surplus = results::count(tx, &player).await?.saturating_sub(caps::RESULTS);
            results::take_oldest(tx, &player, None, RESULTS.min(surplus as i64)).await
        };
        self.store.write(job).await
    }
}

/// One slice of a departure. The last deletes the player's row.
pub(super) async fn step(tx: &mut Tx, player: &Id) -> Result<Rest> {
    let Some(heir) = players::heir_of(tx, player).await? else { return Ok(Rest::Nothing) };
    pass_on_tries(tx, player, heir.as_ref()).await?;
    let event = match &heir {
        Some(heir) => Event::Merge { from: player.clone(), into: players::get(tx, heir).await? },
        None => Event::DeletePlayer(player.clone()),
    };
    let raced = races::ids_of(tx, player, RACES).await?;
    for race in &raced {
        change::report(tx, race, event.clone()).await?;
        races::drop_player(tx, race, player).await?;
    }
    let games = match &heir {
        Some(heir) => hand_over_games(tx, player, heir).await?,
        None => delete_games(tx, player).await?,
    };
    let solves = results::take_oldest(tx, player, heir.as_ref(), RESULTS).await?;
    match games {
        Rest::Nothing if raced.len() < RACES as usize && solves < RESULTS as usize => {
            if let Some(heir) = heir {
                studies::hand_over(tx, player, &heir).await?;
                exercises::hand_over(tx, player, &heir).await?;
                tx.tell(Notice::ResultsOf(heir));
            }
            players::delete(tx, player).await.map(|()| Rest::Nothing)
        }
        Rest::Nothing => Ok(Rest::More(Vec::new())),
        more => Ok(more),
    }
}

/// Where both sit in one game, the one whose role is the weaker leaves it first.
async fn hand_over_games(tx: &mut Tx, from: &Id, into: &Id) -> Result<Rest> {
    if members::hand_over(tx, from, into, SEATS).await? == SEATS as usize {
        return Ok(Rest::More(Vec::new()));
    }
    let mut leavers = Vec::new();
    for own in members::of_player(tx, from, GAMES).await? {
        let other = members::find(tx, &own.game, into).await?;
        leavers.push(other.filter(|other| other.role < own.role).unwrap_or(own));
    }
    Ok(if leavers.is_empty() { Rest::Nothing } else { Rest::More(leavers) })
}

/// A game goes on without its owner if another plays in it.
async fn delete_games(tx: &mut Tx, player: &Id) -> Result<Rest> {
    let games = members::of_player(tx, player, GAMES).await?;
    let (mut is_last, mut leavers, mut bytes) = (games.len() < GAMES as usize, Vec::new(), 0);
    for game in games {
        if bytes >= BYTES {
            is_last = false;
            break;
        }
        let (members, _) = members::of_game(tx, game.key).await?;
        if game.role != Role::Owner || members.iter().any(|member| member.role == Role::Player) {
            leavers.push(game);
        } else {
            bytes += game.bytes;
            erase(tx, &game).await?;
        }
    }
    Ok(if is_last && leavers.is_empty() { Rest::Nothing } else { Rest::More(leavers) })
}
