### The words of the line that a variant has beside its board.

rules = Rules
no-mistakes = Mistakes are not counted, and any full board with no conflict wins.
mistakes = Mistakes count, against the setter’s own solution.

# $rule is a rule's name.
broken =
    { $others ->
        [0] Broken: { $rule }.
       *[other] Broken: { $rule }, and { $others } more.
    }
broken-at = At { $cell }.
repeats = It has { $digit } twice.
adds-up = It adds up to { $found }, not { $sum }.
cannot-reach = With these digits it cannot make { $sum }.

full = The board is full.
checking = The server is checking it…
waits = It waits for the server, which alone can judge these rules.
breaks-some = Some digits break a rule.
not-the-setters = It breaks a rule that is only in the setter’s words.

cage =
    { $cells ->
        [one] { $sum } in { $cells } cell:
       *[other] { $sum } in { $cells } cells:
    }
no-combination = no combination fits
cage-title = Combinations
left-out = Only those with the digits that are in the cage already.

sum = Sum { $sum }
total = Total { $total }
entered = { $sum } entered, { $left } left
empty = { $cells } empty
nothing = No cage or sum here.
