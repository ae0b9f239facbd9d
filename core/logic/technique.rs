//! The names of the techniques.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::Language;
use crate::telling::{Argument, say, tag};

// An id is a `tt`, since utoipa does not see a `literal` in `rename`.
macro_rules! techniques {
    ($($id:tt $variant:ident $name:literal $doc:literal,)*) => {
        /// A way to make progress, by the name that players know. In JSON it is in snake case: `x_wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] #[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in JSON and on the command line: `x_wing`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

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
    "mistake" Mistake "Mistake" "A hint's answer to a wrong digit, or to a right one that was struck.",
    "full_house" FullHouse "Full house" "The last empty cell of a house.",
    "hidden_single" HiddenSingle "Hidden single" "A digit with one place left in a house.",
    "direct_pointing" DirectPointing "Direct pointing" "Pointing that leaves a hidden single at once.",
    "direct_claiming" DirectClaiming "Direct claiming" "Claiming that leaves a hidden single at once.",
    "direct_hidden_pair" DirectHiddenPair "Direct hidden pair" "A hidden pair that leaves a hidden single at once.",
    "naked_single" NakedSingle "Naked single" "A cell with one candidate left.",
    "direct_hidden_triple" DirectHiddenTriple "Direct hidden triple" "A hidden triple that leaves a hidden single at once.",
    "pointing" Pointing "Pointing" "A box's places for a digit all lie in one line.",
    "claiming" Claiming "Claiming" "A line's places for a digit all lie in one box.",
    "naked_pair" NakedPair "Naked pair" "Two cells of a house with two candidates between them.",
    "x_wing" XWing "X-wing" "Two lines whose places for a digit lie in two crossing lines.",
    "hidden_pair" HiddenPair "Hidden pair" "Two digits with two places between them in a house.",
    "naked_triple" NakedTriple "Naked triple" "Three cells of a house with three candidates between them.",
    "swordfish" Swordfish "Swordfish" "Three lines whose places for a digit lie in three crossing lines.",
    "hidden_triple" HiddenTriple "Hidden triple" "Three digits with three places between them in a house.",
    "skyscraper" Skyscraper "Skyscraper" "Strong links on one digit in two parallel lines.",
    "two_string_kite" TwoStringKite "Two-string kite" "Strong links on one digit in a row and a column that meet in a box.",
    "turbot_fish" TurbotFish "Turbot fish" "Two strong links on one digit, of which one is in a box.",
    "finned_x_wing" FinnedXWing "Finned X-wing" "An X-wing or skyscraper with more places for its digit in one box.",
    "empty_rectangle" EmptyRectangle "Empty rectangle" "A strong link, and a box whose places for the digit form a cross.",
    "xy_wing" XyWing "XY-wing" "A cell of two candidates, each of which forces the same digit into a peer.",
    "xyz_wing" XyzWing "XYZ-wing" "An XY-wing whose pivot may also hold that digit itself.",
    "unique_rectangle" UniqueRectangle "Unique rectangle" "Four cells that must not be left with the same two digits.",
    "unique_loop" UniqueLoop "Unique loop" "Six or more cells that must not be left with the same two digits.",
    "naked_quad" NakedQuad "Naked quad" "Four cells of a house with four candidates between them.",
    "jellyfish" Jellyfish "Jellyfish" "Four lines whose places for a digit lie in four crossing lines.",
    "hidden_quad" HiddenQuad "Hidden quad" "Four digits with four places between them in a house.",
    "wxyz_wing" WxyzWing "WXYZ-wing" "Three cells of a house with four candidates, and a cell with two of them.",
    "bivalue_universal_grave" BivalueUniversalGrave "Bivalue universal grave" "Not every empty cell can be left with two candidates.",
    "vwxyz_wing" VwxyzWing "VWXYZ-wing" "Four cells of a house with five candidates, and a cell with two of them.",
    "aligned_pair_exclusion" AlignedPairExclusion "Aligned pair exclusion" "A digit that fits with no digit of a second cell.",
    "uvwxyz_wing" UvwxyzWing "UVWXYZ-wing" "Five cells of a house with six candidates, and a cell with two of them.",
    "x_chain" XChain "X-chain" "A chain of strong and weak links on one digit.",
    "x_cycle" XCycle "X-cycle" "An X-chain that closes into a loop.",
    "remote_pair" RemotePair "Remote pair" "A chain of cells that all have the same two candidates.",
    "w_wing" WWing "W-wing" "Two cells with the same two candidates, joined by a strong link on one of them.",
    "xy_chain" XyChain "XY-chain" "A chain of cells with two candidates each.",
    "xy_cycle" XyCycle "XY-cycle" "An XY-chain that closes into a loop; also called a Y-cycle.",
    "alternating_chain" AlternatingChain "Alternating inference chain" "A chain of strong and weak links of any kind.",
    "continuous_loop" ContinuousLoop "Continuous loop" "An alternating inference chain that closes into a loop.",
    "aligned_triple_exclusion" AlignedTripleExclusion "Aligned triple exclusion" "A digit that fits with no digits of two more cells.",
    "nishio" Nishio "Nishio" "A candidate that would leave its digit no place in some house.",
    "cell_forcing_chain" CellForcingChain "Cell forcing chain" "Every candidate of a cell leads to the same conclusion.",
    "house_forcing_chain" HouseForcingChain "House forcing chain" "Every place for a digit in a house leads to the same conclusion.",
    "dynamic_forcing_chain" DynamicForcingChain "Dynamic forcing chain" "A forcing chain that builds on its own eliminations.",
    "search" Search "Search" "No technique was found, so one digit of the solution is revealed.",
    "common_peers" CommonPeers "Common peers" "A cell sees all of a house's places for a digit, in no single house.",
    "last_cell" LastCell "Last cell" "The last empty cell of a cage, an arrow or another sum.",
    "partners" Partners "Partners" "The digits that can go together across a dot, an X, a V or another clue on two cells.",
    "least_and_most" LeastAndMost "Least and most" "The bounds that each cell of a thermometer sets for the next.",
    "highs_and_lows" HighsAndLows "Highs and lows" "High and low digits take turns along a whisper line.",
    "combinations" Combinations "Combinations" "The sets of digits that a cage, another sum or a renban line can hold.",
    "sum_range" SumRange "Range of a sum" "The least and the most that the other cells of an arrow or another sum leave for one.",
    "exact_sum" ExactSum "Exact sum" "A candidate with which the other cells cannot make their sum.",
    "required_digit" RequiredDigit "Required digit" "A digit that a clue has to hold.",
    "innies_and_outies" InniesAndOuties "Innies and outies" "The rule of 45: what cages leave inside some houses, or put outside them.",
    "leftovers" Leftovers "Leftovers" "What some lines and as many regions of a jigsaw do not share holds the same digits.",
    "crusts" Crusts "Sandwich crusts" "Where the lowest and the highest digit leave room for a sandwich's sum.",
    "clue_cases" ClueCases "Ways to meet a clue" "A candidate that is in none of the ways to meet a sandwich, a quadruple or another clue.",
    "finned_swordfish" FinnedSwordfish "Finned swordfish" "A swordfish with more places for its digit in one box.",
    "finned_jellyfish" FinnedJellyfish "Finned jellyfish" "A jellyfish with more places for its digit in one box.",
    "simple_colouring" SimpleColouring "Simple colouring" "Two colours on the ends of one digit's strong links, of which just one is true.",
    "hidden_rectangle" HiddenRectangle "Hidden rectangle" "A unique rectangle with two strong links on one digit at a corner.",
    "avoidable_rectangle" AvoidableRectangle "Avoidable rectangle" "A unique rectangle in which some cells are already filled.",
    "sue_de_coq" SueDeCoq "Sue de Coq" "Cells of a box and of a line that crosses it, with just enough digits to fill them.",
    "als_xz" AlsXz "ALS-XZ" "Two almost locked sets with a digit that only one of them can hold.",
    "als_xy_wing" AlsXyWing "ALS-XY-wing" "An almost locked set that is linked to two more by different digits.",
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
    /// Whether it is a full house, a hidden single or a naked one.
    pub fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle)
    }

    /// Whether it holds only in a puzzle with one solution.
    pub(super) fn needs_one_solution(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle
                | Self::UniqueLoop
                | Self::BivalueUniversalGrave
                | Self::HiddenRectangle
                | Self::AvoidableRectangle
        )
    }

    /// Its name among the players of a language.
    pub fn name_in(self, language: Language) -> String {
        language.teller().tell(&say!("technique", technique = self))
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .iter()
            .copied()
            .find(|each| each.id() == id)
            .ok_or_else(|| ParseTechniqueError(id.to_owned()))
    }
}

/// Its id, for a message to select by.
impl From<Technique> for Argument {
    fn from(technique: Technique) -> Self {
        tag(technique.id())
    }
}
