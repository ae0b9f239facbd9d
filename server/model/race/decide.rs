//! What each event makes of a race, or why it is refused.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Progress, Race, RaceStatus, Racer, Rematch};
use crate::error::{Error, Result};
use crate::model::{Player, caps};
use crate::secret::Id;
use crate::time::Time;

#[derive(Clone, Debug)]
pub enum Event {
    /// Joining twice is harmless.
    Join {
        player: Player,
        alias: Option<String>,
    },
    Start {
        by: Id,
    },
    /// A move in the game with this key has come to this.
    Move {
        game: i64,
        progress: Progress,
    },
    /// Finishing a finished race is harmless, since the last racer may have just beaten the host to it.
    Finish {
        by: Id,
    },
    /// A race that has a rematch keeps it.
    Rematch {
        by: Id,
        sequel: Rematch,
    },
    /// With no name, a racer has their own again.
    Rename {
        by: Id,
        racer: Id,
        name: Option<String>,
    },
    /// The host takes a racer out for good, or steps out and goes on hosting.
    Remove {
        by: Id,
        racer: Id,
    },
    /// The host cancels a race that is waiting. Otherwise they stop racing, as anyone else does.
    Quit(Id),
    /// They stop racing, and the race goes on for the others under another host if need be.
    Leave(Id),
    /// The game with this key is being deleted.
    DeleteGame(i64),
    DeletePlayer(Id),
    Merge {
        from: Id,
        into: Player,
    },
}

impl Race {
    /// The race after an event. None when it is no more.
    pub fn decide(&self, event: Event, now: Time) -> Result<Option<Self>> {
        let (mut race, status) = (self.clone(), self.status());
        match event {
            Event::Join { player, alias } => race.join(player, alias, now)?,
            Event::Start { by } => {
                self.require_host(&by)?;
                require(status == RaceStatus::Waiting, Error::WrongStage("race-started"))?;
                race.started_at = Some(now);
            }
            Event::Move { game, progress } => {
                let racer = race.racers.iter_mut().find(|racer| racer.plays(game));
                if let Some(racer) = racer.filter(|racer| status == RaceStatus::Running && racer.is_solving())
                {
                    racer.progress = progress;
                }
            }
            Event::Finish { by } => {
                self.require_host(&by)?;
                require(status != RaceStatus::Waiting, Error::WrongStage("race-not-started"))?;
                race.finished_at.get_or_insert(now);
            }
            Event::Rematch { by, sequel } => {
                self.require_host(&by)?;
                require(status == RaceStatus::Finished, Error::WrongStage("race-not-finished"))?;
                race.rematch.get_or_insert(sequel);
            }
            Event::Rename { by, racer, name } => race.in_charge_of(&by, &racer)?.alias = name,
            Event::Remove { by, racer } => race.remove(&by, &racer, now)?,
            Event::Quit(player) | Event::Leave(player) if !self.includes(&player) => {
                return Err(Error::NO_RACE);
            }
            Event::Quit(player) if player == self.host.id && status == RaceStatus::Waiting => {
                return Ok(None);
            }
            Event::Quit(player) => race.withdraw(&player, now),
            Event::Leave(player) => {
                race.withdraw(&player, now);
                match (race.do_without(&player), status) {
                    (false, RaceStatus::Waiting) => return Ok(None),
                    (false, RaceStatus::Running) => race.finished_at = Some(now),
                    _ => {}
                }
            }
            Event::DeleteGame(game) => {
                if let Some(racer) = self.racers.iter().find(|racer| racer.plays(game)) {
                    race.withdraw(&racer.player.id, now);
                }
                race.racers.iter_mut().filter(|racer| racer.plays(game)).for_each(|racer| racer.game = None);
            }
            Event::DeletePlayer(player) => {
                race.withdraw(&player, now);
                race.finish_if_over(now);
                race.racers.retain(|racer| racer.player.id != player);
                if !race.do_without(&player) {
                    return Ok(None);
                }
            }
            Event::Merge { from, into } => race.merge(&from, into),
        }
        race.finish_if_over(now);
        Ok(Some(race))
    }

