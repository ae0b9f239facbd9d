### The words for a puzzle that someone brings: what it is, and whether it can be played.

title = Import a puzzle
lead = From a forum, a file, a link or a newspaper.
shared-title = A puzzle for you
offer-title = Play this puzzle?
source = Paste a puzzle or a link
source-short = Paste a puzzle
source-help = 81 digits, nine rows, an f-puzzles or SudokuPad link, a forum’s killer, .sdk, CSV, JSON and more.
choose-file = Choose a file
clear = Clear
correct = Correct it
edit = Edit
fetch-rules = Reload to see the rules
opening = Opening the puzzle…
bad-link = This link does not open
cut-short = The link is cut short. Copy all of it, and try again.
by = by { $author }
undo = Undo
redo = Redo
cleared = Cleared. Undo brings it back.
replaced = The board that you made was replaced. Undo brings it back.
travelled =
    .undo = Undone.
    .redo = Redone.
go-on = Go on with an earlier draft
drafts = Earlier drafts
draft-has =
    .givens =
        { $givens ->
            [one] { $givens } given
           *[other] { $givens } givens
        }
    .clues =
        { $clues ->
            [one] { $clues } clue
           *[other] { $clues } clues
        }
board-kept = The board is as you left it.
list-kept = The list and the board are as you left them.
empty = There is nothing in it.
too-large = That file is larger than 4 MiB.

board = Puzzle to import
pad = Digits
erase = Erase
blank = Blank
remove = Remove
variant = Variant
done = Done
no-such-digit = This board has the digits 1 to { $size }.
typing = What you type
layers =
    .givens = Givens
    .own = My digits
type-here =
    .givens = Type the printed digits into the board. Stuck? Add your own under “My digits”.
    .own = Type the digits that you have filled in. Givens are passed over.
is-given = That digit is a given. Choose “Givens” to change it.
typed =
    { $digit ->
        [0] Blank at { $cell }
       *[other] { $digit } at { $cell }
    }

found =
    { $puzzles ->
        [one] { $puzzles } puzzle found
       *[other] { $puzzles } puzzles found
    }
numbered = Puzzle { $number }
previous = Previous puzzles
next = Next puzzles
go-to = Go to number
# $fault: The reader's words for it.
left-out = Left out: { $fault }
more-warnings =
    { $more ->
        [one] And { $more } more warning.
       *[other] And { $more } more warnings.
    }

checking = Checking the puzzle…
# A verdict in one line, on the button that leads to the rest of it.
gists =
    .one = One solution: ready to play
    .clashing = Your digits clash: see more
    .many = Several solutions: see more
    .none = No solution: see why
    .failed = Not checked: see why
    .words = A rule in words: see more
    .unknown = Too hard to check: see more
    .unrated = Too hard to rate: see more
    .unready = Regions unfinished: see why
    .checking = Checking…
# The same in a word or two. One solution goes by its difficulty.
words =
    .clashing = Clash
    .many = Several
    .none = No solution
    .failed = Not checked
    .words = In words
    .unknown = Too hard
    .unrated = Too hard
    .unready = Unfinished
    .checking = Checking
total =
    { $isMore ->
        [yes] The sums total { $total }: { $gap } more than the { $due } of a full board.
       *[no] The sums total { $total }: { $gap } less than the { $due } of a full board.
    }
regions-large =
    { $large ->
        [one] { $large } region has
       *[other] { $large } regions have
    } more than { $size } cells{ $small ->
        [0] { "." }
        [one] , and { $small } has fewer.
       *[other] , and { $small } have fewer.
    }
regions-small =
    { $small ->
        [one] { $small } region has fewer than { $size } cells.
       *[other] { $small } regions have fewer than { $size } cells.
    }
cells-loose =
    { $cells ->
        [one] { $cells } cell is in no region yet.
       *[other] { $cells } cells are in no region yet.
    }
