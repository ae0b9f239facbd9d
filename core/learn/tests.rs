//! The course, and the judging of answers.

use super::*;
use crate::logic::syllabus::topics;
use crate::{
    Candidate, Cell, CellSet, Digit, DigitSet, Drill, Effort, HouseKind, Language, MarkRole, Rules,
    Solutions, Step, Technique, Variant,
};

const ENGLISH: Language = Language::ENGLISH;

fn exercises() -> impl Iterator<Item = Exercise> {
    Drill::all().filter_map(|drill| Exercise::generate(drill.technique(), 1))
}

fn judged(exercise: &Exercise, answer: Answer) -> (Verdict, String) {
    let Judgement { verdict, text, step, .. } = exercise.judge(&answer, ENGLISH);
    assert_eq!(step.is_some(), verdict == Verdict::Right);
    (verdict, text)
}

/// From rows of digits, with the first rows of an otherwise empty board.
fn exercise(technique: Technique, rows: &str) -> Exercise {
    let givens = format!("{:0<81}", rows.replace(' ', "")).parse().unwrap();
    Exercise { technique, givens, position: crate::SavedPosition::new(givens) }
}

/// From each cell's candidates, or its digit after a `=`.
fn marked_up(technique: Technique, board: &str) -> Exercise {
    let entries = Vec::from_iter(board.split_whitespace());
    let rows = String::from_iter(entries.iter().map(|entry| entry.strip_prefix('=').unwrap_or("0")));
    let mut exercise = exercise(technique, &rows);
    for (cell, entry) in Cell::all().zip(entries).filter(|(_, entry)| !entry.starts_with('=')) {
        let kept: DigitSet = entry.bytes().map(|digit| Digit::at(usize::from(digit - b'1'))).collect();
        exercise.position.struck[cell] = !kept;
    }
    exercise
}

fn candidate(row: usize, column: usize, digit: usize) -> Answer {
    Answer::Candidates(vec![Candidate { cell: Cell::at(9 * row + column - 10), digit: Digit::at(digit - 1) }])
}

fn cells(indexes: &[usize]) -> Answer {
    Answer::Cells(indexes.iter().copied().map(Cell::at).collect())
}

