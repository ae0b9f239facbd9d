//! f-puzzles: the JSON in which setters publish puzzles with other rules, and the links that carry it packed.

mod clues;
mod contents;
mod cosmetics;
mod fields;
mod looks;
mod margin;
mod metadata;
mod packing;
mod read;
mod repeats;
mod shapes;
mod write;

pub(super) use self::read::{is_cut, is_meant, read_json, read_packed};
pub(super) use self::write::link;
