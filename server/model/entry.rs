//! One stored command of a game's log.

use ninefold_core::{Change, CommandId, Effect, Seat, Turn};

use crate::secret::Id;
use crate::time::Time;

/// What a row takes beside its texts.
const ROW_BYTES: usize = 40;

pub struct Entry {
    /// Its place in the log, from 1 and with no gaps.
    pub number: u32,
    /// The game's version after it.
    pub version: u32,
    pub seat: Seat,
    pub id: Option<CommandId>,
    /// The command as JSON. It is shown and compared, and never run again.
    pub command: String,
    pub at: Time,
    /// None for an ignored command, which is stored to spend its id.
    pub effect: Option<Effect>,
    /// The effect as it is stored.
    pub effect_json: Option<String>,
}

/// An entry, with whoever has its seat today.
pub struct LoggedEntry {
    pub entry: Entry,
    pub player: Option<Id>,
    pub name: Option<String>,
}

impl Entry {
    pub const JOIN: &str = r#"{"type":"join"}"#;
    pub const LEAVE: &str = r#"{"type":"leave"}"#;

    pub fn new(number: u32, version: u32, turn: Turn, command: String, effect: Option<Effect>) -> Self {
        let effect_json =
            effect.as_ref().map(|effect| serde_json::to_string(effect).expect("an effect is plain data"));
        Self {
            number,
            version,
            seat: turn.seat,
            id: turn.id,
            command,
            at: Time(turn.now as i64),
            effect,
            effect_json,
        }
    }

    pub fn turn(&self) -> Turn {
        let mut turn = Turn::new(self.seat, self.at.millis());
        turn.id.clone_from(&self.id);
        turn
    }

    pub fn changes_members(&self) -> bool {
        self.command == Self::JOIN || self.command == Self::LEAVE
    }

    /// How many blanks it fills with digits that were found elsewhere.
    pub fn digits_brought(&self) -> usize {
        self.blanks_filled_by(r#"{"type":"set_position""#)
    }

    /// How many blanks it fills with singles that the player left to the game.
    pub fn singles_finished(&self) -> usize {
        self.blanks_filled_by(r#"{"type":"finish_singles""#)
    }

    fn blanks_filled_by(&self, command: &str) -> usize {
        let effect = self.effect.as_ref().filter(|_| self.command.starts_with(command));
        let fills = |change: &&Change| change.before.value.is_none() && change.after.value.is_some();
        effect.map_or(0, |effect| effect.changes().iter().filter(fills).count())
    }

    pub fn changes_the_board(&self) -> bool {
        self.effect.as_ref().is_some_and(|effect| !effect.changes().is_empty())
    }

    /// What it counts for in the budgets.
    pub fn bytes(&self) -> u64 {
        let id = self.id.as_ref().map_or(0, |id| id.as_ref().len());
        (ROW_BYTES + id + self.command.len() + self.effect_json.as_ref().map_or(0, String::len)) as u64
    }
}
