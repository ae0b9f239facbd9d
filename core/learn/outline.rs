//! Which selections are a step's pattern. People differ on what belongs to one, so some cells are needed and others
//! only allowed.

use crate::Technique::*;
use crate::logic::Reasoning;
use crate::{CellSet, HouseKind, MarkRole};

/// Whether `cells` show that the player has seen this step.
pub(super) fn fits(step: &Reasoning, cells: CellSet) -> bool {
    let is_between = |least: CellSet, most: CellSet| (least - cells).is_empty() && (cells - most).is_empty();
    match step.technique {
        // Its box may be shown by the digit's places, by the cells without it, or by where its lines cross.
        EmptyRectangle => step.story.houses.iter().any(|house| {
            let inside = house.cells();
            let is_cross = house.kind() == HouseKind::Box && (step.story.cells & inside).len() > 2;
            is_cross
                && !(cells & inside).is_empty()
                && is_between(step.story.cells - inside, widest(step) | inside)
        }),
        _ => is_between(needed(step), widest(step)),
    }
}

/// The cells that lose a candidate.
pub(super) fn victims(step: &Reasoning) -> CellSet {
    step.eliminate.iter().map(|gone| gone.cell).collect()
}

/// The pattern with its victims, and every cell where two of its houses cross, like a fish's filled corner.
pub(super) fn widest(step: &Reasoning) -> CellSet {
    let (mut shaded, mut cells) = (CellSet::EMPTY, step.story.cells | victims(step));
    for house in &step.story.houses {
        cells |= shaded & house.cells();
        shaded |= house.cells();
    }
    cells
}

/// The pattern without a W-wing's link, a fish's fins, or the set beside a rectangle or a loop.
fn needed(step: &Reasoning) -> CellSet {
    let body = step.story.marks.iter().filter(|mark| mark.role == MarkRole::Pattern).map(|mark| mark.cell);
    let cells = match step.technique {
        // Their stories open with just the twins, or the corners.
        WWing | UniqueRectangle | UniqueLoop => step.named_cells().next().unwrap_or_default(),
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => body.collect(),
        _ => step.story.cells,
    };
    // A finned X-wing that is told as a chain does not set its fins apart.
    if cells.is_empty() { step.story.cells } else { cells }
}
