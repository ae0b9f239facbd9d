//! One life on a sound disk, held to the rules. Every life with a fault is held to this one.

use std::cell::RefCell;

use super::case::in_case;
use super::drive::{Drive, Library};
use super::life::{Life, Step};
use super::sight::Sight;
use super::steps::STEPS;
use super::trace::Image;
use crate::harness::*;

pub struct Model {
    pub stages: Vec<Stage>,
    /// From the making of the database to the checkpoint of a clean stop.
    pub trace: Vec<u8>,
    /// The files after that stop.
    pub files: Image,
}

pub struct Stage {
    pub step: &'static Step,
    /// What the clients knew before the step, and after it.
    pub lives: [Life; 2],
    /// How long the trace was when the request was sent, and when it was answered.
    pub sent: usize,
    pub answered: usize,
    before: Sight,
    /// What the step shows to those who missed its answer, and so any new token or id.
    unanswered: Sight,
    after: Sight,
}

impl Model {
    pub fn record(library: &Library) -> Self {
        let mut drive = Drive::traced(library);
        let (mut life, mut sight) = (Life::begin(&drive.server, &day(0)), Sight::default());
        let mut record = |step: &'static Step| {
            let (earlier, before, sent) = (life.clone(), sight.clone(), drive.trace_length());
            step.take(&mut life);
            let answered = drive.trace_length();
            if step.finishes_later() {
                wait_for(&life, |sight| broken_rules(step, sight));
            }
            sight = Sight::of(&life);
            assert_eq!(broken_rules(step, &sight), "");
            let (unanswered, after) = (Sight::of(&earlier), sight.clone());
            Stage { step, lives: [earlier, life.clone()], sent, answered, before, unanswered, after }
        };
        let stages =
            STEPS.iter().map(|step| in_case(&format!("{}, with no fault", step.name), || record(step)));
        let stages = stages.collect();
        assert!(drive.server.terminate().success());
        Self { stages, trace: drive.trace(), files: Image::read(&drive.server.database) }
    }
}

impl Stage {
    /// Asserts that a request with no answer is there whole or not at all, and says which.
    pub fn took_effect(&self, life: &Life) -> bool {
        let sight = Sight::of(life);
        let begun = self.step.finishes_later() && sight.tokens() == self.after.tokens();
        assert!(
            begun || sight == self.before || sight == self.unanswered,
            "it is half done. Against what was before it:{}\nAgainst what should be after it:{}",
            sight.unlike(&self.before),
            sight.unlike(&self.unanswered),
        );
        sight != self.before
    }

    /// Asserts that the step and all before it are there once. It waits for what the server finishes by itself.
    pub fn assert_done(&self, life: &Life) {
        self.assert_done_or(life, || false);
    }

    /// The same, but it stops waiting once the server has an excuse.
    pub fn assert_done_or(&self, life: &Life, excused: impl Fn() -> bool) {
        wait_for(life, |sight| {
            let unlike = sight.unlike(&self.after);
            let begun = self.step.finishes_later() && sight.tokens() == self.after.tokens();
            assert!(begun || unlike.is_empty(), "after \"{}\":{unlike}", self.step.name);
            if excused() { String::new() } else { unlike }
        });
    }
}

/// Looks until nothing is amiss.
fn wait_for(life: &Life, amiss: impl Fn(&Sight) -> String) {
    let last = RefCell::new(String::new());
    scopeguard::defer_on_unwind!(eprintln!("--- last amiss ---{}", last.borrow()));
    eventually("the server finishes by itself", || {
        last.replace(amiss(&Sight::of(life)));
        last.borrow().is_empty()
    });
}

/// A line for each fact that is not as it has to be after that step.
fn broken_rules(step: &Step, sight: &Sight) -> String {
    let Value::Object(facts) = (step.shows)() else { panic!("facts are an object") };
    let wrong = facts.iter().filter(|(key, fact)| sight.fact(key) != *fact);
    let wrong = wrong.map(|(key, fact)| format!("\n  {key}: {}, not {fact}", sight.fact(key)));
    let left = step.ends.into_iter().flat_map(|player| sight.naming(player));
    wrong.chain(left.map(|key| format!("\n  {key}: {}, with one who is gone", sight.fact(key)))).collect()
}
