//! The list of a player's games.

use ninefold_core::Status;

use super::{Games, read_on};
use crate::error::{Error, Result};
use crate::model::{GameCursor, Scope, Summary};
use crate::secret::Id;
use crate::store::summaries;

impl Games {
    /// A page of them, last played first, and the place where the next begins.
    pub async fn list(
        &'static self,
        player: &Id,
        wanted: (Option<Status>, Scope),
        after: Option<GameCursor>,
        limit: usize,
    ) -> Result<(Vec<Summary>, Option<GameCursor>)> {
        let id = player.clone();
        let read = async move {
            let mut games =
                summaries::page(&mut self.store.read().await?, &id, wanted, after, limit + 1).await?;
            let next = (games.len() > limit).then(|| games[limit - 1].cursor());
            games.truncate(limit);
            for game in games.iter_mut().filter(|game| game.is_behind()) {
                self.bring_up(game).await?;
            }
            Ok((games, next))
        };
        self.reading.run(player, read).await
    }

    /// Brings a summary's digits up to the same entry as the rest of it.
    async fn bring_up(&self, game: &mut Summary) -> Result<()> {
        let read = read_on(&self.store.readers, game.game.key, game.game.summary_number, |entry| {
            game.admit(&entry);
            Ok(game.is_behind())
        });
        match read.await {
            Err(Error::DamagedGame(_)) => game.damaged = true,
            other => other?,
        }
        Ok(())
    }
}
