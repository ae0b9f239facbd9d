//! The list of rules. A line has a rule's type, its shape, its key in f-puzzles and its meaning.

use serde::{Deserialize, Serialize};

use super::shape::*;

/// Makes one type of rule from its shape.
#[derive(Clone, Copy)]
pub(crate) enum Maker {
    Everywhere(fn(Everywhere) -> Rule),
    Spot(fn(Spot) -> Rule),
    Pencilled(fn(Pencilled) -> Rule),
    Patch(fn(Patch) -> Rule),
    Cage(fn(Cage) -> Rule),
    Dot(fn(Dot) -> Rule),
    Corner(fn(Corner) -> Rule),
    Line(fn(Line) -> Rule),
    GapLine(fn(GapLine) -> Rule),
    Twins(fn(Twins) -> Rule),
    Arrow(fn(Arrow) -> Rule),
    Outside(fn(Outside) -> Rule),
}

// An id is a `tt`, since utoipa does not see a `literal` in `rename`.
macro_rules! rules {
    ($($id:tt $name:ident($shape:ident) $key:literal $doc:literal;)*) => {
        /// One rule, by its `type`. N is the size of the board.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(tag = "type")]
        pub(crate) enum Rule {
            $(#[doc = $doc] #[serde(rename = $id)] $name($shape),)*
        }

        impl Rule {
            /// Every type of rule, by its key in f-puzzles.
            pub const MAKERS: &[(&str, Maker)] = &[$(($key, Maker::$shape(Self::$name)),)*];

            /// Its `type` in JSON.
            pub fn id(&self) -> &'static str {
                match self { $(Self::$name(_) => $id,)* }
            }

            /// Its key in f-puzzles.
            pub fn key(&self) -> &'static str {
                match self { $(Self::$name(_) => $key,)* }
            }

            /// What it asks, as an English sentence.
            pub fn meaning(&self) -> &'static str {
                match self { $(Self::$name(_) => $doc,)* }
            }

            pub fn shape(&self) -> Shape<'_> {
                match self { $(Self::$name(shape) => Shape::$shape(shape),)* }
            }
        }
    };
}

rules! {
    "rising_diagonal" RisingDiagonal(Everywhere) "diagonal+" "No digit repeats from bottom left to top right.";
    "falling_diagonal" FallingDiagonal(Everywhere) "diagonal-" "No digit repeats from top left to bottom right.";
    "disjoint_groups" DisjointGroups(Everywhere) "disjointgroups" "Cells at the same place in their regions differ.";
    "extra_region" ExtraRegion(Patch) "extraregion" "No digit repeats.";
    "anti_knight" AntiKnight(Everywhere) "antiknight" "Cells a knight's move apart differ.";
    "anti_king" AntiKing(Everywhere) "antiking" "Cells a king's move apart differ.";
    "odd" Odd(Spot) "odd" "The digit is odd.";
    "even" Even(Spot) "even" "The digit is even.";
    "candidates" Candidates(Pencilled) "givenPencilMarks" "The digit is one of `digits`.";
    "maximum" Maximum(Spot) "maximum" "Greater than each neighbour that is no maximum.";
    "minimum" Minimum(Spot) "minimum" "Less than each neighbour that is no minimum.";
    "clone" Clone(Twins) "clone" "Each cell has the same digit as its twin.";
    "quadruple" Quadruple(Corner) "quadruple" "Each of `digits` is in the cells, as often as it is listed.";
    "difference" Difference(Dot) "difference" "A white dot: the digits differ by `value`.";
    "ratio" Ratio(Dot) "ratio" "A black dot: one digit is `value` times the other.";
    "xv" Xv(Dot) "xv" "The digits add up to `value`: 10 for an X, and 5 for a V.";
    "nonconsecutive" Nonconsecutive(Everywhere) "nonconsecutive" "Neighbours with no dot are not consecutive.";
    "negative_ratio" NegativeRatio(Everywhere) "negative.ratio" "Neighbours with no dot are in none of the ratios used, or not in 1:2 if none is.";
    "negative_xv" NegativeXv(Everywhere) "negative.xv" "Neighbours with no X or V add up to neither 5 nor 10.";
    "cage" Cage(Cage) "killercage" "No digit repeats, and they add up to `sum` if there is one.";
    "arrow" Arrow(Arrow) "arrow" "Each line, less its first cell, adds up to the number that the bulb spells.";
    "double_arrow" DoubleArrow(Line) "doublearrow" "The inner cells add up to the same as the two ends.";
    "region_sum" RegionSum(Line) "regionsumline" "Each run within a region has the same sum.";
    "zipper" Zipper(Line) "zipperline" "Pairs equally far from the middle have the same sum: the middle digit, if there is one.";
    "thermometer" Thermometer(Line) "thermometer" "The digits rise from the first cell.";
    "slow_thermometer" SlowThermometer(Line) "slowthermometer" "The digits never fall from the first cell.";
    "palindrome" Palindrome(Line) "palindrome" "It reads the same both ways.";
    "whisper" Whisper(GapLine) "whispers" "Neighbours on the line differ by at least `gap`.";
    "renban" Renban(Line) "renban" "Consecutive digits, in any order.";
    "nabner" Nabner(Line) "nabner" "No two digits are equal or consecutive.";
    "between" Between(Line) "betweenline" "The inner digits lie strictly between those at the ends.";
    "lockout" Lockout(Line) "lockout" "The ends differ by at least N/2, rounded down, and the inner digits lie outside their range.";
    "entropic" Entropic(Line) "entropicline" "Any three cells in a row hold a low, a middle and a high digit.";
    "modular" Modular(Line) "modularline" "Any three cells in a row leave different remainders when divided by 3.";
    "little_killer" LittleKiller(Outside) "littlekillersum" "The diagonal adds up to `value`.";
    "sandwich" Sandwich(Outside) "sandwichsum" "The digits between 1 and N add up to `value`.";
    "x_sum" XSum(Outside) "xsum" "The first X digits add up to `value`, where X is the first.";
    "skyscraper" Skyscraper(Outside) "skyscraper" "`value` digits are higher than all before them.";
    "column_indexer" ColumnIndexer(Patch) "columnindexer" "The digit is the column in which its row has the number of its own column.";
    "row_indexer" RowIndexer(Patch) "rowindexer" "The digit is the row in which its column has the number of its own row.";
    "box_indexer" BoxIndexer(Patch) "boxindexer" "The digit is the place at which its region has the number of its own place.";
}

impl Rule {
    /// Whether it is drawn somewhere, which tells a player where to look.
    pub fn is_drawn(&self) -> bool {
        !matches!(self.shape(), Shape::Everywhere(_))
    }
}
