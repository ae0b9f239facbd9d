### Patterns that would give a puzzle two solutions.

unique-loop-look =
    { $size ->
        [4] Look for a rectangle of cells that all have the candidates { $pair }.
       *[other] Look for a loop of cells that all have the candidates { $pair }.
    }
unique-loop =
    { $cells } all have the candidates { $pair }, and form a { $cells-count ->
        [4] rectangle
       *[other] loop
    }.
unique-loop-swapping =
    If they had no other candidates, the two digits could swap places among them, and the puzzle would have two
    solutions. But it has only one.

grave-look = Nearly every empty cell has two candidates. Look at those that have more.
grave =
    Every empty cell would then have two candidates, and every missing digit two places in each row, column and
    { $board ->
        [plain] box
       *[other] region
    }. Such a board has several solutions or none, but this puzzle has exactly one.
grave-extras = Imagine the board without the { $extras }.
grave-also = Also leave out the { $extras }.

## The ways out: one of the $holders is one of the digits $extra.

way-out = So { $holders } must be { $extra }.
escape-one-cell = That leaves no room there for anything else: remove { $gone }.
escape-one-digit = Whichever it is, { ruled-out }.
escape-naked-set =
    Whichever cell that is, together with { $cells } it will use up { $digits } in { $house }: remove { $gone }.
escape-hidden-set =
    So only one of the two is free for { $digits }. The only other room for these digits in { $house } is { $cells }.
escape-hidden-set-removing = They need all of that room, so no other digit fits there: remove { $gone }.
escape-locked-digit =
    One of the two must also be { $digit }, which has no other place in { $house }. That fills both cells:
    remove { $gone }.