#[test]
fn the_course_has_every_lesson_with_its_words_and_a_sound_example() {
    let course = Course::new(ENGLISH);
    assert_eq!(course.lessons.len(), topics().count() + Variant::GENERATED.len() - 1);
    for Lesson { id, title, summary, idea, tip, techniques, variant, example, .. } in &course.lessons {
        assert!(
            [title, summary, &idea[0], tip].iter().all(|text| !text.is_empty() && !text.contains("lesson-")),
            "{id}"
        );
        let Ok(Solutions::One(solution)) = example.rules.solve(&example.givens, Effort::Full) else {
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
fn the_sandwich_example_names_the_cell_that_it_fills_only_at_the_end() {
    let lesson = Course::new(ENGLISH).lessons.into_iter().find(|lesson| lesson.id == "sandwich").unwrap();
    let Step { technique, text, place, .. } = lesson.example.step;
    assert_eq!(
        (technique, text.matches(&place[0].cell.to_string()).count()),
        (Technique::Crusts, 1),
        "{text}"
    );
}

#[test]
fn every_technique_has_a_lesson_and_the_lessons_follow_the_teaching_order() {
    let course = Course::new(ENGLISH);
    for &technique in Technique::ALL.iter().filter(|&&each| each != Technique::Mistake) {
        assert!(
            course.lessons.iter().any(|lesson| Some(lesson.id) == technique.lesson(Rules::classic())),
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
            exercise.task(ENGLISH).contains("alternating") == (technique == Technique::AlternatingChain),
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
                assert_eq!(
                    exercise.judge(&Answer::Cells(step.story.cells), ENGLISH).step.unwrap().cells,
                    step.story.cells
                );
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
    let step = exercise.step(ENGLISH).unwrap();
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
    let stray = (CellSet::ALL - outline::widest(&step.reasoning)).first().unwrap();
    assert_eq!(
        near(Answer::Cells(step.cells | stray)),
        format!("You have the whole pattern, but leave out {stray}.")
    );
    assert!(near(Answer::Cells(gone.cell.into())).starts_with("Something does go from there."));
    let own = Candidate { cell: corner, digit: gone.digit };
    assert_eq!(near(Answer::Candidates(vec![gone, own])), format!("Some of that is right, but not {own}."));
}

#[test]
fn a_cell_that_stands_in_for_one_of_the_pattern_is_blamed() {
    for exercise in exercises().filter(Exercise::takes_pattern) {
        let step = exercise.step(ENGLISH).unwrap();
        let Some(victim) = (outline::victims(&step.reasoning) - step.cells).first() else { continue };
        let Judgement { verdict, text, cells, .. } =
            exercise.judge(&Answer::Cells((step.cells - step.cells.first().unwrap()) | victim), ENGLISH);
        assert!(!text.starts_with("All of that belongs"), "{}", exercise.technique);
        if exercise.technique == Technique::XWing {
            assert_eq!((verdict, cells), (Verdict::Near, victim.into()));
        }
    }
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
    says(&exercise(Technique::UniqueRectangle, ""), cells(&[0, 3, 27, 30]), "This pattern has four corners");
    says(&exercise(Technique::Skyscraper, ""), cells(&[0, 3, 27, 31]), "This pattern needs two strong links");
    says(&exercise(Technique::WWing, ""), cells(&[0, 40]), "This pattern needs two cells that have the same");
    let one = |cell| Answer::Candidates(vec![Candidate { cell: Cell::at(cell), digit: Digit::at(0) }]);
    says(&exercise(Technique::HiddenSingle, "1"), one(1), "r1c2 cannot be 1: it shares");
}

#[test]
fn a_pattern_counts_with_or_without_the_cells_that_people_differ_on() {
    let check = |technique, selection: fn(&Step) -> CellSet, verdict| {
        let exercise = Exercise::generate(technique, 1).unwrap();
        let (found, text) = judged(&exercise, Answer::Cells(selection(&exercise.step(ENGLISH).unwrap())));
        assert_eq!(found, verdict, "{technique}: {text}");
    };
    fn shaded(step: &Step, kind: HouseKind) -> CellSet {
        step.houses
            .iter()
            .filter(|house| house.kind() == kind)
            .flat_map(|house| house.cells().iter())
            .collect()
    }
    let twins = |step: &Step| CellSet::from(step.links[0].from.cell) | step.links[4].to.cell;
    check(Technique::WWing, twins, Verdict::Right);
    check(Technique::WWing, |step| step.links[0].from.cell.into(), Verdict::Wrong);
    let body = |step: &Step| -> CellSet {
        step.candidates.iter().filter(|mark| mark.role == MarkRole::Pattern).map(|mark| mark.cell).collect()
    };
    check(Technique::FinnedSwordfish, body, Verdict::Right);
    let net = |step: &Step| shaded(step, HouseKind::Row) & shaded(step, HouseKind::Column);
    check(Technique::Swordfish, net, Verdict::Right);
    check(Technique::EmptyRectangle, |step| step.cells | shaded(step, HouseKind::Box), Verdict::Right);
    check(Technique::Pointing, |step| step.cells | outline::victims(&step.reasoning), Verdict::Right);
    check(Technique::Pointing, |step| shaded(step, HouseKind::Box), Verdict::Wrong);
}

#[test]
fn a_rectangle_of_type_3_counts_by_its_corners() {
    let board = "=2 =9 15 =8 =4 =7 =3 =6 15  15 =6 =4 135 =2 13 =7 =8 =9  =8 =3 =7 15 =6 =9 15 =2 =4
        157 27 159 =4 =3 =6 89 17 28  =4 =8 69 =7 =1 =2 69 =5 =3  =3 127 16 =9 =5 =8 =4 17 26
        =9 17 =3 =6 78 15 =2 =4 1578  =6 =4 =2 13 78 135 158 =9 1578  17 =5 =8 =2 =9 =4 16 =3 167";
    let step =
        marked_up(Technique::UniqueRectangle, board).judge(&cells(&[58, 62, 67, 71]), ENGLISH).step.unwrap();
    assert_eq!((step.name.as_str(), step.cells.len()), ("Unique rectangle, type 3", 5));
}

#[test]
fn a_rectangle_counts_though_its_fourth_corner_has_lost_a_digit() {
    let board = "=5 =9 =4 =2 =3 =1 =7 =6 =8  =2 =3 =6 =5 =8 =7 14 =9 14  =8 =7 =1 =4 =6 =9 =3 =5 =2
        =6 =2 =7 =8 =9 =4 =5 =1 =3  =9 45 =3 =7 =1 25 248 48 =6  =1 45 =8 =6 25 =3 24 =7 =9
        =7 68 =9 =3 45 568 18 =2 14  =4 68 =2 =1 =7 68 =9 =3 =5  =3 =1 =5 =9 24 28 =6 48 =7";
    assert_eq!(judged(&marked_up(Technique::UniqueRectangle, board), candidate(7, 7, 1)).0, Verdict::Right);
}

#[test]
fn a_chain_counts_though_its_ends_see_each_other() {
    let board = "=4 =7 58 56 26 =1 =3 =9 268  =2 589 =1 569 =3 =7 56 568 =4  =3 59 =6 =8 =4 29 =7 25 =1
        =7 =4 89 69 =5 689 =2 =1 =3  58 =6 589 =2 =1 =3 89 =4 =7  =1 =2 =3 =4 =7 89 5689 568 68
        568 58 =7 =3 =9 =4 =1 268 26  =9 =3 24 =1 =8 26 46 =7 =5  68 =1 24 =7 26 =5 48 =3 =9";
    assert_eq!(judged(&marked_up(Technique::XyChain, board), candidate(5, 3, 8)).0, Verdict::Right);
}

#[test]
fn a_guess_is_not_near_a_chain_by_chance() {
    let exercise = Exercise::generate(Technique::AlternatingChain, 1).unwrap();
    let Solutions::One(solution) = crate::solve(&exercise.givens) else { panic!() };
    let outside = CellSet::ALL - exercise.position.values.filled() - exercise.step(ENGLISH).unwrap().cells;
    for cell in outside.iter().step_by(3) {
        let truth = Candidate { cell, digit: solution.get(cell).unwrap() };
        assert_eq!(judged(&exercise, Answer::Candidates(vec![truth])).0, Verdict::Wrong, "{truth}");
    }
}

#[test]
fn any_single_that_the_pattern_uncovers_counts() {
    let mut others = 0;
    for exercise in (0..8).filter_map(|seed| Exercise::generate(Technique::DirectPointing, seed)) {
        let Solutions::One(solution) = crate::solve(&exercise.givens) else { panic!() };
        for step in instances::all(&exercise) {
            assert_eq!(solution.get(step.place[0].cell), Some(step.place[0].digit));
            assert_eq!(step.eliminate, []);
            let found = exercise.judge(&Answer::Candidates(step.place), ENGLISH).step.unwrap();
            assert!(found.text.ends_with(&format!("is {}.", found.place[0].digit)), "{}", found.text);
            others += usize::from(found.technique == Technique::Pointing);
        }
    }
    assert!(others > 0);
}

#[test]
fn the_digit_that_a_grave_keeps_is_told_that_it_stays() {
    let exercise = Exercise::generate(Technique::BivalueUniversalGrave, 1).unwrap();
    let step = exercise.step(ENGLISH).unwrap();
    let kept = step.candidates.iter().find(|mark| mark.role == MarkRole::On).unwrap();
    let (verdict, text) =
        judged(&exercise, Answer::Candidates(vec![Candidate { cell: kept.cell, digit: kept.digit }]));
    assert!(verdict == Verdict::Near && text.contains("must be"), "{text}");
}
