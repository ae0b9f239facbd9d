//! Which lesson teaches which technique.

use crate::logic::Technique::{self, *};
use crate::{Rules, Variant};

/// A lesson's id, and the techniques that it teaches. Its example is of the first.
pub(crate) type Topic = (&'static str, &'static [Technique]);

pub(crate) const HOW_TO_PLAY: &str = "how_to_play";
pub(crate) const NOTES: &str = "notes";

/// The chapters about classic Sudoku, in the teaching order.
pub(crate) const CHAPTERS: &[(&str, &[Topic])] = &[
    (
        "basics",
        &[
            (HOW_TO_PLAY, &[]),
            ("full_house", &[FullHouse]),
            ("hidden_single", &[HiddenSingle]),
            ("naked_single", &[NakedSingle]),
            (NOTES, &[]),
        ],
    ),
    (
        "intersections",
        &[("pointing", &[Pointing, DirectPointing, CommonPeers]), ("claiming", &[Claiming, DirectClaiming])],
    ),
    (
        "sets",
        &[
            ("naked_pair", &[NakedPair]),
            ("hidden_pair", &[HiddenPair, DirectHiddenPair]),
            ("naked_triple", &[NakedTriple]),
            ("hidden_triple", &[HiddenTriple, DirectHiddenTriple]),
        ],
    ),
    (
        "patterns",
        &[
            ("x_wing", &[XWing]),
            ("skyscraper", &[Skyscraper]),
            ("two_string_kite", &[TwoStringKite, TurbotFish]),
            ("xy_wing", &[XyWing]),
            ("unique_rectangle", &[UniqueRectangle, UniqueLoop]),
            ("bivalue_universal_grave", &[BivalueUniversalGrave]),
            ("remote_pair", &[RemotePair]),
            ("w_wing", &[WWing]),
            ("xyz_wing", &[XyzWing]),
        ],
    ),
    (
        "advanced",
        &[
            ("swordfish", &[Swordfish, Jellyfish]),
            ("naked_quad", &[NakedQuad, HiddenQuad]),
            ("finned_x_wing", &[FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
            ("empty_rectangle", &[EmptyRectangle]),
            ("simple_colouring", &[SimpleColouring]),
            ("hidden_rectangle", &[HiddenRectangle, AvoidableRectangle]),
        ],
    ),
    (
        "chains",
        &[
            ("x_chain", &[XChain, XCycle]),
            ("xy_chain", &[XyChain, XyCycle]),
            ("wxyz_wing", &[WxyzWing, VwxyzWing, UvwxyzWing]),
            ("sue_de_coq", &[SueDeCoq]),
            ("als_xz", &[AlsXz, AlsXyWing, AlignedPairExclusion, AlignedTripleExclusion]),
            ("alternating_chain", &[AlternatingChain, ContinuousLoop]),
            (
                "cell_forcing_chain",
                &[CellForcingChain, HouseForcingChain, Nishio, DynamicForcingChain, Search],
            ),
        ],
    ),
];

/// The techniques for clues, by the variant whose lesson shows them best.
pub(crate) const FOR_CLUES: &[(Variant, &[Technique])] = &[
    (Variant::Killer, &[Combinations, LastCell, RequiredDigit, InniesAndOuties, ExactSum]),
    (Variant::Jigsaw, &[Leftovers]),
    (Variant::Thermo, &[LeastAndMost]),
    (Variant::Arrow, &[SumRange]),
    (Variant::Kropki, &[Partners]),
    (Variant::Whispers, &[HighsAndLows]),
    (Variant::Sandwich, &[Crusts, ClueCases]),
];

pub(crate) fn topics() -> impl Iterator<Item = Topic> + Clone {
    CHAPTERS.iter().flat_map(|(_, topics)| topics.iter().copied())
}

impl Technique {
    /// The id of the lesson that teaches it under some rules: a variant's clues are taught in its own. A mistake has none.
    pub fn lesson(self, rules: &Rules) -> Option<&'static str> {
        let shown_by = FOR_CLUES.iter().find(|(_, techniques)| techniques.contains(&self));
        match (shown_by, rules.variant()) {
            (Some((variant, _)), Variant::Classic | Variant::Other) => Some(variant.as_str()),
            (Some(_), own) => Some(own.as_str()),
            (None, _) => topics().find(|(_, techniques)| techniques.contains(&self)).map(|(id, _)| id),
        }
    }

    /// The first technique of each lesson about classic Sudoku, in the order in which to learn them.
    pub fn course() -> impl Iterator<Item = Self> + Clone {
        topics().filter_map(|(_, techniques)| techniques.first().copied())
    }
}
