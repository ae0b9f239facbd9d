//! Races. The store has each one's whole state, and every change is an event that [`change::decide`] puts to it.

pub(super) mod change;
mod feed;

use ninefold_core::{Difficulty, Message, Recipe};

pub(super) use self::feed::RaceFeed;
use self::feed::RaceRooms;
use super::{Puzzles, Quota, Turns};
use crate::error::{Error, Result};
use crate::model::race::{Event, Race, RaceStatus, RaceSummary, Rematch};
use crate::model::{Handout, RaceCursor, Scope, Wanted, caps};
use crate::secret::Id;
use crate::store::{Store, Tx, players, race_lists, races, space};

pub struct Races {
    store: &'static Store,
    puzzles: &'static Puzzles,
    reading: &'static Turns,
    quota: &'static Quota,
    pub(super) rooms: RaceRooms,
}

impl Races {
    pub(super) fn new(
        store: &'static Store,
        puzzles: &'static Puzzles,
        reading: &'static Turns,
        quota: &'static Quota,
    ) -> Self {
        Self { store, puzzles, reading, quota, rooms: RaceRooms::default() }
    }

    async fn load(&self, id: &Id) -> Result<Race> {
        races::load(&mut self.store.read().await?, id).await?.ok_or(Error::NO_RACE)
    }

    pub async fn get(&self, id: &Id, player: &Id) -> Result<Race> {
        let race = self.load(id).await?;
        race.require_sight(player).map(|()| race)
    }

    pub async fn has_removed(&self, id: &Id, player: &Id) -> Result<bool> {
        Ok(self.load(id).await?.has_removed(player))
    }

    pub(super) async fn follow(&self, id: &Id, player: &Id) -> Result<RaceFeed> {
        self.get(id, player).await.map(|_| self.rooms.follow(self.store, id))
    }

    pub async fn unfinished(&'static self, player: &Id, scope: Scope) -> Result<Vec<RaceSummary>> {
        let id = player.clone();
        self.reading
            .run(
                player,
                async move { race_lists::unfinished(&mut self.store.read().await?, &id, scope).await },
            )
            .await
    }

    /// A page of them, and the place where the next begins.
    pub async fn finished(
        &'static self,
        player: &Id,
        scope: Scope,
        after: Option<RaceCursor>,
        limit: usize,
    ) -> Result<(Vec<RaceSummary>, Option<RaceCursor>)> {
        let id = player.clone();
        let read = async move {
            race_lists::finished(&mut self.store.read().await?, &id, scope, after, limit + 1).await
        };
        let mut page = self.reading.run(player, read).await?;
        let next = page.get(limit).and_then(|_| page[limit - 1].cursor());
        page.truncate(limit);
        Ok((page, next))
    }

    /// A host's race, and whether it had to be made. A retry finds it made. A fresh puzzle comes with what was `wanted`.
    pub async fn create(
        &'static self,
        id: Id,
        host: &Id,
        handout: Handout,
        wanted: Option<Wanted>,
        racing: bool,
    ) -> Result<(Race, bool)> {
        if handout.deal.solution.is_none() {
            return Err(Error::RuleInWords(Message::new("words-not-raced")));
        }
        let by = host.clone();
        let job = async move |tx: &mut Tx| {
            let Some(made) = races::load(tx, &id).await? else {
                return Ok((self.open(tx, id, &by, &handout, racing).await?, true));
            };
            let deal = races::handout(tx, &id).await?.deal;
            let is_as_asked =
                wanted.map_or_else(|| deal.is_same_puzzle(&handout.deal), |wanted| wanted.could_give(&deal));
            if made.host.id == by && is_as_asked {
                Ok((made, false))
            } else {
                Err(Error::IdTaken("race-id-reused"))
            }
        };
        self.quota.write(self.store, host, job).await
    }

    pub async fn join(&'static self, id: Id, player: &Id) -> Result<Race> {
        let racer = player.clone();
        self.quota.write(self.store, player, async move |tx| self.enrol(tx, &id, &racer).await).await
    }

    pub async fn start(&'static self, id: Id, host: &Id) -> Result<Race> {
        let event = Event::Start { by: host.clone() };
        let job = async move |tx: &mut Tx| {
            let race = change::decide(tx, &id, event).await?.ok_or(Error::NO_RACE)?;
            // Each racer's own budget was counted when they joined.
            self.quota.budgets.allow_on_server(space::total(tx).await?, 0).map(|()| race)
        };
        self.quota.write(self.store, host, job).await
    }

