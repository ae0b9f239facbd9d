### Sums and combinations.

list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = Here, { $equation }.
equation-leaving = Here, { $equation }, which leaves { $total } for { $cells }.

sum-misfit =
    { $others-count ->
        [one] { $digits } in { $cell } would need { $needs } in { $others }, { $repeats ->
            [yes] which is no candidate there or would repeat
           *[no] which is no candidate there
        }.
       *[other] { $digits } in { $cell } would leave { $needs } for { $others }, which their candidates cannot make.
    }
sum-unbalanced = With { $victims }, no candidates of the other cells make the sum come out.

range = { $sides }, so { $bound }.
range-likewise = In the same way, { $bounds }.

## Combinations. $noted is whether the $sets are only those that fit the candidates.

combinations-differ = { $cells } see each other.
# $repeats are digits that the clue holds already.
combinations-of-sum =
    { $noted ->
        [yes] From their candidates, { $size }
       *[no] { $repeats-count ->
            [0] { CAPITAL($size) }
           *[other] Without another { $repeats }, { $size }
        }
    } different digits make { $total } only as { $sets }.
combinations-of-line =
    { $noted ->
        [yes] With its candidates, it can only be { $sets }.
       *[no] { $held-count ->
            [0] It can only be { $sets }.
           *[other] With its { $held }, it can only be { $sets }.
        }
    }
combinations-many = { $count } sets of digits do that.
combinations-lacking = None of the cells can be { $digits }, so it is { $sets }.
combinations-fitting = Their candidates allow only { $sets }.
combinations-share = Each of those has { $digits }.
combinations-arranged = With { $victims }, the other cells could not hold the rest.

## The rule of 45. Its $shape is `innies`, `outies` or `both`.

forty-five-name =
    Rule of { $each }, { $shape ->
        [innies] innies
        [outies] outies
       *[both] innies and outies
    }
forty-five-look = Add up the cages of { $houses }.
forty-five-houses =
    { $houses-count ->
        [one] { CAPITAL($houses) } holds each digit once, so it adds up to { $total }.
       *[other] { CAPITAL($houses) } each add up to { $each }, which makes { $total }.
    }
forty-five-cages =
    { $cages-count ->
        [one] The cage at { $cages } adds up to { $sum }.
       *[other] The cages at { $cages } add up to { $sums } = { $sum }.
    }
forty-five-cut =
    { $shape ->
        [innies] That covers all of { $houses } but { $innies }, which must make up the other { $difference }.
        [outies] That covers all of { $houses } and sticks out at { $outies }, which must make up the extra { $difference }.
       *[both] That leaves out { $innies } and sticks out at { $outies }, so { $difference ->
            [0] those two parts are equal
           *[other] the first part is { $difference } { $more ->
                [yes] more
               *[no] less
            } than the second
        }.
    }
