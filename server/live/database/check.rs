//! Reading a whole database for damage. It changes nothing, so a server may be using it.

use super::{Location, OpenError};
use crate::error::{Error, Result};
use crate::live::games::{read_on, unplayed};
use crate::model::{Play, Role};
use crate::secret::Id;
use crate::store::{Db, Pool, dailies, devices, games, members, players, races, space};

const SLICE: i64 = 500;

/// What `check` has to tell as it goes.
pub enum Checked {
    /// There are this many games.
    Begun(u64),
    /// A game has been read, with this many entries.
    Game(u32),
    Damage(String),
}

pub async fn check(location: &Location, tell: impl FnMut(Checked)) -> Result<(), OpenError> {
    let readers = Pool::open(location).await?;
    let checked = check_all(&readers, tell).await;
    readers.close().await;
    Ok(checked?)
}

async fn check_all(readers: &Pool, mut tell: impl FnMut(Checked)) -> Result<()> {
    match space::faults(&mut readers.take().await?).await {
        Ok(faults) => {
            faults.into_iter().for_each(|fault| tell(Checked::Damage(format!("the file: {fault}"))))
        }
        Err(cause) => tell(Checked::Damage(format!("the file: {}", OpenError::from(cause)))),
    }
    tell(Checked::Begun(games::count_after(&mut readers.take().await?, 0).await?));

    let mut last = 0;
    loop {
        let keys = games::keys_after(&mut readers.take().await?, last, SLICE).await?;
        let Some(&key) = keys.last() else { break };
        last = key;
        for key in keys {
            let id = games::id_of(&mut readers.take().await?, key).await;
            let name = id.as_ref().map_or_else(|_| format!("with the key {key}"), Id::to_string);
            // One that is being deleted looks damaged once, and is gone the second time.
            let mut read = check_game(readers, id.clone()).await;
            if read.is_err() {
                read = check_game(readers, id).await;
            }
            tell(Checked::Game(*read.as_ref().unwrap_or(&0)));
            report(format_args!("game {name}"), read, &mut tell);
        }
    }
    let race =
        async |db: &mut Db, id: &Id| races::load(db, id).await.and(races::handout(db, id).await).map(drop);
    check_each(readers, "race", races::ids_after, race, &mut tell).await?;
    let player =
        async |db: &mut Db, id: &Id| players::profile(db, id).await.and(devices::of(db, id).await).map(drop);
    check_each(readers, "player", players::ids_after, player, &mut tell).await?;

    let mut db = readers.take().await?;
    for daily in dailies::all(&mut db).await? {
        let read = dailies::handout(&mut db, daily).await;
        report(format_args!("the {} puzzle of {}", daily.slot, daily.date), read, &mut tell);
    }
    Ok(())
}

async fn check_each(
    readers: &Pool,
    what: &str,
    ids_after: impl AsyncFn(&mut Db, &Id, i64) -> Result<Vec<Id>>,
    read: impl AsyncFn(&mut Db, &Id) -> Result<()>,
    tell: &mut impl FnMut(Checked),
) -> Result<()> {
    let (mut db, mut last) = (readers.take().await?, Id::from(String::new()));
    loop {
        let mut ids = ids_after(&mut db, &last, SLICE).await?;
        for id in &ids {
            report(format_args!("{what} {id}"), read(&mut db, id).await, tell);
        }
        let Some(id) = ids.pop() else { return Ok(()) };
        last = id;
    }
}

fn report<T>(what: impl std::fmt::Display, read: Result<T>, tell: &mut impl FnMut(Checked)) {
    let cause = match read {
        Ok(_) | Err(Error::NotFound(_) | Error::Unauthorized(_)) => return,
        Err(Error::DamagedGame(cause) | Error::Damaged(cause)) => cause,
        Err(cause) => OpenError::from(cause).to_string(),
    };
    tell(Checked::Damage(format!("{what}: {cause}")));
}

/// Returns how many entries it has.
async fn check_game(readers: &Pool, id: Result<Id>) -> Result<u32> {
    let damaged = |cause: &str| Error::DamagedGame(cause.to_owned());
    let (row, mut play) = unplayed(readers, &id?).await?;
    let gist = games::gist(&mut readers.take().await?, row.key).await?;
    let fits = |play: &Play| {
        play.entries != gist.number
            || (play.game.view(0).values, play.tally.solved_at()) == (gist.values, gist.solved_at)
    };
    let mut has_fitted = fits(&play);
    let admit = |entry| {
        play.admit(&entry)?;
        has_fitted &= fits(&play);
        Ok(true)
    };
    read_on(readers, row.key, 0, admit).await?;
    play.require_whole(&row)?;
    if !has_fitted {
        return Err(damaged("the digits that lists show of it differ from its log"));
    }
    let (members, _) = members::of_game(&mut readers.take().await?, row.key).await?;
    if members.iter().filter(|member| member.role == Role::Owner).count() != 1 {
        return Err(damaged("it does not have one owner"));
    }
    Ok(play.entries)
}
