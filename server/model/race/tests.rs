//! What holds of a race, whatever happens to it in whatever order.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn player(number: u8) -> Player {
    Player { id: format!("p{number}").into(), name: String::new() }
}

fn event() -> impl Strategy<Value = Event> {
    (0..18, 0..4_u8, 0..4_u8, any::<bool>()).prop_map(|(kind, one, other, solved)| match kind {
        0..4 => Event::Join { player: player(one), alias: None },
        4..7 => Event::Start { by: player(one).id },
        7..10 => Event::Move {
            game: one.into(),
            progress: Progress { filled: other.into(), mistakes: 0, time_ms: solved.then_some(other.into()) },
        },
        10 => Event::Finish { by: player(one).id },
        11 => Event::Quit(player(one).id),
        12 => Event::Leave(player(one).id),
        13 => Event::DeleteGame(one.into()),
        14 => Event::DeletePlayer(player(one).id),
        15 => Event::Remove { by: player(other / 3).id, racer: player(one).id },
        16 => Event::Rename {
            by: player(0).id,
            racer: player(one).id,
            name: Some(["guest", "Guest (2)"][usize::from(solved)].into()),
        },
        _ => Event::Merge { from: player(one).id, into: player((one + 1 + other % 3) % 4) },
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn a_race_only_goes_forward_and_runs_only_while_someone_is_solving(events in prop::collection::vec(event(), 1..40)) {
        let mut race = Race {
            id: Id::random(),
            code: Id::random(),
            short_code: None,
            admits: true,
            host_can_replay: true,
            host: player(0),
            kind: Kind::CLASSIC,
            difficulty: None,
            level: None,
            blanks: 45,
            started_at: None,
            finished_at: None,
            rematch: None,
            racers: Vec::new(),
        };
        let mut dealt = 0..;
        for (now, event) in (0..).zip(events) {
            let Ok(next) = race.decide(event.clone(), Time(now)) else { continue };
            let Some(mut next) = next else {
                let others = race.people().filter(|other| **other != race.host.id).count();
                prop_assert!(others == 0 || matches!(event, Event::Quit(_)), "{event:?} ended it for others");
                break;
            };
            let is_running = next.status() == RaceStatus::Running;
            for racer in next.racers.iter_mut().filter(|racer| is_running && racer.is_solving()) {
                racer.game.get_or_insert_with(|| (dealt.next().unwrap(), Id::random()));
            }

            prop_assert!(next.status() as u8 >= race.status() as u8);
            prop_assert!(!is_running || next.racers.iter().all(|racer| racer.removed) || next.racers.iter().any(Racer::is_solving));
            prop_assert!(next.racers.is_sorted_by(|a, b| a.joined_at < b.joined_at));
            let ids: BTreeSet<_> = next.racers.iter().map(|racer| &racer.player.id).collect();
            prop_assert_eq!(ids.len(), next.racers.len());
            let labels: BTreeSet<_> = next.standings(Default::default()).iter().map(|standing| standing.label.to_lowercase()).collect();
            prop_assert_eq!(labels.len(), next.racers.iter().filter(|racer| !racer.removed).count());
            if !matches!(event, Event::DeletePlayer(_) | Event::Merge { .. }) {
                for removed in race.racers.iter().filter(|racer| racer.removed) {
                    prop_assert!(next.racer(&removed.player.id).is_none());
                }
            }
            if !matches!(event, Event::Remove { .. } | Event::DeletePlayer(_) | Event::Merge { .. }) {
                for before in race.field().filter(|racer| race.finished_at.is_some() || !racer.is_solving()) {
                    prop_assert_eq!(next.racer(&before.player.id).map(|after| after.progress), Some(before.progress));
                }
            }
            race = next;
        }
    }
}
