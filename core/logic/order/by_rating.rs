//! The order in which a rating and an explanation try the techniques. It defines the scale.

use std::sync::LazyLock;

use super::row::{Row, any, each, has_rules, only_houses, row};
use crate::logic::Rating;
use crate::logic::Technique::{self, *};
use crate::logic::finding::{Budget, Finding};
use crate::logic::position::Position;
use crate::logic::techniques::clues::Lens::{Bare, Noted};
use crate::logic::techniques::clues::combinations::{self, Few};
use crate::logic::techniques::clues::{cases, forty_five, leftovers, lines, pairs, ranges, required, sums};
use crate::logic::techniques::{
    aligned, chains, fish, grave, large_wings, locked, sets, singles, strong_links, unique_loops, wings,
};
use crate::{Grid, Rules};

const ALL: usize = usize::MAX;

const fn few(cells: usize, sets: usize) -> Few {
    Few { cells, sets }
}

/// Up to here, a step that can be made stays possible whatever else is done first. So a plan may take the steps in any
/// order, and a rating all of a row's at once, and they still come to the same position before anything harder.
pub(crate) fn last_planned(rules: &Rules) -> Rating {
    // A unique rectangle is lost with any of its candidates.
    Rating::at(if only_houses(rules) { 44 } else { 53 })
}

const TWO_LINKS: &[Technique] =
    &[Skyscraper, TwoStringKite, TurbotFish, FinnedXWing, EmptyRectangle, XCycle, RemotePair];
pub(crate) const ALTERNATING: &[Technique] =
    &[XChain, XCycle, WWing, XyChain, XyCycle, AlternatingChain, ContinuousLoop];

