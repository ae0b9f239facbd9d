### The names of cells, houses and clues.

cell = r{ $row }c{ $column }
houses =
    { $kind ->
        [row] { $numbers-count ->
            [one] row
           *[other] rows
        }
        [column] { $numbers-count ->
            [one] column
           *[other] columns
        }
        [box] { $numbers-count ->
            [one] box
           *[other] boxes
        }
        [region] { $numbers-count ->
            [one] region
           *[other] regions
        }
       *[disjoint_groups] { $numbers-count ->
            [one] disjoint group
           *[other] disjoint groups
        }
    } { $numbers }

# A rule of the type $kind, from its $first cell to its $last. A dot has a $value, and a clue outside the board a $line.
clue =
    { $kind ->
        [rising_diagonal] the rising diagonal
        [falling_diagonal] the falling diagonal
        [disjoint_groups] the disjoint groups rule
        [extra_region] the extra region at { $first }
        [anti_knight] the anti-knight rule
        [anti_king] the anti-king rule
        [odd] the odd mark in { $first }
        [even] the even mark in { $first }
        [candidates] the list of digits in { $first }
        [maximum] the maximum at { $first }
        [minimum] the minimum at { $first }
        [clone] the clone at { $first }
        [quadruple] the quadruple between { $first } and { $last }
        [difference] the white dot between { $first } and { $last }
        [ratio] the black dot between { $first } and { $last }
        [xv] the { $value ->
            [5] V
            [10] X
           *[other] sum
        } between { $first } and { $last }
        [nonconsecutive] the non-consecutive rule
        [negative_ratio] the rule that all black dots are given
        [negative_xv] the rule that every X and V is given
        [cage] the cage at { $first }
        [arrow] the arrow from { $first }
        [double_arrow] the double arrow from { $first } to { $last }
        [region_sum] the region sum line from { $first } to { $last }
        [zipper] the zipper line from { $first } to { $last }
        [thermometer] the thermometer from { $first } to { $last }
        [slow_thermometer] the slow thermometer from { $first } to { $last }
        [palindrome] the palindrome from { $first } to { $last }
        [whisper] the whisper line from { $first } to { $last }
        [renban] the renban line from { $first } to { $last }
        [nabner] the nabner line from { $first } to { $last }
        [between] the between line from { $first } to { $last }
        [lockout] the lockout line from { $first } to { $last }
        [entropic] the entropic line from { $first } to { $last }
        [modular] the modular line from { $first } to { $last }
        [little_killer] the little killer diagonal from { $first }
        [sandwich] the sandwich sum of { $line }
        [x_sum] the X-sum of { $line } from { $first }
        [skyscraper] the skyscraper clue of { $line } from { $first }
        [column_indexer] the column indexing rule
        [row_indexer] the row indexing rule
        [box_indexer] the box indexing rule
       *[other] { $first ->
            [nowhere] the special rule
           *[other] the clue at { $first }
        }
    }

# Where a cell is, as told from one that it sees because of $clue.
bond =
    { $clue-kind ->
        [anti_knight] a knight's move away
        [anti_king] a king's move away
        [disjoint_groups] in the same disjoint group
        [cage] in the same cage
        [extra_region] in the same extra region
       *[other] on { $clue }
    }
