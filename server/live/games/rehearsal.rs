//! Trying commands on a copy of a game, to learn what to store and what to answer.

use ninefold_core::{
    Candidate, CellSet, Command, CommandId, Game, HintCache, Language, Reason, Seat, Step, Turn,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::LiveGame;
use crate::error::{Error, Result};
use crate::model::{Entry, caps, fingerprint};
use crate::secret::Id;
use crate::time::Time;

/// How often one reply repeats a step for `hint` after `hint`. A chain takes many kilobytes.
const MOST_REPEATS: usize = 8;

/// A command, with what its sender adds to it.
pub struct Order {
    pub command: Command,
    pub id: Option<CommandId>,
    pub expected_version: Option<u64>,
    pub expected_step: Option<ExpectedStep>,
    pub elapsed_ms: Option<u64>,
}

/// As much of a step as tells it from another. Its other fields may be sent too.
#[derive(Deserialize, ToSchema)]
pub struct ExpectedStep {
    cells: CellSet,
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
}

impl ExpectedStep {
    fn is(&self, step: &Step) -> bool {
        self.cells == step.cells && self.place == step.place && self.eliminate == step.eliminate
    }
}

impl Order {
    pub(super) fn wants_a_hint(&self) -> bool {
        matches!(self.command, Command::Hint {} | Command::TakeHint {})
    }
}

/// What became of a command.
#[derive(Serialize, ToSchema)]
#[schema(as = Verdict)]
pub struct CommandResult {
    outcome: Outcome,
    /// Why it was ignored, or `superseded` on an undo or redo that left a teammate's work alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    /// For `hint` and `take_hint`. A batch gives the same step for 8 `hint` commands in a row, and then leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Step>,
}

impl CommandResult {
    pub fn in_language(self, language: Language) -> Self {
        Self { hint: self.hint.map(|step| step.in_language(language)), ..self }
    }
}

/// `applied` raised the version, `ignored` would have changed nothing, and `duplicate` has an id that was spent.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Applied,
    Ignored,
    Duplicate,
}

/// It has all that it needs of the game, so it can run after that is let go.
pub(super) struct Rehearsal {
    /// The game after the commands so far.
    pub game: Box<Game>,
    pub seat: Seat,
    pub entries: Vec<Entry>,
    pub results: Vec<CommandResult>,
    /// How many entries the log has already.
    stored: u32,
    /// For each order, the fingerprint of the stored command that has spent its id.
    spent: Vec<Option<u64>>,
}

impl Rehearsal {
    pub fn new(live: &LiveGame, player: &Id, orders: &[Order]) -> Result<Self> {
        let member = live.member(player)?;
        if !member.role.plays() {
            return Err(Error::Forbidden("spectator"));
        }
        Ok(Self {
            game: Box::new(live.play.game.clone()),
            seat: member.seat,
            entries: Vec::with_capacity(orders.len()),
            results: Vec::with_capacity(orders.len()),
            stored: live.play.entries,
            spent: orders.iter().map(|order| live.play.spent_on(member.seat, order.id.as_ref()?)).collect(),
        })
    }

    /// Decides the orders that are left. It stops short of one that needs the solver.
    pub fn run(&mut self, orders: &[Order], hints: &mut HintCache) -> Result<()> {
        let (mut last_step, mut repeats) = (None, 0);
        for (index, order) in orders.iter().enumerate().skip(self.results.len()) {
            if order.wants_a_hint() && !hints.covers(&self.game) {
                break;
            }
            let mut result =
                self.decide(order, self.spent[index], hints).map_err(|error| error.at_index(index))?;
            if matches!(order.command, Command::Hint {}) {
                repeats = if result.hint == last_step { repeats + 1 } else { 1 };
                last_step.clone_from(&result.hint);
                result.hint.take_if(|_| repeats > MOST_REPEATS);
            }
            self.results.push(result);
        }
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        self.results.len() == self.spent.len()
    }

    fn decide(
        &mut self,
        order: &Order,
        spent_on: Option<u64>,
        hints: &mut HintCache,
    ) -> Result<CommandResult> {
        self.game.rules().check_command(&order.command)?;
        let command = serde_json::to_string(&order.command).map_err(|_| Error::Internal)?;
        let in_this_batch = || {
            self.entries.iter().find(|entry| entry.id == order.id).map(|entry| fingerprint(&entry.command))
        };
        if let Some(id) = &order.id
            && let Some(spent_on) = spent_on.or_else(in_this_batch)
        {
            if spent_on != fingerprint(&command) {
                return Err(Error::IdReused(id.clone()));
            }
            let hint = matches!(order.command, Command::Hint {})
                .then(|| self.game.counted_hint_with(hints))
                .flatten();
            return Ok(CommandResult { outcome: Outcome::Duplicate, reason: None, hint });
        }
        let actual = self.game.version();
        if let Some(expected) = order.expected_version.filter(|&expected| expected != u64::from(actual)) {
            return Err(Error::StaleVersion { expected, actual });
        }

        let mut turn = Turn::new(self.seat, Time::now().millis());
        (turn.id, turn.elapsed_ms) = (order.id.clone(), order.elapsed_ms);
        let mut decision = self.game.decide_with(&turn, &order.command, hints);
        if order
            .expected_step
            .as_ref()
            .zip(decision.hint.as_ref())
            .is_some_and(|(expected, step)| !expected.is(step))
        {
            (decision.effect, decision.reason, decision.hint) = (None, Some(Reason::NotNext), None);
        }
        let outcome = if decision.effect.is_some() { Outcome::Applied } else { Outcome::Ignored };
        if let Some(effect) = &decision.effect {
            self.game.advance(&turn, effect).map_err(|_| Error::Internal)?;
        }
        if decision.effect.is_some() || turn.id.is_some() {
            let number = self.stored + self.entries.len() as u32 + 1;
            caps::ENTRIES.allow(number as usize)?;
            self.entries.push(Entry::new(number, self.game.version(), turn, command, decision.effect));
        }
        Ok(CommandResult { outcome, reason: decision.reason, hint: decision.hint })
    }
}
