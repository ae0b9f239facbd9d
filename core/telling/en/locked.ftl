### Locked candidates.

locked-places = In { $base }, { a-digit } can go only in { $places }.
locked-cover =
    Whichever it is, that is also the { $digit } of { $cover }, so no other cell of { $cover } can be { $digit }.
locked-cover-removing =
    Whichever it is, that is also the { $digit } of { $cover }, so no other cell of { $cover } can be { $digit }:
    remove { $gone }.
common-peers =
    Whichever it is, no cell that sees { $places-count ->
        [2] both
       *[other] all of them
    } can be { $digit }: remove { $gone }.
