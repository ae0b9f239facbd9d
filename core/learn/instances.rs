//! The steps that answer an exercise. The engine gives a step one name, but some are true instances of two techniques.

use super::exercise::{Exercise, behind};
use crate::Technique::{self, *};
use crate::logic::Reasoning;
use crate::telling::say;
use crate::{Candidate, Cell, Rules};

/// The technique's own instances come first.
pub(super) fn all(exercise: &Exercise) -> Vec<Reasoning> {
    // A loop is a chain whose ends happen to meet, and a chain of one kind of link still alternates.
    let narrower: &[Technique] = match exercise.technique {
        XChain => &[XCycle],
        XyChain => &[XyCycle],
        ContinuousLoop => &[XCycle, XyCycle],
        AlternatingChain => &[ContinuousLoop, XChain, XCycle, XyChain, XyCycle],
        _ => &[],
    };
    let own = [exercise.technique].into_iter().chain(narrower.iter().copied());
    let removals = behind(exercise.technique).into_iter().flat_map(|each| exercise.instances(each));
    own.flat_map(|each| exercise.instances(each))
        .chain(removals.flat_map(|step| uncovered(exercise, &step)))
        .collect()
}

/// The step, carried on to each single that it leaves. The direct techniques know only some hidden ones.
fn uncovered(exercise: &Exercise, step: &Reasoning) -> Vec<Reasoning> {
    let (rules, mut left) = (Rules::classic(), exercise.candidates());
    step.eliminate.iter().for_each(|gone| left[gone.cell] -= gone.digit);
    let single = |candidate: Candidate| {
        let Candidate { cell, digit } = candidate;
        let mut houses = rules.houses_of(cell);
        let why = match houses.find(|house| (house.cells() - cell).iter().all(|at| !left[at].contains(digit)))
        {
            Some(house) => say!("leaves-single", house, cell, digit),
            None if left[cell].len() == 1 => say!("uncovered-digit", cell, digit),
            None => return None,
        };
        Some(step.clone().placing(candidate, why))
    };
    let all = Cell::all().flat_map(|cell| left[cell].iter().map(move |digit| Candidate { cell, digit }));
    all.filter_map(single).collect()
}
