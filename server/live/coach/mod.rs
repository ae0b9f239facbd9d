//! The coach: it studies a player's games, and gives them exercises. A move never waits for it, and stores nothing for
//! it. A log is studied when someone asks what it tells, or just before it is deleted.

mod practice;

use std::time::Duration;

use ninefold_core::{Language, Rules};
use tokio::time::timeout;

pub use self::practice::Shown;
use super::games::{read_on, unplayed};
use super::{Asker, Puzzles, Quota, Turns};
use crate::error::{Error, Result, log_failure};
use crate::model::GameRow;
use crate::model::coach::{Overview, Report, Skills, Study, Watch};
use crate::secret::Id;
use crate::store::studies::{self, Studied};
use crate::store::{Store, Tx, exercises, members, players, results};
use crate::time::Time;

/// How many games one request studies.
const MOST_AT_ONCE: usize = 32;
/// How long a download waits for that. The longest logs would keep it silent until a proxy gave up.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Coach {
    pub(super) store: &'static Store,
    pub(super) puzzles: &'static Puzzles,
    pub(super) reading: &'static Turns,
    pub(super) quota: &'static Quota,
}

/// A game's log, followed to its end for one seat.
struct Followed {
    row: GameRow,
    rules: Rules,
    entries: u32,
    watch: Watch,
}

impl Coach {
    pub async fn overview(&'static self, player: &Id, language: Language) -> Result<Overview> {
        let complete = self.catch_up(player, None).await?;
        Ok(self.skills(player).await?.overview(Time::now(), complete, language))
    }

    /// The same, or if that takes long, only from the games that have been studied already.
    pub async fn overview_so_far(&'static self, player: &Id) -> Result<Overview> {
        let complete = timeout(PATIENCE, self.catch_up(player, None)).await.unwrap_or(Ok(false))?;
        Ok(self.skills(player).await?.overview(Time::now(), complete, Language::ENGLISH))
    }

    pub async fn report(&'static self, game: &Id, player: &Id, language: Language) -> Result<Report> {
        let Followed { row, rules, watch, .. } = self.follow(game, player).await?;
        if !watch.is_solved() {
            return Err(Error::WrongStage("not-solved"));
        }
        self.catch_up(player, None).await?;
        let stored = studies::of_solved(&mut self.store.read().await?, player, row.key).await?;
        // A spectator has none, and neither has a game with no rating, or one of the oldest.
        let study = match stored {
            Some(study) => study,
            None => self.conclude(player, watch).await?,
        };
        let (id, next) = (player.clone(), self.skills(player).await?.next(Time::now()));
        let read = async move {
            let solves = results::of(&mut self.store.read().await?, &id).await?;
            Ok(Report::of(&study, &row, &rules, &solves, next, language))
        };
        self.reading.run(player, read).await
    }

    /// For a game that the player is about to lose. If this fails they lose its study too, and can still make room.
    pub async fn take_leave_of(&'static self, game: &Id, player: &Id) {
        log_failure("study a game before it goes", self.catch_up(player, Some(game)).await);
    }

    async fn skills(&'static self, player: &Id) -> Result<Skills> {
        let id = player.clone();
        let read = async move {
            let mut db = self.store.read().await?;
            Ok(Skills::of(studies::of(&mut db, &id).await?, exercises::practice(&mut db, &id).await?))
        };
        self.reading.run(player, read).await
    }

    /// Studies the newest games that have come further than their studies, and says whether that was all of them.
    async fn catch_up(&'static self, player: &Id, only: Option<&Id>) -> Result<bool> {
        let (id, game) = (player.clone(), only.cloned());
        let read = async move {
            studies::behind(&mut self.store.read().await?, &id, game.as_ref(), MOST_AT_ONCE + 1).await
        };
        let (games, mut studied) = (self.reading.run(player, read).await?, Vec::new());
        let mut is_complete = games.len() <= MOST_AT_ONCE;
        for game in games.iter().take(MOST_AT_ONCE) {
            match self.study(game, player).await {
                Ok(made) => {
                    studied.extend(Some(made).filter(|made| only.is_none() || !made.study.is_empty()))
                }
                Err(Error::NotFound(_) | Error::DamagedGame(_)) => {}
                Err(Error::Busy) => {
                    is_complete = false;
                    break;
                }
                Err(other) => return Err(other),
            }
        }
        if !studied.is_empty() {
            let id = player.clone();
            let job = async move |tx: &mut Tx| {
                players::get(tx, &id).await?;
                for each in &studied {
                    studies::put(tx, &id, each).await?;
                }
                studies::trim(tx, &id).await
            };
            self.quota.write(self.store, player, job).await?;
        }
        Ok(is_complete)
    }

    async fn study(&'static self, game: &Id, player: &Id) -> Result<Studied> {
        let Followed { row, entries, watch, .. } = self.follow(game, player).await?;
        let last_entry = (!watch.is_solved()).then_some(entries);
        Ok(Studied { game: row.key, last_entry, study: self.conclude(player, watch).await? })
    }

    /// It reads the log from the store, so it holds no game.
    async fn follow(&'static self, game: &Id, player: &Id) -> Result<Followed> {
        let (game, id) = (game.clone(), player.clone());
        let read = async move {
            let seat =
                members::find(&mut self.store.read().await?, &game, &id).await?.ok_or(Error::NO_GAME)?.seat;
            let (row, mut play) = unplayed(&self.store.readers, &game).await?;
            let mut watch = Watch::new(seat, play.game.clone());
            read_on(&self.store.readers, row.key, 0, |entry| {
                let before = play.game.clone();
                play.admit(&entry)?;
                watch.note(&entry, before, &play.game);
                Ok(!watch.is_solved())
            })
            .await?;
            Ok(Followed { row, rules: play.game.rules().clone(), entries: play.entries, watch })
        };
        self.reading.run(player, read).await
    }

    async fn conclude(&'static self, player: &Id, watch: Watch) -> Result<Study> {
        self.puzzles.persevere(Asker::Player(player), move |effort| Ok(watch.conclude(effort)?)).await
    }
}
