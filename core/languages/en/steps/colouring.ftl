### Simple colouring.

colouring-trap-name = Simple colouring, trap
colouring-wrap-name = Simple colouring, wrap
colouring-look = Look for pairs of cells that are the only two places for { a-digit } in a house, and that join up.
colouring =
    Where a house has just two places for { a-digit }, exactly one of them is { $digit }. Starting at { $start }, give
    each such pair two different colours.
colouring-first = One colour goes to { $cells }.
colouring-second = The other goes to { $cells }.
colouring-either = Either every cell of the first colour is { $digit } and none of the second is, or the other way round.
colouring-wrap =
    But { $one } { sees } { $other }, so they cannot both be { $digit }. They have the same colour, so no cell of that
    colour is { $digit }.
colouring-trap =
    Either way, a cell cannot be { $digit } if it { sees } a cell of each colour. { $count ->
        [one] That is true of { $cell }, because of { $one } and { $other }.
       *[other] One such cell is { $cell }, because of { $one } and { $other }.
    }
