//! What each rule means, as a function that tells the `Builder`.

mod cells;
mod dots;
mod houses;
mod indexers;
mod lines;
mod moves;
mod outside;
mod sums;

use super::Rule;
use super::builder::Builder;

pub(super) fn constrain(rule: &Rule, board: &mut Builder) {
    match rule {
        Rule::RisingDiagonal(_) => houses::rising_diagonal(board),
        Rule::FallingDiagonal(_) => houses::falling_diagonal(board),
        Rule::DisjointGroups(_) => houses::disjoint_groups(board),
        Rule::ExtraRegion(patch) => houses::extra_region(patch, board),
        Rule::AntiKnight(_) => moves::anti_knight(board),
        Rule::AntiKing(_) => moves::anti_king(board),
        Rule::Odd(spot) => cells::odd(spot, board),
        Rule::Even(spot) => cells::even(spot, board),
        Rule::Candidates(pencilled) => cells::candidates(pencilled, board),
        Rule::Maximum(spot) => cells::maximum(spot, board),
        Rule::Minimum(spot) => cells::minimum(spot, board),
        Rule::Clone(twins) => cells::clone(twins, board),
        Rule::Quadruple(corner) => cells::quadruple(corner, board),
        Rule::Difference(dot) => dots::difference(dot, board),
        Rule::Ratio(dot) => dots::ratio(dot, board),
        Rule::Xv(dot) => dots::xv(dot, board),
        Rule::Nonconsecutive(_) => dots::nonconsecutive(board),
        Rule::NegativeRatio(_) => dots::negative_ratio(board),
        Rule::NegativeXv(_) => dots::negative_xv(board),
        Rule::Cage(cage) => sums::cage(cage, board),
        Rule::Arrow(arrow) => sums::arrow(arrow, board),
        Rule::DoubleArrow(line) => sums::double_arrow(line, board),
        Rule::RegionSum(line) => sums::region_sum(line, board),
        Rule::Zipper(line) => sums::zipper(line, board),
        Rule::Thermometer(line) => lines::thermometer(line, board),
        Rule::SlowThermometer(line) => lines::slow_thermometer(line, board),
        Rule::Palindrome(line) => lines::palindrome(line, board),
        Rule::Whisper(line) => lines::whisper(line, board),
        Rule::Renban(line) => lines::renban(line, board),
        Rule::Nabner(line) => lines::nabner(line, board),
        Rule::Between(line) => lines::between(line, board),
        Rule::Lockout(line) => lines::lockout(line, board),
        Rule::Entropic(line) => lines::entropic(line, board),
        Rule::Modular(line) => lines::modular(line, board),
        Rule::LittleKiller(clue) => outside::little_killer(clue, board),
        Rule::Sandwich(clue) => outside::sandwich(clue, board),
        Rule::XSum(clue) => outside::x_sum(clue, board),
        Rule::Skyscraper(clue) => outside::skyscraper(clue, board),
        Rule::ColumnIndexer(patch) => indexers::column(patch, board),
        Rule::RowIndexer(patch) => indexers::row(patch, board),
        Rule::BoxIndexer(patch) => indexers::region(patch, board),
    }
}
