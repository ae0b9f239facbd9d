//! Whether an answer to an exercise is right, and if not, how near it came.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::verdict::{Miss, Verdict};
use super::{Exercise, Goal, flaws, instances, outline};
use crate::logic::Reasoning;
use crate::telling::{Phrase, and, say};
use crate::{Candidate, CellSet, Drill, Language, Step, Technique};

/// A miss names no more of what was marked than this.
const MOST_NAMED: usize = 4;

/// What a player has marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// The cells of the pattern.
    Cells(CellSet),
    /// Candidates that it removes, or the digit that it places.
    Candidates(Vec<Candidate>),
}

/// A verdict, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// Why, in words. A miss does not give the answer away.
    pub text: String,
    /// The marked cells that are to blame.
    pub cells: CellSet,
    /// The instance that a right answer is.
    pub step: Option<Step>,
}

impl Exercise {
    /// Judges an answer. Any instance of the technique counts, and so does any part of what those remove.
    pub fn judge(&self, answer: &Answer, language: Language) -> Judgement {
        let steps = instances::all(self);
        let outcome = match answer {
            Answer::Cells(cells) => self.by_cells(*cells, &steps),
            Answer::Candidates(marked) => self.by_candidates(marked, &steps),
        };
        let teller = language.teller();
        match outcome {
            Ok((step, why)) => Judgement {
                verdict: Verdict::Right,
                text: teller.tell(&why),
                cells: CellSet::EMPTY,
                step: Some(Step::new(step.clone(), language)),
            },
            Err((verdict, why, cells)) => {
                let nudge =
                    steps.first().filter(|_| verdict == Verdict::Wrong).map(|step| step.story.look.clone());
                let sentences = Vec::from_iter([why].iter().chain(&nudge).map(|phrase| teller.tell(phrase)));
                Judgement {
                    verdict,
                    text: teller.run_on(sentences.iter().map(String::as_str)),
                    cells,
                    step: None,
                }
            }
        }
    }

    fn by_cells<'s>(&self, cells: CellSet, steps: &'s [Reasoning]) -> Result<(&'s Reasoning, Phrase), Miss> {
        let technique = self.technique;
        let exact = steps.iter().find(|step| step.story.cells == cells);
        if let Some(step) = exact.or_else(|| steps.iter().find(|step| outline::fits(step, cells))) {
            return Ok((step, say!("right-pattern", technique)));
        }
        if let Some(other) = self.other(|step| step.story.cells == cells && step.place.is_empty()) {
            return Err((Verdict::Near, say!("miss-other-pattern", technique = other), CellSet::EMPTY));
        }
        if steps.iter().any(|step| (cells - (outline::victims(step) - step.story.cells)).is_empty()) {
            return Err((Verdict::Near, say!("miss-only-victims"), CellSet::EMPTY));
        }
        let nearest = steps
            .iter()
            .min_by_key(|step| (Reverse((step.story.cells & cells).len()), step.story.cells.len()));
        let close = nearest
            .filter(|step| 2 * (step.story.cells & cells).len() >= step.story.cells.len().max(cells.len()));
        // Cells that are merely allowed beside a whole pattern cannot stand in for any that it lacks.
        let overlap = close.map(|step| match (step.story.cells - cells).len() {
            0 => (cells - outline::widest(step), 0),
            lacking => (cells - step.story.cells, lacking),
        });
        Err(match (overlap, flaws::of_pattern(self, cells)) {
            (Some((CellSet::EMPTY, count)), _) => {
                (Verdict::Near, say!("miss-too-few", count), CellSet::EMPTY)
            }
            (Some((extra, 0)), _) => (Verdict::Near, say!("miss-too-many", cells = extra), extra),
            (Some((extra, _)), Some((Verdict::Wrong, why, _))) => (Verdict::Near, why, extra),
            (_, Some(flaw)) => flaw,
            (Some((extra, _)), None) => (Verdict::Near, say!("miss-some-cells", cells = extra), extra),
            (None, None) => (Verdict::Wrong, say!("miss-no-useful-pattern", technique), cells),
        })
    }

    fn by_candidates<'s>(
        &self,
        marked: &[Candidate],
        steps: &'s [Reasoning],
    ) -> Result<(&'s Reasoning, Phrase), Miss> {
        let (technique, places) = (self.technique, self.goal() == Goal::Place);
        let does = |step: &Reasoning, each: &Candidate| {
            if places { &step.place } else { &step.eliminate }.contains(each)
        };
        let share = |step: &Reasoning| marked.iter().filter(|each| does(step, each)).count();
        let best = steps.iter().min_by_key(|step| Reverse(share(step))).filter(|step| share(step) > 0);
        let wrong =
            Vec::from_iter(marked.iter().filter(|each| !steps.iter().any(|step| does(step, each))).copied());
        let blamed: CellSet = wrong.iter().map(|each| each.cell).collect();
        let named = || and(wrong.iter().take(MOST_NAMED).copied());
        let in_pattern = |step: &Reasoning| {
            wrong.iter().all(|each| step.story.marks.iter().any(|mark| mark.candidate() == *each))
        };
        let is_kept = |step: &Reasoning, Candidate { cell, digit }: Candidate| {
            let others = self.candidates()[cell] - digit;
            others.iter().all(|digit| step.eliminate.contains(&Candidate { cell, digit }))
        };
        // Chains are so many that nearly any mark is close to one of them by chance.
        let is_rare = self.takes_pattern();
        let likely = || steps.iter().take(if is_rare { usize::MAX } else { 1 });
        let is_like = |like: fn(&Candidate, &Candidate) -> bool| {
            is_rare
                && likely()
                    .any(|step| wrong.iter().all(|each| step.eliminate.iter().any(|gone| like(each, gone))))
        };
        let (verdict, why) = match (best, wrong.first()) {
            (Some(step), None) if places => return Ok((step, say!("right-digit", technique))),
            (Some(step), None) => {
                let count = step.eliminate.iter().filter(|gone| !marked.contains(gone)).count();
                return Ok((step, say!("right-removal", count)));
            }
            (None, None) => (Verdict::Wrong, say!("miss-no-pattern", technique)),
            (Some(_), Some(_)) => (Verdict::Near, say!("miss-some-candidates", wrong = named())),
            (None, Some(&first)) => match self.other(|step| wrong.iter().all(|each| does(step, each))) {
                Some(other) => (Verdict::Near, say!("miss-other-way", technique = other, places)),
                None if places => (Verdict::Wrong, flaws::of_digit(self, first)),
                None if likely().any(|step| in_pattern(step) && is_kept(step, first)) => {
                    (Verdict::Near, say!("miss-kept", cell = first.cell, digit = first.digit))
                }
                None if likely().any(in_pattern) => (Verdict::Near, say!("miss-in-pattern", wrong = named())),
                None if is_like(|one, other| one.cell == other.cell) => {
                    (Verdict::Near, say!("miss-digit", cells = blamed))
                }
                None if is_like(|one, other| one.digit == other.digit) => {
                    (Verdict::Near, say!("miss-cell", wrong = named()))
                }
                None => (Verdict::Wrong, say!("miss-no-removal", wrong = named())),
            },
        };
        Err((verdict, why, blamed))
    }

    /// The easiest other technique, short of the chains, that has such an instance here.
    fn other(&self, fits: impl Fn(&Reasoning) -> bool) -> Option<Technique> {
        let all = Drill::all().map(Drill::technique);
        all.take_while(|&each| each != Technique::XChain)
            .find(|&each| each != self.technique && self.instances(each).iter().any(&fits))
    }
}
