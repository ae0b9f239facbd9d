//! A race as its people see it: standings that show progress but never digits.

use std::collections::BTreeMap;

use ninefold_core::{Difficulty, Language, Level};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::site::Links;
use crate::live::Caller;
use crate::model::race::{PENALTY_MS, Progress, Race, RaceStatus, Racer, Rematch, Standing};
use crate::model::{Kind, Player};
use crate::secret::Id;
use crate::time::Time;

/// A race, as its host or a racer sees it.
#[derive(Serialize, ToSchema)]
#[schema(as = Race)]
pub(super) struct RaceView {
    id: Id,
    status: RaceStatus,
    host: Player,
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    #[schema(required)]
    level: Option<Level>,
    #[schema(inline)]
    invite: RaceInvite,
    /// Your own game's id, once the race has started.
    #[schema(required)]
    game: Option<Id>,
    /// How many cells there are to fill, once the race has started.
    #[schema(required)]
    blanks: Option<usize>,
    #[schema(required)]
    started_at: Option<Time>,
    #[schema(required)]
    finished_at: Option<Time>,
    /// In the order of joining. Those who were removed, or left before solving, are not listed.
    racers: Vec<RacerView>,
    /// Those who left after the start and before solving, or deleted their game, with how far they had come.
    left: Vec<RacerView>,
    /// The race that the host has made to follow this one.
    #[schema(required)]
    rematch: Option<Rematch>,
    /// What each mistake adds to a racer's time.
    penalty_ms: u64,
    /// The host may replay each racer's game after the end.
    host_can_replay: bool,
    /// For the host of a finished race: the id of each racer's game, by the racer's id. One that is deleted or has been shared since is left out.
    /// The host may read such a game, its log and the log's steps.
    #[schema(value_type = HashMap<String, String>)]
    replay_games: BTreeMap<Id, Id>,
}

/// Empty for a read-only key, as a rematch's code is.
#[derive(Default, Serialize, ToSchema)]
struct RaceInvite {
    code: Id,
    url: String,
    /// Six characters to type in place of `code`. Null once the race is finished.
    #[schema(required)]
    short_code: Option<Id>,
    /// The server's host has withdrawn these codes: a closed server makes no new player for them.
    withdrawn: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Racer)]
struct RacerView {
    id: Id,
    /// Their own, unless the host has given them another.
    name: String,
    /// The name to show, which no other racer has: `Sam`, `Sam (2)`, or `Guest` for none.
    label: String,
    /// The right digits entered.
    filled: u32,
    mistakes: u32,
    /// Once solved: the time from the start, plus 30 seconds for each mistake.
    #[schema(required)]
    time_ms: Option<u64>,
    /// By `time_ms`, so it can change until the race is finished.
    #[schema(required)]
    place: Option<usize>,
}

impl RaceView {
    pub(super) fn new(race: &Race, caller: &Caller, links: &Links) -> Self {
        let view = Self::without_codes(race, &caller.player, caller.language);
        if caller.read_only {
            return view;
        }
        let short_code = race.short_code.clone().filter(|_| race.finished_at.is_none());
        let (code, url) = (race.code.clone(), links.join(&race.code));
        let invite = RaceInvite { code, url, short_code, withdrawn: !race.admits };
        Self { invite, rematch: race.rematch.clone(), ..view }
    }

    /// For those who must not be given the means to join.
    pub(super) fn without_codes(race: &Race, viewer: &Id, language: Language) -> Self {
        let racer_view = |Standing { racer, label, place }| {
            let Progress { filled, mistakes, time_ms } = racer.progress;
            let (id, name) = (racer.player.id.clone(), racer.name().to_owned());
            RacerView { id, name, label, filled, mistakes, time_ms, place }
        };
        let replay = |racer: &Racer| Some((racer.player.id.clone(), race.replay_for(viewer, racer)?.clone()));
        let (field, left): (Vec<_>, Vec<_>) =
            race.standings(language).into_iter().partition(|standing| standing.racer.left_at.is_none());
        Self {
            id: race.id.clone(),
            status: race.status(),
            host: race.host.clone(),
            kind: race.kind,
            difficulty: race.difficulty,
            level: race.level,
            invite: RaceInvite::default(),
            game: race.racer(viewer).and_then(|racer| racer.game.clone()).map(|(_, id)| id),
            blanks: race.started_at.map(|_| race.blanks),
            started_at: race.started_at,
            finished_at: race.finished_at,
            racers: field.into_iter().map(racer_view).collect(),
            left: left.into_iter().map(racer_view).collect(),
            rematch: race.rematch.clone().map(|sequel| Rematch { code: Id::default(), ..sequel }),
            penalty_ms: PENALTY_MS,
            host_can_replay: race.host_can_replay,
            replay_games: race.field().filter_map(replay).collect(),
        }
    }
}
