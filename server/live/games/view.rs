//! A game as its members see it. None of these types has a place for the solution.

use jiff::civil::Date;
use ninefold_core::{CellSet, Difficulty, Level, Rating, Seat, SeatView, View};
use serde::Serialize;
use utoipa::ToSchema;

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

// Where some commands have brought a game, at the length that was asked for.
#[derive(Serialize, ToSchema)]
pub struct Reached {
    /// Left out only for `Prefer: return=minimal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(required, nullable = false)]
    game: Option<Box<GameView>>,
    /// The game's, in place of `game`, only for `Prefer: return=minimal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    version: Option<u32>,
}

/// Whether commands are answered with the whole game, or only its version.
#[derive(Clone, Copy)]
pub enum Length {
    Whole,
    Minimal,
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
pub(super) struct You {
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

impl LiveGame {
    pub fn view(&self, player: &Id) -> Result<GameView> {
        Ok(GameView { you: self.you(self.member(player)?), common: self.common() })
    }

    pub(super) fn reached(&self, player: &Id, length: Length) -> Result<Reached> {
        Ok(match length {
            Length::Whole => Reached { game: Some(Box::new(self.view(player)?)), version: None },
            Length::Minimal => Reached { game: None, version: Some(self.play.game.version()) },
        })
    }

    /// For a race's host, who has no seat. They are shown the second, in which nobody has sat.
    pub(super) fn view_from_outside(&self, player: &Id) -> GameView {
        let (id, seat) = (player.clone(), Seat(1));
        let you = You { id, seat, role: Role::Spectator, state: self.play.game.seat_view(seat) };
        GameView { you, common: self.common() }
    }

    pub(super) fn common(&self) -> Common {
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

    pub(super) fn you(&self, member: &Member) -> You {
        let mut state = self.play.game.seat_view(member.seat);
        // A player who comes back to watch has their old seat, and cannot use its history.
        if member.role == Role::Spectator {
            (state.can_undo, state.can_redo, state.next_undo, state.next_redo) = (false, false, None, None);
        }
        You { id: member.player.clone(), seat: member.seat, role: member.role, state }
    }
}
