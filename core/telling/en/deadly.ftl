### Patterns that would give a puzzle two solutions.

unique-loop-look =
    { $size ->
        [4] Look for a rectangle of cells that all have the candidates { $pair }.
       *[other] Look for a loop of cells that all have the candidates { $pair }.
    }
unique-loop =
    If { $cells } held only { $pair }, the two digits could swap places around this { $cells-count ->
        [4] rectangle
       *[other] loop
    }, and the puzzle would have two solutions.

grave-look = Nearly every empty cell has two candidates. Look at those that have more.
grave =
    Without the { $extras }, every empty cell would have two candidates, and every missing digit two places in
    each row, column and { $board ->
        [plain] box
       *[other] region
    }. Such a board never has exactly one solution.

## The ways out: one of the $holders is one of the digits $extra.

way-out = The only way out is for { $holders } to be { $extra }
escape-one-cell = { way-out }: remove { $gone }.
escape-one-digit = { way-out }, so no cell that { sees } each of them can be { $digit }: remove { $gone }.
escape-naked-set =
    { way-out }. That cell, together with { $cells }, will use up { $digits } in { $house }: remove { $gone }.
escape-hidden-set =
    { way-out }, so only one of the two is free for { $digits }. The only other room for these digits in
    { $house } is { $cells }, so no other digit fits there: remove { $gone }.
escape-locked-digit =
    { way-out }. The other of the two must be { $digit }, which has no other place in { $house }.
    That leaves no room in them for anything else: remove { $gone }.
