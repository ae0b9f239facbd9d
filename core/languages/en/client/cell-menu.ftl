### The menu that opens on a cell.

label =
    { $count ->
        [one] This cell
       *[other] These { $count } cells
    }
set = Set
disqualify = Disqualify
plural = { $digit }s
