//! A game as its members see it. None of these types has a place for the solution.

use std::collections::HashMap;

use bytes::Bytes;
use jiff::civil::Date;
use ninefold_core::{CellSet, Difficulty, HistoryView, Level, Rating, Seat, SeatView, View};
use serde::Serialize;
use utoipa::ToSchema;

use super::Games;
use super::game::LiveGame;
use crate::error::Result;
use crate::model::{Kind, Member, Role, warnings};
use crate::secret::Id;
use crate::time::Time;

/// A game, as one of its members sees it.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView {
    #[serde(flatten)]
    #[schema(inline)]
    pub common: Common,
    #[schema(inline)]
    you: You,
}

/// What is the same for every member.
#[derive(Serialize, ToSchema)]
pub struct Common {
    id: Id,
    #[serde(flatten)]
    #[schema(inline)]
    pub board: View,
    #[serde(flatten)]
    #[schema(inline)]
    pub kind: Kind,
    /// What a player should be told of its rules: that one stands only in words, or that some drawings are of no known rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<&'static str>,
    /// Null without a single solution, or with a rule in words.
    #[schema(required)]
    difficulty: Option<Difficulty>,
    /// Null without a single solution, or with a rule in words.
    #[schema(required)]
    rating: Option<Rating>,
    /// Null unless it is a classic 9×9 puzzle that rates 9.0 at most.
    #[schema(required)]
    level: Option<Level>,
    /// The date, in a game of the daily puzzle.
    #[schema(required, value_type = Option<String>, format = Date)]
    daily: Option<Date>,
    /// The race's id, in a racer's game.
    #[schema(required)]
    race: Option<Id>,
    /// Everyone in the game, longest-standing first.
    players: Vec<MemberView>,
}

/// The caller's own seat.
#[derive(Serialize, ToSchema)]
struct You {
    id: Id,
    seat: Seat,
    role: Role,
    #[serde(flatten)]
    #[schema(inline)]
    state: SeatView,
}

/// Someone in a game.
#[derive(Serialize, ToSchema)]
#[schema(as = Member)]
struct MemberView {
    id: Id,
    name: String,
    seat: Seat,
    role: Role,
    selection: CellSet,
}

/// One state of a game for all its listeners, with the large common part written out once.
pub struct Snapshot {
    pub version: u32,
    common: Bytes,
    seats: HashMap<Id, You>,
}

impl Snapshot {
    /// A member's view as JSON, in two pieces. None for someone who is no longer a member.
    pub fn json_for(&self, player: &Id) -> Option<(String, Bytes)> {
        let you = serde_json::to_string(self.seats.get(player)?).ok()?;
        Some((format!(r#"{{"you":{you},"#), self.common.slice(1..)))
    }

    pub fn has_company(&self) -> bool {
        self.seats.len() > 1
    }
}

impl LiveGame {
    pub fn view(&self, player: &Id) -> Result<GameView> {
        Ok(GameView { you: self.you(self.member(player)?), common: self.common() })
    }

    /// For a race's host, who has no seat. They are shown the second, in which nobody has sat.
    fn view_from_outside(&self, player: &Id) -> GameView {
        let (id, seat) = (player.clone(), Seat(1));
        let you = You { id, seat, role: Role::Spectator, state: self.play.game.seat_view(seat) };
        GameView { you, common: self.common() }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            version: self.play.game.version(),
            common: serde_json::to_vec(&self.common())
                .expect("a view is plain data")
                .into_boxed_slice()
                .into(),
            seats: self.members.iter().map(|member| (member.player.clone(), self.you(member))).collect(),
        }
    }

    fn common(&self) -> Common {
        let member_view = |member: &Member| MemberView {
            id: member.player.clone(),
            name: member.name.clone(),
            seat: member.seat,
            role: member.role,
            selection: self.play.game.seat_view(member.seat).selection,
        };
        Common {
            id: self.row.id.clone(),
            board: self.play.game.view(Time::now().millis()),
            kind: self.row.deal.kind,
            warnings: warnings(self.play.game.rules()),
            difficulty: self.row.deal.difficulty(),
            rating: self.row.deal.rating,
            level: self.row.deal.level(),
            daily: self.row.daily,
            race: self.row.race.clone(),
            players: self.members.iter().map(member_view).collect(),
        }
    }

    fn you(&self, member: &Member) -> You {
        let mut state = self.play.game.seat_view(member.seat);
        // A player who comes back to watch has their old seat, and cannot use its history.
        if member.role == Role::Spectator {
            (state.can_undo, state.can_redo, state.next_undo, state.next_redo) = (false, false, None, None);
        }
        You { id: member.player.clone(), seat: member.seat, role: member.role, state }
    }
}

impl Games {
    pub async fn view(&self, game: &Id, player: &Id) -> Result<GameView> {
        let held = self.hold_to_review(game, player).await?;
        Ok(held.view(player).unwrap_or_else(|_| held.view_from_outside(player)))
    }

    pub async fn history(&self, game: &Id, player: &Id, most_changes: usize) -> Result<HistoryView> {
        let held = self.hold_as_member(game, player).await?;
        Ok(match held.member(player)? {
            Member { role: Role::Spectator, .. } => HistoryView::default(),
            member => held.play.game.history_view(member.seat, most_changes),
        })
    }
}
