//! Holding a game: waiting for its turn, and bringing it up to date with the store.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard};
use tokio::time::timeout;

use super::Games;
use super::game::{LiveGame, unplayed};
use super::room::{Room, Stale};
use crate::error::{Error, Result, log_failure};
use crate::live::turns::QUEUEING;
use crate::model::budget;
use crate::secret::Id;
use crate::store::members::{self, Membership};

/// A game, held.
pub struct Held {
    game: OwnedMappedMutexGuard<Option<Box<LiveGame>>, LiveGame>,
    pub room: Arc<Room>,
    /// It is known to reflect every command that any server had answered when it was asked for.
    pub is_current: bool,
}

impl Deref for Held {
    type Target = LiveGame;

    fn deref(&self) -> &LiveGame {
        &self.game
    }
}

impl DerefMut for Held {
    fn deref_mut(&mut self) -> &mut LiveGame {
        &mut self.game
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.room.weight.store(self.game.play.weight, Ordering::Relaxed);
    }
}

impl Held {
    /// Tells the listeners, if anything has changed.
    pub fn publish(&mut self) {
        if std::mem::take(&mut self.unpublished) && self.room.has_listeners() {
            self.room.feed.send_replace(Some(self.snapshot()));
        }
    }

    /// Passes on the result of a write. After one that failed, what the store holds is unknown, so the game is read anew.
    pub fn written<T>(&self, result: Result<T>) -> Result<T> {
        if matches!(result, Err(Error::Database(_) | Error::Busy | Error::DamagedGame(_))) {
            self.room.mark(Stale::Everything);
        }
        result
    }
}

impl Games {
    /// Holds a game that has every answered command, merge and new name in it, for one of its members.
    pub(super) async fn hold_as_member(&self, id: &Id, player: &Id) -> Result<Held> {
        let held = self.hide_damage(id, player, self.hold_current(id).await).await?;
        held.member(player)?;
        Ok(held)
    }

    /// To someone who is not in it, even a damaged game does not exist. And what a newer release wrote is not damaged.
    pub(super) async fn hide_damage(&self, id: &Id, player: &Id, held: Result<Held>) -> Result<Held> {
        if let Err(Error::DamagedGame(_)) = held {
            Box::pin(self.store.readers.require_our_format()).await?;
            Box::pin(self.membership(id, player)).await?;
        }
        held
    }

    pub(super) async fn membership(&self, id: &Id, player: &Id) -> Result<Membership> {
        members::find(&mut self.store.read().await?, id, player).await?.ok_or(Error::NO_GAME)
    }

    /// Waits for a game's turn, loading it if need be. On a shared store it may lack another server's newest entries.
    pub(super) async fn hold(&self, id: &Id) -> Result<Held> {
        self.hold_checking(id, false).await
    }

    pub(super) async fn hold_current(&self, id: &Id) -> Result<Held> {
        self.hold_checking(id, self.store.is_shared()).await
    }

    async fn hold_checking(&self, id: &Id, check_the_store: bool) -> Result<Held> {
        let room = self.rooms.enter(id);
        let mut slot = match room.game.clone().try_lock_owned() {
            Ok(slot) => slot,
            Err(_) => timeout(QUEUEING, room.game.clone().lock_owned()).await.map_err(|_| Error::Busy)?,
        };
        if check_the_store {
            room.mark(Stale::Members);
        }
        let stale = room.take_mark();
        let (mut game, is_new) = match slot.take().filter(|_| stale < Some(Stale::Everything)) {
            Some(game) => (game, false),
            None => {
                let unplayed = Box::pin(room.read(unplayed(&self.store.readers, id))).await?;
                (Box::new(LiveGame::new(unplayed)), true)
            }
        };
        game.members_changed |= stale >= Some(Stale::Members);
        let game = OwnedMutexGuard::map(slot, |slot| &mut **slot.insert(game));
        let mut held = Held { game, room, is_current: !self.store.is_shared() };
        if is_new || stale.is_some() {
            self.catch_up(&mut held).await?;
        }
        Ok(held)
    }

    pub(super) async fn catch_up(&self, held: &mut Held) -> Result<()> {
        let unread = held.row.bytes.saturating_sub(held.play.bytes);
        let read = async {
            let mut _alone = None;
            if unread > budget::ASSURED + budget::STEP {
                _alone = Some(timeout(QUEUEING, self.long_loads.acquire()).await.map_err(|_| Error::Busy)?);
                self.rooms.shed(self.quota.budgets.memory.saturating_sub(unread));
            }
            held.game.catch_up(&self.store.readers).await
        };
        *held.room.members.lock() = None;
        // Boxed, like every read that a move seldom needs: a large future is copied whole for each request.
        Box::pin(held.room.read(read)).await?;
        *held.room.members.lock() = Some(held.members.iter().map(|member| member.player.clone()).collect());
        held.is_current = true;
        held.publish();
        Ok(())
    }

    /// Notes that a game has changed in the store. Its listeners get the news at once; otherwise its next holder does.
    pub(in crate::live) fn nudge(&'static self, id: &Id, stale: Stale) {
        if let Some(room) = self.rooms.get(id)
            && room.mark(stale)
            && room.has_listeners()
        {
            self.refresh(room);
        }
    }

    /// Has the games that a player may be in read their members again.
    pub(in crate::live) fn nudge_member(&'static self, player: &Id) {
        let rooms = self
            .rooms
            .those(|room| room.members.lock().as_ref().is_none_or(|members| members.contains(player)));
        rooms.iter().for_each(|room| self.nudge(&room.id, Stale::Members));
    }

    pub(in crate::live) fn nudge_all(&'static self) {
        self.rooms.those(|_| true).iter().for_each(|room| self.nudge(&room.id, Stale::Members));
    }

    pub(super) fn refresh(&'static self, room: Arc<Room>) {
        tokio::spawn(async move {
            match self.hold(&room.id).await {
                Err(Error::NotFound(_)) => {}
                result => log_failure("bring a game up to date", result),
            }
        });
    }

    /// Frees memory, and tries again for the games whose last refresh, or last write, failed.
    pub(in crate::live) fn sweep(&'static self) {
        for room in self.rooms.those(|room| room.is_stale() && room.has_listeners()) {
            self.refresh(room);
        }
        metrics::gauge!("ninefold_games_in_memory").set(self.rooms.sweep() as f64);
        metrics::gauge!("ninefold_games_in_memory_bytes")
            .set(self.rooms.shed(self.quota.budgets.memory) as f64);
    }
}
