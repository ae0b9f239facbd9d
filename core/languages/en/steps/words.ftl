### The words that all families share.
###
### A message may be wrapped: a line break is read as a space. A list, a spelled number or a house called $x
### comes with $x-count, and a house or a clue with $x-kind. CAPITAL($x) is $x, fit to start a sentence.
### $gone is always a list of `removal`s. Every message has $board, which is `plain` if cells see each other
### only through rows, columns and boxes.
###
### For a language that inflects: $x-as-dative is $x, worded with `dative` as its $form, which is otherwise `plain`.
### Any name of a form will do. A list hands it on to its items.
###
### A part of a step has at most 40 words, where two characters of Chinese or Japanese are one. A longer one keeps
### what fits of a list, and goes on in a message whose id has `also`, or in the same message again. So leave room for one item.

candidate = { $digit } in { $cell }
a-digit =
    { $digit ->
        [8] an
       *[other] a
    } { $digit }
spelled =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }

## Lists. Each joins the $next of $count items to the $head of those before it.

list-and =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } and { $next }
    }
list-or =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } or { $next }
    }
list-plain = { $head }, { $next }
list-clauses = { $head }, and { $next }
list-alternatives = { $head }, or { $next }
list-sentences = { $head } { $next }
list-removals =
    { $count ->
        [2] { $head }, and { $next }
       *[other] { $place ->
            [middle] { $head }; { $next }
           *[last] { $head }; and { $next }
        }
    }

## Clauses

# What follows "remove".
removal = { $digits } from { $cells }
is = { $cell } is { $digit }
is-not = { $cell } is not { $digit }
are-not =
    { $cells-count ->
        [one] { $cells } is not { $digit }
       *[other] { $cells } are not { $digit }
    }
# $via is the house that the $cells share with what rules them out, if there is one.
seen-are-not =
    { $via-count ->
        [0] { are-not }
       *[other] { $cells }, also in { $via }, { $cells-count ->
            [one] is
           *[other] are
        } not { $digit }
    }
# What a cell does to another that cannot hold the same digit.
sees =
    { $board ->
        [plain] shares a row, column or box with
       *[other] sees
    }
# One of the $holders is the $digit.
ruled-out =
    no cell that { sees } { $holders-count ->
        [2] both
       *[other] each of them
    } can be { $digit }: remove { $gone }

## Sentences

where-digit-look = Look at where { a-digit } can go in { $houses }.
so-one-of-them = So { $holders } is { $digit }. Whichever it is, { ruled-out }.
# After a chain from its first $cells to its $end.
chain-ends = So if { are-not }, then { $end } is. At least one of them is { $digit }.
chain-ends-removing =
    { $holders-count ->
        [one] No cell that { sees } { $holders } can be { $digit }: remove { $gone }.
        [2] No cell that { sees } both { $holders } can be { $digit }: remove { $gone }.
       *[other] No cell that { sees } each of { $holders } can be { $digit }: remove { $gone }.
    }
# A joint of a loop.
loop-joint = Either way, { $either }, which rules out { $victims }.
relies-on =
    Cells that cannot hold the same digit are said to see each other. Here, some see each other because of { $clues }.
so-remove = So remove { $gone }.
also-remove = Also remove { $gone }.
direct-single = In { $house }, { a-digit } had room only in { $places }. Just one of those is left, so { is }.
leaves-single = That leaves { $house } one place for its { $digit }, so { $cell } is { $digit }.
