//! What goes on in the background: hearing of changes, freeing memory, and clearing away what is deleted or expired.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::Live;
use super::games::{ROUND, Stale};
use crate::error::{Result, log_failure};
use crate::secret::Id;
use crate::store::{Notice, games};
use crate::time::Time;

const SWEEP: Duration = Duration::from_secs(2);
const CLEARING: Duration = Duration::from_secs(60 * 60);
/// How long to rest after tidying, and how often to look for what another server left when it died.
const REST: Duration = Duration::from_secs(1);
const TIDYING: Duration = Duration::from_secs(60);

impl Live {
    pub(super) fn start_upkeep(&'static self) {
        let (runtime, untidy) = (Handle::current(), Arc::new(Notify::new()));
        let wake = untidy.clone();
        self.store.on_own_notice(move |notice| {
            let _inside = runtime.enter();
            if matches!(notice, Notice::Game(_) | Notice::Devices(_)) {
                wake.notify_one();
            }
            self.hear(None, notice);
        });
        let wake = untidy.clone();
        self.in_background(async move {
            let mut notices = self.store.notices();
            while let Some((server, notice)) = notices.recv().await {
                // Such as a departure that the host has begun, and leaves to a server.
                if matches!(notice, Notice::Missed) {
                    wake.notify_one();
                }
                self.hear(Some(server), notice);
            }
        });
        self.in_background(self.games.send_announcements());
        self.every(ROUND, move || async move { self.games.renew_presence() });
        self.every(SWEEP, move || async move {
            // Read even when nobody asks, so that a jump of the system clock is known to have lasted.
            Time::now();
            self.games.sweep();
            metrics::gauge!("ninefold_open_streams").set(self.accounts.callers.sweep() as f64);
        });
        self.every(SWEEP, move || async move {
            log_failure("note when devices were last seen", self.accounts.note_seen().await)
        });
        self.every(CLEARING, move || async move {
            log_failure("clear away what has expired", self.accounts.clear_away().await)
        });
        self.in_background(async move {
            let mut failures = 0;
            loop {
                let tidied = self.tidy().await;
                let wait = if tidied.is_ok() { TIDYING } else { TIDYING.min(REST * failures) };
                failures = if tidied.is_ok() { 0 } else { failures + 1 };
                log_failure("clear away what was deleted", tidied);
                sleep(REST).await;
                let _ = timeout(wait, untidy.notified()).await;
            }
        });
    }

    fn in_background(&'static self, job: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.run_until_cancelled(job));
    }

    fn every<F: Future<Output = ()> + Send>(
        &'static self,
        period: Duration,
        job: impl Fn() -> F + Send + 'static,
    ) {
        self.in_background(async move {
            loop {
                job().await;
                sleep(period).await;
            }
        });
    }

    /// `server` is the other server that it is from.
    fn hear(&'static self, server: Option<Id>, notice: Notice) {
        let Self { games, races, accounts, .. } = *self;
        match notice {
            Notice::Entries(game) => games.nudge(&game, Stale::Entries),
            Notice::Members(game) => games.nudge(&game, Stale::Members),
            Notice::Game(game) => games.nudge(&game, Stale::Everything),
            Notice::Race(race) => races.rooms.nudge(&race),
            Notice::Devices(player) => accounts.callers.forget(Some(&player)),
            Notice::Profile(player) => accounts.callers.tell(Some(&player), |news| news.profile += 1),
            Notice::RacesOf(player) => accounts.callers.tell(Some(&player), |news| news.races += 1),
            Notice::ResultsOf(player) => accounts.callers.tell(Some(&player), |news| news.results += 1),
            Notice::Renamed(player) => {
                games.nudge_member(&player);
                races.rooms.nudge_racer(&player);
            }
            Notice::Presence { game, players, ask } => {
                if let Some(server) = server {
                    games.hear_presence(server, &game, players, ask);
                }
            }
            Notice::Missed => {
                accounts.callers.forget(None);
                accounts.callers.tell(None, |news| {
                    news.profile += 1;
                    news.races += 1;
                    news.results += 1;
                });
                races.rooms.nudge_all();
                games.nudge_all();
                games.ask_for_presence();
            }
        }
    }

    async fn tidy(&'static self) -> Result<()> {
        let settled = self.accounts.settle_all().await;
        loop {
            let Some(game) = games::next_to_purge(&mut self.store.read().await?).await? else { break };
            self.store.write(async move |tx| games::purge_some(tx, game).await).await?;
        }
        self.store.give_back_space().await.and(settled)
    }
}
