//! Games: those in memory and their listeners, the way of a command, and who is in which.

mod apply;
mod attendance;
mod daily;
mod facts;
mod feed;
mod game;
mod hold;
mod invites;
mod lists;
mod membership;
mod presence;
mod rehearsal;
mod review;
mod room;
mod snapshot;
mod starting;
mod view;

use tokio::sync::Semaphore;

pub(super) use self::attendance::ROUND;
pub(super) use self::facts::store_ending;
pub(super) use self::feed::{GameEvent, GameFeed};
pub(super) use self::game::{read_on, unplayed};
pub(super) use self::membership::erase;
pub use self::rehearsal::{CommandResult, ExpectedStep, Order};
pub(super) use self::room::Stale;
pub use self::snapshot::Sight;
pub use self::starting::Source;
pub use self::view::{GameView, Length, Reached};
use super::{Puzzles, Quota, Turns};
use crate::store::Store;

pub struct Games {
    store: &'static Store,
    puzzles: &'static Puzzles,
    reading: &'static Turns,
    quota: &'static Quota,
    rooms: room::Rooms,
    /// Logs far longer than anyone plays by hand are loaded one at a time.
    long_loads: Semaphore,
    /// For counting what an owner has stored. Unlike those of the quota, these turns are taken with a game held.
    growing: Turns,
    announcer: presence::Announcer,
}

impl Games {
    pub(super) fn new(
        store: &'static Store,
        puzzles: &'static Puzzles,
        reading: &'static Turns,
        quota: &'static Quota,
    ) -> Self {
        let (rooms, announcer) = Default::default();
        Self {
            store,
            puzzles,
            reading,
            quota,
            rooms,
            long_loads: Semaphore::new(1),
            growing: Turns::new(Semaphore::MAX_PERMITS),
            announcer,
        }
    }
}
