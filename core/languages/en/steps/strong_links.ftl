### Short chains of strong links on one digit.

empty-rectangle =
    In { $house }, { a-digit } can go only in { $row } or { $column }. Its cells off those two lines are the empty
    rectangle.
strong-link-first =
    Suppose { are-not }. Then the { $digit } of { $house } must be in { $end }, as it has no other place there.
strong-link-next = Then { seen-are-not }, so the { $digit } of { $house } must be in { $end }.
strong-link-closing =
    Then { seen-are-not }, as we supposed. That closes a loop: either all of this holds, or all of it is reversed.

remote-pair-look = Follow the cells whose only candidates are { $pair }.
remote-pair = { $cells } have only the candidates { $pair }.
remote-pair-alternating = Each { sees } the next, so the two digits take turns along them.
remote-pair-ends = There is an even number of cells, so one of the ends, { $ends }, is { $one } and the other is { $other }.
remote-pair-removing = No cell that { sees } both { $ends } can have either digit: remove { $gone }.
