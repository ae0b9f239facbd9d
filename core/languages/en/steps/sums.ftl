### Sums and combinations.

list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = Here, { $equation }.
equation-leaving = Here, { $equation }, which leaves { $total } for { $cells }.
# In place of those, when they are too long.
equation-left = Take away the digits that are filled in, and { $equation }.
equation-long = Take away the digits that are filled in, and the { $count } empty cells must make up the rest.

sum-misfit =
    { $others-count ->
        [one] If { $cell } were { $digits }, { $others } would have to be { $needs }, { $repeats ->
            [yes] which is no candidate there or would repeat a digit
           *[no] which is no candidate there
        }.
       *[other] If { $cell } were { $digits }, that would leave { $needs } for { $others }, which their candidates cannot make.
    }
sum-unbalanced = With { $victims }, the candidates of the other cells could not complete the sum.

range = { going-by }, { $sides }, so { $bound }.
range-long = Going by the least and the most that the other cells can be, { $bound }.
range-likewise = In the same way, { $bounds }.

## Combinations. $noted is whether the $sets are only those that fit the candidates.

combinations-differ = { $cells } cannot repeat a digit, as they see each other.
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
        [yes] Going by the candidates, its digits can only be { $sets }.
       *[no] { $held-count ->
            [0] Its digits can only be { $sets }.
           *[other] It has { $held } already, so its digits can only be { $sets }.
        }
    }
combinations-many = { $count } sets of digits do that.
combinations-lacking = None of the cells can be { $digits }, which leaves { $sets }.
combinations-fitting = Their candidates allow only { $sets }.
combinations-share = Each of those sets has { $digits }.
combinations-arranged = With { $victims }, the candidates of the other cells could not complete any such set.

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
forty-five-all-cages = Together, these cages add up to { $sums } = { $sum }.
# Stands for cells that are too many to name.
forty-five-many = { $count } cells
forty-five-cut =
    { $shape ->
        [innies] That covers all of { $houses } but { $innies }, which must make up the other
            { $total } − { $sum } = { $difference }.
        [outies] That covers all of { $houses } and sticks out at { $outies }, which must make up the extra
            { $sum } − { $total } = { $difference }.
       *[both] That leaves out { $innies } from { $houses }, and sticks out at { $outies }.
    }
forty-five-difference =
    { $difference ->
        [0] The two totals are equal, so what is left out adds up to the same as what sticks out.
       *[other] Comparing { $total } with { $sum }, what is left out adds up to { $difference } { $more ->
            [yes] more
           *[no] less
        } than what sticks out.
    }
