//! What the file of a player's data holds. None of these types has a place for a solution or a token.

use std::collections::BTreeMap;

use jiff::civil::Date;
use ninefold_core::{Difficulty, Grid, Level, Rating, Rules, SavedPosition, Seat, Status, Technique};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::routes::devices::DeviceView;
use crate::http::routes::log::EntryView;
use crate::http::routes::race_view::RaceView;
use crate::live::{Damage, Reel};
use crate::model::coach::Overview;
use crate::model::{Kind, Member, Profile, Role, Solve};
use crate::secret::Id;
use crate::time::Time;

/// All of a player's data.
#[derive(Serialize, ToSchema)]
pub(super) struct Export {
    #[serde(flatten)]
    #[schema(inline)]
    head: Head,
    /// Oldest game first. A result stays when its game is deleted.
    results: Vec<ResultView>,
    /// Those that you host or are in, with empty codes.
    races: Vec<RaceView>,
    /// Oldest first.
    games: Vec<ExportedGame>,
    #[serde(flatten)]
    #[schema(inline)]
    end: End,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Head {
    pub exported_at: Time,
    pub server_version: &'static str,
    pub player: Profile,
    /// Whether you have chosen to be in the tables of daily times.
    pub show_times: bool,
    pub devices: Vec<DeviceView>,
    pub coach: Overview,
}

#[derive(Serialize, ToSchema)]
pub(super) struct End {
    #[schema(inline)]
    pub damaged: Damage,
    /// Always true, and the last thing in the file.
    pub complete: bool,
}

/// A solve of yours.
#[derive(Serialize, ToSchema)]
#[schema(as = Solve)]
pub(super) struct ResultView {
    /// Null once it has been deleted.
    #[schema(required)]
    game: Option<Id>,
    solved_at: Time,
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    #[schema(required)]
    rating: Option<Rating>,
    #[schema(required, value_type = Option<String>, format = Date)]
    daily: Option<Date>,
    elapsed_ms: u64,
    /// Whether its time counts in your statistics.
    timed: bool,
    mistakes: u32,
    hints_used: u32,
    /// How many hints of each technique you were given.
    #[schema(value_type = Object)]
    hints_by_technique: BTreeMap<Technique, u32>,
    shared: bool,
}

impl From<(Solve, Option<Id>)> for ResultView {
    fn from((solve, game): (Solve, Option<Id>)) -> Self {
        Self {
            game,
            solved_at: solve.solved_at,
            kind: solve.kind,
            difficulty: solve.rating.map(Rating::difficulty),
            rating: solve.rating,
            daily: solve.daily,
            elapsed_ms: solve.elapsed_ms,
            timed: solve.is_timed(),
            mistakes: solve.mistakes,
            hints_used: solve.hints,
            shared: !solve.alone,
            hints_by_technique: solve.techniques,
        }
    }
}

/// A game with its log. The board, the status, the clock and the counts are those after the log's last entry.
#[derive(Serialize, ToSchema)]
struct ExportedGame {
    #[serde(flatten)]
    #[schema(inline)]
    head: GameHead,
    log: Vec<EntryView>,
    #[serde(flatten)]
    #[schema(inline)]
    end: GameEnd,
}

#[derive(Serialize, ToSchema)]
pub(super) struct GameHead {
    id: Id,
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    rules: Rules,
    givens: Grid,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    #[schema(required)]
    rating: Option<Rating>,
    #[schema(required)]
    level: Option<Level>,
    #[schema(required, value_type = Option<String>, format = Date)]
    daily: Option<Date>,
    #[schema(required)]
    race: Option<Id>,
    started_at: Time,
    /// Your own.
    role: Role,
    /// Everyone in the game, longest-standing first.
    #[schema(inline)]
    players: Vec<Seated>,
}

#[derive(Serialize, ToSchema)]
struct Seated {
    id: Id,
    name: String,
    seat: Seat,
    role: Role,
}

impl GameHead {
    pub(super) fn of(Reel { row, rules, membership, members, .. }: &Reel) -> Self {
        let seated = |Member { player, name, seat, role, .. }: &Member| Seated {
            id: player.clone(),
            name: name.clone(),
            seat: *seat,
            role: *role,
        };
        Self {
            id: row.id.clone(),
            kind: row.deal.kind,
            rules: rules.clone(),
            givens: row.deal.givens,
            difficulty: row.deal.difficulty(),
            rating: row.deal.rating,
            level: row.deal.level(),
            daily: row.daily,
            race: row.race.clone(),
            started_at: row.started_at,
            role: membership.role,
            players: members.iter().map(seated).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct GameEnd {
    position: SavedPosition,
    status: Status,
    #[schema(required)]
    solved_at: Option<Time>,
    elapsed_ms: u64,
    mistakes: u32,
    hints_used: u32,
    /// False if the log stops short: it is damaged, or the game stopped being yours during the download.
    complete: bool,
}

impl GameEnd {
    pub(super) fn of(Reel { position, latest, solved_at, is_whole, .. }: Reel) -> Self {
        Self {
            position,
            status: latest.status(),
            solved_at,
            elapsed_ms: latest.elapsed_ms(),
            mistakes: latest.mistakes(),
            hints_used: latest.hints_used(),
            complete: is_whole,
        }
    }
}
