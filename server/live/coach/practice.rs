//! Giving a player an exercise, and taking their answers. The solver judges each, so no answer is stored or sent ahead.

use ninefold_core::{Answer, Drill, Exercise, Judgement, Language, Step, Technique, Verdict};

use super::Coach;
use crate::error::{Error, Result};
use crate::model::coach::{Attempt, AttemptStatus};
use crate::secret::Id;
use crate::store::{Notice, Tx, exercises, players};
use crate::time::Time;

/// An exercise, with its step once that may be shown.
pub type Shown = (Attempt, Option<Step>);

impl Coach {
    /// Left to itself, it gives the position where the player stuck once, and new ones after that.
    pub async fn give(
        &'static self,
        player: &Id,
        technique: Option<Technique>,
        own: Option<bool>,
    ) -> Result<Shown> {
        if let Some(technique) = technique.filter(|&each| !Exercise::exist_for(each)) {
            let others = Drill::all().map(Drill::technique).filter(|&each| Exercise::exist_for(each));
            let (id, others) = (technique.id(), Vec::from_iter(others.map(Technique::id)).join(", "));
            return Err(Error::BadRequest(format!("{id} has no exercises: choose one of {others}")));
        }
        self.catch_up(player, None).await?;
        let skills = self.skills(player).await?;
        let technique = technique.unwrap_or_else(|| skills.choose(Time::now()));
        let stuck = skills.position(technique).filter(|&(_, is_practised)| own.unwrap_or(!is_practised));
        let stuck = stuck.map(|(exercise, _)| exercise.clone());
        let make = move || match stuck.filter(|exercise| exercise.step(Language::ENGLISH).is_some()) {
            Some(exercise) => Ok(Attempt::new(exercise, true)),
            None if own == Some(true) => Err(Error::NotFound("no-position")),
            None => {
                Ok(Attempt::new(Exercise::generate(technique, rand::random()).ok_or(Error::Internal)?, false))
            }
        };
        let (attempt, id) = (self.puzzles.work(player, make).await??, player.clone());
        let job = async move |tx: &mut Tx| {
            players::get(tx, &id).await?;
            exercises::put(tx, &id, &attempt).await?;
            exercises::trim(tx, &id).await.map(|()| (attempt, None))
        };
        self.quota.write(self.store, player, job).await
    }

    pub async fn exercise(&self, id: &Id, player: &Id, language: Language) -> Result<Shown> {
        let attempt = exercises::get(&mut self.store.read().await?, player, id).await?;
        self.show(player, attempt, language).await
    }

    pub async fn answer(
        &'static self,
        id: &Id,
        player: &Id,
        answer: Answer,
        language: Language,
    ) -> Result<(Judgement, Shown)> {
        let Attempt { exercise, .. } = exercises::get(&mut self.store.read().await?, player, id).await?;
        if matches!(answer, Answer::Cells(_)) && !exercise.takes_pattern() {
            return Err(Error::bad_request("this exercise takes no `cells`: answer with `candidates`"));
        }
        let (mut judgement, answer) =
            self.puzzles.work(player, move || (exercise.judge(&answer, language), answer)).await?;
        let attempt = self.take(id, player, Some((answer.clone(), judgement.verdict))).await?;
        let shown = match judgement.step.take().filter(|_| attempt.answer == Some(answer)) {
            Some(step) => (attempt, Some(step)),
            None => self.show(player, attempt, language).await?,
        };
        Ok((judgement, shown))
    }

    pub async fn reveal(&'static self, id: &Id, player: &Id, language: Language) -> Result<Shown> {
        self.show(player, self.take(id, player, None).await?, language).await
    }

    async fn take(&'static self, id: &Id, player: &Id, judged: Option<(Answer, Verdict)>) -> Result<Attempt> {
        let (skills, id, own) = (self.skills(player).await?, id.clone(), player.clone());
        let job = async move |tx: &mut Tx| {
            let mut attempt = exercises::get(tx, &own, &id).await?;
            let (technique, now) = (attempt.exercise.technique, Time::now());
            let mut practice = exercises::practice_of(tx, &own, technique).await?;
            if attempt.take(judged, &mut practice, (skills.troubled_at(technique), now)) {
                exercises::put(tx, &own, &attempt).await?;
                exercises::set_practice(tx, &own, technique, practice).await?;
                players::note_played(tx, &own, now).await?;
                tx.tell(Notice::ResultsOf(own));
            }
            Ok(attempt)
        };
        self.quota.write(self.store, player, job).await
    }

    /// After a right answer, the step is the one that the player found.
    async fn show(&self, player: &Id, attempt: Attempt, language: Language) -> Result<Shown> {
        if attempt.status == AttemptStatus::Open {
            return Ok((attempt, None));
        }
        let job = move || {
            let found =
                attempt.answer.as_ref().and_then(|answer| attempt.exercise.judge(answer, language).step);
            let step = found.or_else(|| attempt.exercise.step(language));
            (attempt, step)
        };
        self.puzzles.work(player, job).await
    }
}
