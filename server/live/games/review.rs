//! Looking at a game without playing: as it stands, its log, the step that was there to be found at a moment of it, and a hint that
//! someone has asked for, with the steps beside it.

use ninefold_core::{HistoryView, Language, Step};

use super::hold::Held;
use super::{GameView, Games, read_on};
use crate::error::{Error, Result};
use crate::live::Asker;
use crate::live::puzzles::require_effort_to_list;
use crate::model::{Entry, LoggedEntry, Member, Role};
use crate::secret::Id;
use crate::store::{log, races};

impl Games {
    pub async fn view(&self, game: &Id, player: &Id) -> Result<GameView> {
        let held = self.hold_to_review(game, player).await?;
        Ok(held.view(player).unwrap_or_else(|_| held.view_from_outside(player)))
    }

    pub async fn history(&self, game: &Id, player: &Id, most_changes: usize) -> Result<HistoryView> {
        let held = self.hold_as_member(game, player).await?;
        Ok(match held.member(player)? {
            Member { role: Role::Spectator, .. } => HistoryView::default(),
            member => held.play.game.history_view(member.seat, most_changes),
        })
    }

    /// Holds a game for one of its members, or for the host who may replay it.
    pub(super) async fn hold_to_review(&self, id: &Id, player: &Id) -> Result<Held> {
        let held = self.hide_damage(id, player, self.hold_current(id).await).await?;
        if held.member(player).is_ok() {
            return Ok(held);
        }
        // A stranger's question must not keep the game's own players waiting.
        let race = held.row.race.clone().ok_or(Error::NO_GAME)?;
        drop(held);
        let race = races::load(&mut self.store.read().await?, &race).await?.ok_or(Error::NO_GAME)?;
        if !race.field().any(|racer| race.replay_for(player, racer) == Some(id)) {
            return Err(Error::NO_GAME);
        }
        self.hold_current(id).await
    }

    /// What `write` makes of the applied entries that follow a version. That can be megabytes, so it runs on a queue.
    pub async fn log<T: Send + 'static>(
        &'static self,
        id: &Id,
        player: &Id,
        (after, limit): (u32, u32),
        write: impl FnOnce(Vec<LoggedEntry>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let key = self.hold_to_review(id, player).await?.row.key;
        // Taken first, so that pages do not pile up in memory while they wait for it.
        let turn = self.puzzles.turn(player).await?;
        let read = async move { log::page(&mut self.store.read().await?, key, after, limit).await };
        let entries = self.reading.run(player, read).await?;
        self.puzzles.work_in(turn, move || write(entries)).await?
    }

    /// The hint that has been counted for the game's position, and the version of that position.
    pub async fn counted_hint(&'static self, id: &Id, player: &Id) -> Result<(u32, Option<Step>)> {
        let held = self.hold_as_member(id, player).await?;
        let (game, known) = (held.play.game.clone(), held.hints.clone());
        drop(held);
        if game.hinted_by().is_none() {
            return Ok((game.version(), None));
        }
        // Another server may have worked it out, or this one has let the game go since.
        let recall = move |effort| {
            let mut hints = known.clone();
            hints.prepare(&game, effort)?;
            Ok((game.version(), game.counted_hint_with(&mut hints)))
        };
        self.puzzles.persevere(Asker::Player(player), recall).await
    }

    /// A page of the steps of a position that has a counted hint, with the position's version and how many there are.
    pub async fn steps(
        &'static self,
        id: &Id,
        player: &Id,
        (skip, limit): (usize, usize),
        language: Language,
    ) -> Result<(u32, usize, Vec<Step>)> {
        let game = self.hold_as_member(id, player).await?.play.game.clone();
        let list = move |effort| {
            require_effort_to_list(game.rules(), effort)?;
            let steps = game.steps(language);
            Ok((game.version(), steps.len(), steps.skip(skip).take(limit).collect()))
        };
        self.puzzles.persevere(Asker::Player(player), list).await
    }

    /// The step just before the command that made `version`. None while it would give away part of the solution.
    pub async fn step_before(&'static self, id: &Id, player: &Id, version: u32) -> Result<Option<Step>> {
        let held = self.hold_to_review(id, player).await?;
        let (key, now, mut then) =
            (held.row.key, held.play.game.clone(), held.play.shortly_before(&held.row, version));
        drop(held);
        if !(1..=now.version()).contains(&version) {
            return Err(Error::NotFound("no-version"));
        }
        let read = async move {
            let after = then.entries;
            let admit = |entry: Entry| {
                if entry.version < version { then.admit(&entry).map(|()| true) } else { Ok(false) }
            };
            read_on(&self.store.readers, key, after, admit).await.map(|()| then.game)
        };
        let then = self.reading.run(player, read).await?;
        self.puzzles.persevere(Asker::Player(player), move |effort| Ok(now.review_with(&then, effort)?)).await
    }
}
