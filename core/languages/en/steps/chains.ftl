### Chains. A $supposition, and each of the $causes and $facts, is an `is`, an `is-not` or an `are-not`.

chain-look = What follows if { $supposition }?
chain-suppose =
    { $turn ->
        [first] First suppose { $supposition }.
        [later] Now suppose { $supposition }.
       *[only] Suppose { $supposition }.
    }

## A link: $cells are not $digit, so $cell is $placed. That is its last candidate, or the last place in a $house.

link-left =
    { $choice ->
        [cell] it must be { $placed }
       *[house] the { $digit } of { $house } must be in { $cell }
    }
link-restated =
    { $choice ->
        [cell] Then { $cell } must be { $placed }, the only candidate that it has left.
       *[house] Then { link-left }, the only place that it has left.
    }
link-supposed = We supposed that { are-not }, so { link-left }.
link-next = Then { seen-are-not }, so { link-left }.
link-in-cell = Then { $cells } cannot also be { $digit }, so { link-left }.
link-because = Because { $causes }, we know that { seen-are-not }, so { link-left }.
link-recalled = We now know that { are-not }, so { link-left }.
link-locked-cell = Now { $cell } is { $digits }, and each of those rules out { $victims }.
link-locked-house = Now the { $digit } of { $house } is in { $cells }, and each of those rules out { $victims }.
link-locked-also = Each of them also rules out { $victims }.
link-seen = Because { $cause }, we know that { $facts }.
facts-next = Then { $facts }.
facts-recalled = Remember that { $facts }.
facts-also = Also, { $facts }.

## A link through a $clue, which rules out some candidates or cannot be met at all

clue-next = { CAPITAL($clue) } then rules out { $victims }.
clue-also = It also rules out { $victims }.
clue-because = Because { $causes }, { $clue } rules out { $victims }.
clue-broken-next = But then { $clue } cannot be satisfied.
clue-broken-because = But because { $causes }, { $clue } cannot be satisfied.

## Alternating chains

either-digit = { $cell } is { $one } or { $other }
either-cell = { $one } or { $other } is { $digit }
either = { $one } or { $other }
loop-closing =
    Then { seen-are-not }, as we supposed. That closes a loop: either all of this holds, or all of it is reversed.
chain-ends-differ = So if { $start }, then { $end }. Either { $one } or { $end }, or both.
chain-ends-see =
    If { $cell } were { $digit }, neither would hold: it could not be { $own }, and { $other }, which { sees } it, could
    not be { $digit }.
chain-ends-by-clues = Given { $clues }, either of those would rule out { $victims }.
chain-ends-by-many-clues = Given the clues around them, either of those would rule out { $victims }.
w-wing-look = Look at { $twins }, which have the same two candidates.
w-wing-twins = { $twins } are each { $digits }.

## Forcing chains

true-or-false-look = What follows if { $supposition }, and what if it is not?
true-or-false = Either { $supposition } or it is not.
cell-cases-look = Try each candidate of { $cell } in turn.
house-cases-look = Try each place for { a-digit } in { $house } in turn.
house-cases = The { $digit } of { $house } is in { $cells }.
case-conclusion = Then { seen-are-not }.
cases-agree = One of these cases is true, and they all agree, so { verdict }.
clash-with-supposition = But that is the opposite of what was supposed.
clash-in-cell = But { $cell } cannot be both { $one } and { $other }.
clash-in-house = But now { $house } has two { $digit }s, in { $one } and { $other }.
clash-with-clue = But then { $cell } both is and is not { $digit }.
supposition-wrong = So the supposition was wrong: { verdict }.
verdict =
    { $holds ->
        [yes] { $cell } is { $digit }
       *[no] remove { $digit } from { $cell }
    }
