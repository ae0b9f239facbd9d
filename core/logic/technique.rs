//! The names of the techniques.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::telling::{Argument, tag};

macro_rules! techniques {
    ($($variant:ident $name:literal $doc:literal,)*) => {
        /// A way to make progress, by the name that players know. In JSON it is in snake case: `x_wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)*
        }

        impl Technique {
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name, written to start a line: "X-wing", "Naked pair".
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    Mistake "Mistake" "A hint's answer to a wrong digit, or to a right one that was struck.",
    FullHouse "Full house" "The last empty cell of a house.",
    HiddenSingle "Hidden single" "A digit with one place left in a house.",
    DirectPointing "Direct pointing" "Pointing that leaves a hidden single at once.",
    DirectClaiming "Direct claiming" "Claiming that leaves a hidden single at once.",
    DirectHiddenPair "Direct hidden pair" "A hidden pair that leaves a hidden single at once.",
    NakedSingle "Naked single" "A cell with one candidate left.",
    DirectHiddenTriple "Direct hidden triple" "A hidden triple that leaves a hidden single at once.",
    Pointing "Pointing" "A box's places for a digit all lie in one line.",
    Claiming "Claiming" "A line's places for a digit all lie in one box.",
    NakedPair "Naked pair" "Two cells of a house with two candidates between them.",
    XWing "X-wing" "Two lines whose places for a digit lie in two crossing lines.",
    HiddenPair "Hidden pair" "Two digits with two places between them in a house.",
    NakedTriple "Naked triple" "Three cells of a house with three candidates between them.",
    Swordfish "Swordfish" "Three lines whose places for a digit lie in three crossing lines.",
    HiddenTriple "Hidden triple" "Three digits with three places between them in a house.",
    Skyscraper "Skyscraper" "Strong links on one digit in two parallel lines.",
    TwoStringKite "Two-string kite" "Strong links on one digit in a row and a column that meet in a box.",
    TurbotFish "Turbot fish" "Two strong links on one digit, of which one is in a box.",
    FinnedXWing "Finned X-wing" "An X-wing or skyscraper with more places for its digit in one box.",
    EmptyRectangle "Empty rectangle" "A strong link, and a box whose places for the digit form a cross.",
    XyWing "XY-wing" "A cell of two candidates, each of which forces the same digit into a peer.",
    XyzWing "XYZ-wing" "An XY-wing whose pivot may also hold that digit itself.",
    UniqueRectangle "Unique rectangle" "Four cells that must not be left with the same two digits.",
    UniqueLoop "Unique loop" "Six or more cells that must not be left with the same two digits.",
    NakedQuad "Naked quad" "Four cells of a house with four candidates between them.",
    Jellyfish "Jellyfish" "Four lines whose places for a digit lie in four crossing lines.",
    HiddenQuad "Hidden quad" "Four digits with four places between them in a house.",
    WxyzWing "WXYZ-wing" "Three cells of a house with four candidates, and a cell with two of them.",
    BivalueUniversalGrave "Bivalue universal grave" "Not every empty cell can be left with two candidates.",
    VwxyzWing "VWXYZ-wing" "Four cells of a house with five candidates, and a cell with two of them.",
    AlignedPairExclusion "Aligned pair exclusion" "A digit that fits with no digit of a second cell.",
    UvwxyzWing "UVWXYZ-wing" "Five cells of a house with six candidates, and a cell with two of them.",
    XChain "X-chain" "A chain of strong and weak links on one digit.",
    XCycle "X-cycle" "An X-chain that closes into a loop.",
    RemotePair "Remote pair" "A chain of cells that all have the same two candidates.",
    WWing "W-wing" "Two cells with the same two candidates, joined by a strong link on one of them.",
    XyChain "XY-chain" "A chain of cells with two candidates each.",
    XyCycle "XY-cycle" "An XY-chain that closes into a loop; also called a Y-cycle.",
    AlternatingChain "Alternating inference chain" "A chain of strong and weak links of any kind.",
    ContinuousLoop "Continuous loop" "An alternating inference chain that closes into a loop.",
    AlignedTripleExclusion "Aligned triple exclusion" "A digit that fits with no digits of two more cells.",
    Nishio "Nishio" "A candidate that would leave its digit no place in some house.",
    CellForcingChain "Cell forcing chain" "Every candidate of a cell leads to the same conclusion.",
    HouseForcingChain "House forcing chain" "Every place for a digit in a house leads to the same conclusion.",
    DynamicForcingChain "Dynamic forcing chain" "A forcing chain that builds on its own eliminations.",
    Search "Search" "No technique was found, so one digit of the solution is revealed.",
    CommonPeers "Common peers" "A cell sees all of a house's places for a digit, in no single house.",
    LastCell "Last cell" "The last empty cell of a cage, an arrow or another sum.",
    Partners "Partners" "The digits that can go together across a dot, an X, a V or another clue on two cells.",
    LeastAndMost "Least and most" "The bounds that each cell of a thermometer sets for the next.",
    HighsAndLows "Highs and lows" "High and low digits take turns along a whisper line.",
    Combinations "Combinations" "The sets of digits that a cage, another sum or a renban line can hold.",
    SumRange "Range of a sum" "The least and the most that the other cells of an arrow or another sum leave for one.",
    ExactSum "Exact sum" "A candidate with which the other cells cannot make their sum.",
    RequiredDigit "Required digit" "A digit that a clue has to hold.",
    InniesAndOuties "Innies and outies" "The rule of 45: what cages leave inside some houses, or put outside them.",
    Leftovers "Leftovers" "What some lines and as many regions of a jigsaw do not share holds the same digits.",
    Crusts "Sandwich crusts" "Where the lowest and the highest digit leave room for a sandwich's sum.",
    ClueCases "Ways to meet a clue" "A candidate that is in none of the ways to meet a sandwich, a quadruple or another clue.",
    FinnedSwordfish "Finned swordfish" "A swordfish with more places for its digit in one box.",
    FinnedJellyfish "Finned jellyfish" "A jellyfish with more places for its digit in one box.",
    SimpleColouring "Simple colouring" "Two colours on the ends of one digit's strong links, of which just one is true.",
    HiddenRectangle "Hidden rectangle" "A unique rectangle with two strong links on one digit at a corner.",
    AvoidableRectangle "Avoidable rectangle" "A unique rectangle in which some cells are already filled.",
    SueDeCoq "Sue de Coq" "Cells of a box and of a line that crosses it, with just enough digits to fill them.",
    AlsXz "ALS-XZ" "Two almost locked sets with a digit that only one of them can hold.",
    AlsXyWing "ALS-XY-wing" "An almost locked set that is linked to two more by different digits.",
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not the id of a technique, as x_wing and naked_pair are")]
pub struct ParseTechniqueError(String);

impl Technique {
    /// Its name in JSON and on the command line: `x_wing`.
    pub fn id(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        serde_json::from_value(id.into()).map_err(|_| ParseTechniqueError(id.to_owned()))
    }
}

/// Its id, for a message to select by.
impl From<Technique> for Argument {
    fn from(technique: Technique) -> Self {
        tag(technique.id())
    }
}
