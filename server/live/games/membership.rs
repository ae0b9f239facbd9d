//! Coming to a game and going from it: joining, leaving, being removed, and deleting the game.

use std::sync::Arc;
use std::time::Instant;

use ninefold_core::{Effect, Game, Seat, Turn};

use super::apply::CONTEST;
use super::facts::Facts;
use super::game::LiveGame;
use super::{GameView, Games};
use crate::error::{Error, Result};
use crate::live::finish;
use crate::live::races::change;
use crate::model::race::Event;
use crate::model::{Entry, Role, caps};
use crate::secret::Id;
use crate::store::members::{self, Membership};
use crate::store::{Appended, Notice, Tx, games};
use crate::time::Time;

impl Games {
    /// A member keeps their role, unless this one is the stronger.
    pub async fn join(&'static self, id: Id, player: Id, role: Role) -> Result<GameView> {
        let turn = self.quota.turn(&player).await?;
        finish(async move {
            let _turn = turn;
            let (mut held, started) = (self.hold_current(&id).await?, Instant::now());
            while !held.member(&player).is_ok_and(|member| member.role >= role) {
                if started.elapsed() > CONTEST {
                    return Err(Error::Busy);
                }
                let alike = held.members.iter().filter(|member| member.role.plays() == role.plays()).count();
                if role.plays() { caps::PLAYERS } else { caps::SPECTATORS }.allow(alike + 1)?;
                caps::ENTRIES.allow(held.play.entries as usize + 1)?;
                let seat = match held.member(&player) {
                    Ok(member) => member.seat,
                    Err(_) => members::seat_for(&mut self.store.read().await?, held.row.key, &player)
                        .await?
                        .ok_or(Error::NO_GAME)?,
                };
                caps::JOINS.allow(held.play.joins(seat) + 1)?;
                let entries = entry(&held, seat, Entry::JOIN, |game, turn| game.join(turn, role.plays()));
                let facts = Facts::of_seating(&held, &entries[0], &player, role);
                self.append_with_facts(&mut held, &player, entries, facts).await?;
                // Ours, or the change that beat it.
                self.catch_up(&mut held).await?;
            }
            held.view(&player)
        })
        .await
    }

    /// Takes a player out of a game, a damaged one too. If they own it, it passes to the longest-standing other
    /// player, and is deleted only if there is none.
    pub async fn leave(&'static self, id: &Id, player: &Id) -> Result<()> {
        self.unseat(id, player, player).await
    }

    async fn unseat(&'static self, id: &Id, player: &Id, by: &Id) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < CONTEST {
            // Before the game is held, so that nobody else waits for it.
            let turn = self.quota.turn(by).await?;
            let (game, leaver) = (id.clone(), player.clone());
            let job = async move |tx: &mut Tx| vacate(tx, &game, &leaver).await;
            let held = match self.hold_as_member(id, player).await {
                // Its log can take no entry.
                Err(Error::DamagedGame(_)) => return self.store.write(job).await,
                held => held?,
            };
            let entries = entry(&held, held.member(player)?.seat, Entry::LEAVE, Game::leave);
            let left = finish(async move {
                let _turn = turn;
                held.written(self.store.append_with(&held.row, entries, job).await)
            });
            if left.await? == Appended::Stored {
                return Ok(());
            }
        }
        Err(Error::Busy)
    }

    pub async fn remove_member(&'static self, id: &Id, owner: &Id, player: &Id) -> Result<()> {
        let held = self.hold_as_member(id, owner).await?;
        held.member(owner)?.role.require_owner()?;
        if player == owner {
            return Err(Error::Forbidden("owner-stays"));
        }
        held.member(player).map_err(|_| Error::NotFound("no-member"))?;
        drop(held);
        self.unseat(id, player, owner).await
    }

    /// The owner deletes a game, a damaged one too. Anyone else leaves it.
    pub async fn delete(&'static self, id: &Id, player: &Id) -> Result<()> {
        if self.membership(id, player).await?.role != Role::Owner {
            return self.leave(id, player).await;
        }
        let (game, owner) = (id.clone(), player.clone());
        let job = async move |tx: &mut Tx| {
            let membership = members::find(tx, &game, &owner).await?.ok_or(Error::NO_GAME)?;
            membership.role.require_owner()?;
            erase(tx, &membership).await
        };
        self.quota.write(self.store, player, job).await
    }
}

async fn vacate(tx: &mut Tx, id: &Id, player: &Id) -> Result<()> {
    let membership = members::find(tx, id, player).await?.ok_or(Error::NO_GAME)?;
    members::set_role(tx, membership.key, player, None).await?;
    tx.tell(Notice::Members(id.clone()));
    if membership.role != Role::Owner {
        return Ok(());
    }
    match members::of_game(tx, membership.key).await?.0.iter().find(|member| member.role.plays()) {
        Some(heir) => members::set_role(tx, membership.key, &heir.player, Some(Role::Owner)).await,
        None => erase(tx, &membership).await,
    }
}

/// Deletes a game. Whoever was racing on it leaves their race.
pub async fn erase(tx: &mut Tx, Membership { key, game, race, .. }: &Membership) -> Result<()> {
    if let Some(race) = race {
        change::report(tx, race, Event::DeleteGame(*key)).await?;
    }
    games::delete(tx, *key, game).await
}

fn entry(
    live: &LiveGame,
    seat: Seat,
    command: &str,
    effect: impl Fn(&Game, &Turn) -> Effect,
) -> Arc<[Entry]> {
    let (game, turn) = (&live.play.game, Turn::new(seat, Time::now().millis()));
    let effect = effect(game, &turn);
    Arc::new([Entry::new(live.play.entries + 1, game.version() + 1, turn, command.to_owned(), Some(effect))])
}
