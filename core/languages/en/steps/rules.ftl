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
        [entropic] Any three successive cells on { $clue } hold a low, a middle and a high digit.
        [modular] Any three successive cells on { $clue } leave different remainders when divided by 3.
        [sandwich] { CAPITAL($clue) } says that the digits between the 1 and the { $size } add up to { $value }.
        [x_sum] In { $clue }, the first digit says how many digits to add, itself included. They add up to { $value }.
        [skyscraper] A digit is seen if it is higher than all before it. { CAPITAL($clue) } says how many are seen: { $value }.
        [column_indexer] A column indexer's digit names a column. There, in the same row, stands the number of the indexer's own column.
        [row_indexer] A row indexer's digit names a row. There, in the same column, stands the number of the indexer's own row.
        [box_indexer] A box indexer's digit names a place in its box. There stands the number of the indexer's own place.
       *[other] { CAPITAL($clue) } says: { $meaning }
    }
