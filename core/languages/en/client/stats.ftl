### The words of the statistics page.

title = Statistics
which-times = Times are of games that you solved alone, without a hint, with at least 36 cells in 81 to fill.
solved = Solved
started = Started
streak = Daily streak
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
best = Best
median = Median
mistakes = Mistakes
none = –
solved-of =
    { $started ->
        [0] Not tried yet
       *[other] { $solved } of { $started } solved
    }
unrated =
    { $mistakes ->
        [0] No mistakes.
        [one] { $mistakes } mistake.
       *[other] { $mistakes } mistakes.
    } Puzzles with no rating count in the totals, and set no times.
kinds = Kinds and sizes
other-kinds = Other kinds and sizes
part = { $solved } of { $started }
no-times = No times yet
chart = Latest times, oldest first: { $times }
chart-caption =
    { $games ->
        [1] Your only time so far
       *[other] Last { $games } times, oldest first
    }
empty-title = No statistics yet
empty-detail = Solve a puzzle, and your times, your streak and the techniques that you find will show here.
no-games = No game counts here yet. Practice is no game, and a deleted one counts only if it was solved.
play = Play a game
