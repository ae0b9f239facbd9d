label =
    { $count ->
        [one] Cette case
       *[other] Ces { $count } cases
    }
set = Placer
disqualify = Exclure
plural = les { $digit }
