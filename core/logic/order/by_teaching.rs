//! The rows of the teaching order: the techniques as the lessons take them, which is as people come to find them.

use std::sync::LazyLock;

use super::by_rating::{ALTERNATING, RATING_ORDER};
use super::row::{Row, any, has_rules, only_houses, row};
use crate::Rules;
use crate::logic::Technique::{self, *};
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::Position;
use crate::logic::techniques::{
    aligned, almost_locked, chains, colouring, finned, fish, grave, large_wings, locked, rectangles, sets,
    singles, strong_links, sue_de_coq, unique_loops, wings,
};

/// The rows up to here are cheap enough to look ahead with.
pub(crate) const LAST_BASIC: u8 = 38;
/// The rows after here are forcing chains, of which there are too many to list.
pub(crate) const LAST_LISTED: u8 = 79;

/// A chain with more candidates than this comes after every pattern.
const LONG: u8 = 16;

fn is_short(found: &Finding) -> bool {
    found.length <= LONG
}

fn is_long(found: &Finding) -> bool {
    found.length > LONG
}

/// Here a row's number is only its place among the rows for clues. A technique has a later row too if some of its
/// kinds are much harder to see.
pub(crate) const TEACHING_ORDER: &[Row] = &[
    row(10, &[FullHouse], any, singles::full_house),
    row(12, &[HiddenSingle], any, singles::hidden_in_box),
    row(14, &[NakedSingle], has_rules, singles::narrowed),
    row(15, &[HiddenSingle], any, singles::hidden_in_line),
    row(23, &[NakedSingle], any, singles::naked),
    row(17, &[DirectPointing], any, locked::direct_pointing),
    row(19, &[DirectClaiming], any, locked::direct_claiming),
    row(20, &[DirectHiddenPair], any, |at, finds| sets::direct_hidden(at, 2, finds)),
    row(26, &[Pointing], any, locked::pointing),
    row(28, &[Claiming], any, locked::claiming),
    row(29, &[CommonPeers], Rules::has_far_peers, locked::common_peers),
    row(30, &[NakedPair], any, |at, finds| sets::naked(at, 2, finds)),
    row(31, &[NakedPair], Rules::has_far_peers, |at, finds| sets::scattered(at, 2, finds)),
    row(34, &[HiddenPair], any, |at, finds| sets::hidden(at, 2, finds)),
    row(36, &[NakedTriple], any, |at, finds| sets::naked(at, 3, finds)),
    row(37, &[NakedTriple], Rules::has_far_peers, |at, finds| sets::scattered(at, 3, finds)),
    row(38, &[DirectHiddenTriple], any, |at, finds| sets::direct_hidden(at, 3, finds)),
    row(38, &[HiddenTriple], any, |at, finds| sets::hidden(at, 3, finds)),
    row(40, &[XWing], any, |at, finds| fish::find(at, 2, finds)),
    row(40, &[Skyscraper], any, two_links),
    row(41, &[TwoStringKite], any, two_links).only(|found| found.rating.tenths() <= 42),
    row(41, &[TurbotFish], any, two_links).only(|found| found.rating.tenths() <= 42),
    row(42, &[XyWing], any, wings::xy),
    row(45, &[UniqueRectangle], only_houses, unique_loops::find).only(|found| found.rating.tenths() == 45),
    row(45, &[BivalueUniversalGrave], only_houses, grave::find).only(|found| found.rating.tenths() == 56),
    row(46, &[RemotePair], any, few_links),
    row(46, &[WWing], any, chains::w_wing),
    row(47, &[XyzWing], any, wings::xyz),
    row(48, &[Swordfish], any, |at, finds| fish::find(at, 3, finds)),
    row(50, &[NakedQuad], any, |at, finds| sets::naked(at, 4, finds)),
    row(51, &[NakedQuad], Rules::has_far_peers, |at, finds| sets::scattered(at, 4, finds)),
    row(52, &[FinnedXWing], any, |at, finds| finned::find(at, 2, finds)),
    row(52, &[EmptyRectangle], any, two_links),
    row(52, &[TwoStringKite, TurbotFish, FinnedXWing], any, two_links),
    row(53, &[SimpleColouring], any, colouring::find),
    row(53, &[UniqueRectangle], only_houses, unique_loops::find),
    row(53, &[UniqueRectangle], only_houses, rectangles::unique),
    row(53, &[HiddenRectangle], only_houses, rectangles::hidden),
    row(53, &[AvoidableRectangle], only_houses, rectangles::avoidable),
    row(54, &[UniqueLoop], only_houses, unique_loops::find),
    row(54, &[HiddenQuad], any, |at, finds| sets::hidden(at, 4, finds)),
    row(54, &[Jellyfish], any, |at, finds| fish::find(at, 4, finds)),
    row(55, &[FinnedSwordfish], any, |at, finds| finned::find(at, 3, finds)),
    row(57, &[BivalueUniversalGrave], only_houses, grave::find),
    row(60, &[XChain], any, one_digit).only(is_short),
    row(60, &[XCycle], any, one_digit).only(is_short),
    row(62, &[XyChain], any, chains::alternating).only(is_short),
    row(62, &[XyCycle], any, chains::alternating).only(is_short),
    row(63, &[FinnedJellyfish], any, |at, finds| finned::find(at, 4, finds)),
    row(64, &[WxyzWing], any, |at, finds| large_wings::find(at, 4, finds)),
    row(65, &[SueDeCoq], any, sue_de_coq::find).only(is_short),
    row(66, &[VwxyzWing], any, |at, finds| large_wings::find(at, 5, finds)),
    row(68, &[AlsXz], any, almost_locked::xz).only(is_short),
    row(70, &[AlternatingChain], any, chains::alternating).only(is_short),
    row(70, &[ContinuousLoop], any, chains::alternating).only(is_short),
    row(72, &[UvwxyzWing], any, |at, finds| large_wings::find(at, 6, finds)),
    row(74, &[AlsXyWing], any, almost_locked::xy_wing).only(is_short),
    row(74, &[AlignedPairExclusion], any, |at, finds| aligned::find(at, 2, finds)),
    row(76, ALTERNATING, any, chains::alternating).only(is_long),
    row(77, &[SueDeCoq], any, sue_de_coq::find).only(is_long),
    row(77, &[AlsXz], any, almost_locked::xz).only(is_long),
    row(78, &[AlsXyWing], any, almost_locked::xy_wing).only(is_long),
    row(79, &[AlignedTripleExclusion], any, |at, finds| aligned::find(at, 3, finds)),
    row(80, &[CellForcingChain, HouseForcingChain], any, chains::forcing),
    row(82, &[Nishio], any, chains::nishio),
    row(85, &[DynamicForcingChain], any, chains::dynamic),
    row(90, &[DynamicForcingChain], |rules| !rules.is_classic(), chains::locking),
];