    pub async fn finish(&self, id: Id, host: &Id) -> Result<Race> {
        self.decide(id, host, Event::Finish { by: host.clone() }).await?.ok_or(Error::NO_RACE)
    }

    pub async fn rename(&self, id: Id, host: &Id, racer: Id, name: Option<String>) -> Result<Race> {
        self.decide(id, host, Event::Rename { by: host.clone(), racer, name }).await?.ok_or(Error::NO_RACE)
    }

    pub async fn remove(&self, id: Id, host: &Id, racer: Id) -> Result<()> {
        self.decide(id, host, Event::Remove { by: host.clone(), racer }).await.map(drop)
    }

    pub async fn quit(&self, id: Id, player: &Id) -> Result<()> {
        self.decide(id, player, Event::Quit(player.clone())).await.map(drop)
    }

    pub async fn leave(&self, id: Id, player: &Id) -> Result<()> {
        self.decide(id, player, Event::Leave(player.clone())).await.map(drop)
    }

    /// A new race of the same kind and level or difficulty, or the nearest, and whether it had to be made. The host races in it if they did in this one.
    pub async fn rematch(&'static self, id: Id, host: &Id) -> Result<(Race, bool)> {
        let race = self.load(&id).await?;
        race.require_host(host)?;
        let nearest = || race.kind.nearest_recipe(race.difficulty.unwrap_or(Difficulty::Medium));
        let recipe = Wanted::Recipe(race.level.map_or_else(nearest, Recipe::of_level));
        let (handout, by) = (self.puzzles.deal(host, recipe).await?, host.clone());
        let job = async move |tx: &mut Tx| {
            let race = races::load(tx, &id).await?.ok_or(Error::NO_RACE)?;
            if let Some(sequel) = &race.rematch {
                // A host who has left their rematch comes back to it.
                let made = races::load(tx, &sequel.id).await?.ok_or(Error::NO_RACE)?;
                return Ok((
                    if made.includes(&by) { made } else { self.enrol(tx, &made.id, &by).await? },
                    false,
                ));
            }
            let next = self.open(tx, Id::random(), &by, &handout, race.racer(&by).is_some()).await?;
            let sequel =
                Rematch { id: next.id.clone(), code: next.code.clone(), status: RaceStatus::Waiting };
            change::decide(tx, &id, Event::Rematch { by, sequel }).await?;
            Ok((next, true))
        };
        self.quota.write(self.store, host, job).await
    }

    async fn decide(&self, id: Id, player: &Id, event: Event) -> Result<Option<Race>> {
        self.quota.write(self.store, player, async move |tx| change::decide(tx, &id, event).await).await
    }

    async fn open(&self, tx: &mut Tx, id: Id, host: &Id, handout: &Handout, racing: bool) -> Result<Race> {
        players::get(tx, host).await?;
        if let Err(full) = caps::RACES.allow(races::count_hosted(tx, host).await? + 1) {
            // A host has no way to delete a finished race, so the oldest makes room.
            let oldest = races::oldest_finished(tx, host, false).await?.ok_or(full)?;
            change::delete(tx, &oldest).await?;
        }
        while let bytes @ 1.. = handout.rules.bytes() as usize
            && let Err(full) = caps::RACE_RULES.allow(races::rules_hosted(tx, host).await? + bytes)
        {
            let oldest = races::oldest_finished(tx, host, true).await?.ok_or(full)?;
            change::delete(tx, &oldest).await?;
        }
        change::create(tx, &id, host, handout).await?;
        if racing {
            self.enrol(tx, &id, host).await
        } else {
            races::load(tx, &id).await?.ok_or(Error::NO_RACE)
        }
    }

    async fn enrol(&self, tx: &mut Tx, id: &Id, player: &Id) -> Result<Race> {
        let race = races::load(tx, id).await?.ok_or(Error::NO_RACE)?;
        let mut alias = None;
        if race.racer(player).is_none() && race.status() != RaceStatus::Finished {
            self.quota.allow_game(tx, player).await?;
            alias = races::alias_before(tx, id, player).await?;
        }
        let event = Event::Join { player: players::get(tx, player).await?, alias };
        change::decide(tx, id, event).await?.ok_or(Error::NO_RACE)
    }
}
