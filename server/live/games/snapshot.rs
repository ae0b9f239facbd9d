//! One state of a game for all its listeners. The large common part is written out once, and so is its change.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use bytes::Bytes;
use parking_lot::Mutex;

use super::game::LiveGame;
use super::view::You;
use crate::model::change::State;
use crate::secret::Id;

pub struct Snapshot {
    version: u32,
    common: State,
    seats: HashMap<Id, You>,
    whole: OnceLock<Bytes>,
    /// The last change that a listener asked for, with the snapshot that it starts from.
    change: Mutex<(Weak<Self>, Option<String>)>,
}

/// A snapshot as one member sees it.
pub struct Sight {
    snapshot: Arc<Snapshot>,
    you: State,
}

impl LiveGame {
    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(Snapshot {
            version: self.play.game.version(),
            common: State::of(&self.common()),
            seats: self.members.iter().map(|member| (member.player.clone(), self.you(member))).collect(),
            whole: OnceLock::new(),
            change: Mutex::default(),
        })
    }
}

impl Snapshot {
    /// None for someone who is no longer a member.
    pub fn seen_by(self: Arc<Self>, player: &Id) -> Option<Sight> {
        Some(Sight { you: State::of(self.seats.get(player)?), snapshot: self })
    }

    pub fn has_company(&self) -> bool {
        self.seats.len() > 1
    }

    fn change_since(&self, earlier: &Arc<Self>) -> Option<String> {
        let (mut kept, base) = (self.change.lock(), Arc::downgrade(earlier));
        if !kept.0.ptr_eq(&base) {
            *kept = (base, self.common.change_since(&earlier.common));
        }
        kept.1.clone()
    }
}

impl Sight {
    pub fn version(&self) -> u32 {
        self.snapshot.version
    }

    /// The whole view as JSON, in two pieces.
    pub fn json(&self) -> (String, Bytes) {
        let common = self.snapshot.whole.get_or_init(|| self.snapshot.common.json().into());
        (format!(r#"{{"you":{},"#, self.you.json()), common.slice(1..))
    }

    /// The fields of the change from an earlier sight.
    pub fn change_since(&self, earlier: &Self) -> Option<String> {
        let common = self.snapshot.change_since(&earlier.snapshot)?;
        if self.you == earlier.you {
            return Some(common);
        }
        let comma = if common.is_empty() { "" } else { "," };
        Some(format!(r#"{common}{comma}"you":{{{}}}"#, self.you.change_since(&earlier.you)?))
    }
}
