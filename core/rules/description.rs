//! Rules as they are written down, and the limits on them.

use serde::{Deserialize, Serialize};

use super::{Drawing, Rule, Shape, Size};
use crate::telling::{say, tag};
use crate::{CellSet, Message};

const MAX_RULES: usize = 500;
const MAX_DRAWINGS: usize = 500;
/// Of all the rules together, and again of all the drawings.
const MAX_CELLS: usize = 4000;
const MAX_NAME: usize = 200;
const MAX_TEXT: usize = 8000;

/// The rules of a puzzle. No digit repeats in a row, a column or a region, and each of `rules` holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Description {
    pub size: Size,
    /// Left out, they are the usual boxes: 2×2, 2 rows by 3 or 4 columns, 3×3, and none on a 5×5 or 7×7 board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<CellSet>>,
    /// More types may be added.
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// Plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The rules in the setter's words, as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Some rule stands only in `text`, so the game gives no hints.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rule_in_words: bool,
    /// No board meets all of `rules`, so `text` changes what one means. Unless the game has a solution, only rows,
    /// columns and regions then judge a board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reworded: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawings: Vec<Drawing>,
}

impl Description {
    pub fn plain(size: Size) -> Self {
        let (regions, rules, title, author, text, rule_in_words, reworded, drawings) = Default::default();
        Self { size, regions, rules, title, author, text, rule_in_words, reworded, drawings }
    }

    /// Its regions, whether they are written down or the usual ones.
    pub fn all_regions(&self) -> Vec<CellSet> {
        self.regions.clone().unwrap_or_else(|| self.size.boxes(self.size.box_height()))
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        self.check_limits()?;
        let (size, mut free) = (self.size, self.size.cells());
        for (region, number) in self.regions.iter().flatten().zip(1usize..) {
            let fault = match (*region - free).first() {
                Some(cell) if size.cells().contains(cell) => say!("fault-shared", cell),
                Some(cell) => say!("fault-off-board", place = cell, size),
                None if !(1..=size.get()).contains(&region.len()) => {
                    say!("fault-size", cells = region.len(), most = size.get())
                }
                None => {
                    free -= *region;
                    continue;
                }
            };
            return Err(Message(say!("of-region", number, fault)));
        }
        for rule in &self.rules {
            let fault = |fault| Message(say!("of-rule", fault).with("type", tag(rule.id())));
            rule.shape().check(size).map_err(fault)?;
            if let Shape::Outside(clue) = rule.shape()
                && matches!(clue.direction.step(), (0, _) | (_, 0)) == matches!(rule, Rule::LittleKiller(_))
            {
                return Err(fault(say!("fault-at", place = clue.cell, fault = say!("fault-direction"))));
            }
        }
        let mut points = self.drawings.iter().flat_map(|drawing| &drawing.points).flatten();
        if points.any(|&place| !(-1..=size.get() as i8).contains(&place)) {
            return Err(Message(say!("drawing-off-board", size)));
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Message> {
        let length = |text: &Option<String>| text.as_ref().map_or(0, |text| text.chars().count());
        let (rules, drawings) = (self.rules.iter(), self.drawings.iter());
        limit(rules.len(), MAX_RULES, "rules")?;
        limit(rules.map(|rule| rule.shape().cells().len()).sum(), MAX_CELLS, "cells")?;
        limit(drawings.len(), MAX_DRAWINGS, "drawings")?;
        limit(drawings.clone().map(|each| each.points.len()).sum(), MAX_CELLS, "points")?;
        limit(drawings.map(|each| length(&each.text)).sum(), MAX_TEXT, "labels")?;
        limit(length(&self.title).max(length(&self.author)), MAX_NAME, "name")?;
        limit(length(&self.text), MAX_TEXT, "text")
    }
}

/// Refuses more than `most` of some `things`.
pub(super) fn limit(count: usize, most: usize, things: &str) -> Result<(), Message> {
    if count <= most { Ok(()) } else { Err(Message(say!("rules-limit", most, things = tag(things)))) }
}
