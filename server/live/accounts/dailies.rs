//! A player's calendar of daily puzzles, and the tables of a day's times.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::Accounts;
use crate::error::{Error, Result};
use crate::model::Scope;
use crate::model::daily::{Calendar, Daily, DailyRecord, Slot, Table, Tables, streak, tabled_dates};
use crate::secret::Id;
use crate::store::{Tx, dailies, daily_tries, results};
use crate::time::Time;

impl Accounts {
    pub async fn calendar(&self, month: RangeInclusive<Date>) -> Result<Calendar> {
        let made = dailies::variants(&mut self.store.read().await?, &month).await?;
        Ok(Calendar::of(month, Time::now().date(), &made))
    }

    pub async fn dailies(
        &'static self,
        player: &Id,
        month: RangeInclusive<Date>,
        today: Date,
        scope: Scope,
    ) -> Result<DailyRecord> {
        let id = player.clone();
        let read = async move {
            let mut db = self.store.read().await?;
            // Games first: one that is solved meanwhile then shows as that, and never as untouched.
            let games = dailies::games_of(&mut db, &id, &month).await?;
            let solves = results::of_dailies(&mut db, &id, &month).await?;
            let streak = streak(&results::classic_dates(&mut db, &id).await?, today);
            Ok(DailyRecord::of(&solves, &games, streak, daily_tries::are_shown(&mut db, &id).await?, scope))
        };
        self.reading.run(player, read).await
    }

    pub async fn daily_times(&'static self, player: &Id, date: Date, scope: Scope) -> Result<Tables> {
        if !tabled_dates(Time::now().date()).contains(&date) {
            return Err(Error::NotFound("no-times"));
        }
        let id = player.clone();
        let read = async move {
            let mut db = self.store.read().await?;
            let solves = results::of_dailies(&mut db, &id, &(date..=date)).await?;
            let made = dailies::variants(&mut db, &(date..=date)).await?;
            let mut tables = Vec::new();
            for daily in Slot::all().map(|slot| Daily { date, slot }) {
                let (kind, difficulty) = daily.described(&made);
                if scope.admit(kind).is_ok() {
                    let own = daily_tries::find(&mut db, &id, daily).await?.and_then(|first| first.time_ms);
                    let fastest = daily_tries::fastest(&mut db, daily).await?;
                    tables.push(Table::of((daily, kind, difficulty), &fastest, &id, &solves, own));
                }
            }
            Ok(Tables { show_times: daily_tries::are_shown(&mut db, &id).await?, tables })
        };
        self.reading.run(player, read).await
    }

    pub async fn shows_times(&self, player: &Id) -> Result<bool> {
        daily_tries::are_shown(&mut self.store.read().await?, player).await
    }

    /// Puts a player in the tables or takes them out, and tells which holds.
    pub async fn show_times(&self, player: Id, on: Option<bool>) -> Result<bool> {
        let job = async move |tx: &mut Tx| {
            if let Some(on) = on {
                daily_tries::show(tx, &player, on).await?;
            }
            daily_tries::are_shown(tx, &player).await
        };
        self.store.write(job).await
    }

    pub(super) async fn clear_old_tries(&self) -> Result<()> {
        let first = *tabled_dates(Time::now().date()).start();
        while self.store.write(async move |tx| daily_tries::delete_some_before(tx, first).await).await? {}
        Ok(())
    }
}

/// Takes a player who is gone out of the tables. An heir gets their tries, and the heir's own choice holds for those.
pub(super) async fn pass_on_tries(tx: &mut Tx, player: &Id, heir: Option<&Id>) -> Result<()> {
    let tries = daily_tries::take(tx, player).await?;
    let Some(heir) = heir else { return Ok(()) };
    for (daily, first) in tries {
        let merged = daily_tries::find(tx, heir, daily).await?.map_or(first, |own| own.and(first));
        daily_tries::put(tx, heir, daily, merged).await?;
    }
    Ok(())
}
