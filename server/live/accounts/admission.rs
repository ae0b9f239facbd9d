//! Making a player, on a closed server only with a code that lets them in.

use super::Accounts;
use crate::error::{Error, Result};
use crate::model::{InviteTarget, Key, Pass, Player, Visitor};
use crate::secret::{HostCode, Id, InviteCode};
use crate::store::{Tx, admission, devices, players};

impl Accounts {
    /// What a newcomer's code is. One that is nothing is `NO_INVITE`.
    pub async fn pass(&self, code: &InviteCode) -> Result<Pass> {
        if let Some(code) = HostCode::read(code) {
            return self.host_pass(&code).await;
        }
        let (InviteCode::Long(text) | InviteCode::Short(text)) = code;
        Ok(match self.games.find_invite(code).await?.target {
            InviteTarget::Game(..) => Pass::Board(text.clone()),
            InviteTarget::Race(id, _) => Pass::Race(id),
        })
    }

    /// Only for an invite that is still good.
    pub async fn host_pass(&self, code: &HostCode) -> Result<Pass> {
        let pass = Pass::Host(code.digest());
        let admits = admission::admits(&mut self.store.read().await?, &pass).await?;
        admits.then_some(pass).ok_or(Error::NO_INVITE)
    }

    /// Makes a player with their first device. A pass is judged and spent in the same commit.
    pub async fn create(&self, name: String, visitor: Visitor, pass: Option<Pass>) -> Result<(Player, Key)> {
        let job = async move |tx: &mut Tx| {
            if let Some(pass) = &pass {
                spend(tx, pass).await?;
            }
            let player = Player { id: Id::random(), name };
            players::insert(tx, &player).await?;
            let key = devices::insert(tx, &player.id, &visitor.label, visitor.kind).await?;
            Ok((player, key))
        };
        self.store.write(job).await
    }
}

async fn spend(tx: &mut Tx, pass: &Pass) -> Result<()> {
    match pass {
        _ if !admission::admits(tx, pass).await? => Err(Error::NOT_ADMITTED),
        Pass::Host(code) => admission::use_once(tx, code).await,
        Pass::Board(_) | Pass::Race(_) => Ok(()),
    }
}
