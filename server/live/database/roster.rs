//! What a host does about players, whether or not a server is running.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Location, OpenError};
use crate::error::{Error, Result};
use crate::model::{ListedPlayer, Name};
use crate::secret::{HostCode, Id, PairingCode};
use crate::store::{Db, Store, Tx, admission, pairings, players, roster};
use crate::time::Time;

const SLICE: i64 = 500;
/// Long enough for a message to be read, and too short for eight characters to be guessed.
const RECOVERY_LIFETIME: Duration = Duration::from_secs(3 * 24 * 60 * 60);

pub struct Roster(Store);

async fn find(db: &mut Db, id: &Id) -> Result<ListedPlayer> {
    let unknown = Error::NotFound("no-player");
    roster::find(db, id).await?.ok_or(unknown)
}

impl Roster {
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Store::open_beside(location).await.map(Self)
    }

    pub async fn close(self) {
        self.0.close().await;
    }

    /// Whoever was seen last comes first.
    pub async fn list(&self) -> Result<Vec<ListedPlayer>> {
        let (mut all, mut last) = (Vec::new(), Id::from(String::new()));
        loop {
            let slice = roster::after(&mut self.0.read().await?, &last, SLICE).await?;
            let Some(player) = slice.last() else { break };
            last = player.id.clone();
            all.extend(slice);
        }
        all.sort_by_key(|player| Reverse((player.last_seen, player.created_at)));
        Ok(all)
    }

    pub async fn player(&self, id: &Id) -> Result<ListedPlayer> {
        find(&mut self.0.read().await?, id).await
    }

    /// Returns them as they were.
    pub async fn rename(&self, id: Id, name: Name) -> Result<ListedPlayer> {
        let job = async move |tx: &mut Tx| {
            let player = find(tx, &id).await?;
            players::update(tx, &id, Some(&name.0), None).await?;
            tx.tell_the_server().await.map(|()| player)
        };
        self.0.write(job).await
    }

    /// Their tokens end here. What they had is a departure, which a server settles as it does one that a crash left.
    pub async fn remove(&self, id: Id, withdraw: bool) -> Result<ListedPlayer> {
        let job = async move |tx: &mut Tx| {
            let player = find(tx, &id).await?;
            players::retire(tx, &id, None).await?;
            if withdraw {
                admission::withdraw_all(tx).await?;
            }
            tx.tell_the_server().await.map(|()| player)
        };
        self.0.write(job).await
    }

    /// A pairing code that needs no device of theirs, and when it expires.
    pub async fn recover(&self, id: Id) -> Result<(ListedPlayer, PairingCode, Time)> {
        let job = async move |tx: &mut Tx| {
            let player = find(tx, &id).await?;
            let (code, expires_at) = (PairingCode::random(), Time::now().plus(RECOVERY_LIFETIME));
            pairings::insert_recovery(tx, &code.digest(), &id, expires_at).await?;
            Ok((player, code, expires_at))
        };
        self.0.write(job).await
    }

    pub async fn invite(&self, people: u16, lifetime: Duration) -> Result<(HostCode, Time)> {
        let job = async move |tx: &mut Tx| {
            let (code, expires_at) = (HostCode::random(), Time::now().plus(lifetime));
            admission::insert(tx, &code.digest(), people, expires_at).await.map(|()| (code, expires_at))
        };
        self.0.write(job).await
    }

    pub async fn withdraw(&self) -> Result<()> {
        let job = async |tx: &mut Tx| {
            admission::withdraw_all(tx).await?;
            tx.tell_the_server().await
        };
        self.0.write(job).await
    }
}
