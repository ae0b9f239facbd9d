### What clues show. These follow a `statement`, and stop short of a conclusion. $victims are candidates that go.
### $noted is whether the reasoning uses the candidates, and not only the digits on the clue.

clue-look = Look at { $clue }.
clue-cells-look = Look at { $cells }, and remember { $clue }.
going-by =
    { $noted ->
        [yes] Going by the candidates
       *[no] As it stands
    }
bound =
    { $what } is at { $least ->
        [yes] least
       *[no] most
    } { $number }

## Conclusions

so-is = So { is }.
so-not = So { are-not }.
share = { $digits } for { $cells }
so-keep = That leaves only { $shares }.
also-keep = It also leaves only { $shares }.

## Pairs

partners-only = { $cell } is { $digits }, which can go only with { $partners }.
partners-barred = { $cell } is { $digits }, which cannot go with { $barred }.
partners-none =
    { $clue-kind ->
        [whisper] No digit is that far from { $digits }.
        [difference] No digit is that far from { $digits }.
        [ratio] No digit makes such a pair with { $digits }.
        [xv] No other digit makes that sum with { $digits }.
       *[other] No digit could go with { $victims }.
    }
partners-none-nor = The same goes for { $clues }.
partners-none-anywhere = The same goes for all such clues.
partner-shared = If { is }, then { $ends } must both be { $partner }. But they see each other, so they must differ.

## Lines

climb =
    { $anchor }. Counting { $upward ->
        [yes] up
       *[no] down
    } from there{ $noted ->
        [yes] { " " }through the candidates
       *[no] { "" }
    }, { $bounds }.
climb-also = Further on, { $bounds }.
side =
    { $cells } { $cells-count ->
        [one] is
       *[other] are
    } { $is_low ->
        [yes] low
       *[no] high
    }
highs-and-lows =
    Any two low digits ({ $low }) are too close for that, and so are any two high ones ({ $high }). So low and high take turns.
highs-and-lows-known = { going-by }, { $known }, so { $sides }.

## Digits that some cells must hold

required-once =
    { $others-count ->
        [0] Only { $cell } is left for the { $digit }.
       *[other] The { $digit } is no candidate in { $others }.
    }
required-places =
    { $digits-count ->
        [one] The { $digits } is in { $places }
       *[other] Each of { $digits } is in { $places }
    }
required-in-house = { required-places }, and so nowhere else in { $house }.
required-seen =
    { required-places }, and so in no cell that sees { $places-count ->
        [2] both
       *[other] all of them
    }.
required-by-trial =
    Going by the candidates, the clue cannot be met without { $partly ->
        [yes] { a-digit } in { $places }
       *[no] { a-digit }
    }.
required-by-house = { CAPITAL($house) } has to put its { $digit } in { $places }.
required-by-house-barring = Whichever it is, the clue then cannot be met with { $victims }.

## A jigsaw's leftovers

leftovers-look = Compare { $lines } with { $regions }.
leftovers =
    Every row, column and region holds each digit once, so the digits of { $lines } are the same as those of
    { $regions }.
leftovers-sides =
    Take away the cells that they share, and what is left must match: { $inside } on one side, and { $outside } on the
    other.
leftovers-holding = One side has { $digits } in { $holders }, so the other needs the same.
leftovers-lacking =
    { $cells-count ->
        [one] { $cells } cannot be
        [2] Neither of { $cells } can be
       *[other] None of { $cells } can be
    } { $digits }, so no cell on the other side can.

## Cases

sandwich-empty = So { $crusts } stand side by side.
sandwich-fillings =
    { going-by }, those digits can only be { $sets }, which takes { $lengths } { $longest ->
        [one] cell
       *[other] cells
    }.
sandwich-lengths = { going-by }, that takes { $lengths } cells.
sandwich-crust = the { $digit } in { $places }
sandwich-crusts = That leaves room only for { $places }.
sandwich-both-crusts = That leaves room for { $crusts } only in { $places }.
sandwich-other-crust = With { $placed }, that puts { $open }.
sandwich-inside =
    { $length ->
        [0] No other digit fits in { $first } or { $last }.
       *[other] The digits of the sum go between { $first } and { $last }, and all others outside.
    }
sandwich-anywhere = Wherever the sandwich lies, the digits of the sum go inside it, and all others outside.
ways-x-sum =
    { going-by }, those digits can only be { $sets }.
ways-x-sum-order = The first digit of the sum leads, the rest follow in any order, and all other digits come later.
ways-x-sum-many = { going-by }, that works only if { $cell } is { $first }, and only with some digits in the cells that it counts.
ways-skyline = { going-by }, the digits that are seen can only be { $sets }, and every other digit hides behind a higher one.
ways-skyscraper = With { $victims }, too many digits would be seen, or too few.
ways-quadruple = { going-by }, { $victims } would leave too few cells for those digits.
ways-in-threes = So every third cell along it has the same kind of digit.
ways-in-order = { going-by }, that order allows only { $shares }.
ways-ends =
    { going-by }, with { $victims } no digit at the other end { $is_between ->
        [yes] leaves room for the cells between
       *[no] is far enough away and leaves a digit for each inner cell
    }.
ways-known-ends = Its ends are { $ends }.
ways-inner =
    { going-by }, no two digits that work at the ends { $is_between ->
        [yes] have { $digits } between them
       *[no] leave { $digits } outside their range
    }.
ways-indexer = So the digit in { $cell } says where the { $digit } is.
ways-indexer-agreeing = { going-by }, the two agree only if { $cell } is { $digits }, and the { $digit } is in { $places }.
ways-other = { going-by }, there is no way to do that with { $victims }.
