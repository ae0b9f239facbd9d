### Aligned exclusion.

aligned-look = Which digits can { $cells } hold together?
aligned =
    Suppose { $cell } is { $digit }, and try every way to fill { $others } that { $board ->
        [plain] repeats no digit in a row, column or box
       *[other] repeats no digit in cells that see each other
    }.
aligned-cases =
    { $cases-count ->
        [0] There is none.
       *[other] Each takes all the candidates of some cell: { $cases }.
    }
aligned-case = { $combination } would empty { $watcher }
