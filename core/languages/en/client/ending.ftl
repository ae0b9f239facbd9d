### The end of a game.

solved = Solved!
solved-together = Solved together!
hints = Hints
next = Next game
unsaved = Not saved yet: these figures are provisional.
race-penalty = In the standings, mistakes add to this time.
race-unsaved = Not saved yet: the race’s clock runs until the server has your moves.
race-clock = You finished at { $time } here, but a race goes by when the server hears of it.
