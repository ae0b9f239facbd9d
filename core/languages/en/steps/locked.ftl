### Locked candidates.

locked-places = In { $base }, { a-digit } can go only in { $places }.
locked-cover =
    Those cells are all in { $cover }, and one of them is { $digit }. So no other cell of { $cover } can be.
locked-cover-removing =
    Those cells are all in { $cover }, and one of them is { $digit }. So no other cell of { $cover } can be:
    remove { $gone }.
common-peers =
    Whichever it is, no cell that sees { $places-count ->
        [2] both
       *[other] all of them
    } can be { $digit }: remove { $gone }.
