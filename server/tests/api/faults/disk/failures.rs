//! A write or a sync that fails.
//!
//! Each step is sent with its first operation failing, then with its second, and so on, until it takes effect in
//! spite of the fault. The next life goes on from there, and the last is the one in which no step has an operation left.

use rand::RngExt;
use rand::rngs::StdRng;

use super::case::{dice, in_case, report, skipped_on_postgres};
use super::drive::{Drive, Fault, Library, Spell};
use super::life::Life;
use super::model::{Model, Stage};
use super::trace::Kind;
use crate::harness::*;

/// For each spell. They take the operations in turns, since each spends time waiting for its server to try again.
const SERVERS: usize = 3;

#[test]
fn whichever_write_or_sync_fails_each_request_happens_once_and_whole() {
    if skipped_on_postgres() {
        return;
    }
    let library = Library::build();
    let model = Model::record(&library);
    let shares = [Spell::Once, Spell::UntilMended].map(|spell| (1..=SERVERS).map(move |n| (spell, n)));
    let faults = at_once(shares.into_iter().flatten(), |(spell, first)| {
        let drive = Drive::holding(&library, &model.files);
        Trial { drive, spell, dice: dice(2 * first + spell as usize), faults: 0 }.run(&model, first)
    });
    let [once, lasting] = [&faults[..SERVERS], &faults[SERVERS..]].map(|faults| faults.iter().sum::<usize>());
    assert!(once.min(lasting) > 2 * model.stages.len(), "the library does not see the server's writes");
    report(&format!("{} failures of the disk: {once} once and {lasting} until mended", once + lasting));
}

/// One server's lives on a failing disk.
struct Trial {
    drive: Drive,
    spell: Spell,
    dice: StdRng,
    faults: usize,
}

/// How a request went, on a disk that was armed.
#[derive(PartialEq)]
enum Outcome {
    /// It had fewer operations than that.
    NoFault,
    NotDone,
    DoneAnyway,
}

impl Trial {
    /// Gives the number of faults.
    fn run(mut self, model: &Model, first: usize) -> usize {
        let mut next = vec![Some(first); model.stages.len()];
        while next.iter().any(Option::is_some) {
            let mut life = Life::begin(&self.drive.server, &model.stages[0].lives[0].today);
            for (stage, next) in model.stages.iter().zip(&mut next) {
                match *next {
                    Some(n) => *next = self.sweep(stage, &mut life, n),
                    None => in_case(&format!("\"{}\", with no fault", stage.step.name), || {
                        stage.step.take(&mut life);
                        if stage.step.finishes_later() {
                            stage.assert_done(&life);
                        }
                    }),
                }
            }
            let n = self.dice.random_range(1..=32);
            self.armed("the server stops", n, |trial| trial.stop(model.stages.last().unwrap(), &life));
        }
        in_case("after the last life", || self.drive.assert_checks_out());
        self.faults
    }

    /// Gets a step done, under faults from its `n`th operation on. Says where the next life is to go on, if anywhere.
    fn sweep(&mut self, stage: &Stage, life: &mut Life, mut n: usize) -> Option<usize> {
        loop {
            let outcome = self.armed(stage.step.name, n, |trial| trial.attempt(stage, life, n));
            self.faults += usize::from(outcome != Outcome::NoFault);
            n += SERVERS;
            match outcome {
                Outcome::NoFault => return None,
                Outcome::NotDone => {}
                Outcome::DoneAnyway => return Some(n),
            }
        }
    }

    fn armed<T>(&mut self, name: &str, n: usize, check: impl FnOnce(&mut Self) -> T) -> T {
        let fault = [Fault::IoError, Fault::NoSpace, Fault::ShortWrite][self.dice.random_range(0..3)];
        self.drive.arm(n, fault, self.spell);
        in_case(&format!("n = {n} of \"{name}\", {fault:?} {:?}", self.spell), || check(self))
    }

    fn attempt(&mut self, stage: &Stage, life: &mut Life, n: usize) -> Outcome {
        let reply = (stage.step.request)(life).send();
        let answered = reply.status != 503;
        if answered {
            stage.step.accept(life, &reply);
            stage.assert_done_or(life, || self.drive.failed().is_some());
        } else {
            reply.refused(503, "unavailable");
            assert!(self.drive.failed().is_some(), "503 from a sound disk");
            if self.spell == Spell::UntilMended {
                life.nobody.get("//healthz").is(503);
            }
        }
        let mut done = answered || stage.took_effect(life);

        let Some(failed) = self.drive.failed() else {
            self.drive.mend();
            return Outcome::NoFault;
        };
        // Only until the next write does the WAL hold a commit whose sync failed.
        if self.dice.random_ratio(1, 16) || failed == Kind::Sync {
            self.drive.server.kill();
            self.drive.mend();
            self.drive.server.restart();
            let was_done = done;
            done = answered || stage.took_effect(life);
            assert!(done || !was_done, "a restart undid it");
        }
        self.drive.mend();
        if n == 1 {
            eventually("it is healthy again", || life.nobody.get("//healthz").status == 200);
        }
        if !done {
            return Outcome::NotDone;
        }
        if !answered {
            stage.step.retry(life, true);
        }
        stage.assert_done(life);
        Outcome::DoneAnyway
    }

    /// A clean stop copies the WAL into the database, which can fail too.
    fn stop(&mut self, last: &Stage, life: &Life) {
        self.drive.server.terminate();
        self.faults += usize::from(self.drive.mend().is_some());
        self.drive.server.restart();
        last.assert_done(life);
        self.drive.assert_intact();
    }
}
