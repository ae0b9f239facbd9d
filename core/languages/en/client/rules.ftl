### Each rule's name, and a sentence on it for someone who has never met it.

names =
    .boxes = Sudoku
    .regions = Jigsaw
    .patches = Regions
    .boxless = No boxes
    .rising_diagonal = Rising diagonal
    .falling_diagonal = Falling diagonal
    .disjoint_groups = Disjoint groups
    .extra_region = Extra region
    .anti_knight = Anti-knight
    .anti_king = Anti-king
    .odd = Odd cell
    .even = Even cell
    .candidates = Listed digits
    .maximum = Maximum
    .minimum = Minimum
    .clone = Clone
    .quadruple = Quadruple
    .difference = White dot
    .ratio = Black dot
    .xv = X and V
    .nonconsecutive = Non-consecutive
    .negative_ratio = All black dots given
    .negative_xv = All X and V given
    .cage = Cage
    .arrow = Arrow
    .double_arrow = Double arrow
    .region_sum = Region sum line
    .zipper = Zipper line
    .thermometer = Thermometer
    .slow_thermometer = Slow thermometer
    .palindrome = Palindrome
    .whisper = Whisper line
    .renban = Renban line
    .nabner = Nabner line
    .between = Between line
    .lockout = Lockout line
    .entropic = Entropic line
    .modular = Modular line
    .little_killer = Little killer
    .sandwich = Sandwich
    .x_sum = X-sum
    .skyscraper = Skyscraper
    .column_indexer = Column index
    .row_indexer = Row index
    .box_indexer = Box index
all-digits =
    { $size ->
        [4] 1, 2, 3 and 4
       *[other] 1 to { $size }
    }
# A region is a box if the board is $boxed.
box =
    { $boxed ->
        [yes] box
       *[no] region
    }
# One of the $multiples of `negative_ratio`.
multiple =
    { $ratio ->
        [2] double
       *[other] { $ratio } times
    }
# For each sum but where there are just the usual two.
xv-sum =
    { $sum ->
        [5] The digits on either side of a V add up to 5.
        [10] The digits on either side of an X add up to 10.
       *[other] The digits on either side of a small { $sum } add up to { $sum }.
    }
