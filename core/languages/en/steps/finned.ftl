### Finned fish: $size rows whose places lie in as many columns but for the $fins, or the other way round.

sashimi-technique =
    { $technique ->
        [finned_x_wing] Sashimi X-wing
        [finned_swordfish] Sashimi swordfish
       *[other] Sashimi jellyfish
    }
finned-look = Look at where { a-digit } can go in { $houses }. Nearly all of those places line up.
finned =
    { CAPITAL($bases) } each need { a-digit }. Their places for it are in { $covers }, with { $count-count ->
        [one] one exception.
       *[other] { $count } exceptions.
    }
finned-fins =
    { $fins-count ->
        [one] The exception is { $fins }, which is called the fin.
       *[other] The exceptions are { $fins }, which are called fins.
    }
finned-without =
    { $fins-count ->
        [one] If the fin is not { $digit }, { finned-supply }.
       *[other] If no fin is { $digit }, { finned-supply }.
    }
finned-supply =
    { $along-kind ->
        [row] the { $digit }s of these { $size } rows take { fish-all } those columns,
            and no other cell of the columns can be { $digit }
       *[column] the { $digit }s of these { $size } columns take { fish-all } those rows,
            and no other cell of the rows can be { $digit }
    }
finned-with =
    { $fins-count ->
        [one] If the fin is { $digit }, no cell that { sees } it can be { $digit }.
       *[other] If a fin is { $digit }, no cell that { sees } that fin can be { $digit }.
    }
finned-either-way =
    Either way, another cell of { $covers } cannot be { $digit } if it { sees } { finned-all }: remove { $gone }.
finned-all =
    { $fins-count ->
        [one] the fin
       *[other] every fin
    }
