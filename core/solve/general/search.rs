//! Works on sixteen boards of the tree at once: narrows them all, drops the dead, and splits those that have settled.

use super::board::{Boards, Masks};
use super::choice::Chooser;
use super::experience::{Experience, Failure, Guess};
use super::lanes::{LANES, LaneSet, Lanes, Vector, members};
use super::plan::{Bench, Faults, Plan};
use crate::{Cell, DigitSet, Grid, OutOfBudget, Rules, Solutions};

/// What a round costs beside the steps of its plan.
const ROUND: u64 = 8000;
/// What checking a full board against the rules costs, in rounds.
const CHECK: u64 = 10;

/// After so many failures, and each time that they double, the search starts again unless it has made this much progress.
const FIRST_REVIEW: u32 = 150;
const WORTH_KEEPING: f32 = 0.1;

/// A board is split once a round changes no more of its cells than this. Its halves make up for what that misses.
const NEARLY_SETTLED: i16 = 3;

pub(super) type Outcome = Result<Solutions, OutOfBudget>;

pub(super) struct Task<'a> {
    rules: &'a Rules,
    start: Masks,
    plan: Plan,
    rounds: u64,
}

/// A board of the tree, as it was before any narrowing.
#[derive(Clone, Copy)]
struct Branch {
    masks: Masks,
    /// What sets it apart from its parent.
    guess: Guess,
    /// How many candidates its parent had.
    candidates: i16,
    /// Its likely part of the whole tree.
    share: f32,
}

struct Traversal<'a, V> {
    task: &'a Task<'a>,
    boards: Box<Boards<V>>,
    /// The boards before the last round.
    before: Box<Boards<V>>,
    branches: [Branch; LANES],
    busy: LaneSet,
    waiting: Vec<Branch>,
    /// The shares of the branches that are done with.
    progress: f32,
    experience: Experience,
    chooser: Chooser<'a, V>,
    found: Option<Grid>,
    rounds: u64,
}

/// What a round did to each lane.
struct Round<V> {
    faults: Faults<V>,
    /// How many cells it changed, and how many candidates it left.
    changed: Lanes<V>,
    candidates: Lanes<V>,
    /// The number of a cell that it emptied, from 1.
    emptied: Lanes<V>,
}

impl<'a> Task<'a> {
    pub fn new(rules: &'a Rules, givens: &Grid, work: u64) -> Self {
        let mut start = *rules.allowed();
        givens.filled().iter().for_each(|cell| start[cell] &= DigitSet::from_iter(givens.get(cell)));
        let plan = Plan::new(rules, &start);
        let rounds = work / (plan.cost() as u64 + ROUND);
        Self { rules, start: start.map(|digits| digits.bits() as i16), plan, rounds }
    }

    #[inline(always)]
    pub fn search<V: Vector>(&self) -> Outcome {
        let root = Branch { masks: self.start, guess: Guess::NONE, candidates: 0, share: 1.0 };
        let (mut traversal, mut bench) = (Traversal::<V>::new(self, root), Bench::new());
        let (mut next_review, mut next_weighing) = (FIRST_REVIEW, 0);
        while traversal.fill_lanes() {
            traversal.rounds += 1;
            if traversal.rounds > self.rounds {
                return Err(OutOfBudget);
            }
            let round = traversal.narrow(&mut bench);
            traversal.drop_the_dead(&round);
            let failures = traversal.experience.failures();
            if failures >= next_weighing {
                next_weighing = failures + 4 + failures.min(8192) / 8;
                traversal.chooser.weights = traversal.experience.weights();
            }
            if let Some(first) = traversal.split(&round) {
                return Ok(Solutions::Many(first));
            }
            // The first guesses were made blind. While little is lost by it, it pays to make them again.
            if failures >= next_review {
                next_review *= 2;
                if traversal.progress < WORTH_KEEPING {
                    (traversal.waiting, traversal.busy, traversal.progress) = (vec![root], 0, 0.0);
                }
            }
        }
        Ok(traversal.found.map_or(Solutions::None, Solutions::One))
    }
}

