//! The kinds of puzzle that players know by name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Description, Rule, Size};
use crate::CellSet;

macro_rules! variants {
    ($($name:ident $id:literal $doc:literal,)*) => {
        /// A kind of puzzle, of any size. More may be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = $doc] $name,)*
            /// Any other rule, or a mix. It is never generated.
            Other,
        }

        impl Variant {
            /// Those that can be generated.
            pub const GENERATED: &[Self] = &[$(Self::$name,)*];

            /// Its name in JSON and on the command line.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                    Self::Other => "other",
                }
            }
        }
    };
}

variants! {
    Classic "classic" "Rows, columns and boxes.",
    Killer "killer" "Cages with sums.",
    Jigsaw "jigsaw" "Regions of any shape in place of boxes.",
    Diagonal "diagonal" "No digit repeats on a long diagonal.",
    Windoku "windoku" "Extra boxes between the usual ones.",
    AntiKnight "anti_knight" "Cells a knight's move apart differ.",
    OddEven "odd_even" "Cells that are marked odd or even.",
    Thermo "thermo" "Digits rise along thermometers.",
    Arrow "arrow" "An arrow adds up to its circle.",
    Kropki "kropki" "White dots join consecutive digits, and black dots a digit and its double.",
    Xv "xv" "An X joins digits that add up to 10, and a V to 5.",
    Whispers "whispers" "Neighbours on a line lie far apart.",
    Renban "renban" "A line holds consecutive digits.",
    Sandwich "sandwich" "Sums of the digits between the lowest and the highest.",
}

/// A word that names no [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a variant: choose from {names}", names = Variant::GENERATED.iter().map(|each| each.as_str()).collect::<Vec<_>>().join(", "))]
pub struct ParseVariantError(String);

impl Variant {
    pub(super) fn of(description: &Description) -> Self {
        let (size, regions) = (description.size, description.all_regions());
        let is_boxed = |height| size.boxes(height).iter().all(|each| regions.contains(each));
        let has_boxes = is_boxed(size.box_height()) || is_boxed(size.get() / size.box_height());
        let layout = match has_boxes {
            _ if description.rule_in_words => Some(Self::Other),
            true => None,
            false if regions.len() == size.get() && !is_boxed(1) => Some(Self::Jigsaw),
            false => Some(Self::Other),
        };
        let mut named = description.rules.iter().map(|rule| Self::named_by(rule, size)).chain(layout);
        let first = named.next().unwrap_or(Self::Classic);
        if named.all(|each| each == first) { first } else { Self::Other }
    }

    fn named_by(rule: &Rule, size: Size) -> Self {
        match rule {
            Rule::Cage(_) => Self::Killer,
            Rule::RisingDiagonal(_) | Rule::FallingDiagonal(_) => Self::Diagonal,
            Rule::ExtraRegion(patch) if windows(size).contains(&patch.cells) => Self::Windoku,
            Rule::AntiKnight(_) => Self::AntiKnight,
            Rule::Odd(_) | Rule::Even(_) => Self::OddEven,
            Rule::Thermometer(_) => Self::Thermo,
            Rule::Arrow(_) => Self::Arrow,
            Rule::Difference(_) | Rule::Ratio(_) | Rule::NegativeRatio(_) | Rule::Nonconsecutive(_) => {
                Self::Kropki
            }
            Rule::Xv(_) | Rule::NegativeXv(_) => Self::Xv,
            Rule::Whisper(_) => Self::Whispers,
            Rule::Renban(_) => Self::Renban,
            Rule::Sandwich(_) => Self::Sandwich,
            _ => Self::Other,
        }
    }
}

/// A windoku's extra regions. Only square boxes leave room for them.
pub(crate) fn windows(size: Size) -> Vec<CellSet> {
    match size.get() {
        4 => vec![size.rectangle(1, 1, 2, 2)],
        9 => [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| size.rectangle(top, left, 3, 3)).into(),
        _ => Vec::new(),
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let named = Self::GENERATED.iter().chain([&Self::Other]).find(|variant| variant.as_str() == word);
        named.copied().ok_or_else(|| ParseVariantError(word.to_owned()))
    }
}
