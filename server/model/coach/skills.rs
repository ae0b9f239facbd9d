//! A player's techniques, from their games and their exercises together, and the one to practise next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ninefold_core::{Exercise, Language, Technique};
use serde::Serialize;
use utoipa::ToSchema;

use super::advice::{Advice, Ground, Named};
use super::practice::NEVER;
use super::study::MomentKind;
use super::{Practice, Study};
use crate::time::Time;

/// Trouble in a game is forgotten once the technique has been found alone in this many later ones.
const GAMES_TO_RECOVER: usize = 3;

/// What the coach knows of a player.
#[derive(Serialize, ToSchema)]
#[schema(as = Coach)]
pub struct Overview {
    /// Those that you have met, in the teaching order.
    techniques: Vec<SkillView>,
    /// Null until you have met one, and once you have met them all and none is due.
    #[schema(required)]
    advice: Option<Advice>,
    /// False while some older games are still to be looked at. Ask again for more.
    complete: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Skill)]
struct SkillView {
    #[serde(flatten)]
    #[schema(inline)]
    named: Named,
    /// The games that needed it, and that you solved by yourself with no hint of it.
    alone: usize,
    /// The games in which a hint showed it.
    helped: u32,
    hints: u32,
    /// Those that you made while it was there to be found.
    mistakes: u32,
    /// How often you took a minute or more while it was there to be found.
    waits: u32,
    #[schema(inline)]
    exercises: Tries,
    /// Whether there are exercises for it.
    has_exercises: bool,
    /// Whether a position where you stuck can be one.
    has_position: bool,
    /// When to practise it. Null unless it is a weak one.
    #[schema(required)]
    due_at: Option<Time>,
    due: bool,
}

#[derive(Serialize, ToSchema)]
struct Tries {
    /// Exercises that you answered at the first try.
    right: u32,
    /// Those that you missed, or asked the answer to.
    missed: u32,
}

#[derive(Default)]
struct Skill {
    /// When each such game was solved.
    alone: Vec<Time>,
    helped: u32,
    hints: u32,
    mistakes: u32,
    waits: u32,
    /// The latest trouble that was telling, and the latest position.
    trouble: Option<(Time, MomentKind)>,
    position: Option<(Time, Exercise)>,
    practice: Practice,
}

impl Skill {
    fn troubled_at(&self) -> Time {
        let stands =
            |at: &Time| self.alone.iter().filter(|&solved_at| solved_at > at).count() < GAMES_TO_RECOVER;
        self.trouble.map(|(at, _)| at).filter(stands).unwrap_or(NEVER)
    }

    fn due_at(&self, technique: Technique) -> Option<Time> {
        let is_weak = self.troubled_at().max(self.practice.missed_at) > NEVER;
        self.practice.due_at(self.troubled_at()).filter(|_| is_weak && Exercise::exist_for(technique))
    }

    fn reason(&self) -> Ground {
        match self.trouble {
            _ if self.practice.streak_since(self.troubled_at()) > 0 => Ground::Due,
            Some((_, kind)) if self.troubled_at() > self.practice.missed_at => kind.into(),
            _ => Ground::Missed,
        }
    }
}

pub struct Skills(BTreeMap<Technique, Skill>);

impl Skills {
    pub fn of(studies: Vec<Study>, practice: Vec<(Technique, Practice)>) -> Self {
        let mut skills: BTreeMap<_, _> = practice
            .into_iter()
            .map(|(technique, practice)| (technique, Skill { practice, ..Skill::default() }))
            .collect();
        for study in studies {
            for technique in study.found_alone() {
                skills.entry(technique).or_default().alone.extend(study.solved_alone_at.map(Time));
            }
            for (technique, trouble) in study.troubles {
                let (skill, at) = (skills.entry(technique).or_default(), Time(trouble.at));
                skill.helped += u32::from(trouble.hints > 0);
                skill.hints += trouble.hints;
                skill.mistakes += trouble.mistakes;
                skill.waits += trouble.waits;
                if trouble.is_telling() && skill.trouble.is_none_or(|(known, _)| known < at) {
                    skill.trouble = Some((at, trouble.kind()));
                }
                if skill.position.as_ref().is_none_or(|(known, _)| *known < at) {
                    skill.position =
                        trouble.exercise.map(|exercise| (at, exercise)).or(skill.position.take());
                }
            }
        }
        // Nobody can learn to find what the solver could not.
        skills.remove(&Technique::Search);
        Self(skills)
    }

    /// When a game last showed that a technique is weak.
    pub fn troubled_at(&self, technique: Technique) -> Time {
        self.0.get(&technique).map_or(NEVER, Skill::troubled_at)
    }

    /// The latest position where the player stuck, and whether they have practised the technique since.
    pub fn position(&self, technique: Technique) -> Option<(&Exercise, bool)> {
        let Skill { position, practice, .. } = self.0.get(&technique)?;
        position.as_ref().map(|(at, exercise)| (exercise, practice.practised_at > *at))
    }

    /// The easiest technique that is due, singles last. Else the first of the course that the player has not yet found.
    pub fn next(&self, now: Time) -> Option<(Technique, Ground)> {
        let due =
            self.0.iter().filter(|&(&technique, skill)| skill.due_at(technique).is_some_and(|at| at <= now));
        if let Some((&technique, skill)) =
            due.min_by_key(|(each, _)| (each.is_single(), each.teaching_rank()))
        {
            return Some((technique, skill.reason()));
        }
        let is_known = |each: &Technique| {
            self.0.get(each).is_some_and(|skill| skill.alone.len() as u32 + skill.practice.right > 0)
        };
        let course = Vec::from_iter(Technique::course().filter(|&each| Exercise::exist_for(each)));
        let mut unknown = course.iter().copied().filter(|each| !is_known(each));
        // Whoever has found a pattern needs no lesson on singles.
        let is_past_singles = course.iter().any(|each| !each.is_single() && is_known(each));
        unknown.find(|each| !(is_past_singles && each.is_single())).map(|technique| (technique, Ground::New))
    }

    /// What to give a player who leaves the choice to the coach: at the end of the course, what they practised longest ago.
    pub fn choose(&self, now: Time) -> Technique {
        let practised = self.0.iter().filter(|(each, _)| !each.is_single() && Exercise::exist_for(**each));
        let rustiest =
            practised.max_by_key(|(_, skill)| Reverse(skill.practice.practised_at)).map(|(&each, _)| each);
        self.next(now).map(|(technique, _)| technique).or(rustiest).unwrap_or(Technique::HiddenSingle)
    }

    pub fn overview(&self, now: Time, complete: bool, language: Language) -> Overview {
        let view = |(&technique, skill): (&Technique, &Skill)| SkillView {
            named: Named::new(technique, language),
            alone: skill.alone.len(),
            helped: skill.helped,
            hints: skill.hints,
            mistakes: skill.mistakes,
            waits: skill.waits,
            exercises: Tries { right: skill.practice.right, missed: skill.practice.missed },
            has_exercises: Exercise::exist_for(technique),
            has_position: skill.position.is_some(),
            due_at: skill.due_at(technique),
            due: skill.due_at(technique).is_some_and(|at| at <= now),
        };
        let mut techniques = Vec::from_iter(self.0.iter().map(view));
        techniques.sort_by_key(|skill| skill.named.technique.teaching_rank());
        let next = self.next(now).filter(|_| !techniques.is_empty());
        Overview {
            techniques,
            advice: next.map(|(technique, reason)| Advice::new(Named::new(technique, language), reason)),
            complete,
        }
    }
}
