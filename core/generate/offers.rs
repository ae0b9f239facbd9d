//! Which orders can be met. An order is listed if its puzzles take at most about 0.2 s on average, as the test
//! `every_recipe_is_met_soon_and_keeps_the_promises` prints. The others do not exist, or are rarer.

use crate::{Difficulty, Size, Variant};

/// For each size from 4 to 9, the first letters of the difficulties.
#[rustfmt::skip]
const OFFERS: &[(Variant, [&str; 6])] = &[
    (Variant::Classic,    ["e",    "e",    "emh",  "emhd", "emhd", "emhd"]),
    (Variant::Killer,     ["e",    "emh",  "emh",  "emhd", "emhd", "emhd"]),
    (Variant::Jigsaw,     ["em",   "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Diagonal,   ["em",   "emh",  "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Windoku,    ["em",   "",     "",     "",     "",     "emhd"]),
    (Variant::AntiKnight, ["e",    "emh",  "emh",  "emhd", "emhd", "emhd"]),
    (Variant::OddEven,    ["e",    "emh",  "emh",  "emhd", "emhd", "emhd"]),
    (Variant::Thermo,     ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Arrow,      ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Kropki,     ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Xv,         ["em",   "emh",  "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Whispers,   ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Renban,     ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Sandwich,   ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
];

pub(super) fn sizes() -> impl Iterator<Item = Size> + Clone {
    (4..=9).filter_map(|size| Size::try_from(size).ok())
}

pub(super) fn is_offered(variant: Variant, size: Size, difficulty: Difficulty) -> bool {
    let letter = &difficulty.as_str()[..1];
    OFFERS.iter().any(|(own, row)| *own == variant && row[size.get() - 4].contains(letter))
}
