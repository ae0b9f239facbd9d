### Fish: $size rows whose places lie in as many columns, or the other way round.

fish = { CAPITAL($bases) } each need { a-digit }, and have room for it only in { $covers }.
fish-removing =
    { $along-kind ->
        [row] Their { $digit }s must go in different columns, so they take { fish-all } those columns.
            No other cell of the columns can be { $digit }: remove { $gone }.
       *[column] Their { $digit }s must go in different rows, so they take { fish-all } those rows.
            No other cell of the rows can be { $digit }: remove { $gone }.
    }
fish-all =
    { $size-count ->
        [2] both
       *[other] all { $size } of
    }
