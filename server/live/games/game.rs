//! A game as it is kept in memory: its log folded up, and its members.

use ninefold_core::HintCache;

use crate::error::{Error, Result};
use crate::live::puzzles::build;
use crate::model::{Entry, GameRow, Member, Play};
use crate::secret::Id;
use crate::store::{Pool, games, log, members};

pub struct LiveGame {
    pub row: GameRow,
    pub play: Play,
    pub members: Vec<Member>,
    /// What the solver found for the last hint.
    pub hints: HintCache,
    /// Someone has joined, left or been renamed since `members` was read, or its race has ended.
    pub members_changed: bool,
    /// Its listeners have not been told of its present state.
    pub unpublished: bool,
}

/// Hands `each` the entries that follow the one numbered `after`, until it says no more. A reader is held for one
/// slice at a time.
pub async fn read_on(
    readers: &Pool,
    game: i64,
    mut after: u32,
    mut each: impl FnMut(Entry) -> Result<bool>,
) -> Result<()> {
    loop {
        let slice = log::slice(&mut readers.take().await?, game, after).await?;
        let is_last = slice.len() < log::SLICE;
        for stored in slice {
            let entry = stored.open()?;
            after = entry.number;
            if !each(entry)? {
                return Ok(());
            }
        }
        if is_last {
            return Ok(());
        }
    }
}

/// A stored game before its first entry.
pub async fn unplayed(readers: &Pool, id: &Id) -> Result<(GameRow, Play)> {
    let mut db = readers.take().await?;
    let row = games::get(&mut db, id).await?;
    let rules = games::rules(&mut db, &row).await?;
    drop(db);
    let play = Play::new(&row, build(rules).await?);
    Ok((row, play))
}

impl LiveGame {
    /// The game before its first entry, with nobody in it.
    pub fn new((row, play): (GameRow, Play)) -> Self {
        let (members, hints) = Default::default();
        Self { play, row, members, hints, members_changed: true, unpublished: true }
    }

    /// Reads what the store has and this copy lacks. It is safe to drop at any point and run again.
    pub async fn catch_up(&mut self, readers: &Pool) -> Result<()> {
        let known = self.play.entries;
        read_on(readers, self.row.key, known, |entry| self.admit(&entry).map(|()| true)).await?;
        self.play.require_whole(&self.row)?;
        // With no new entry, the news can only be of what the log does not tell.
        if self.members_changed || self.play.entries == known {
            self.read_members(readers).await?;
        }
        Ok(())
    }

    async fn read_members(&mut self, readers: &Pool) -> Result<()> {
        let (members, racing) = members::of_game(&mut readers.take().await?, self.row.key).await?;
        if members.is_empty() {
            return Err(Error::NO_GAME);
        }
        if self.row.racing && !racing {
            self.play.game.stop_racing();
            (self.row.racing, self.unpublished) = (false, true);
        }
        self.unpublished |= members != self.members;
        (self.members, self.members_changed) = (members, false);
        Ok(())
    }

    pub fn admit(&mut self, entry: &Entry) -> Result<()> {
        self.play.admit(entry)?;
        self.unpublished |= entry.effect.is_some();
        self.members_changed |= entry.changes_members();
        Ok(())
    }

    /// To someone who is not in it, a game does not exist.
    pub fn member(&self, player: &Id) -> Result<&Member> {
        self.members.iter().find(|member| member.player == *player).ok_or(Error::NO_GAME)
    }
}
