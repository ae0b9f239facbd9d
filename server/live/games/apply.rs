//! The way of a command: hold the game, decide, store, advance, tell the listeners, answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_core::{Effort, HintCache};

use super::facts::Facts;
use super::hold::Held;
use super::rehearsal::Rehearsal;
use super::{CommandResult, Games, Length, Order, Reached};
use crate::error::{Error, Result};
use crate::live::{Asker, finish};
use crate::model::Entry;
use crate::secret::Id;
use crate::store::Appended;

/// How long to go on deciding again while other servers keep writing to the game first.
pub(super) const CONTEST: Duration = Duration::from_secs(10);
/// How often a game is let go while the solver runs. If teammates change the position each time, they then wait.
const TIMES_LET_GO: usize = 2;
/// How many positions one request may have solved that take more than a brief effort. Each can take seconds.
const MOST_HARD_HINTS: usize = 3;

impl Games {
    /// Applies a player's commands in order, all or none, and answers once they are stored.
    pub async fn apply(
        &'static self,
        id: &Id,
        player: Id,
        orders: Vec<Order>,
        length: Length,
    ) -> Result<(Vec<CommandResult>, Reached)> {
        let held = self.hide_damage(id, &player, self.hold(id).await).await?;
        finish(async move {
            let (held, results) = self.store_orders(held, &player, &orders).await?;
            Ok((results, held.reached(&player, length)?))
        })
        .await
    }

    async fn store_orders(
        &'static self,
        mut held: Held,
        player: &Id,
        orders: &[Order],
    ) -> Result<(Held, Vec<CommandResult>)> {
        let started = Instant::now();
        while started.elapsed() < CONTEST {
            let rehearsal;
            (held, rehearsal) = if orders.iter().any(Order::wants_a_hint) {
                Box::pin(self.rehearse_with_hints(held, player, orders)).await?
            } else {
                let rehearsal = rehearse(&held, player, orders, &mut HintCache::default());
                (held, rehearsal)
            };
            match rehearsal {
                Ok(Rehearsal { game, seat, entries, results, .. }) if !entries.is_empty() => {
                    let facts = Facts::of(&held, seat, &game, &entries);
                    drop(game);
                    if self.append(&mut held, player, entries.into(), facts).await? == Appended::Stored {
                        return Ok((held, results));
                    }
                }
                // An answer that stores nothing cannot be beaten, so it is only given from a current game.
                rehearsal if held.is_current => return Ok((held, rehearsal?.results)),
                _ => {}
            }
            self.catch_up(&mut held).await?;
        }
        Err(Error::Busy)
    }

    /// The solver runs on its queue, once for each position, while others play on.
    async fn rehearse_with_hints(
        &self,
        mut held: Held,
        player: &Id,
        orders: &[Order],
    ) -> Result<(Held, Result<Rehearsal>)> {
        let (id, mut hints, mut rounds) = (held.row.id.clone(), held.hints.clone(), 0);
        let mut hard_hints = 0;
        loop {
            let mut ahead = match rehearse(&held, player, orders, &mut hints) {
                Ok(rehearsal) if !rehearsal.is_done() => rehearsal,
                outcome => {
                    hints.keep_only(outcome.as_ref().map_or(&held.play.game, |rehearsal| &*rehearsal.game));
                    held.hints = hints;
                    return Ok((held, outcome));
                }
            };
            rounds += 1;
            let mut kept = (rounds > TIMES_LET_GO).then_some(held);
            // What it refuses is refused again in the next round.
            while ahead.run(orders, &mut hints).is_ok() && !ahead.is_done() {
                let prepare = |mut hints: HintCache, effort| {
                    let game = ahead.game.clone();
                    move || (hints.prepare(&game, effort), hints)
                };
                let brief;
                (brief, hints) = self.puzzles.work(player, prepare(hints, Effort::Brief)).await?;
                if brief.is_err() {
                    // Nobody waits for the game behind this.
                    (kept, hard_hints) = (None, hard_hints + 1);
                    if hard_hints > MOST_HARD_HINTS {
                        return Err(Error::TooHard("hints-too-hard"));
                    }
                    let full;
                    (full, hints) =
                        self.puzzles.work_hard(Asker::Player(player), prepare(hints, Effort::Full)).await?;
                    full?;
                }
            }
            held = match kept {
                Some(held) => held,
                // Or an answer that stores nothing would start over, and let the game go again.
                None => self.hold_current(&id).await?,
            };
        }
    }

    /// Stores entries with what follows from them, and then advances the game and tells its listeners.
    pub(super) async fn append(
        &'static self,
        held: &mut Held,
        player: &Id,
        entries: Arc<[Entry]>,
        facts: Option<Box<Facts>>,
    ) -> Result<Appended> {
        let appended = match facts {
            None => held.written(self.store.append(&held.row, entries.clone()).await)?,
            Some(facts) => Box::pin(self.append_with_facts(held, player, entries.clone(), facts)).await?,
        };
        if appended == Appended::Stored {
            let admitted = entries.iter().try_for_each(|entry| held.admit(entry));
            held.written(admitted)?;
            held.publish();
        }
        Ok(appended)
    }
}

fn rehearse(held: &Held, player: &Id, orders: &[Order], hints: &mut HintCache) -> Result<Rehearsal> {
    let mut rehearsal = Rehearsal::new(held, player, orders)?;
    rehearsal.run(orders, hints).map(|()| rehearsal)
}
