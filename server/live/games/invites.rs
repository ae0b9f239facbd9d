//! A game's invites, which are its owner's affair, and what any invite's code stands for.

use super::Games;
use crate::error::{Error, Result};
use crate::model::race::RaceStatus;
use crate::model::{Invite, Role, caps};
use crate::secret::{Id, InviteCode};
use crate::store::members::{self, Membership};
use crate::store::{Db, Tx, invites, races};

async fn owned(db: &mut Db, id: &Id, owner: &Id) -> Result<Membership> {
    let membership = members::find(db, id, owner).await?.ok_or(Error::NO_GAME)?;
    membership.role.require_owner().map(|()| membership)
}

impl Games {
    pub async fn invite(&self, id: Id, owner: Id, role: Role) -> Result<Id> {
        let job = async move |tx: &mut Tx| {
            let Membership { key, race, .. } = owned(tx, &id, &owner).await?;
            if let Some(race) = race
                && races::load(tx, &race).await?.is_some_and(|race| race.status() != RaceStatus::Finished)
            {
                return Err(Error::Forbidden("still-racing"));
            }
            caps::INVITES.allow(invites::of(tx, key).await?.len() + 1)?;
            invites::insert(tx, key, role).await
        };
        self.store.write(job).await
    }

    /// The codes with their roles, oldest first.
    pub async fn invites(&self, id: &Id, owner: &Id) -> Result<Vec<(Id, Role)>> {
        let mut db = self.store.read().await?;
        let key = owned(&mut db, id, owner).await?.key;
        invites::of(&mut db, key).await
    }

    pub async fn revoke_invites(&self, id: Id, owner: Id) -> Result<()> {
        let job = async move |tx: &mut Tx| {
            let key = owned(tx, &id, &owner).await?.key;
            invites::revoke(tx, key).await
        };
        self.store.write(job).await
    }

    /// To a game or to a race.
    pub async fn find_invite(&self, code: &InviteCode) -> Result<Invite> {
        invites::find(&mut self.store.read().await?, code).await?.ok_or(Error::NO_INVITE)
    }
}
