//! What the coach says of a game that is solved.

use ninefold_core::{Language, Rules, Technique};
use serde::Serialize;
use utoipa::ToSchema;

use super::Study;
use super::advice::{Advice, Ground, Named};
use super::study::MomentKind;
use crate::model::{GameRow, Solve};

#[derive(Serialize, ToSchema)]
pub struct Report {
    /// Whether your time counts: see the statistics' `best_ms`.
    timed: bool,
    /// Null unless you made a Move in it.
    #[schema(required)]
    elapsed_ms: Option<u64>,
    /// Your best time at this level, or with none of this kind and difficulty, before this game was solved.
    #[schema(required)]
    best_ms: Option<u64>,
    /// Those that hints would have shown from the start, and any other that one showed you, in the teaching order.
    techniques: Vec<Needed>,
    /// Your latest 24 hints, mistakes and long waits.
    moments: Vec<MomentView>,
    #[schema(required)]
    advice: Option<Advice>,
}

#[derive(Serialize, ToSchema)]
struct Needed {
    #[serde(flatten)]
    #[schema(inline)]
    named: Named,
    steps: u32,
    /// Whether a hint showed it to you.
    helped: bool,
}

/// With the technique that was there to be found.
#[derive(Serialize, ToSchema)]
#[schema(as = Moment)]
struct MomentView {
    /// The version that the command made.
    version: u32,
    #[schema(inline)]
    kind: MomentKind,
    #[serde(flatten)]
    #[schema(inline)]
    named: Named,
}

impl Report {
    /// `solves` are all of the player's results, and `next` is the advice for when this game suggests none.
    pub fn of(
        study: &Study,
        row: &GameRow,
        rules: &Rules,
        solves: &[Solve],
        next: Option<(Technique, Ground)>,
        language: Language,
    ) -> Self {
        let own = solves.iter().find(|solve| solve.game == row.key);
        let earlier = solves.iter().filter(|solve| {
            solve.is_timed()
                && own.is_some_and(|own| solve.solved_at < own.solved_at && solve.is_as_hard_as(own))
        });
        // Trouble in another game is no news of this one.
        let next = next.map(|(technique, reason)| match reason {
            Ground::Hint | Ground::Mistake | Ground::Wait => (technique, Ground::Due),
            _ => (technique, reason),
        });
        let mut counts = study.needed.clone();
        for (&technique, trouble) in study.troubles.iter().filter(|(_, trouble)| trouble.hints > 0) {
            counts.entry(technique).or_insert(trouble.hints);
        }
        let needed = |(technique, steps)| Needed {
            named: Named::under(technique, rules, language),
            steps,
            helped: study.was_hinted(technique),
        };
        let mut techniques = Vec::from_iter(counts.into_iter().map(needed));
        techniques.sort_by_key(|each| each.named.technique.teaching_rank());
        let moments = study.moments.iter().map(|moment| MomentView {
            version: moment.version,
            kind: moment.kind,
            named: Named::under(moment.technique, rules, language),
        });
        Self {
            timed: own.is_some_and(Solve::is_timed) && row.deal.rating.is_some(),
            elapsed_ms: own.map(|solve| solve.elapsed_ms),
            best_ms: earlier.map(|solve| solve.elapsed_ms).min(),
            techniques,
            moments: moments.collect(),
            advice: advice(study)
                .or(next)
                .map(|(technique, reason)| Advice::new(Named::under(technique, rules, language), reason)),
        }
    }
}

/// Where the player had most trouble, singles last. With none, the hardest that the puzzle needed past the singles.
fn advice(study: &Study) -> Option<(Technique, Ground)> {
    let can_be_learnt = |technique: &Technique| *technique != Technique::Search;
    let troubles =
        study.troubles.iter().filter(|(technique, trouble)| can_be_learnt(technique) && trouble.is_telling());
    let worst =
        troubles.max_by_key(|(each, trouble)| (!each.is_single(), trouble.weight(), each.teaching_rank()));
    if let Some((&technique, trouble)) = worst {
        return Some((technique, trouble.kind().into()));
    }
    let needed = study.needed.keys().copied().filter(|each| can_be_learnt(each) && !each.is_single());
    Some((needed.max_by_key(|each| each.teaching_rank())?, Ground::Hardest))
}
