### Patterns that would give a puzzle two solutions.

unique-loop-look =
    { $size ->
        [4] Look for a rectangle of cells that all have the candidates { $pair }.
       *[other] Look for a loop of cells that all have the candidates { $pair }.
    }
unique-loop =
    { $cells } all have the candidates { $pair }, and form { $cells-count ->
        [4] { a-rectangle }
       *[other] a loop, with two in each of its rows, columns and { $board ->
            [plain] boxes
           *[other] regions
        }
    }.
a-rectangle =
    { $board ->
        [plain] a rectangle within two boxes
       *[other] a rectangle
    }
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
grave-extra = the { candidate }
grave-extras = Imagine the board without { $extras }.
grave-also = Also leave out { $extras }.

## The ways out: one of the $holders is one of the digits $extra.

way-out =
    Only { $holders } can break this pattern, so { $holders-count ->
        [one] it
       *[other] one of them
    } must be { $extra }.
escape-one-cell = That leaves no room there for anything else: remove { $gone }.
escape-one-digit = Whichever it is, { ruled-out }.
escape-naked-set =
    { $cells } can only be { $digits }. Along with the cell that breaks the pattern, that uses up those digits in
    { $house }: remove { $gone }.
escape-hidden-set =
    So only one of the two is free for { $digits }. The only other room for these digits in { $house } is { $cells }.
escape-hidden-set-removing = They need all of that room, so no other digit fits there: remove { $gone }.
escape-locked-digit =
    The other must be { $digit }, which has no place in { $house } but those two cells. So neither has room for anything
    else: remove { $gone }.
