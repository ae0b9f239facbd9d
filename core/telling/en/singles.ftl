### Singles.

full-house-look = Look at { $house }: it is nearly full.
full-house =
    { $cell } is the last empty cell of { $house }, and { $digit } is the only digit missing there.
    So { $cell } is { $digit }.

hidden-single-look = Where can { a-digit } go in { $house }?
hidden-single-need = { CAPITAL($house) } needs { a-digit }.
hidden-single-all-removed = It has been removed from every other empty cell there, so { $cell } is { $digit }.
hidden-single-removed = It has been removed from { $cells }.
# $all is whether the $blockers account for every other cell.
hidden-single-blocked =
    { $blockers-count ->
        [one] The { $digit } in { $blockers } rules out
       *[other] The { $digit }s in { $blockers } rule out
    } { $all ->
        [yes] every other empty cell there
       *[no] the other empty cells
    }, so { $cell } is { $digit }.

naked-single-look = Which digits still fit in { $cell }?
# $reasons are clauses from those below.
naked-single = Only one digit fits in { $cell }: { $reasons }. So { $cell } is { $digit }.
naked-single-seen = its row, column and box already hold { $digits }
naked-single-removed =
    { $digits-count ->
        [one] { $digits } has been removed from it
       *[other] { $digits } have been removed from it
    }
