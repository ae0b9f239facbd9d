### Finned fish: $size rows whose places lie in as many columns but for the $fins, or the other way round.

sashimi-technique =
    { $technique ->
        [finned_x_wing] Sashimi X-wing
        [finned_swordfish] Sashimi swordfish
       *[other] Sashimi jellyfish
    }
finned-look = Look at where { a-digit } can go in { $houses }. It is nearly a fish.
finned =
    { CAPITAL($bases) } each need { a-digit }. Their places for it are in { $covers }, with { $count-count ->
        [one] one exception.
       *[other] { $count } exceptions.
    }
finned-fins =
    { $fins-count ->
        [one] That is { $fins }, which is called the fin.
       *[other] Those are { $fins }, which are called fins.
    }
finned-without =
    { $fins-count ->
        [one] If the fin is not { $digit }, { finned-supply }.
       *[other] If no fin is { $digit }, { finned-supply }.
    }
finned-supply =
    { $along-kind ->
        [row] these { $size } rows supply the { $digit }s of those columns,
            and no other cell of the columns can be { $digit }
       *[column] these { $size } columns supply the { $digit }s of those rows,
            and no other cell of the rows can be { $digit }
    }
finned-with =
    { $fins-count ->
        [one] If the fin is { $digit }, no cell that { sees } it can be { $digit }.
       *[other] If a fin is { $digit }, no cell that { sees } that fin can be { $digit }.
    }
finned-either-way = So a cell that is ruled out in every case cannot be { $digit }: remove { $gone }.
