### The words of the gallery of kinds: a sentence on each, which holds for every puzzle that is generated.

title = Kinds and sizes
size = Size
variant = Kind
change = Change
change-kind = Change the kind or size
choose = Choose { $order }
size-help = Children do well to start with 4×4.
# A sentence on each kind, for a board of that $size. $gap is half of it, rounded up.
sentence =
    { $variant ->
        [classic] { $size ->
            [5] Put 1 to 5 in every row and column.
            [7] Put 1 to 7 in every row and column.
           *[other] Put 1 to { $size } in every row, column and box.
        }
        [killer] The digits in a cage never repeat, and add up to its number.
        [jigsaw] Winding regions take the place of the boxes.
        [diagonal] No digit repeats on a marked diagonal.
        [windoku] { $size ->
            [9] Each shaded window also holds 1 to 9.
           *[other] The shaded window also holds 1 to { $size }.
        }
        [anti_knight] Cells a chess knight’s move apart never hold the same digit.
        [odd_even] Circles hold odd digits, and squares even ones.
        [thermo] Digits rise along a thermometer, from its bulb.
        [arrow] The digits along an arrow add up to the one in its circle.
        [kropki] A white dot joins digits 1 apart, a black one a digit and its double. Not all dots are given.
        [xv] { $size ->
            [4] Digits across a V add up to 5, and no other neighbours do.
            [5] Digits across a V add up to 5, and no other neighbours do.
           *[other] Digits across an X add up to 10, across a V to 5, and no other neighbours do.
        }
        [whispers] Neighbours on a line differ by at least { $gap }.
        [renban] A line holds a run of consecutive digits, in any order.
        [sandwich] A number outside adds up the digits between the 1 and the { $size }.
       *[other] It has rules of its own, which show with the board.
    }
only = { $sizes } only
# $instead is a size, or the name of a kind.
forced = { $kind } comes only in { $sizes }, so it is now { $instead }.
