//! A player's devices, and the pairing codes that they make.

use std::time::Duration;

use super::{Accounts, Caller};
use crate::error::{Error, Result};
use crate::model::{Device, DeviceKind, Key, Visitor, caps};
use crate::secret::{Id, PairingCode};
use crate::store::{Tx, devices, pairings};
use crate::time::Time;

const PAIRING_LIFETIME: Duration = Duration::from_secs(10 * 60);

/// The caller's device, looked up again: it may have been removed while its request was on the way.
async fn device_of(tx: &mut Tx, caller: &Caller) -> Result<Device> {
    devices::with_token(tx, &caller.token).await?.ok_or(Error::BAD_TOKEN)
}

impl Accounts {
    pub async fn devices(&self, player: &Id) -> Result<Vec<Device>> {
        devices::of(&mut self.store.read().await?, player).await
    }

    pub async fn make_key(&self, caller: Caller, label: String, read_only: bool) -> Result<Key> {
        let job = async move |tx: &mut Tx| {
            let player = device_of(tx, &caller).await?.player;
            caps::DEVICES.allow(devices::of(tx, &player).await?.len() + 1)?;
            let key = devices::insert(tx, &player, &label, DeviceKind::Key).await?;
            if read_only {
                devices::make_read_only(tx, &key.id).await?;
            }
            Ok(key)
        };
        self.store.write(job).await
    }

    pub async fn revoke(&self, caller: Caller, device: Id) -> Result<()> {
        let job = async move |tx: &mut Tx| {
            let player = device_of(tx, &caller).await?.player;
            let had_it = devices::delete(tx, &player, &device).await?;
            had_it.then_some(()).ok_or(Error::NotFound("no-device"))
        };
        self.store.write(job).await
    }

    /// Ends a browser's device, whose cookie is about to be cleared. A key stays good.
    pub async fn sign_out(&self, visitor: Visitor) -> Result<()> {
        let Some(token) = visitor.credential.as_ref().map(|credential| credential.token().digest()) else {
            return Ok(());
        };
        let device = devices::with_token(&mut self.store.read().await?, &token).await?;
        let Some(device) = device.filter(|device| visitor.is_browser(device)) else { return Ok(()) };
        self.store
            .write(async move |tx| devices::delete(tx, &device.player, &device.id).await.map(drop))
            .await
    }

    /// A new code, and when it expires.
    pub async fn make_pairing(&self, caller: Caller) -> Result<(PairingCode, Time)> {
        let job = async move |tx: &mut Tx| {
            let (code, expires_at) = (PairingCode::random(), Time::now().plus(PAIRING_LIFETIME));
            let maker = device_of(tx, &caller).await?;
            pairings::insert(tx, &code.digest(), &maker, expires_at).await.map(|()| (code, expires_at))
        };
        self.store.write(job).await
    }

    /// Whether a player's own code has been claimed.
    pub async fn is_claimed(&self, player: &Id, code: &PairingCode) -> Result<bool> {
        let found = pairings::find(&mut self.store.read().await?, &code.digest()).await?;
        found.filter(|(whose, _)| whose == player).map(|(_, is_claimed)| is_claimed).ok_or(Error::NO_PAIRING)
    }

    /// Stores when devices were last seen.
    pub(in crate::live) async fn note_seen(&self) -> Result<()> {
        for seen in self.callers.take_seen().chunks(100).map(<[Id]>::to_vec).collect::<Vec<_>>() {
            self.store.write(async move |tx| devices::touch(tx, &seen).await).await?;
        }
        Ok(())
    }
}