    pub fn require_host(&self, player: &Id) -> Result<()> {
        match self.includes(player) {
            false => Err(Error::NO_RACE),
            true if self.host.id != *player => Err(Error::Forbidden("host-only")),
            true => Ok(()),
        }
    }

    fn in_charge_of(&mut self, host: &Id, racer: &Id) -> Result<&mut Racer> {
        self.require_host(host)?;
        let found = self.racers.iter_mut().find(|other| other.player.id == *racer && !other.removed);
        found.ok_or(Error::NotFound("no-racer"))
    }

    /// A host who steps out before the start may step in again.
    fn remove(&mut self, host: &Id, player: &Id, now: Time) -> Result<()> {
        let racer = self.in_charge_of(host, player)?;
        (racer.left_at, racer.removed) = (racer.left_at.or(Some(now)), true);
        if host == player {
            self.withdraw(player, now);
        }
        Ok(())
    }

    /// A race with nobody in it, as when it was started empty or the host has emptied it, waits for latecomers.
    fn finish_if_over(&mut self, now: Time) {
        let is_over =
            self.racers.iter().any(|racer| !racer.removed) && !self.racers.iter().any(Racer::is_solving);
        if is_over && self.status() == RaceStatus::Running {
            self.finished_at = Some(now);
        }
    }

    fn join(&mut self, player: Player, alias: Option<String>, now: Time) -> Result<()> {
        if let Some(racer) = self.racers.iter().find(|racer| racer.player.id == player.id) {
            require(!self.has_removed(&player.id), Error::REMOVED)?;
            // A fresh board would wipe their penalties.
            return require(racer.left_at.is_none(), Error::WrongStage("left-race"));
        }
        require(self.status() != RaceStatus::Finished, Error::WrongStage("race-finished"))?;
        caps::RACERS.allow(self.field().count() + 1)?;
        // The order of joining is stored only as these times.
        let after_the_last = self.racers.last().map(|last| last.joined_at.plus(Duration::from_millis(1)));
        let joined_at = after_the_last.map_or(now, |earliest| earliest.max(now));
        self.racers.push(Racer {
            player,
            alias,
            game: None,
            has_company: false,
            joined_at,
            left_at: None,
            removed: false,
            progress: Progress::default(),
        });
        Ok(())
    }

    /// Someone who has solved stays in the standings, and so does everyone once the race is finished.
    fn withdraw(&mut self, player: &Id, now: Time) {
        match self.status() {
            RaceStatus::Waiting => self.racers.retain(|racer| racer.player.id != *player),
            RaceStatus::Running => {
                let leaving =
                    self.racers.iter_mut().filter(|racer| racer.player.id == *player && racer.is_solving());
                leaving.for_each(|racer| racer.left_at = Some(now));
            }
            RaceStatus::Finished => {}
        }
    }

    /// Passes the race to its earliest other racer if this player hosts it. False when there is none to pass it to.
    fn do_without(&mut self, player: &Id) -> bool {
        let heir = self.field().map(|racer| racer.player.clone()).find(|other| other.id != *player);
        if let Some(heir) = heir.filter(|_| self.host.id == *player) {
            self.host = heir;
        }
        self.host.id != *player
    }

    /// Where both raced, the better result stays. The other's game is kept as a game.
    fn merge(&mut self, from: &Id, into: Player) {
        let is_either = |racer: &Racer| racer.player.id == *from || racer.player.id == into.id;
        let standing = |racer: &&Racer| {
            let Progress { filled, time_ms, .. } = racer.progress;
            (racer.left_at.is_some(), time_ms.unwrap_or(u64::MAX), Reverse(filled), racer.player.id == *from)
        };
        let better = self.racers.iter().filter(|racer| is_either(racer)).min_by_key(standing).cloned();
        self.racers.retain(|racer| !is_either(racer) || Some(racer) == better.as_ref());
        let players = self.racers.iter_mut().map(|racer| &mut racer.player).chain([&mut self.host]);
        players.filter(|player| player.id == *from).for_each(|player| player.clone_from(&into));
    }
}

impl Racer {
    fn plays(&self, game: i64) -> bool {
        self.game.as_ref().is_some_and(|(key, _)| *key == game)
    }
}

fn require(holds: bool, otherwise: Error) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise) }
}
