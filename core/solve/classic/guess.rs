//! Where to guess when nothing more follows.

use super::board::{Site, VectorBoard};
use super::lanes::{BOXES, Lanes, least, nine, three};

/// The rank of a solved cell, which is above that of any other.
const SOLVED: u16 = (1 << 15) - 1;

/// Chooses among the cells with the fewest candidates the one with the most unsolved peers, where a guess
/// reaches furthest. `None` if every cell is solved.
#[inline(always)]
pub(super) fn best_site<L: Lanes>(board: &VectorBoard<L>) -> Option<Site> {
    // From its high bits down, a cell's rank holds its number of candidates, of solved peers, and its spot.
    let solved = nine!(|spot| board.0[spot].without_lowest().zeros());
    let ones = nine!(|spot| solved[spot] & L::splat(1 << 4));
    let rows = three!(|i| ones[3 * i].plus(ones[3 * i + 1]).plus(ones[3 * i + 2]));
    let columns = three!(|i| ones[i].plus(ones[i + 3]).plus(ones[i + 6]));
    let in_box = rows[0].plus(rows[1]).plus(rows[2]);
    let beside = three!(|i| rows[i].next_stack().plus(rows[i].previous_stack()).plus(in_box));
    let beyond = three!(|i| columns[i].next_band().plus(columns[i].previous_band()));
    let ranks = least(nine!(|spot| {
        let rank = board.0[spot].count().times(1 << 9).plus(beside[spot / 3]).plus(beyond[spot % 3]);
        rank | L::splat(spot as u16) | solved[spot] & L::splat(SOLVED)
    }));
    let best = lowest(ranks);
    let rank = best.words()[0];
    if rank == SOLVED {
        return None;
    }
    let first = lowest(L::from_words(BOXES) | L::splat(SOLVED).without(ranks.equals(best)));
    Some(Site { spot: rank & 15, block: first.words()[0] })
}

/// The lowest lane, in every lane.
#[inline(always)]
fn lowest<L: Lanes>(lanes: L) -> L {
    let in_band = lanes.min(lanes.next_stack()).min(lanes.previous_stack());
    in_band.min(in_band.next_band()).min(in_band.previous_band())
}
