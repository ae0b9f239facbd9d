### What each rule asks. $clue names it, $size is the board's, and $value is its number if it has one.
### A rule that is missing here is told by its $meaning, from the list of rules.

statement =
    { $clue-kind ->
        [cage] The digits of { $clue } add up to { $value }.
        [arrow] The digits along { $clue } add up to the number in its circle.
        [double_arrow] The inner digits of { $clue } add up to the same as its two ends.
        [region_sum] { CAPITAL($clue) } has the same sum in each region that it passes through.
        [zipper] On { $clue }, digits equally far from the middle have the same sum. If it has a middle cell, that holds the sum.
        [little_killer] The digits on { $clue } add up to { $value }, and may repeat.
        [difference] { CAPITAL($clue) } joins digits that differ by { $value }.
        [ratio] { CAPITAL($clue) } joins a digit and { $value ->
            [2] its double
           *[other] { $value } times that digit
        }.
        [xv] { CAPITAL($clue) } joins digits that add up to { $value }.
        [nonconsecutive] Neighbours with no dot between them cannot be consecutive.
        [negative_ratio] All black dots are given, so neighbours with no dot between them are not in a black dot's ratio.
        [negative_xv] Every X and V is given, so neighbours with neither do not add up to 5 or 10.
        [maximum] { CAPITAL($clue) } is greater than its neighbours.
        [minimum] { CAPITAL($clue) } is less than its neighbours.
        [clone] Each cell of { $clue } has the same digit as its twin.
        [palindrome] { CAPITAL($clue) } reads the same from both ends.
        [quadruple] The cells around { $clue } must hold { $digits }.
        [thermometer] The digits rise along { $clue }.
        [slow_thermometer] The digits never fall along { $clue }.
        [whisper] Neighbours on { $clue } differ by at least { $value }.
        [renban] { CAPITAL($clue) } holds consecutive digits, in any order.
        [nabner] No two digits on { $clue } are equal or consecutive.
        [between] The inner digits of { $clue } lie strictly between those at its ends.
        [lockout] The ends of { $clue } differ by at least { $half }, and its inner digits lie outside their range.
        [entropic] Any three cells in a row on { $clue } hold a low, a middle and a high digit.
        [modular] Any three cells in a row on { $clue } leave different remainders when divided by 3.
        [sandwich] { CAPITAL($clue) } says that the digits between the 1 and the { $size } add up to { $value }.
        [x_sum] By { $clue }, the first digit says how many digits, itself included, add up to { $value }.
        [skyscraper] By { $clue }, the count of digits that are higher than all before them is { $value }.
        [column_indexer] A column indexer says in which column its row has the number of its own column.
        [row_indexer] A row indexer says in which row its column has the number of its own row.
        [box_indexer] A box indexer says at which place its box has the number of its own place.
       *[other] { CAPITAL($clue) } says: { $meaning }
    }
