//! Which queue takes which work.

use std::sync::{Arc, Barrier};

use futures_util::FutureExt;

use super::*;

fn puzzles() -> &'static Puzzles {
    crate::live::kept(Puzzles::for_cores(2).unwrap())
}

/// A job that needs the full effort, and gives the name of the queue that it had it on.
fn hard(effort: Effort) -> Result<String> {
    match effort {
        Effort::Brief => Err(Error::TOO_HARD),
        _ => Ok(std::thread::current().name().unwrap().to_owned()),
    }
}

#[tokio::test]
async fn only_what_a_brief_effort_cannot_do_gets_the_full_one_on_its_own_queue() {
    let (puzzles, player) = (puzzles(), Id::random());
    for asker in [Asker::Anyone, Asker::Player(&player)] {
        assert_eq!(puzzles.persevere(asker, Ok).await.unwrap(), Effort::Brief);
        assert_eq!(puzzles.persevere(asker, hard).await.unwrap(), "hard");
        let hopeless = puzzles.persevere(asker, |_| hard(Effort::Brief)).await;
        assert!(matches!(hopeless, Err(Error::TooHard(_))));
    }
}

#[tokio::test]
async fn hard_work_is_refused_at_once_when_its_places_are_taken_and_holds_up_no_other() {
    let (puzzles, players) = (puzzles(), [(); 3].map(|()| Id::random()));
    let gate = Arc::new(Barrier::new(2));
    let occupy = |asker, gate: Option<Arc<Barrier>>| {
        let mut waiting = Box::pin(puzzles.work_hard(asker, move || gate.map(|gate| gate.wait()).is_some()));
        assert!(waiting.as_mut().now_or_never().is_none());
        waiting
    };
    let mut waiting = vec![occupy(Asker::Anyone, Some(gate.clone())), occupy(Asker::Anyone, None)];
    assert!(matches!(puzzles.persevere(Asker::Anyone, hard).await, Err(Error::Busy)));
    waiting.extend(players[..2].iter().map(|player| occupy(Asker::Player(player), None)));
    assert!(matches!(puzzles.persevere(Asker::Player(&players[2]), hard).await, Err(Error::Busy)));
    for asker in [Asker::Anyone, Asker::Player(&players[0])] {
        assert_eq!(puzzles.persevere(asker, Ok).await.unwrap(), Effort::Brief);
    }
    gate.wait();
    for job in waiting {
        job.await.unwrap();
    }
}
