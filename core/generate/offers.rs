//! Which orders can be met. The table is measured: see "New puzzles" in the docs.

use super::Recipe;
use crate::{Size, Variant};

/// For each size from 4 to 9, the first letters of the difficulties.
#[rustfmt::skip]
const OFFERS: &[(Variant, [&str; 6])] = &[
    (Variant::Classic,    ["e",    "e",    "emhd", "emd",  "emhd", "emhd"]),
    (Variant::Killer,     ["e",    "em",   "emh",  "emh",  "emh",  "emh"]),
    (Variant::Jigsaw,     ["em",   "emh",  "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Diagonal,   ["em",   "emh",  "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Windoku,    ["em",   "",     "",     "",     "",     "emhd"]),
    (Variant::AntiKnight, ["e",    "emh",  "emh",  "emhd", "emh",  "emhd"]),
    (Variant::OddEven,    ["e",    "eh",   "emh",  "emhd", "emh",  "emhd"]),
    (Variant::Thermo,     ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Arrow,      ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Kropki,     ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Xv,         ["em",   "emh",  "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Whispers,   ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Renban,     ["emh",  "emhd", "emhd", "emhd", "emhd", "emhd"]),
    (Variant::Sandwich,   ["emh",  "emhd", "emh",  "emh",  "emh",  "emh"]),
];

pub(super) fn sizes() -> impl Iterator<Item = Size> + Clone {
    (4..=9).filter_map(|size| Size::try_from(size).ok())
}

pub(super) fn is_offered(recipe: Recipe) -> bool {
    let letter = &recipe.difficulty.as_str()[..1];
    OFFERS
        .iter()
        .any(|(variant, row)| *variant == recipe.variant && row[recipe.size.get() - 4].contains(letter))
}
