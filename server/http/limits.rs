//! How fast anyone may ask. Each server counts for itself.

use std::hash::Hash;
use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ninefold_core::Message;

use super::guesses::{Guesser, Guesses};
use super::site::Address;
use crate::error::{Error, Result};
use crate::secret::{Id, InviteCode};

#[derive(clap::Args)]
#[command(next_help_heading = "Rate limits")]
pub struct Rates {
    /// Turn off all the limits below
    #[arg(long, env = "NINEFOLD_NO_RATE_LIMIT", value_parser = clap::builder::BoolishValueParser::new())]
    no_rate_limit: bool,
    /// Requests and batched commands a second, from a player
    #[arg(long, env = "NINEFOLD_PLAYER_RATE", value_name = "N", default_value = "50")]
    player_rate: NonZeroU32,
    /// How many of those may come at once
    #[arg(long, env = "NINEFOLD_PLAYER_BURST", value_name = "N", default_value = "400")]
    player_burst: NonZeroU32,
    /// Requests a second to /puzzles, from an address
    #[arg(long, env = "NINEFOLD_PUZZLE_RATE", value_name = "N", default_value = "10")]
    puzzle_rate: NonZeroU32,
    /// How many of those may come at once
    #[arg(long, env = "NINEFOLD_PUZZLE_BURST", value_name = "N", default_value = "50")]
    puzzle_burst: NonZeroU32,
    /// New players an hour, from an address
    #[arg(long, env = "NINEFOLD_NEW_PLAYER_RATE", value_name = "N", default_value = "200")]
    new_player_rate: NonZeroU32,
    /// Wrong codes and tokens a minute, from an address. Races' short codes have multiples of it
    #[arg(long, env = "NINEFOLD_WRONG_CODE_RATE", value_name = "N", default_value = "10")]
    wrong_code_rate: NonZeroU32,
}

pub struct Limits(Option<Limiters>);

struct Limiters {
    players: Limiter<Id>,
    puzzles: Limiter<Address>,
    new_players: Limiter<Address>,
    guesses: Guesses,
}

struct Limiter<K: Clone + Eq + Hash> {
    buckets: DefaultKeyedRateLimiter<K>,
    burst: NonZeroU32,
    limit: Message,
}

impl<K: Clone + Eq + Hash> Limiter<K> {
    fn new(quota: Quota, limit: Message) -> Self {
        Self { buckets: RateLimiter::keyed(quota), burst: quota.burst_size(), limit }
    }

    fn take(&self, key: &K, count: usize) -> Result<()> {
        // A batch larger than a burst would never get in, so it costs a burst, less the request that carries it.
        let Some(count) = NonZeroU32::new(count.min((self.burst.get() as usize - 1).max(1)) as u32) else {
            return Ok(());
        };
        match self.buckets.check_key_n(key, count) {
            Ok(Err(refusal)) => {
                let retry_after = refusal.wait_time_from(self.buckets.clock().now());
                Err(Error::RateLimited { limit: self.limit.clone(), retry_after })
            }
            _ => Ok(()),
        }
    }

    fn sweep(&self) {
        self.buckets.retain_recent();
        self.buckets.shrink_to_fit();
    }
}

impl Limits {
    pub fn new(rates: &Rates) -> Self {
        let &Rates { player_rate, player_burst, puzzle_rate, puzzle_burst, new_player_rate, .. } = rates;
        let at = |limit: Message, rate: NonZeroU32| limit.number("most", rate.get() as usize);
        Self((!rates.no_rate_limit).then(|| Limiters {
            players: Limiter::new(
                Quota::per_second(player_rate).allow_burst(player_burst),
                at(Message::new("rate-of-player"), player_rate).number("burst", player_burst.get() as usize),
            ),
            puzzles: Limiter::new(
                Quota::per_second(puzzle_rate).allow_burst(puzzle_burst),
                at(Message::new("rate-of-puzzles"), puzzle_rate).number("burst", puzzle_burst.get() as usize),
            ),
            new_players: Limiter::new(
                Quota::per_hour(new_player_rate),
                at(Message::new("rate-of-new-players"), new_player_rate),
            ),
            guesses: Guesses::new(rates.wrong_code_rate.get() as usize),
        }))
    }

    pub(super) fn player(&self, player: &Id, requests: usize) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |limiters| limiters.players.take(player, requests))
    }

    pub(super) fn puzzle(&self, address: Address) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |limiters| limiters.puzzles.take(&address, 1))
    }

    pub(super) fn new_player(&self, address: Address) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |limiters| limiters.new_players.take(&address, 1))
    }

    /// Tries a pairing code or a token, and counts it only if it is wrong.
    pub(super) async fn guess<T>(
        &self,
        address: Address,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let Some(limiters) = &self.0 else { return attempt.await };
        limiters.guesses.secret(address, attempt).await
    }

    /// The same, for an invite's code.
    pub(super) async fn invite<T>(
        &self,
        guesser: Guesser,
        code: &InviteCode,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let Some(limiters) = &self.0 else { return attempt.await };
        match code {
            InviteCode::Long(_) => limiters.guesses.link(guesser.address, attempt).await,
            InviteCode::Short(code) => limiters.guesses.short_code(guesser, code, attempt).await,
        }
    }

    /// Forgets those who are back at their full allowance.
    pub(super) fn sweep(&self) {
        let Some(limiters) = &self.0 else { return };
        limiters.players.sweep();
        limiters.puzzles.sweep();
        limiters.new_players.sweep();
        limiters.guesses.sweep();
    }
}
