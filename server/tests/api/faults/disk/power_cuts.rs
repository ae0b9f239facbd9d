//! A power cut after each operation of the model's life, and a server started on what it leaves.

use super::case::{dice, in_case, report, skipped_on_postgres};
use super::drive::{Drive, Library};
use super::model::{Model, Stage};
use super::trace::{Image, Kind, Operation, Unsynced, operations};
use crate::harness::*;

/// Enough to keep two cores busy. A new server spends any idle time on making puzzles.
const SERVERS: usize = 6;

#[test]
fn whenever_the_power_is_cut_what_was_answered_is_there_once_and_nothing_is_half_done() {
    if skipped_on_postgres() {
        return;
    }
    let library = Library::build();
    let model = Model::record(&library);
    let operations = operations(&model.trace);
    let replayed = Image::after(&operations, Unsynced::Kept, &mut dice(0));
    assert!(replayed == model.files, "the server wrote something that the library did not see");

    let first = operations.iter().take_while(|operation| operation.end <= model.stages[0].sent).count();
    let mut cuts = Vec::new();
    for n in first..=operations.len() {
        cuts.push((n, Unsynced::PartlyKept));
        // What is synced stays the same up to the next sync or unlink, and the most has been answered by then.
        if operations.get(n).is_none_or(|next| matches!(next.kind, Kind::Sync | Kind::Unlink)) {
            cuts.extend([(n, Unsynced::Lost), (n, Unsynced::Kept)]);
        }
    }
    // A pairing code expires, so the cuts that leave one to be claimed go first.
    cuts.sort_by_key(|&(n, _)| {
        let last = model.stages[..answered(&model, &operations, n)].last();
        !last.is_some_and(|Stage { lives: [before, after], .. }| {
            before.ids.get("pairing") != after.ids.get("pairing")
        })
    });

    at_once(0..SERVERS, |share| {
        for &(n, unsynced) in cuts.iter().skip(share).step_by(SERVERS) {
            let case = format!("n = {n}, with what was not synced {unsynced:?}");
            in_case(&case, || recover(&library, &model, &operations, n, unsynced));
        }
    });
    report(&format!("{} power cuts, at {} points", cuts.len(), operations.len() + 1 - first));
}

/// How many requests may have been answered before the operation that follows the `n`th.
fn answered(model: &Model, operations: &[Operation], n: usize) -> usize {
    model.stages.iter().take_while(|stage| stage.answered <= operations[n - 1].end).count()
}

fn recover(library: &Library, model: &Model, operations: &[Operation], n: usize, unsynced: Unsynced) {
    let drive = Drive::holding(library, &Image::after(&operations[..n], unsynced, &mut dice(n)));
    let (done, to_come) = model.stages.split_at(answered(model, operations, n));
    let in_flight = to_come.first().filter(|stage| stage.sent < operations[n - 1].end);
    if let (Some(last), None) = (done.last(), in_flight) {
        last.assert_done(&last.lives[1].at(&drive.server));
    }
    if let Some(next) = to_come.first() {
        let mut life = next.lives[0].at(&drive.server);
        let took_effect = in_flight.is_some() && next.took_effect(&life);
        // The two cuts at each sync cover both outcomes of a retry, but not all of the work that is left for later.
        if unsynced != Unsynced::PartlyKept || took_effect && next.step.finishes_later() {
            next.step.retry(&mut life, took_effect);
            next.assert_done(&life);
        }
    }
    drive.assert_intact();
    if unsynced != Unsynced::PartlyKept {
        drive.assert_checks_out();
    }
}
