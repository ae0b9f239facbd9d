//! Putting an event to a race inside a job, and storing all that follows from it.

use std::collections::BTreeSet;

use crate::error::{Error, Result};
use crate::model::race::{Event, Race, RaceStatus};
use crate::model::{Handout, Occasion, Opening};
use crate::secret::Id;
use crate::store::{Notice, Tx, games, players, races};
use crate::time::Time;

pub async fn create(tx: &mut Tx, id: &Id, host: &Id, handout: &Handout) -> Result<()> {
    races::insert(tx, id, host, handout).await?;
    tx.tell(Notice::RacesOf(host.clone()));
    Ok(())
}

/// The race afterwards. None when it is no more.
pub async fn decide(tx: &mut Tx, id: &Id, event: Event) -> Result<Option<Race>> {
    let before = races::load(tx, id).await?.ok_or(Error::NO_RACE)?;
    let mut after = before.decide(event, Time::now())?;
    if after.as_ref() == Some(&before) {
        return Ok(after);
    }
    tell(tx, &before, after.as_ref()).await?;
    for game @ (key, game_id) in before.racing_games() {
        if !after.iter().flat_map(Race::racing_games).any(|other| other == game) {
            games::stop_racing(tx, *key, game_id).await?;
        }
    }
    let Some(race) = &mut after else { return races::delete(tx, id).await.map(|()| None) };
    if let (None, Some(started_at)) = (before.started_at, race.started_at) {
        players::note_played(tx, &race.host.id, started_at).await?;
    }
    deal_games(tx, race).await?;
    races::save(tx, &before, race).await?;
    Ok(after)
}

/// The same, for an event that is of no concern to a race which is gone, and that one which is damaged must not hold up.
pub async fn report(tx: &mut Tx, id: &Id, event: Event) -> Result<()> {
    match decide(tx, id, event).await {
        Err(Error::NotFound(_)) => Ok(()),
        Err(Error::Damaged(cause)) => {
            tracing::error!(cause, "a race is damaged: run `ninefold check`");
            Ok(())
        }
        decided => decided.map(drop),
    }
}

/// For a finished race.
pub async fn delete(tx: &mut Tx, id: &Id) -> Result<()> {
    let race = races::load(tx, id).await?.ok_or(Error::NO_RACE)?;
    tell(tx, &race, None).await?;
    races::delete(tx, id).await
}

/// Gives a game to each racer who has none yet. A latecomer's is on the running clock.
async fn deal_games(tx: &mut Tx, race: &mut Race) -> Result<()> {
    let (RaceStatus::Running, Some(started_at)) = (race.status(), race.started_at) else { return Ok(()) };
    for racer in race.racers.iter_mut().filter(|racer| racer.is_solving() && racer.game.is_none()) {
        let (handout, opening) =
            (races::handout(tx, &race.id).await?, Opening { id: Id::random(), started_at });
        let key = games::insert(tx, &racer.player.id, &handout, &opening, Occasion::Race(&race.id)).await?;
        racer.game = Some((key.ok_or(Error::Internal)?, opening.id));
    }
    Ok(())
}

/// A race shows on its own page, on that of the race which it follows, and in its people's lists.
async fn tell(tx: &mut Tx, before: &Race, after: Option<&Race>) -> Result<()> {
    tx.tell(Notice::Race(before.id.clone()));
    let (were, are): (BTreeSet<_>, BTreeSet<_>) =
        (before.people().collect(), after.into_iter().flat_map(Race::people).collect());
    let has_moved_on = after.map(Race::status) != Some(before.status());
    for player in if has_moved_on { &were | &are } else { &were ^ &are } {
        tx.tell(Notice::RacesOf(player.clone()));
    }
    if has_moved_on && let Some(earlier) = races::before(tx, &before.id).await? {
        tx.tell(Notice::Race(earlier));
    }
    Ok(())
}
