### Fish: $size rows whose places lie in as many columns, or the other way round.

fish = { CAPITAL($bases) } each need { a-digit }, and have room for it only in { $covers }.
fish-removing =
    { $along-kind ->
        [row] So these { $size } rows supply the { $digit }s of { fish-all } those columns,
            and no other cell of the columns can be { $digit }: remove { $gone }.
       *[column] So these { $size } columns supply the { $digit }s of { fish-all } those rows,
            and no other cell of the rows can be { $digit }: remove { $gone }.
    }
fish-all =
    { $size-count ->
        [2] both
       *[other] all
    }
