//! A caller's streams: of a game, of a race, or of their own account. Each goes on only while its token does, and
//! brings news of their name and settings too.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::accounts::News;
use super::games::{GameEvent, GameFeed};
use super::races::RaceFeed;
use super::{Accounts, Caller, Games, Races, Sight};
use crate::error::{Error, Result};
use crate::model::race::{Race, RaceSummary};
use crate::model::{Profile, Scope};
use crate::secret::Id;

const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long to wait for a database that does not answer before asking again.
const RETRY: Duration = Duration::from_millis(500);
/// However often an account changes, a stream reads it no more often than this.
const SHORTEST_GAP: Duration = Duration::from_millis(250);

pub enum StreamEvent {
    Game(Sight),
    Presence(BTreeSet<Id>),
    Race(Arc<Race>),
    Player(Profile),
    Races(Vec<RaceSummary>),
    /// Only a nudge, since statistics depend on the follower's date.
    Results,
    Heartbeat,
}

pub struct Streams {
    pub(super) accounts: &'static Accounts,
    pub(super) games: &'static Games,
    pub(super) races: &'static Races,
    pub(super) stopping: CancellationToken,
}

pub struct Stream {
    services: &'static Streams,
    caller: Caller,
    subject: Subject,
    news: watch::Receiver<News>,
    /// The counts as of what has been told. None where a first event is due.
    told_profile: Option<u64>,
    told_races: Option<u64>,
    told_results: u64,
    heartbeat_at: Instant,
    may_read_at: Instant,
}

enum Subject {
    Game(GameFeed),
    Race(RaceFeed),
    Account(Scope),
}

impl Streams {
    pub async fn of_game(&'static self, id: &Id, caller: Caller) -> Result<Stream> {
        self.open(Subject::Game(self.games.follow(id, &caller.player).await?), caller)
    }

    pub async fn of_race(&'static self, id: &Id, caller: Caller) -> Result<Stream> {
        self.open(Subject::Race(self.races.follow(id, &caller.player).await?), caller)
    }

    pub fn of_account(&'static self, caller: Caller, scope: Scope) -> Result<Stream> {
        self.open(Subject::Account(scope), caller)
    }

    fn open(&'static self, subject: Subject, caller: Caller) -> Result<Stream> {
        let (news, now) = (self.accounts.callers.open_stream(&caller.player)?, Instant::now());
        let told_profile = (!matches!(subject, Subject::Account(_))).then(|| news.borrow().profile);
        let told_results = news.borrow().results;
        let (heartbeat_at, may_read_at) = (now + HEARTBEAT, now);
        Ok(Stream {
            services: self,
            caller,
            subject,
            news,
            told_profile,
            told_races: None,
            told_results,
            heartbeat_at,
            may_read_at,
        })
    }
}

impl Stream {
    /// None when the stream is to end: the server stops, the token is revoked, or the follower is no member any more.
    /// While the database cannot say, it waits.
    pub async fn next(&mut self) -> Option<StreamEvent> {
        let stopping = &self.services.stopping;
        let next = async {
            let mut waiting = None;
            loop {
                match self.step(&mut waiting).await {
                    Ok(()) if waiting.is_some() => return waiting,
                    Ok(()) => {}
                    Err(Error::Database(_) | Error::Busy) => sleep(RETRY).await,
                    Err(_) => return None,
                }
            }
        };
        stopping.run_until_cancelled(next).await?
    }

    /// Finds the next event unless one is waiting, and then makes sure that the token is still this player's.
    async fn step(&mut self, waiting: &mut Option<StreamEvent>) -> Result<()> {
        if waiting.is_none() {
            *waiting = self.wait().await?;
        }
        let caller = self.services.accounts.caller(self.caller.token).await?;
        if caller.player == self.caller.player { Ok(()) } else { Err(Error::BAD_TOKEN) }
    }

    async fn wait(&mut self) -> Result<Option<StreamEvent>> {
        let (news, player) = (*self.news.borrow_and_update(), &self.caller.player);
        let profile_is_due = self.told_profile != Some(news.profile);
        let is_account = matches!(self.subject, Subject::Account(_));
        let races_are_due = is_account && self.told_races != Some(news.races);
        let results_are_due = is_account && self.told_results != news.results;
        tokio::select! {
            biased;
            () = sleep_until(self.heartbeat_at) => {
                self.heartbeat_at = Instant::now() + HEARTBEAT;
                return Ok(Some(StreamEvent::Heartbeat));
            }
            () = sleep_until(self.may_read_at), if profile_is_due || races_are_due || results_are_due => {}
            _ = self.news.changed() => return Ok(None),
            event = self.subject.next(player) => return event.map(Some),
        }
        if profile_is_due {
            let profile = Box::pin(self.services.accounts.profile(player)).await?;
            self.told_profile = Some(news.profile);
            self.may_read_at = Instant::now() + if races_are_due { Duration::ZERO } else { SHORTEST_GAP };
            return Ok(Some(StreamEvent::Player(profile)));
        }
        let (true, Subject::Account(scope)) = (races_are_due, &self.subject) else {
            (self.told_results, self.may_read_at) = (news.results, Instant::now() + SHORTEST_GAP);
            return Ok(Some(StreamEvent::Results));
        };
        let races = Box::pin(self.services.races.unfinished(player, *scope)).await?;
        (self.told_races, self.may_read_at) = (Some(news.races), Instant::now() + SHORTEST_GAP);
        Ok(Some(StreamEvent::Races(races)))
    }
}

impl Subject {
    /// Safe to drop and ask again.
    async fn next(&mut self, player: &Id) -> Result<StreamEvent> {
        match self {
            Self::Game(feed) => Ok(match feed.next(player).await.ok_or(Error::NO_GAME)? {
                GameEvent::State(sight) => StreamEvent::Game(sight),
                GameEvent::Presence(connected) => StreamEvent::Presence(connected),
            }),
            Self::Race(feed) => feed.next(player).await.map(StreamEvent::Race),
            Self::Account(_) => std::future::pending().await,
        }
    }
}
