### The end of a game.

solved = Solved!
solved-together = Solved together!
hints = Hints
# It stands under its number.
hints-under =
    { $count ->
        [one] Hint
       *[other] Hints
    }
next = Next game
next-together = Next game together
unsaved = Not saved yet: these figures are provisional.
race-penalty = That is { $time }, plus { $penalty } for mistakes.
race-unsaved = Not saved yet: the race’s clock runs until the server has your moves.
race-clock = You finished at { $time } here, but a race goes by when the server hears of it.
