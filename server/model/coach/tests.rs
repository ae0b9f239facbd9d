//! When a technique is due, which takes days that no test of the server can wait.

use std::time::Duration;

use ninefold_core::Technique::{self, NakedPair, Pointing, XWing};
use serde_json::{Value, json};

use super::study::Trouble;
use super::{Practice, Skills, Study};
use crate::time::Time;

fn day(number: u64) -> Time {
    Time(1).plus(Duration::from_secs(number * 24 * 60 * 60))
}

fn troubled(technique: Technique, trouble: Trouble, at: Time) -> Study {
    Study { troubles: [(technique, Trouble { at: at.0, ..trouble })].into(), ..Study::default() }
}

fn hinted(technique: Technique, at: Time) -> Study {
    troubled(technique, Trouble { hints: 1, ..Trouble::default() }, at)
}

fn solved(technique: Technique, at: Time) -> Study {
    Study { needed: [(technique, 1)].into(), solved_alone_at: Some(at.0), ..Study::default() }
}

/// The next technique and the reason for it.
fn next(studies: &[Study], practice: Practice, now: Time) -> Value {
    json!(Skills::of(studies.to_vec(), vec![(XWing, practice)]).next(now))
}

#[test]
fn a_weak_technique_comes_back_at_growing_intervals_and_then_no_more() {
    let (studies, mut practice, mut days) = ([hinted(XWing, day(0))], Practice::default(), Vec::new());
    for today in 0..200 {
        if next(&studies, practice, day(today))[0] == "x_wing" {
            days.push(today);
            (0..3).for_each(|_| practice.note_right(day(0), day(today)));
        }
    }
    assert_eq!(days, [0, 1, 4, 11, 25, 55]);
}

#[test]
fn a_miss_or_new_trouble_starts_the_intervals_again() {
    let mut practice = Practice::default();
    [0, 1].into_iter().for_each(|today| practice.note_right(day(0), day(today)));
    assert_eq!(next(&[hinted(XWing, day(0))], practice, day(4)), json!(["x_wing", "due"]));
    assert_eq!(next(&[hinted(XWing, day(2))], practice, day(2)), json!(["x_wing", "hint"]));
    practice.note_missed(day(2));
    assert_eq!(next(&[hinted(XWing, day(0))], practice, day(2)), json!(["x_wing", "missed"]));
}

#[test]
fn one_mistake_makes_nothing_weak_and_three_games_alone_mend_a_weakness() {
    let erred = |mistakes| [troubled(XWing, Trouble { mistakes, ..Trouble::default() }, day(0))];
    assert_eq!(next(&erred(1), Practice::default(), day(0))[1], "new");
    assert_eq!(next(&erred(2), Practice::default(), day(0))[1], "mistake");
    let studies =
        [hinted(XWing, day(0)), solved(XWing, day(1)), solved(XWing, day(2)), solved(XWing, day(3))];
    assert_eq!(next(&studies[..3], Practice::default(), day(9)), json!(["x_wing", "hint"]));
    assert_eq!(next(&studies, Practice::default(), day(9)), json!(["pointing", "new"]));
}

#[test]
fn a_hint_of_a_harder_technique_leaves_the_easier_ones_in_doubt() {
    let needed = [Technique::HiddenSingle, Pointing, NakedPair, XWing].map(|each| (each, 1)).into();
    let study = Study { needed, solved_alone_at: Some(1), ..hinted(NakedPair, day(0)) };
    assert_eq!(Vec::from_iter(study.found_alone()), [Technique::HiddenSingle, XWing]);
}
