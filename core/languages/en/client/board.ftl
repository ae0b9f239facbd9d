### What a cell of the board is called, and the names of the markers.

board = Sudoku board
place = Row { $row }, column { $column }
empty = empty
given = given
# For a screen reader. There are $count $digits, with spaces between them.
notes =
    { $count ->
        [0] notes none
       *[other] notes { $digits }
    }
# Pencil marks in the corner of the cell.
corner =
    { $count ->
        [0] corner none
       *[other] corner { $digits }
    }
candidates =
    { $count ->
        [0] candidates none
       *[other] candidates { $digits }
    }
struck = not { $digits }
# As hints write them: r9c6.
coordinates =
    .across = c{ $number }
    .down = r{ $number }
# A colour that the player has put on a cell.
marker =
    { $colour ->
        [1] Yellow marker
        [2] Green marker
        [3] Pink marker
        [4] Blue marker
        [5] Orange marker
        [6] Violet marker
        [7] Teal marker
        [8] Lime marker
        [9] Grey marker
       *[0] No marker
    }
conflict = conflict
wrong = wrong
lit = highlighted
selected-by = selected by { $name }