fn two_links(position: &Position, finds: &mut Finds) -> Option<Enough> {
    strong_links::find(position, 2, finds)
}

fn few_links(position: &Position, finds: &mut Finds) -> Option<Enough> {
    (2..=4).find_map(|length| strong_links::find(position, length, finds))
}

fn one_digit(position: &Position, finds: &mut Finds) -> Option<Enough> {
    few_links(position, finds).or_else(|| chains::alternating(position, finds))
}

/// The whole teaching order: the singles, then the other rows above, with the rows for clues among them.
pub(crate) fn rows() -> impl Iterator<Item = &'static Row> {
    static ROWS: LazyLock<Vec<&Row>> = LazyLock::new(|| {
        let mut rows =
            Vec::from_iter(TEACHING_ORDER.iter().chain(RATING_ORDER.iter().filter(|row| row.is_for_clues())));
        rows.sort_by_key(|row| (!row.techniques[0].is_single(), row.lowest));
        rows
    });
    ROWS.iter().copied()
}

impl Technique {
    /// Where it first comes in the teaching order. No two have the same rank; a mistake is first, and the search last.
    pub fn teaching_rank(self) -> usize {
        let taught = rows().flat_map(|row| row.techniques);
        [Mistake].iter().chain(taught).take_while(|&&technique| technique != self).count()
    }
}
