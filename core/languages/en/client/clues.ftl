### What a screen reader hears of the clues in a cell. The rules themselves are told elsewhere, so these are short.

# Where a neighbour lies. It is the $way, and the $other of a clone, below.
way =
    .up-left = above left
    .up = above
    .up-right = above right
    .left = to the left
    .here = here
    .right = to the right
    .down-left = below left
    .down = below
    .down-right = below right
# A side or a corner, of a cell or of the board.
side =
    .up-left = top left
    .up = top
    .up-right = top right
    .left = left
    .here = middle
    .right = right
    .down-left = bottom left
    .down = bottom
    .down-right = bottom right
with = with row { $row } column { $column }
broken = broken { $clue }
more = and { $count } more
unknown = a clue that this page cannot show

region =
    { $number ->
        [0] no region
       *[other] region { $number }
    }
extra-region = extra region { $number }
cage =
    { $cells ->
        [one] cage of { $sum } in { $cells } cell
       *[other] cage of { $sum } in { $cells } cells
    }
sumless-cage =
    { $cells ->
        [one] cage of { $cells } cell
       *[other] cage of { $cells } cells
    }
candidates =
    { $count ->
        [0] only nothing
       *[other] only { $digits }
    }
clone = clone { $other }
quadruple =
    { $count ->
        [0] quadruple with no digits at the { $side }
       *[other] quadruple { $digits } at the { $side }
    }

# $way is where the other cell lies.
dots =
    .difference =
        { $value ->
            [1] white dot { $way }
           *[other] white dot of { $value } { $way }
        }
    .ratio =
        { $value ->
            [2] black dot { $way }
           *[other] black dot of { $value } { $way }
        }
    .xv =
        { $value ->
            [10] X { $way }
            [5] V { $way }
           *[other] sum of { $value } { $way }
        }

on-line = { $line }, { $place } of { $length }, next { $way }
end-of-line = { $line }, { $place } of { $length }
whisper = whisper line of { $gap }
bulb =
    { $length ->
        [1] arrow circle
       *[other] arrow pill, digit { $place } of { $length }
    }
shaft = arrow { $way }
outside = { $clue } { $value } from the { $side }

# What the setter drew: one of the figures below, perhaps with $words in it, perhaps at a $side of the cell.
drawn = drawn { $figure }
drawn-with-words = drawn { $figure } “{ $words }”
drawn-at = { $drawing } at the { $side }
figures =
    .line = line
    .cage = cage
    .rectangle = rectangle
    .circle = circle
    .text = text

# By a rule's type.
names =
    .rising_diagonal = rising diagonal
    .falling_diagonal = falling diagonal
    .odd = odd
    .even = even
    .maximum = maximum
    .minimum = minimum
    .column_indexer = column indexer
    .row_indexer = row indexer
    .box_indexer = box indexer
    .arrow = arrow
    .double_arrow = double arrow
    .region_sum = region sum line
    .zipper = zipper line
    .thermometer = thermometer
    .slow_thermometer = slow thermometer
    .palindrome = palindrome
    .renban = renban line
    .nabner = nabner line
    .between = between line
    .lockout = lockout line
    .entropic = entropic line
    .modular = modular line
    .little_killer = little killer
    .sandwich = sandwich
    .x_sum = X-sum
    .skyscraper = skyscraper