# $values is `same` if all such clues have one $value. Otherwise each shows its `own`, or only `some` do, and the rest have
# the $usual one.
says =
    .boxes = Put { all-digits } in every row, column and box.
    .regions = Put { all-digits } in every row, column and region with a thick outline.
    .patches = Put { all-digits } in every row and column, with no repeat inside a thick outline.
    .boxless = Put { all-digits } in every row and column.
    .rising_diagonal = No digit repeats on the diagonal from bottom left to top right.
    .falling_diagonal = No digit repeats on the diagonal from top left to bottom right.
    .disjoint_groups = A digit never takes the same place in one { box } as in another.
    .extra_region =
        { $areFull ->
            [yes] Each shaded region also holds { all-digits }.
           *[no] No digit repeats in a shaded region.
        }
    .anti_knight = Cells a knight’s move apart, two one way and one across, never hold the same digit.
    .anti_king = Cells that touch, even at a corner, never hold the same digit.
    .odd = A grey circle holds an odd digit: { $digits }.
    .even = A grey square holds an even digit: { $digits }.
    .candidates = A cell with small digits printed in it holds one of those.
    .maximum = A cell with arrows pointing out is higher than each neighbour that they point at.
    .minimum = A cell with arrows pointing in is lower than each neighbour that they come from.
    .clone = Shapes that are marked alike hold the same digits in the same places.
    .quadruple = Every digit in a circle is in one of the four cells around it, as often as it is listed.
    .difference =
        { $values ->
            [same] The digits on either side of a white dot differ by { $value }.
            [some] The digits on either side of a white dot differ by the number in it, or by { $usual } if it has none.
           *[own] The digits on either side of a white dot differ by the number in it.
        }
    .ratio =
        { $values ->
            [same] { $value ->
                [2] Of the digits on either side of a black dot, one is double the other.
               *[other] Of the digits on either side of a black dot, one is { $value } times the other.
            }
            [some] Across a black dot, one digit is the other times the number in it, or times { $usual } if it has none.
           *[own] Across a black dot, one digit is the other times the number in it.
        }
    .xv = The digits on either side of a V add up to 5, and of an X to 10.
    .nonconsecutive =
        { $dots ->
            [white] All white dots are given: cells that share an edge and have no dot never differ by 1.
            [some] Cells that share an edge and have no dot never differ by 1.
           *[none] Cells that share an edge never differ by 1.
        }
    .negative_ratio =
        { $dotted ->
            [yes] Cells that share an edge and have no dot never hold a digit and { $multiples } that digit.
           *[no] Cells that share an edge never hold a digit and { $multiples } that digit.
        }
    .negative_xv = Cells that share an edge and have no X or V never add up to 5 or 10.
    .cage =
        { $sums ->
            [none] No digit repeats in a dashed cage.
            [some] The digits in a dashed cage never repeat, and add up to the number in its corner, if it has one.
           *[all] The digits in a dashed cage never repeat, and add up to the number in its corner.
        }
    .arrow =
        { $hasPills ->
            [yes] The digits along an arrow, which may repeat, add up to the number in its circle or pill, read rightwards or downwards.
           *[no] The digits along an arrow, which may repeat, add up to the digit in its circle.
        }
    .double_arrow = The digits along the line add up to the same as the two circles at its ends.
    .region_sum = Each stretch of the line within a { box } adds up to the same total.
    .zipper = Digits equally far from the middle of the line add up to the same total: the middle digit, if there is one.
    .thermometer = Digits rise from the bulb to the tip, by any amount.
    .slow_thermometer = Digits rise or stay the same from the bulb to the tip.
    .palindrome = The digits along the line read the same from either end.
    .whisper =
        { $values ->
            [same] Digits next to each other on the line differ by at least { $value }.
            [some] Digits next to each other on the line differ by at least the number on it, or by { $usual } if it has none.
           *[own] Digits next to each other on the line differ by at least the number on it.
        }
    .renban = The line holds a run of digits with no gap and no repeat, in any order.
    .nabner = No two digits anywhere on the line are the same, or differ by 1.
    .between = Each digit on the line is above the digit in one circle, and below that in the other.
    .lockout = The two diamonds differ by at least { $gap }, and each digit on the line is above both or below both.
    .entropic = Any three cells in a row on the line hold a low digit ({ $low }), a middle one ({ $middle }) and a high one ({ $high }).
    .modular = Any three cells in a row on the line hold one digit from each of { $groups }.
    .little_killer = A number outside is the sum of the diagonal that its arrow points along, where digits may repeat.
    .sandwich = A number outside is the sum of the digits between the 1 and the { $size } in its row or column.
    .x_sum = A number outside is the sum of the nearest digits, and the first of them says how many.
    .skyscraper = A number outside counts the digits that can be seen from there, where a higher digit hides lower ones behind it.
    .column_indexer = A marked cell in column 1 says which column has the 1 of its row, one in column 2 the 2, and so on.
    .row_indexer = A marked cell in row 1 says which row has the 1 of its column, one in row 2 the 2, and so on.
    .box_indexer = Counting a { box }’s cells as you read, a marked first cell says which one has the 1, a second cell the 2, and so on.
unknown =
    .name = Special rule
    .sentence = This puzzle has a rule that is newer than this page.
in-words = Some rule of this puzzle stands only in its text, so there are no hints and no rating.
drawings = This puzzle has drawings that no known rule accounts for, so a rule may stand only in its text.
# Where no rule says that all of them are given.
no-dot = Such a pair may also have no dot.
no-letter = Such a pair may also have no X or V.
title = Rules
agree = Got it
by = by { $author }
reworded = The setter’s words change what some clue means, so go by them.
