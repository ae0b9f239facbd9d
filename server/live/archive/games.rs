//! The games of an archive. A board is folded from its log as that goes by, which takes the same memory for any log.

use ninefold_core::{Effect, Rules, SavedPosition, Status};
use serde_json::{Map, Value};

use super::{Archive, ROWS};
use crate::error::{Error, Result};
use crate::live::games::unplayed;
use crate::model::{Entry, GameRow, LoggedEntry, Member};
use crate::secret::Id;
use crate::store::members::{self, Membership};
use crate::store::{archive, log};
use crate::time::Time;

/// A slice of a log ends once it has this many bytes, since it waits in memory for a slow reader.
const SLICE_BYTES: u64 = 32 * 1024;

/// A game, as far as its log has been read.
pub struct Reel {
    pub row: GameRow,
    pub rules: Rules,
    pub membership: Membership,
    pub members: Vec<Member>,
    pub position: SavedPosition,
    /// It has the status, the clock and the counts.
    pub latest: Effect,
    pub solved_at: Option<Time>,
    /// The log has been read to its end.
    pub is_whole: bool,
    version: u32,
    /// How many entries to ask for next. None once there are no more to be had.
    wanted: Option<u32>,
}

impl Reel {
    /// Folds in an applied entry, unless it is not as the next should be.
    fn admit(&mut self, entry: &Entry) -> bool {
        let is_sound = entry.version == self.version + 1
            && serde_json::from_str::<Map<String, Value>>(&entry.command).is_ok();
        let Some(effect) = entry.effect.as_ref().filter(|_| is_sound) else { return false };
        for change in effect.changes() {
            let (cell, square) = (usize::from(u8::from(change.cell)), change.after);
            let SavedPosition { values, notes, corner, struck, .. } = &mut self.position;
            values.set(change.cell, square.value);
            (notes[cell], corner[cell], struck[cell]) = (square.notes, square.corner, square.struck);
        }
        if effect.status() == Status::Solved {
            self.solved_at.get_or_insert(entry.at);
        }
        (self.version, self.latest) = (entry.version, effect.clone());
        true
    }
}

impl Archive {
    /// The player's next game, before its first entry. None after the last.
    pub async fn game(&mut self) -> Result<Option<Reel>> {
        loop {
            let _turn = self.turn().await?;
            let (waiting, last) = &mut self.games;
            if waiting.is_empty() {
                let mut db = self.services.store.read().await?;
                for (key, id) in archive::games_after(&mut db, &self.caller.player, *last, ROWS).await? {
                    waiting.push_back(id);
                    *last = key;
                }
            }
            let Some(id) = waiting.pop_front() else { return Ok(None) };
            match self.reel(&id).await {
                Err(Error::NotFound(_)) => {}
                Err(Error::DamagedGame(_) | Error::Damaged(_)) => self.note_damage(id).await?,
                reel => return reel.map(Some),
            }
        }
    }

    async fn reel(&self, id: &Id) -> Result<Reel> {
        let (row, play) = unplayed(&self.services.store.readers, id).await?;
        let mut db = self.services.store.read().await?;
        Ok(Reel {
            membership: members::find(&mut db, id, &self.caller.player).await?.ok_or(Error::NO_GAME)?,
            members: members::of_game(&mut db, row.key).await?.0,
            rules: play.game.rules().clone(),
            position: SavedPosition::new(row.deal.givens),
            row,
            latest: Effect::default(),
            solved_at: None,
            is_whole: false,
            version: 0,
            wanted: Some(log::SLICE as u32),
        })
    }

    /// A game's next applied entries. None at the log's end, at damage, and once the player is no longer in the game.
    pub async fn entries(&mut self, reel: &mut Reel) -> Result<Option<Vec<LoggedEntry>>> {
        let Some(wanted) = reel.wanted.take() else { return Ok(None) };
        let _turn = self.turn().await?;
        let (key, mut db) = (reel.row.key, self.services.store.read().await?);
        let page = log::page(&mut db, key, reel.version, wanted).await;
        let ends_early = !archive::has_entry(&mut db, key, reel.row.summary_number).await?;
        // Asked last, so that a log which is being deleted is not taken for a short one.
        let place = members::find(&mut db, &reel.row.id, &self.caller.player).await?;
        drop(db);
        if place.is_none_or(|place| place.key != key) {
            return Ok(None);
        }
        let page = match page {
            Err(Error::DamagedGame(_) | Error::Damaged(_)) if wanted > 1 => {
                // Those before the damage can still be had.
                reel.wanted = Some(1);
                return Ok(Some(Vec::new()));
            }
            Err(Error::DamagedGame(_) | Error::Damaged(_)) => {
                return self.note_damage(reel.row.id.clone()).await.map(|()| None);
            }
            page => page?,
        };
        let (is_last, mut slice, mut bytes) = (page.len() < wanted as usize, Vec::new(), 0);
        for logged in page {
            if bytes >= SLICE_BYTES {
                // So that little is read twice when entries are large.
                reel.wanted = Some(slice.len() as u32);
                return Ok(Some(slice));
            }
            if !reel.admit(&logged.entry) {
                return self.note_damage(reel.row.id.clone()).await.map(|()| Some(slice));
            }
            bytes += logged.entry.bytes();
            slice.push(logged);
        }
        match is_last {
            false => reel.wanted = Some((2 * wanted).min(log::SLICE as u32)),
            true if ends_early => self.note_damage(reel.row.id.clone()).await?,
            true => reel.is_whole = true,
        }
        Ok(Some(slice))
    }

    /// What a newer release wrote is not damaged, and ends the download.
    async fn note_damage(&mut self, game: Id) -> Result<()> {
        self.services.store.readers.require_our_format().await?;
        self.damage.games.push(game);
        Ok(())
    }
}