impl<'a, V: Vector> Traversal<'a, V> {
    #[inline(always)]
    fn new(task: &'a Task, root: Branch) -> Self {
        Self {
            task,
            boards: Boards::empty(),
            before: Boards::empty(),
            branches: [root; LANES],
            busy: 0,
            waiting: vec![root],
            progress: 0.0,
            experience: Experience::new(task.rules),
            chooser: Chooser::new(&task.plan),
            found: None,
            rounds: 0,
        }
    }

    /// Gives each idle lane the newest branch that waits, and tells whether there is any work left.
    #[inline(always)]
    fn fill_lanes(&mut self) -> bool {
        for lane in members(!self.busy) {
            let Some(branch) = self.waiting.pop() else { break };
            self.boards.set(lane, &branch.masks);
            self.branches[lane] = branch;
            self.busy |= 1 << lane;
        }
        self.busy != 0
    }

    #[inline(always)]
    fn narrow(&mut self, bench: &mut Bench<V>) -> Round<V> {
        let plan = &self.task.plan;
        for cell in 0..81 {
            self.before[cell] = self.boards[cell];
        }
        let faults = plan.narrow(&mut self.boards, self.busy, bench);
        let [mut changed, mut candidates, mut emptied] = [Lanes::zero(); 3];
        for &cell in &plan.cells {
            let digits = self.boards[cell];
            changed -= !digits.equals(self.before[cell]);
            candidates += digits.count();
            emptied = emptied.max(digits.is_zero() & Lanes::of(i16::from(cell) + 1));
        }
        Round { faults, changed, candidates, emptied }
    }

    #[inline(always)]
    fn drop_the_dead(&mut self, Round { faults, emptied, .. }: &Round<V>) {
        let dead = self.busy & !(faults.scope | *emptied).is_zero().passed();
        for lane in members(dead) {
            let scope = (faults.scope.at(lane) as usize).checked_sub(1).map(|at| self.task.plan.scopes[at]);
            let failure = match (scope, faults.digits.at(lane)) {
                (None, _) => Failure::Cells(Cell::at(emptied.at(lane) as usize - 1).into()),
                (Some(cells), 0) => Failure::Cells(cells),
                (Some(house), digits) => Failure::Digit(house, digits.trailing_zeros() as usize),
            };
            let branch = &self.branches[lane];
            self.experience.failed(branch.guess, &branch.masks, failure);
            self.progress += branch.share;
        }
        self.busy &= !dead;
    }

    /// Guesses in each lane that has nearly settled. Gives the first solution once there is a second.
    #[inline(always)]
    fn split(&mut self, round: &Round<V>) -> Option<Grid> {
        let settled = self.busy & !round.changed.exceeds(Lanes::of(NEARLY_SETTLED)).passed();
        if settled == 0 {
            return None;
        }
        let choices = self.chooser.choose(&self.boards);
        for lane in members(settled) {
            let (mut masks, branch) = (self.boards.get(lane), &mut self.branches[lane]);
            let candidates = round.candidates.at(lane);
            if let Some((guess, part)) = self.chooser.guess(choices.at(lane), &masks) {
                self.experience.survived(branch.guess, branch.candidates - candidates);
                let (cell, digit, share) = (usize::from(guess.cell), 1 << guess.bit, branch.share);
                masks[cell] &= !digit;
                let refusal = Guess { holds: false, ..guess };
                self.waiting.push(Branch { masks, guess: refusal, candidates, share: share * (1.0 - part) });
                masks[cell] = digit;
                *branch = Branch { masks, guess, candidates, share: share * part };
                self.boards.place(lane, guess.cell, digit);
            } else if round.changed.at(lane) == 0 {
                (self.busy, self.progress) = (self.busy & !(1 << lane), self.progress + branch.share);
                if let Some(first) = self.check(&masks) {
                    return Some(first);
                }
            }
        }
        None
    }

    /// Keeps a full board if it is a new solution, and gives the one before it.
    fn check(&mut self, masks: &Masks) -> Option<Grid> {
        let grid = Grid::from_numbers(masks.map(|mask| DigitSet::from_bits(mask as u16).sum() as u8));
        self.rounds += CHECK;
        let is_new = self.found != Some(grid) && self.task.rules.conflicts(&grid).is_empty();
        if is_new { self.found.replace(grid) } else { None }
    }
}
