### Naked and hidden sets, of $size cells and digits.

naked-set-look = In { $house }, look for { $size } cells that share just { $size } candidates.
naked-set = { $cells } can hold only { $digits }.
naked-set-removing =
    These { $size } cells will use up those { $size } digits, so no other cell of { $house } can have one:
    remove { $gone }.
scattered-set-look = Look for { $size } cells that all see each other and share just { $size } candidates.
scattered-set-removing =
    These { $size } cells all see each other, so they will use up those { $size } digits, and a cell that sees all of a
    digit's places among them cannot have it: remove { $gone }.

hidden-set-look = Look at where { $digits } can go in { $house }.
hidden-set = In { $house }, { $digits } can go only in { $cells }.
hidden-set-fills = These { $size } digits will fill those { $size } cells, so no other digit fits there.
hidden-set-removing =
    These { $size } digits will fill those { $size } cells, so no other digit fits there: remove { $gone }.
