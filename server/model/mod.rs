//! Plain types and pure rules. Nothing here reads a clock, runs SQL or knows of HTTP.

pub mod backups;
pub mod budget;
pub mod caps;
pub mod change;
pub mod coach;
pub mod daily;
mod deal;
mod device;
mod entry;
mod game;
mod kind;
mod member;
mod name;
mod pass;
mod play;
mod player;
pub mod race;
mod result;
mod stats;
mod summary;

pub use self::budget::Budgets;
pub use self::deal::{Deal, Handout, RulesText, Wanted, warnings};
pub use self::device::{Arrival, Credential, Device, DeviceKind, Key, Visitor};
pub use self::entry::{Entry, LoggedEntry};
pub use self::game::{GameRow, Occasion, Opening};
pub use self::kind::{Kind, Scope};
pub use self::member::{Invitation, InviteTarget, Member, Role};
pub use self::name::Name;
pub use self::pass::Pass;
pub use self::play::{Play, fingerprint};
pub use self::player::{Listed, Player, Profile};
pub use self::result::{Claim, Solve, Tally};
pub use self::stats::{Stats, Unsolved};
pub use self::summary::{Cursor, Summary};
