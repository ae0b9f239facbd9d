### Simple colouring.

colouring-trap-name = Simple colouring, trap
colouring-wrap-name = Simple colouring, wrap
colouring-look = Follow the houses that have just two places for { a-digit }, and colour those places in turn.
colouring =
    Where a house has just two places for { a-digit }, exactly one of them is { $digit }. Starting at { $start }, give
    each such pair two different colours.
colouring-first = One colour goes to { $cells }.
colouring-second = The other goes to { $cells }.
colouring-either = Every cell of one colour is { $digit }, and no cell of the other is.
colouring-wrap =
    But { $one } { sees } { $other }, so they cannot both be { $digit }. They have the same colour, so no cell of that
    colour is { $digit }.
colouring-trap =
    Either way, a cell cannot be { $digit } if it { sees } a cell of each colour. { $count ->
        [one] That is true of { $cell }, with { $one } and { $other }.
       *[other] One such cell is { $cell }, with { $one } and { $other }.
    }
