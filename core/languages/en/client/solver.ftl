### The words of the solver page.

title = Solver
box = Puzzle
placeholder =
    .rows = Type or paste nine rows.
    .blanks = 0 is a blank.
keys = Soft keys
default = Default
solve = Solve It!
play = Play this puzzle
watch = Watch it solved
back-to-text = Back to the text
start-over = Start over
back-to-mine = Back to my puzzle
earlier = Earlier puzzle
only-givens = Only the givens count here. The digits and pencil marks that a player added are left out.
one = Solved. This is the only solution.
many = This is one solution, and there are others.
unknown = The search gave up on this puzzle. You can still play it, with no hints.
in-words =
    .none = A rule stands only in the setter’s words, and the clues alone leave no solution. You can still play it.
    .many = A rule stands only in the setter’s words. This board fits the clues, but so do others.
    .one = A rule stands only in the setter’s words. This board fits the clues, but may not be the setter’s.
    .unknown = A rule stands only in the setter’s words, and the search gave up. You can still play it.

method = Method
methods =
    .logic = By logic
    .backtracking = By backtracking
only-backtracking = Logic needs a puzzle with one solution under known rules, so this one is solved by backtracking.
slider = Step
step-of = Step { $number } of { $total }
rating = { NUMBER($rating, minimumFractionDigits: 1) }
solved = Solved
logic-done = { $difficulty }: its hardest step rates { rating }.
backtracking = Backtracking
backtracking-intro =
    Try a digit that fits in an empty cell, and go on. When nothing fits, take the last digit back and try another.
trying = Try
tries =
    { $digit ->
        [8] An 8 fits in { $cell }, for now.
       *[other] A { $digit } fits in { $cell }, for now.
    }
taking-back = Take back
takes-back = That led nowhere, so { $cell } is empty again.
backtracking-done = Every cell is filled, with no reasoning at all.
unfinished = Still searching
backtracking-cut-short = Plain backtracking needs many more tries than can be shown here.
