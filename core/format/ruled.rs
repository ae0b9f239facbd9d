//! Puzzles that come with their size or their rules. Built rules are large, so each is kept as text until its turn comes.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use super::error::Cause;
use super::reading::NamedGrid;
use crate::rules::Description;
use crate::telling::{Phrase, say};
use crate::{CellSet, Grid, Rules, Size};

/// The most JSON that one puzzle has, unpacked and without white space.
pub(super) const MAX_SOURCE_KIB: usize = 256;

/// Reads one form of such a puzzle.
pub(super) type Open = fn(&str) -> Result<Opened, Cause>;

pub(super) struct Opened {
    pub puzzle: NamedGrid,
    pub remark: Option<Phrase>,
    /// How many bytes were unpacked to read it.
    pub unpacked: usize,
}

impl Opened {
    pub fn new(givens: Grid, description: Description) -> Result<Self, Cause> {
        let (size, drawings) = (description.size, description.drawings.len());
        let is_off = |cell| givens.get(cell).is_some_and(|digit| !size.digits().contains(digit));
        if let Some(cell) = givens.filled().iter().find(|&cell| !size.cells().contains(cell) || is_off(cell))
        {
            return Err(Cause::Rules(say!("given-misfit", cell, size)));
        }
        let rules = match description == Description::plain(size) {
            true => plain(size).clone(),
            false => Rules::new(description).map_err(|error| Cause::Rules(error.0))?,
        };
        let remark = (drawings > 0).then(|| say!("remark-drawings"));
        Ok(Self { puzzle: NamedGrid::with_rules(givens, rules), remark, unpacked: 0 })
    }
}

/// All the plain boards of a size share their rules.
fn plain(size: Size) -> &'static Rules {
    static PLAIN: LazyLock<Vec<Rules>> =
        LazyLock::new(|| (4..=9).flat_map(Size::try_from).map(Rules::plain).collect());
    &PLAIN[size.get() - 4]
}

pub(super) fn size(side: usize) -> Result<Size, Cause> {
    u8::try_from(side).ok().and_then(|side| side.try_into().ok()).ok_or(Cause::OtherSize(side))
}

/// Regions that are the usual boxes are not written down.
pub(super) fn set_regions(description: &mut Description, regions: Vec<CellSet>) {
    let boxes = description.size.boxes(description.size.box_height());
    let are_usual = regions.len() == boxes.len() && boxes.iter().all(|each| regions.contains(each));
    description.regions = (!are_usual).then_some(regions);
}

pub(super) fn too_long() -> Cause {
    Cause::Limit(say!("limit-source", kib = MAX_SOURCE_KIB))
}

pub(super) fn parse_json<T: DeserializeOwned>(json: &str) -> Result<T, Cause> {
    if json.bytes().filter(|byte| !byte.is_ascii_whitespace()).nth(MAX_SOURCE_KIB << 10).is_some() {
        return Err(too_long());
    }
    serde_json::from_str(json).map_err(|error| Cause::json(&error))
}
