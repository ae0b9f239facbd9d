### Naked and hidden sets, of $size cells and digits.

naked-set-look = In { $house }, look for { $size } cells that have only { $size } candidates between them.
naked-set = Between them, { $cells } have only the candidates { $digits }.
naked-set-removing =
    These { $size } cells will use up those { $size } digits, so no other cell of { $house } can have { $size-count ->
        [2] either
       *[other] any of them
    }: remove { $gone }.
scattered-set-look = Look for { $size } cells that all see each other and have only { $size } candidates between them.
scattered-set-removing =
    They all see each other, so they will use up those { $size } digits. A cell that sees all of a digit's places
    among them cannot have it: remove { $gone }.

hidden-set-look = Look at where { $digits } can go in { $house }.
hidden-set = { CAPITAL($house) } needs { $digits }, and has room for them only in { $cells }.
hidden-set-fills = These { $size } digits will fill those { $size } cells, so no other digit fits there.
hidden-set-removing =
    These { $size } digits will fill those { $size } cells, so no other digit fits there: remove { $gone }.
