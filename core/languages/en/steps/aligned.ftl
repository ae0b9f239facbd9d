### Aligned exclusion.

aligned-look = Which digits can { $cells } hold together?
aligned =
    Suppose { $cell } is { $digit }, and try every way to fill { $others } that { $board ->
        [plain] repeats no digit in a row, column or box
       *[other] repeats no digit in cells that see each other
    }.
aligned-case =
    { $watcher } is { $digits }, and { sees } { $cells-count ->
        [2] both
       *[other] all three
    } cells. It would have no candidate left with { $combinations }.
aligned-also = Nor would it have any with { $combinations }.
aligned-none-left = No way is left, so remove { $gone }.
