//! The one puzzle of each date and difficulty, and each player's game of it.

use jiff::civil::Date;
use ninefold_core::Difficulty;

use super::games::{self, Occasion, Opening};
use super::{Deal, Store, members, players};
use crate::error::Result;
use crate::secret::Id;

impl Store {
    pub async fn daily_deal(&self, date: Date, difficulty: Difficulty) -> Result<Option<Deal>> {
        let query = sqlx::query_as("SELECT * FROM dailies WHERE date = $1 AND difficulty = $2");
        Ok(query.bind(date.to_string()).bind(difficulty.to_string()).fetch_optional(&self.reads).await?)
    }

    /// Makes this the day's puzzle, unless someone else's was first.
    pub async fn offer_daily_deal(&self, date: Date, difficulty: Difficulty, deal: &Deal) -> Result<()> {
        deal.query("INSERT INTO dailies (givens, solution, rating, date, difficulty) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(date.to_string())
            .bind(difficulty.to_string())
            .execute(&self.writes.pool)
            .await?;
        Ok(())
    }

    /// The player's own game of a daily puzzle, and whether it had to be made.
    /// Of the two that a merge can leave, it is the solved one, or else the one that was played further.
    pub async fn daily_game(
        &self,
        player: &Id,
        date: Date,
        deal: &Deal,
        opening: Opening,
    ) -> Result<(Id, bool)> {
        let existing = || {
            sqlx::query_scalar(
                r#"SELECT g.id FROM members m JOIN games g ON g.key = m.game
                 WHERE m.player = $1 AND m.role = 'owner' AND g.daily = $2 AND g.givens = $3
                 ORDER BY EXISTS (SELECT 1 FROM entries WHERE game = g.key AND effect LIKE '%"solved"%') DESC,
                          (SELECT COUNT(*) FROM entries WHERE game = g.key) DESC, g.key LIMIT 1"#,
            )
            .bind(player)
            .bind(date.to_string())
            .bind(deal.givens.to_string())
        };
        if let Some(id) = existing().fetch_optional(&self.reads).await? {
            return Ok((id, false));
        }
        let mut transaction = self.writes.begin().await?;
        players::lock(&mut transaction, player).await?;
        if let Some(id) = existing().fetch_optional(&mut *transaction).await? {
            return Ok((id, false));
        }
        members::allow_another_game(&mut transaction, player).await?;
        games::insert(&mut transaction, player, deal, &opening, Occasion::Daily(date)).await?;
        transaction.commit().await?;
        Ok((opening.id, true))
    }
}
