//! A game's log, folded up: the game, the ids that have been spent, and what a result will need.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher};

use ninefold_core::{CommandId, Game, Rules, Seat};

use super::{Entry, GameRow, Tally};
use crate::error::{Error, Result};

/// A copy of the game is kept after every so many entries, so that a look back never reads more.
const LANDMARK_EVERY: u32 = 512;

/// About what each thing takes in memory.
const GAME_WEIGHT: usize = 4096;
const MOVE_WEIGHT: usize = 192;
const CHANGE_WEIGHT: usize = 40;
const ID_WEIGHT: usize = 96;

pub struct Play {
    pub game: Game,
    /// The number of its last entry.
    pub entries: u32,
    /// What its rules and its entries count for in the budgets.
    pub bytes: u64,
    /// About how much memory it takes.
    pub weight: usize,
    pub tally: Tally,
    /// For each id that a seat has spent, the fingerprint of the command. The key is a hash of the two, salted by the map's own
    /// hasher, so that finding one and growing the map read no other memory.
    spent: HashMap<u64, u64>,
    /// How often someone has sat down in each seat.
    joins: BTreeMap<Seat, usize>,
    /// Earlier states, each with the number of its last entry.
    landmarks: Vec<(u32, Game)>,
}

pub fn fingerprint(command: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    command.hash(&mut hasher);
    hasher.finish()
}

impl Play {
    /// A game before its first entry, with the bytes that its rules are stored in.
    pub fn new(row: &GameRow, (rules, bytes): (Rules, u64)) -> Self {
        let weight = GAME_WEIGHT + if bytes > 0 { rules.weight() } else { 0 };
        Self { bytes, weight, ..Self::resume(0, row.start(rules)) }
    }

    fn resume(entries: u32, game: Game) -> Self {
        let (tally, spent, joins, landmarks) = Default::default();
        Self { game, entries, bytes: 0, weight: GAME_WEIGHT, tally, spent, joins, landmarks }
    }

    /// Advances by an entry that is in the store. Play, loading and catching up all come through here.
    pub fn admit(&mut self, entry: &Entry) -> Result<()> {
        let number = self.entries + 1;
        let damaged = |cause: &dyn Display| Error::DamagedGame(format!("entry {number} of its log {cause}"));
        if entry.number != number {
            return Err(damaged(&"is missing"));
        }
        if entry.version != self.game.version() + u32::from(entry.effect.is_some()) {
            return Err(damaged(&"has the wrong version"));
        }
        if let Some(effect) = &entry.effect {
            let advanced = self.game.advance(&entry.turn(), effect);
            advanced.map_err(|misfit| damaged(&format!("is damaged ({misfit})")))?;
        }
        if let Some(effect) = entry.effect.as_ref().filter(|_| entry.changes_the_board()) {
            self.weight += MOVE_WEIGHT + CHANGE_WEIGHT * effect.changes().len();
        }
        if let Some(id) = &entry.id {
            self.spent.insert(self.spent.hasher().hash_one((entry.seat, id)), fingerprint(&entry.command));
            self.weight += ID_WEIGHT + id.as_ref().len();
        }
        if number.is_multiple_of(LANDMARK_EVERY) {
            self.landmarks.push((number, self.game.clone()));
            self.weight += GAME_WEIGHT;
        }
        if entry.command == Entry::JOIN {
            *self.joins.entry(entry.seat).or_default() += 1;
        }
        self.tally.note(entry);
        (self.entries, self.bytes) = (number, self.bytes + entry.bytes());
        Ok(())
    }

    /// Refuses a log that ends before an entry which it is known to have had.
    pub fn require_whole(&self, row: &GameRow) -> Result<()> {
        if self.entries < row.summary_number {
            return Err(Error::DamagedGame(format!("entry {} of its log is missing", self.entries + 1)));
        }
        Ok(())
    }

    pub fn joins(&self, seat: Seat) -> usize {
        self.joins.get(&seat).copied().unwrap_or(0)
    }

    pub fn spent_on(&self, seat: Seat, id: &CommandId) -> Option<u64> {
        self.spent.get(&self.spent.hasher().hash_one((seat, id))).copied()
    }

    /// The game as it was a little before a version. Only its `game` and `entries` are of use.
    pub fn shortly_before(&self, row: &GameRow, version: u32) -> Self {
        let earlier = self.landmarks.iter().rfind(|(_, game)| game.version() < version);
        let (entries, game) = earlier.cloned().unwrap_or_else(|| (0, row.start(self.game.rules().clone())));
        Self::resume(entries, game)
    }
}
