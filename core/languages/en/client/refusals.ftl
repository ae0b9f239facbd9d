### The server's refusals, worded for people. Its own words for these tell a script which field or route to use.

# By the code of the error.
codes =
    .no_solution = This puzzle has no solution. A given may be wrong.
    .many_solutions = This puzzle has several solutions. A given may be missing.
    .many_puzzles = There are several puzzles here. Keep only the one that you want.
    .rule_in_words = One of this puzzle’s rules stands only in its text, so its solution cannot be worked out.
    .too_hard = The search for this puzzle’s solution took too long, and was given up. It may have too few clues.
    .too_large = That is too much text. Keep only the part that you need.
    .internal = The server has a fault, which its host can look into.
# $why is a sentence.
unreadable = No puzzle could be read. { $why }
how-to-write = Write 81 cells, on a line or in nine rows, with 0 or a dot for a blank.
other = The server could not do that. Try again.
