### Chains. A $supposition, a $conclusion and each of the $causes is an `is` or an `is-not`.

chain-look = What follows if { $supposition }?
chain-suppose =
    { $turn ->
        [first] First suppose { $supposition }.
        [later] Now suppose { $supposition }.
       *[only] Suppose { $supposition }.
    }

## A link makes $cell a $digit. It is the last candidate of its cell, or the last place in a $house.

link-lost =
    { $choice ->
        [cell] { $cell } is not { $digits }
       *[house] { are-not }
    }
link-left =
    { $choice ->
        [cell] it only { $digit }
       *[house] only { $cell } for the { $digit } of { $house }
    }
link-restated = That leaves { link-left }.
link-supposed = We supposed that { link-lost }, which also leaves { link-left }.
link-next = Then { link-lost }, which leaves { link-left }.
link-because = Because { $causes }, we know that { link-lost }, which leaves { link-left }.
link-told =
    { $choice ->
        [cell] That leaves only { $digit } for { $cell }.
       *[house] That leaves { link-left }.
    }
link-recalled = We now know that { link-lost }, which leaves { link-left }.
link-locked-cell = Now { $cell } is { $digits }, and each of those rules out { $victims }.
link-locked-house = Now the { $digit } of { $house } is in { $cells }, and each of those rules out { $victims }.
link-seen = Because { $cause }, { $conclusion }.

## A link through a $clue, which rules out some candidates or cannot be met at all

clue-next = { CAPITAL($clue) } then rules out { $victims }.
clue-because = Because { $causes }, { $clue } rules out { $victims }.
clue-broken-next = But then { $clue } cannot be satisfied.
clue-broken-because = But because { $causes }, { $clue } cannot be satisfied.

## Alternating chains

either-digit = { $cell } is { $one } or { $other }
either-cell = { $one } or { $other } is { $digit }
either = { $one } or { $other }
loop-closing =
    Then { $cell } is not { $digit }, which closes a loop: either all of this holds, or all of it is reversed.
loop-both-ways = Both ways, { $eithers }.
chain-ends-see =
    So { $either }. The two cells { $board ->
        [plain] share a row, column or box
       *[other] see each other
    }, so neither can take the other's digit: remove { $gone }.
chain-ends-by-clues = So { $either }. Given { $clues }, either one has the same result: remove { $gone }.
w-wing-look = Look at { $twins }, which have the same two candidates.
w-wing-twins = { $twins } are each { $digits }.
w-wing =
    The { $digit } of { $house } is in { $places }: the first would take { $digit } from { $first },
    and the second from { $last }.

## Forcing chains

true-or-false-look = What follows if { $supposition }, and what if it is not?
true-or-false = Either { $supposition } or it is not.
cell-cases-look = Try each candidate of { $cell } in turn.
house-cases-look = Try each place for { a-digit } in { $house } in turn.
house-cases = The { $digit } of { $house } is in { $cells }.
case-conclusion = Then { $conclusion }.
cases-agree = Every case agrees, so { verdict }.
clash-with-supposition = But that is the opposite of what was supposed.
clash-in-cell = But { $cell } cannot be both { $one } and { $other }.
clash-in-house = But now { $house } has two { $digit }s, in { $one } and { $other }.
clash-with-clue = But then { $cell } both is and is not { $digit }.
supposition-wrong = The supposition was wrong, so { verdict }.
verdict =
    { $holds ->
        [yes] { $cell } is { $digit }
       *[no] remove { $digit } from { $cell }
    }
