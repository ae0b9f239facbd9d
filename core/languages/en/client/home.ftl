### The words of the home page.

headline = Sudoku that explains itself.
lead = No sign-up, every move saved, and hints that teach.
welcome = Welcome back.
welcome-named = Welcome back, { $name }.
welcome-new = Welcome.
welcome-new-named = Welcome, { $name }.
showcase =
    .name = Hidden single
    .text = Box 1 needs a 7, and column 3 has one.
new-game = New game
difficulties =
    .easy = A calm start, one box at a time.
    .medium = Rows and columns come into play.
    .hard = Bring your notes: pairs and wings.
    .diabolical = Patterns and chains, never a guess.
# For any other size or rule, whose steps have other names.
other-difficulties =
    .easy = A calm start, with no need for notes.
    .medium = Each step takes a closer look.
    .hard = Bring your notes.
    .diabolical = Long reasoning, but never a guess.
kinds =
    .label = Kinds and sizes
    .detail = 4×4, Killer and more
play = Play { $order }
newcomer = New to Sudoku?
how-to-play = How to play
due = Due for practice:
due-names =
    { $others ->
        [0] { $first }
       *[other] { $first } and { $others } more
    }
back-to-classic = Back to classic
now-classic = New game is classic 9×9 again.

daily-classic = Classic · { $difficulty }
daily = Today’s puzzle
more-dailies =
    .label = More dailies
    .detail = Past days, and today’s variant
daily-detail = { $difficulty }, the same for everyone
daily-started = { $difficulty }, in progress
daily-solved = { $difficulty }, solved in { $time }
streak = { $days }-day streak

continue = Continue
shelf = Which games
shelves =
    .unfinished = In progress
    .solved = Solved
your-games = Your games
none-unfinished = Nothing in progress. A fresh grid is one tap away.
no-others = Nothing else is in progress.
unsaved = Not saved yet
damaged =
    .title = Damaged
    .detail = The server cannot read this game.
none-solved = The games that you solve are kept here, each with its replay.
show-more = Show more
offline = The server cannot be reached. You can still play the games that you have opened on this device.
cells-left =
    { $left ->
        [one] { $left } cell left
       *[other] { $left } cells left
    }
mistakes =
    { $mistakes ->
        [0] No mistakes
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
tags =
    .daily = Daily
    .race = Race
    .shared = Shared
    .spectator = Watching
daily-of = Daily · { $date }
delete-named = Delete: { $game }
leave-named = Leave: { $game }
deleting =
    .title = Delete this game?
    .detail =
        Its board and its replay are deleted for good, also for anyone you invited. A solve stays in your statistics and
        your streak.
    .action = Delete
    .done = Game deleted.
forfeit = If its race is still on, you leave that too, and cannot join it again.
leaving =
    .title = Leave this game?
    .detail = The others play on. You need an invitation to come back.
    .action = Leave
    .done = You left the game.

race = Your race · { $order }
race-status =
    .waiting = Waiting to start
    .running = Under way
    .finished = Finished
race-on =
    .title = The race is on
    .detail = The clock is running.
    .action = Go to your board
past-races = Past races

more = More ways to play
way-race =
    .label = Race
    .detail = One puzzle, against friends or a class
way-import =
    .label = Import
    .detail = Paste, open or type in any puzzle
way-code =
    .label = Enter a code
    .detail = From a race, a friend or your other device
way-pair =
    .label = Continue on another device
    .detail = Take your games along
way-worksheets =
    .label = Worksheets
    .detail = Pages of puzzles to print, with answers
