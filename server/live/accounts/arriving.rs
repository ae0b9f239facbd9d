//! A device becomes a player who exists already, by a pairing code or by a token. It has one row afterwards, and the
//! code, the row and a merge are one commit.

use super::{Accounts, departure};
use crate::error::{Error, Result};
use crate::model::{Arrival, DeviceKind, Player, Visitor, caps};
use crate::secret::{Id, PairingCode, Token};
use crate::store::{Tx, devices, members, pairings, players};

struct Arrived {
    player: Player,
    /// The device's own.
    token: Token,
    /// Who has been merged into the player.
    merged: Option<Id>,
}

impl Accounts {
    /// Spends a pairing code. Returns its player, and the device's token.
    pub async fn claim(
        &'static self,
        code: PairingCode,
        visitor: Visitor,
        merge: Option<bool>,
    ) -> Result<(Player, Token)> {
        let job = async move |tx: &mut Tx| {
            let (player, is_recovery) =
                pairings::claim(tx, &code.digest()).await?.ok_or(Error::NO_PAIRING)?;
            let arrived = arrive(tx, &visitor, &player, merge, None).await?;
            if is_recovery {
                make_room(tx, &player, &arrived.token).await?;
                return Ok(arrived);
            }
            caps::DEVICES.allow(devices::of(tx, &player).await?.len()).map(|()| arrived)
        };
        Ok(self.welcome(self.store.write(job).await?).await)
    }

    /// Returns a token's player, and the token for the cookie: a browser gets one of its own, and a script goes on with this.
    pub async fn sign_in(
        &'static self,
        token: Token,
        visitor: Visitor,
        merge: Option<bool>,
    ) -> Result<(Player, Token)> {
        let job = async move |tx: &mut Tx| {
            let device = devices::with_token(tx, &token.digest()).await?.ok_or(Error::BAD_TOKEN)?;
            let player = if device.read_only { return Err(Error::READ_ONLY) } else { device.player };
            let brought = (visitor.kind == DeviceKind::Key).then_some(token);
            let arrived = arrive(tx, &visitor, &player, merge, brought).await?;
            make_room(tx, &player, &arrived.token).await.map(|()| arrived)
        };
        Ok(self.welcome(self.store.write(job).await?).await)
    }

    async fn welcome(&'static self, Arrived { player, token, merged }: Arrived) -> (Player, Token) {
        if let Some(merged) = merged {
            self.settle_soon(merged).await;
        }
        (player, token)
    }
}

/// With a token `brought`, that is the one to go on with, and no row is added.
async fn arrive(
    tx: &mut Tx,
    visitor: &Visitor,
    player: &Id,
    merge: Option<bool>,
    brought: Option<Token>,
) -> Result<Arrived> {
    let held = visitor.credential.as_ref().map(|credential| credential.token().clone());
    let (mut current, mut has_played) = (None, false);
    if let Some(token) = &held
        && let Some(device) = devices::with_token(tx, &token.digest()).await?
    {
        has_played = players::has_anything(tx, &device.player).await?;
        current = Some(device);
    }
    let arrival = visitor.arrival(current.as_ref(), has_played, player, merge)?;
    let (kept, merged) = match (arrival, current) {
        (Arrival::Stays, _) => (held, None),
        (Arrival::Merges, Some(device)) => {
            begin_merge(tx, &device.player, player).await?;
            (held, Some(device.player))
        }
        (Arrival::Replaces, Some(device)) => {
            devices::delete(tx, &device.player, &device.id).await.map(|_| (None, None))?
        }
        _ => (None, None),
    };
    let token = match brought.or(kept) {
        Some(token) => token,
        None => devices::insert(tx, player, &visitor.label, visitor.kind).await?.token,
    };
    Ok(Arrived { player: players::get(tx, player).await?, token, merged })
}

/// The devices move at once, and so does all else that a player has, unless that is a great deal.
async fn begin_merge(tx: &mut Tx, from: &Id, into: &Id) -> Result<()> {
    caps::GAMES.allow(members::count_games(tx, [from, into]).await?)?;
    let name = players::get(tx, from).await?.name;
    if players::get(tx, into).await?.name.is_empty() && !name.is_empty() {
        players::update(tx, into, Some(&name), None).await?;
    }
    players::retire(tx, from, Some(into)).await?;
    caps::DEVICES.allow(devices::of(tx, into).await?.len())?;
    departure::step(tx, from).await.map(drop)
}

/// Whoever signs in, or is recovered, may have lost every device, and so cannot remove one. The browser that was seen longest ago goes.
async fn make_room(tx: &mut Tx, player: &Id, newcomer: &Token) -> Result<()> {
    let all = devices::of(tx, player).await?;
    if caps::DEVICES.allow(all.len()).is_ok() {
        return Ok(());
    }
    let newcomer = devices::with_token(tx, &newcomer.digest()).await?.map(|device| device.id);
    let others = all
        .iter()
        .filter(|device| device.kind == DeviceKind::Browser && Some(&device.id) != newcomer.as_ref());
    match others.min_by_key(|device| device.last_seen) {
        Some(oldest) => devices::delete(tx, player, &oldest.id).await.map(drop),
        None => Ok(()),
    }
}
