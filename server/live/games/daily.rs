//! Games of a daily puzzle: everyone gets the same one, and only their first sight of it can give a time.

use crate::error::Result;
use crate::model::daily::{Daily, Try, tabled_dates};
use crate::model::{Handout, Role};
use crate::secret::Id;
use crate::store::{Tx, dailies, daily_tries, results};
use crate::time::Time;

/// The day's puzzle. It is the one offered, unless someone else's was first.
pub(super) async fn settle(tx: &mut Tx, daily: Daily, offered: Handout) -> Result<Handout> {
    match dailies::handout(tx, daily).await? {
        Some(handout) => Ok(handout),
        None => dailies::insert(tx, daily, &offered).await.map(|()| offered),
    }
}

/// Of the two that a merge can leave, it is the solved one, or else the one that was played further.
pub(super) async fn own_game(tx: &mut Tx, owner: &Id, daily: Daily) -> Result<Option<Id>> {
    let mut games = dailies::games_of(tx, owner, &(daily.date..=daily.date)).await?.into_iter();
    Ok(games.find(|game| game.role == Role::Owner && game.daily == daily).map(|game| game.id))
}

/// A player sits down to it: as the owner of a new game, or at someone else's.
pub(super) async fn note_sight(tx: &mut Tx, player: &Id, daily: Daily, role: Role) -> Result<()> {
    let now = Time::now();
    if !tabled_dates(now.date()).contains(&daily.date) {
        return Ok(());
    }
    let first = match daily_tries::find(tx, player, daily).await? {
        Some(earlier) => Try { is_fresh: false, ..earlier },
        None => {
            // A solve from before the tables has no try.
            let solves = results::of_dailies(tx, player, &(daily.date..=daily.date)).await?;
            let is_new = solves.iter().all(|solve| Daily::of_solve(solve) != Some(daily));
            Try { seen_at: now, is_fresh: is_new && role == Role::Owner, time_ms: None }
        }
    };
    daily_tries::put(tx, player, daily, first).await
}
