//! The course, and the judging of answers.

use super::*;
use crate::logic::lessons::topics;
use crate::{Candidate, Cell, CellSet, Digit, Drill, Effort, Solutions, Technique, Variant};

fn exercises() -> impl Iterator<Item = Exercise> {
    Drill::all().filter_map(|drill| Exercise::generate(drill.technique(), 1))
}

fn judged(exercise: &Exercise, answer: Answer) -> (Verdict, String) {
    let Judgement { verdict, text, step, .. } = exercise.judge(&answer);
    assert_eq!(step.is_some(), verdict == Verdict::Right);
    (verdict, text)
}

/// From rows of digits, with the first rows of an otherwise empty board.
fn exercise(technique: Technique, rows: &str) -> Exercise {
    let givens = format!("{:0<81}", rows.replace(' ', "")).parse().unwrap();
    Exercise { technique, givens, position: crate::SavedPosition::new(givens) }
}

fn cells(indexes: &[usize]) -> Answer {
    Answer::Cells(indexes.iter().copied().map(Cell::at).collect())
}

#[test]
fn the_course_has_every_lesson_with_its_words_and_a_sound_example() {
    let course = Course::get();
    assert_eq!(course.lessons.len(), topics().count() + Variant::GENERATED.len() - 1);
    for Lesson { id, title, summary, idea, tip, techniques, variant, example, .. } in &course.lessons {
        assert!(
            [title, summary, &idea[0], tip].iter().all(|text| !text.is_empty() && !text.contains("lesson-")),
            "{id}"
        );
        let Ok(Solutions::One(solution)) = example.rules.solve_with(&example.givens, Effort::Full) else {
            panic!("{id}")
        };
        assert!(example.step.place.iter().all(|each| solution.get(each.cell) == Some(each.digit)), "{id}");
        assert!(
            example.step.eliminate.iter().all(|each| solution.get(each.cell) != Some(each.digit)),
            "{id}"
        );
        assert_eq!(example.rules.variant(), variant.unwrap_or(Variant::Classic));
        if variant.is_none() && !techniques.is_empty() {
            assert_eq!((example.step.technique, example.step.lesson), (techniques[0].technique, Some(*id)));
        }
    }
}

#[test]
fn every_technique_has_a_lesson_and_the_lessons_follow_the_teaching_order() {
    for &technique in Technique::ALL.iter().filter(|&&each| each != Technique::Mistake) {
        assert!(
            Course::get().lessons.iter().any(|lesson| Some(lesson.id) == technique.lesson()),
            "{technique}"
        );
    }
    assert!(Technique::course().map(Technique::teaching_rank).is_sorted());
}

#[test]
fn an_exercise_needs_its_technique_next_and_any_instance_counts() {
    for exercise in exercises() {
        let (technique, steps) = (exercise.technique, exercise.instances(exercise.technique));
        assert!(
            exercise.task().contains("alternating") == (technique == Technique::AlternatingChain),
            "{technique}"
        );
        assert!(!steps.is_empty(), "{technique}");
        assert!(
            technique.is_single() || exercise.instances(Technique::HiddenSingle).is_empty(),
            "{technique}"
        );
        for step in steps.iter().take(4) {
            assert_eq!(step.place.is_empty(), exercise.goal() == Goal::Eliminate, "{technique}");
            let effect = [&step.place[..], &step.eliminate].concat();
            for marked in [&effect[..], &effect[..1]] {
                assert_eq!(
                    judged(&exercise, Answer::Candidates(marked.to_vec())).0,
                    Verdict::Right,
                    "{technique}"
                );
            }
            if exercise.takes_pattern() {
                assert_eq!(exercise.judge(&Answer::Cells(step.cells)).step.unwrap().cells, step.cells);
            }
        }
    }
}

#[test]
fn no_wrong_digit_is_ever_right_and_each_miss_has_its_reason() {
    for exercise in
        exercises().filter(|each| each.technique.teaching_rank() < Technique::XChain.teaching_rank())
    {
        let Solutions::One(solution) = crate::solve(&exercise.givens) else { panic!() };
        let empty = CellSet::ALL - exercise.position.values.filled();
        for cell in empty.iter().step_by(7) {
            let truth = solution.get(cell).unwrap();
            let digit =
                if exercise.goal() == Goal::Place { Digit::at((truth.index() + 1) % 9) } else { truth };
            let (verdict, text) = judged(&exercise, Answer::Candidates(vec![Candidate { cell, digit }]));
            assert!(verdict != Verdict::Right && text.ends_with(['.', '?']), "{text}");
        }
        for size in (1..=6).filter(|_| exercise.takes_pattern()) {
            assert!(judged(&exercise, Answer::Cells(empty.iter().take(size).collect())).1.ends_with('.'));
        }
    }
}

#[test]
fn a_near_miss_is_told_what_it_lacks() {
    let exercise = Exercise::generate(Technique::XWing, 1).unwrap();
    let step = exercise.step().unwrap();
    let (corner, gone) = (step.cells.first().unwrap(), step.eliminate[0]);
    let near = |answer| {
        let (verdict, text) = judged(&exercise, answer);
        assert_eq!(verdict, Verdict::Near, "{text}");
        text
    };
    assert_eq!(
        near(Answer::Cells(step.cells - corner)),
        "All of that belongs to the pattern. It has one more cell."
    );
    assert_eq!(
        near(Answer::Cells(step.cells | gone.cell)),
        format!("The pattern is there, but without {}.", gone.cell)
    );
    let own = Candidate { cell: corner, digit: gone.digit };
    assert_eq!(near(Answer::Candidates(vec![gone, own])), format!("Some of that is right, but not {own}."));
}

#[test]
fn a_false_pattern_is_told_its_flaw_and_a_true_one_that_it_removes_nothing() {
    let pairs = exercise(Technique::NakedPair, "001234567 345000000 670000000");
    let says = |exercise: &Exercise, answer, start: &str| {
        let (_, text) = judged(exercise, answer);
        assert!(text.starts_with(start), "{text}");
    };
    says(&pairs, cells(&[40, 41]), "These cells have 1, 2, 3, 4, 5, 6, 7, 8 and 9 between them");
    says(&pairs, cells(&[40, 80]), "This pattern lies within one row, column or box");
    says(&pairs, cells(&[40, 41, 42]), "This pattern has two cells.");
    says(
        &exercise(Technique::NakedPair, "001234567 345000000 672000000"),
        cells(&[0, 1]),
        "That is a naked pair, but it has nothing",
    );
    says(&exercise(Technique::XWing, ""), cells(&[0, 1, 9, 10]), "In rows 1 and 2, a 1 could also go in");
    let one = |cell| Answer::Candidates(vec![Candidate { cell: Cell::at(cell), digit: Digit::at(0) }]);
    says(&exercise(Technique::HiddenSingle, "1"), one(1), "r1c2 cannot be 1: it shares");
}
