//! The way of a command: hold the game, decide, store, advance, tell the listeners, answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_core::Hints;

use super::facts::Facts;
use super::hold::Held;
use super::rehearsal::Rehearsal;
use super::{GameView, Games, Order, Verdict};
use crate::error::{Error, Result};
use crate::live::finish;
use crate::model::Entry;
use crate::secret::Id;
use crate::store::Appended;

/// How long to go on deciding again while other servers keep writing to the game first.
pub(super) const CONTEST: Duration = Duration::from_secs(10);
/// How often a game is let go while the solver runs. If teammates change the position each time, they then wait.
const TIMES_LET_GO: usize = 2;

impl Games {
    /// Applies a player's commands in order, all or none, and answers once they are stored.
    pub async fn apply(
        &'static self,
        id: &Id,
        player: Id,
        orders: Vec<Order>,
    ) -> Result<(Vec<Verdict>, Box<GameView>)> {
        let held = self.hide_damage(id, &player, self.hold(id).await).await?;
        finish(async move {
            let (held, verdicts) = self.store_orders(held, &player, orders.into()).await?;
            Ok((verdicts, Box::new(held.view(&player)?)))
        })
        .await
    }

    async fn store_orders(
        &'static self,
        mut held: Held,
        player: &Id,
        orders: Arc<[Order]>,
    ) -> Result<(Held, Vec<Verdict>)> {
        let started = Instant::now();
        while started.elapsed() < CONTEST {
            let rehearsal;
            (held, rehearsal) = if orders.iter().any(Order::wants_a_hint) {
                Box::pin(self.rehearse_with_hints(held, player, &orders)).await?
            } else {
                let rehearsal = rehearse(&held, player, &orders, &mut Hints::default(), false);
                (held, rehearsal)
            };
            match rehearsal {
                Ok(Rehearsal { game, seat, entries, verdicts, .. }) if !entries.is_empty() => {
                    let facts = Facts::of(&held, seat, &game, &entries);
                    if self.append(&mut held, player, entries.into(), facts).await? == Appended::Stored {
                        return Ok((held, verdicts));
                    }
                }
                // An answer that stores nothing cannot be beaten, so it is only given from a current game.
                rehearsal if held.is_current => return Ok((held, rehearsal?.verdicts)),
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
        orders: &Arc<[Order]>,
    ) -> Result<(Held, Result<Rehearsal>)> {
        let (id, mut hints, mut rounds) = (held.row.id.clone(), held.hints.clone(), 0);
        let mut tried_after = None;
        loop {
            // Once the orders have been tried on this very log, a position that `hints` lacks was not needed: its order
            // is a repeat, or is refused.
            let is_tried = tried_after.replace(held.play.entries) == Some(held.play.entries);
            let mut ahead = match rehearse(&held, player, orders, &mut hints, is_tried) {
                Ok(rehearsal) if !rehearsal.is_done() => rehearsal,
                outcome => {
                    hints.keep_only(outcome.as_ref().map_or(&held.play.game, |rehearsal| &rehearsal.game));
                    held.hints = hints;
                    return Ok((held, outcome));
                }
            };
            rounds += 1;
            let (kept, orders) = ((rounds > TIMES_LET_GO).then_some(held), orders.clone());
            let solve = move || {
                // What it refuses is refused again in the next round.
                let _ = ahead.run(&orders, &mut hints, true);
                hints
            };
            hints = self.puzzles.work(player, solve).await?;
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

fn rehearse(
    held: &Held,
    player: &Id,
    orders: &[Order],
    hints: &mut Hints,
    may_solve: bool,
) -> Result<Rehearsal> {
    let mut rehearsal = Rehearsal::new(held, player, orders)?;
    rehearsal.run(orders, hints, may_solve).map(|()| rehearsal)
}