accept-regions = Check it as it is
see-verdict = { $word }: see the verdict
unfit = It cannot be checked: { $fault }
too-often = Too many puzzles were checked from here just now. Wait a moment, and try again.
busy = The server is busy with other hard puzzles. Try again in a moment.
in-words = A rule stands only in the text
under-known =
    .none = The clues alone leave no solution.
    .many = The clues alone leave several solutions.
    .one = The clues alone leave one solution.
    .unknown = The clues alone are too hard to check.
own-solution = There are no hints. The link holds the solution, and you play against that.
no-own-solution = There are no hints, and no solution to count mistakes by.
drawings = No known rule accounts for some drawings, so read the setter’s words.
unknown = The search gave up, so it is not known how many solutions this has. It can be played, with no hints.
too-hard = It has one solution, but is too hard to rate or give hints on. Add a clue or a given to play it here.
many-under-rules = This puzzle has several solutions. A clue or a given may be missing.
# It follows `none`, by whether the puzzle has $givens and other $clues.
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] A clue or a given may be wrong.
           *[no] A given may be wrong.
        }
       *[no] { $clues ->
            [yes] A clue may be wrong.
           *[no] A region may be wrong.
        }
    }
despite-total =
    { $givens ->
        [yes] The sums do total { $due }, so look for two that are swapped, a wrong given, or a cell in the wrong cage.
       *[no] The sums do total { $due }, so look for two that are swapped or a cell in the wrong cage.
    }
# Why a clue of some $cells, with its $number, can never be met.
impossible =
    { $type ->
        [sum] { $cells ->
            [one] { $cells } cell cannot add up to { $number }.
           *[other] { $cells } cells cannot add up to { $number }.
        }
        [thermometer] Digits cannot rise through { $cells } cells.
        [nabner] A nabner line cannot have { $cells } cells.
        [arrow] This arrow is too long for its circle.
        [whisper] No two digits differ by { $number } or more.
        [difference] Neighbours cannot differ by { $number }.
        [ratio] Neighbours cannot be in the ratio 1:{ $number }.
        [sandwich] No sandwich adds up to { $number }.
        [x_sum] No X-sum adds up to { $number }.
        [skyscraper] { $number ->
            [one] No line shows { $number } skyscraper.
           *[other] No line shows { $number } skyscrapers.
        }
       *[other] { $cells } cells cannot all differ.
    }
clue-at = See the clue at { $cell }.
# The first few $cells of a longer list.
some-cells = { $cells } and more
breach = Some givens break a rule, so there is no solution: { $cells }.
rated = { $difficulty }, rated { NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] No givens and one solution.
        [one] { $givens } given and one solution.
       *[other] { $givens } givens and one solution.
    }
too-few =
    { $givens ->
        [one] { $givens } given so far. A puzzle with one solution has at least 17.
       *[other] { $givens } givens so far. A puzzle with one solution has at least 17.
    }
complete = This grid is already complete.
clash = Some givens clash, so there is no solution: { $cells }.
none = This puzzle has no solution.
# It follows `none` or `clash`.
suspects =
    { $count ->
        [1] Another digit in the highlighted cell ({ $cell }) would give exactly one.
       *[other] Another digit in any one of the { $count } highlighted cells would give exactly one.
    }
progress =
    { $digits ->
        [0] With pencil marks.
        [one] { $marks ->
            [yes] { $digits } digit filled in, with pencil marks.
           *[no] { $digits } digit filled in.
        }
       *[other] { $marks ->
            [yes] { $digits } digits filled in, with pencil marks.
           *[no] { $digits } digits filled in.
        }
    }
# It follows `progress`.
own-clash =
    { $count ->
        [1] The one in { $cell } clashes.
       *[other] { $count } of them clash.
    }
solved-already = It has been solved already, so it starts from the givens.
play = Play this puzzle
play-ambiguous = Play without counting mistakes
carry-on = Continue as it stood
carry-on-ambiguous = Continue without counting mistakes
together = Play together
race = Race
share = Share
share-title = Share this puzzle
links-lack-solution =
    These links leave out the solution, which this puzzle needs for counting mistakes. To keep it, send the setter’s own
    link.
hint = Get a hint
from-givens = Start from the givens
