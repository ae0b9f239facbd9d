//! The order in which the techniques are tried. It defines the scale.

use super::Rating;
use super::Technique::{self, *};
use super::budget::Budget;
use super::finding::Finding;
use super::position::Position;
use super::techniques::{
    aligned, chains, fish, grave, large_wings, locked, sets, singles, strong_links, unique_loops, wings,
};
use crate::Rules;

/// A technique: its best finding in a position, if it has any.
pub(super) type Finder = fn(&Position, &mut Budget) -> Option<Finding>;

/// A finder, and when to try it.
pub(super) struct Row {
    /// The lowest rating that it can give, in tenths.
    pub lowest: u8,
    /// Those that its findings can be of.
    pub techniques: &'static [Technique],
    /// Whether it is sound, and of any use, under some rules.
    needs: fn(&Rules) -> bool,
    find: Finder,
}

const fn row(lowest: u8, techniques: &'static [Technique], needs: fn(&Rules) -> bool, find: Finder) -> Row {
    Row { lowest, techniques, needs, find }
}

fn any(_: &Rules) -> bool {
    true
}

/// Two digits that swap places keep to rows, columns and regions, but they may break any other rule.
fn only_houses(rules: &Rules) -> bool {
    rules.description().rules.is_empty() && rules.groups().is_empty() && !rules.has_rule_in_words()
}

const TWO_LINKS: &[Technique] =
    &[Skyscraper, TwoStringKite, TurbotFish, FinnedXWing, EmptyRectangle, XCycle, RemotePair];
const ALTERNATING: &[Technique] =
    &[XChain, XCycle, WWing, XyChain, XyCycle, AlternatingChain, ContinuousLoop];

pub(super) const ORDER: &[Row] = &[
    row(10, &[FullHouse], any, |at, _| singles::full_house(at)),
    row(12, &[HiddenSingle], any, |at, _| singles::hidden_in_box(at)),
    row(15, &[HiddenSingle], any, |at, _| singles::hidden_in_line(at)),
    row(17, &[DirectPointing], any, |at, _| locked::direct_pointing(at)),
    row(19, &[DirectClaiming], any, |at, _| locked::direct_claiming(at)),
    row(20, &[DirectHiddenPair], any, |at, _| sets::direct_hidden(at, 2)),
    row(23, &[NakedSingle], any, |at, _| singles::naked(at)),
    row(25, &[DirectHiddenTriple], any, |at, _| sets::direct_hidden(at, 3)),
    row(26, &[Pointing], any, |at, _| locked::pointing(at)),
    row(28, &[Claiming], any, |at, _| locked::claiming(at)),
    row(29, &[CommonPeers], Rules::has_far_peers, |at, _| locked::common_peers(at)),
    row(30, &[NakedPair], any, |at, _| sets::naked(at, 2)),
    row(31, &[NakedPair], Rules::has_far_peers, |at, _| sets::scattered(at, 2)),
    row(32, &[XWing], any, |at, _| fish::find(at, 2)),
    row(34, &[HiddenPair], any, |at, _| sets::hidden(at, 2)),
    row(36, &[NakedTriple], any, |at, _| sets::naked(at, 3)),
    row(37, &[NakedTriple], Rules::has_far_peers, |at, _| sets::scattered(at, 3)),
    row(38, &[Swordfish], any, |at, _| fish::find(at, 3)),
    row(40, &[HiddenTriple], any, |at, _| sets::hidden(at, 3)),
    row(40, TWO_LINKS, any, |at, _| strong_links::find(at, 2)),
    row(42, &[XyWing], any, |at, _| wings::xy(at)),
    row(44, &[XyzWing], any, |at, _| wings::xyz(at)),
    row(45, &[UniqueRectangle, UniqueLoop], only_houses, |at, _| unique_loops::find(at)),
    row(50, &[NakedQuad], any, |at, _| sets::naked(at, 4)),
    row(51, &[NakedQuad], Rules::has_far_peers, |at, _| sets::scattered(at, 4)),
    row(52, &[Jellyfish], any, |at, _| fish::find(at, 4)),
    row(54, &[HiddenQuad], any, |at, _| sets::hidden(at, 4)),
    row(54, &[XChain, XCycle, RemotePair], any, |at, _| strong_links::find(at, 3)),
    row(55, &[WxyzWing], any, |at, _| large_wings::find(at, 4)),
    row(56, &[BivalueUniversalGrave], only_houses, |at, _| grave::find(at)),
    row(58, &[XChain, XCycle, RemotePair], any, |at, _| strong_links::find(at, 4)),
    row(62, &[VwxyzWing], any, |at, _| large_wings::find(at, 5)),
    row(62, &[AlignedPairExclusion], any, |at, _| aligned::find(at, 2)),
    row(66, &[UvwxyzWing], any, |at, _| large_wings::find(at, 6)),
    row(65, ALTERNATING, any, chains::alternating),
    row(75, &[AlignedTripleExclusion], any, |at, _| aligned::find(at, 3)),
    row(75, &[Nishio], any, chains::nishio),
    row(80, &[CellForcingChain, HouseForcingChain], any, chains::forcing),
    row(85, &[DynamicForcingChain], any, chains::dynamic),
    row(90, &[DynamicForcingChain], |rules| !rules.is_classic(), chains::locking),
];

/// The finding of the first technique that has one. Techniques are left out from the point where all that
/// remain rate above `ceiling`, so a finding within it is the one that the whole order gives.
pub(super) fn first_finding(position: &Position, ceiling: Rating, budget: &mut Budget) -> Option<Finding> {
    let last = ORDER.iter().rposition(|row| row.lowest <= ceiling.tenths())?;
    ORDER[..=last].iter().find_map(|row| row.try_on(position, budget))
}

impl Row {
    /// Its best finding, if it applies under the position's rules.
    pub fn try_on(&self, position: &Position, budget: &mut Budget) -> Option<Finding> {
        let finding = (self.needs)(position.rules()).then(|| (self.find)(position, budget))??;
        debug_assert!(
            self.techniques.contains(&finding.technique),
            "{} is not in its row",
            finding.technique
        );
        Some(finding)
    }
}
