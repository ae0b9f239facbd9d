### Singles.

full-house-look = Look at { $house }: it is nearly full.
full-house =
    { $cell } is the last empty cell of { $house }, and { $digit } is the only digit missing there.
    So { $cell } is { $digit }.

hidden-single-look = Where can { a-digit } go in { $house }?
hidden-single-need = { CAPITAL($house) } needs { a-digit }.
hidden-single-all-removed = Earlier steps removed the { $digit } from every other empty cell there, so { $cell } is { $digit }.
hidden-single-removed = Earlier steps removed the { $digit } from { $cells }.
hidden-single-marked =
    { $mark ->
        [odd] The odd mark keeps it out of { $cells }.
        [even] The even mark keeps it out of { $cells }.
       *[other] The clues keep it out of { $cells }.
    }
hidden-single-far = The { $digit } in { $holder } rules out { $cells }, { bond }.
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
# After clues have left it only some $digits.
naked-single-left = That leaves { $digits } for { $cell }, but { $reasons }. So { $cell } is { $digit }.
naked-single-rest = As for the other digits of { $cell }, { $reasons }. So { $cell } is { $digit }.
naked-single-reasons = As for { $cell }, { $reasons }.
naked-single-also = Also, { $reasons }.
naked-single-marked =
    { $mark ->
        [odd] it is marked as odd
        [even] it is marked as even
       *[other] the clues allow it only { $digits }
    }
# $home is its box or region, and else its column.
naked-single-seen =
    { $home-kind ->
        [box] its row, column and box already hold { $digits }
        [region] its row, column and region already hold { $digits }
       *[other] its row and column already hold { $digits }
    }
naked-single-far =
    { $digits-count ->
        [one] { $digits } is already { bond }
       *[other] { $digits } are already { bond }
    }
naked-single-removed = earlier steps removed { $digits }