pub(crate) const RATING_ORDER: &[Row] = &[
    row(10, &[FullHouse], any, singles::full_house),
    each(10, &LastCell, |s| &s.cages, sums::last_cell),
    each(11, &LastCell, |s| &s.sums, sums::last_cell),
    each(11, &Partners, |s| &s.pairs, pairs::only_partner),
    row(12, &[HiddenSingle], any, singles::hidden_in_box),
    each(13, &Partners, |s| &s.pairs, |at, i| pairs::partners(at, i, Bare)),
    each(13, &Partners, |s| &s.kinds, pairs::unpartnered),
    each(13, &LeastAndMost, |s| &s.thermometers, |at, i| lines::least_and_most(at, i, Bare)),
    each(13, &Combinations, |s| &s.groups, |at, i| combinations::unused(at, i, Bare, few(1, 1))),
    row(14, &[NakedSingle], has_rules, singles::narrowed),
    each(14, &InniesAndOuties, |s| &s.houses, forty_five::plain),
    each(14, &Partners, |s| &s.unmarked, |at, i| pairs::partners(at, i, Bare)),
    each(14, &HighsAndLows, |s| &s.whispers, |at, i| lines::highs_and_lows(at, i, Bare)),
    each(14, &Combinations, |s| &s.groups, |at, i| combinations::unused(at, i, Bare, few(2, 3))),
    each(14, &RequiredDigit, |s| &s.groups, |at, i| combinations::needed(at, i, Bare, few(0, 1))),
    each(14, &RequiredDigit, |s| &s.cases, required::listed),
    each(14, &SumRange, |s| &s.sums, |at, i| ranges::range(at, i, Bare, 3)),
    each(14, &Crusts, |s| &s.cases, |at, i| cases::crusts(at, i, true)),
    each(14, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Bare, 4)),
    row(15, &[HiddenSingle], any, singles::hidden_in_line),
    row(17, &[DirectPointing], any, locked::direct_pointing),
    each(18, &Combinations, |s| &s.groups, |at, i| combinations::unused(at, i, Bare, few(ALL, 0))),
    each(18, &RequiredDigit, |s| &s.groups, |at, i| combinations::needed(at, i, Bare, few(ALL, 0))),
    each(18, &SumRange, |s| &s.sums, |at, i| ranges::range(at, i, Bare, ALL)),
    each(18, &Crusts, |s| &s.cases, |at, i| cases::crusts(at, i, false)),
    row(19, &[DirectClaiming], any, locked::direct_claiming),
    each(19, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::innies_or_outies(at, i, 1)),
    each(19, &Leftovers, |s| &s.cuts, |at, i| leftovers::find(at, i, 1)),
    row(20, &[DirectHiddenPair], any, |at, finds| sets::direct_hidden(at, 2, finds)),
    each(20, &HighsAndLows, |s| &s.whispers, |at, i| lines::highs_and_lows(at, i, Noted)),
    each(20, &Partners, |s| &s.pairs, |at, i| pairs::partners(at, i, Noted)),
    each(20, &LeastAndMost, |s| &s.thermometers, |at, i| lines::least_and_most(at, i, Noted)),
    each(20, &Combinations, |s| &s.groups, |at, i| combinations::unused(at, i, Noted, few(2, 3))),
    each(20, &ExactSum, |s| &s.sums, |at, i| sums::exact(at, i, 2)),
    each(20, &Combinations, |s| &s.groups, |at, i| combinations::arranged(at, i, 2)),
    each(21, &InniesAndOuties, |s| &s.bands, |at, i| forty_five::innies_or_outies(at, i, 1)),
    each(22, &SumRange, |s| &s.sums, |at, i| ranges::range(at, i, Noted, 3)),
    each(22, &RequiredDigit, |s| &s.groups, |at, i| combinations::needed(at, i, Noted, few(2, 3))),
    each(22, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Bare, 16)),
    each(22, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Noted, 4)),
    row(23, &[NakedSingle], any, singles::naked),
    each(24, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::innies_or_outies(at, i, 2)),
    each(24, &Partners, |s| &s.pairs, pairs::shared_partner),
    row(25, &[DirectHiddenTriple], any, |at, finds| sets::direct_hidden(at, 3, finds)),
    each(25, &Partners, |s| &s.unmarked, |at, i| pairs::partners(at, i, Noted)),
    each(25, &Crusts, |s| &s.cases, cases::noted_crusts),
    row(26, &[Pointing], any, locked::pointing),
    each(27, &Combinations, |s| &s.groups, |at, i| combinations::unused(at, i, Noted, few(ALL, 0))),
    each(27, &RequiredDigit, |s| &s.groups, |at, i| combinations::needed(at, i, Noted, few(ALL, 0))),
    each(27, &SumRange, |s| &s.sums, |at, i| ranges::range(at, i, Noted, ALL)),
    row(28, &[Claiming], any, locked::claiming),
    row(29, &[CommonPeers], Rules::has_far_peers, locked::common_peers),
    row(30, &[NakedPair], any, |at, finds| sets::naked(at, 2, finds)),
    each(30, &ExactSum, |s| &s.sums, |at, i| sums::exact(at, i, 3)),
    each(30, &Combinations, |s| &s.groups, |at, i| combinations::arranged(at, i, ALL)),
    each(30, &InniesAndOuties, |s| &s.bands, |at, i| forty_five::innies_or_outies(at, i, 2)),
    each(30, &Leftovers, |s| &s.cuts, |at, i| leftovers::find(at, i, 3)),
    row(31, &[NakedPair], Rules::has_far_peers, |at, finds| sets::scattered(at, 2, finds)),
    row(32, &[XWing], any, |at, finds| fish::find(at, 2, finds)),
    each(33, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::innies_or_outies(at, i, 3)),
    each(33, &RequiredDigit, |s| &s.small, |at, i| required::needed(at, i, false)),
    each(33, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Noted, 8)),
    row(34, &[HiddenPair], any, |at, finds| sets::hidden(at, 2, finds)),
    each(35, &RequiredDigit, |s| &s.small, required::given_by_house),
    row(36, &[NakedTriple], any, |at, finds| sets::naked(at, 3, finds)),
    row(37, &[NakedTriple], Rules::has_far_peers, |at, finds| sets::scattered(at, 3, finds)),
    row(38, &[Swordfish], any, |at, finds| fish::find(at, 3, finds)),
    each(39, &ExactSum, |s| &s.sums, |at, i| sums::exact(at, i, 4)),
    each(39, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::innies_or_outies(at, i, 4)),
    each(39, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Bare, 64)),
    each(39, &Leftovers, |s| &s.cuts, |at, i| leftovers::find(at, i, ALL)),
    row(40, &[HiddenTriple], any, |at, finds| sets::hidden(at, 3, finds)),
    row(40, TWO_LINKS, any, |at, finds| strong_links::find(at, 2, finds)),
    row(42, &[XyWing], any, wings::xy),
    each(43, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::both_sides(at, i, 2)),
    row(44, &[XyzWing], any, wings::xyz),
    row(45, &[UniqueRectangle, UniqueLoop], only_houses, unique_loops::find),
    row(50, &[NakedQuad], any, |at, finds| sets::naked(at, 4, finds)),
    each(50, &InniesAndOuties, |s| &s.bands, |at, i| forty_five::innies_or_outies(at, i, 4)),
    each(50, &RequiredDigit, |s| &s.small, |at, i| required::needed(at, i, true)),
    each(50, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Noted, 64)),
    each(51, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::both_sides(at, i, 3)),
    each(51, &InniesAndOuties, |s| &s.bands, |at, i| forty_five::both_sides(at, i, 3)),
    row(51, &[NakedQuad], Rules::has_far_peers, |at, finds| sets::scattered(at, 4, finds)),
    row(52, &[Jellyfish], any, |at, finds| fish::find(at, 4, finds)),
    each(53, &ExactSum, |s| &s.sums, |at, i| sums::exact(at, i, ALL)),
    each(53, &ClueCases, |s| &s.cases, |at, i| cases::fitting(at, i, Noted, ALL)),
    each(53, &InniesAndOuties, |s| &s.houses, |at, i| forty_five::innies_or_outies(at, i, 6)),
    each(53, &InniesAndOuties, |s| &s.bands, |at, i| forty_five::innies_or_outies(at, i, 6)),
    row(54, &[HiddenQuad], any, |at, finds| sets::hidden(at, 4, finds)),
    row(54, &[XChain, XCycle, RemotePair], any, |at, finds| strong_links::find(at, 3, finds)),
    row(55, &[WxyzWing], any, |at, finds| large_wings::find(at, 4, finds)),
    row(56, &[BivalueUniversalGrave], only_houses, grave::find),
    row(58, &[XChain, XCycle, RemotePair], any, |at, finds| strong_links::find(at, 4, finds)),
    row(62, &[VwxyzWing], any, |at, finds| large_wings::find(at, 5, finds)),
    row(62, &[AlignedPairExclusion], any, |at, finds| aligned::find(at, 2, finds)),
    row(66, &[UvwxyzWing], any, |at, finds| large_wings::find(at, 6, finds)),
    row(65, ALTERNATING, any, chains::alternating),
    row(75, &[AlignedTripleExclusion], any, |at, finds| aligned::find(at, 3, finds)),
    row(75, &[Nishio], any, chains::nishio),
    row(80, &[CellForcingChain, HouseForcingChain], any, chains::forcing),
    row(85, &[DynamicForcingChain], any, chains::dynamic),
    row(90, &[DynamicForcingChain], |rules| !rules.is_classic(), chains::locking),
];

/// The rows that can find anything under a position's rules. They are left out from the point where all that remain
/// rate above `ceiling`, so a finding within it is the one that the whole order gives.
pub(crate) fn rows_up_to(position: &Position, ceiling: Rating) -> Vec<&'static Row> {
    fn working(position: &Position) -> Vec<&'static Row> {
        RATING_ORDER.iter().filter(|row| row.has_work(position)).collect()
    }
    // Sifting them would be a tenth of what it takes to rate an easy classic puzzle.
    static CLASSIC: LazyLock<Vec<&Row>> =
        LazyLock::new(|| working(&Position::new(Rules::classic(), &Grid::EMPTY)));
    let mut rows = if position.rules().is_classic() { CLASSIC.clone() } else { working(position) };
    rows.truncate(rows.iter().rposition(|row| row.lowest <= ceiling.tenths()).map_or(0, |last| last + 1));
    rows
}

/// The finding of the first technique that has one.
pub(crate) fn first_finding(position: &Position, ceiling: Rating, budget: &mut Budget) -> Option<Finding> {
    rows_up_to(position, ceiling).iter().find_map(|row| row.try_on(position, budget))
}
